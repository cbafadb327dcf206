/** Less than this is a tap that shook, which has to stay a click. */
const SLOP_PX = 10

/**
 * Chromium takes a quick drag for a fling even where nothing can scroll, and spends the next tap on stopping it. So a
 * button pressed just after a valve was flicked shut would do nothing. A drag that the page claims starts no fling.
 */
export function preventFlings(): void {
  const starts = new Map<number, { x: number; y: number }>()

  function start({ target, changedTouches }: TouchEvent): void {
    const held = target instanceof Element && (target.closest('button') ?? target)
    const isDragged = held && getComputedStyle(held).touchAction === 'none'
    for (const { identifier, clientX, clientY } of changedTouches)
      if (isDragged) starts.set(identifier, { x: clientX, y: clientY })
  }

  function move(event: TouchEvent): void {
    const hasLeft = ({ identifier, clientX, clientY }: Touch): boolean => {
      const from = starts.get(identifier)
      return from !== undefined && Math.hypot(clientX - from.x, clientY - from.y) > SLOP_PX
    }
    if (event.cancelable && [...event.changedTouches].some(hasLeft)) event.preventDefault()
  }

  function end({ changedTouches }: TouchEvent): void {
    for (const { identifier } of changedTouches) starts.delete(identifier)
  }

  addEventListener('touchstart', start, { passive: true })
  addEventListener('touchmove', move, { passive: false })
  addEventListener('touchend', end)
  addEventListener('touchcancel', end)
}
