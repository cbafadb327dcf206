/** Whether the work succeeded in time. Work that is late carries on unheeded. */
export function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false)
    const ends = (inTime: boolean) => (): void => {
      clearTimeout(timer)
      resolve(inTime)
    }
    work.then(ends(true), ends(false))
  })
}
