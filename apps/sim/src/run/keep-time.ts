import type { RunStore, TraineeView } from '@lockstep/step-engine'

const FAST_MS = 50
/** Heat and a capacitor's charge take minutes to go, which is too long to spend redrawing. */
const SLOW_MS = 1000

function paceOf({ status, dials }: TraineeView): number | null {
  if (status !== 'running' || dials.steady) return null
  return dials.settled ? SLOW_MS : FAST_MS
}

/** Keeps the dials moving, as often as they need, and sleeps when nothing changes. `onRest` follows each slowing. */
export function keepTime(run: RunStore, onRest: () => void): () => void {
  let timer: ReturnType<typeof setInterval> | undefined
  let pace: number | null = null
  const adjust = (): void => {
    const view = run.getState()
    const before = pace
    pace = paceOf(view)
    if (pace === before) return
    clearInterval(timer)
    if (pace !== null) timer = setInterval(run.tick, pace)
    if (before !== null && pace !== FAST_MS && view.status === 'running') queueMicrotask(onRest)
  }
  adjust()
  const unsubscribe = run.subscribe(adjust)
  return () => {
    unsubscribe()
    clearInterval(timer)
  }
}
