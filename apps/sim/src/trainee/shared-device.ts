/** For any page that shows a trainee's own things. It is told when Next trainee is pressed in another tab. */
export function onHandOver(begun: () => void, done: () => void = () => {}): void {
  // The Back button can bring a page back whole, with whoever was on it.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload())
  addEventListener('storage', ({ key, newValue }) => {
    if (key?.endsWith('.leaving')) (newValue ? begun : done)()
  })
}
