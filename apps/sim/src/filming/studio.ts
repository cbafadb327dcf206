// The page's side of `npm run videos`, which loads it through Vite. The app never imports it, so it is in no build.
import { app, beginRun } from '../app-state.ts'
import { planFor } from '../coaching/playback.ts'
import type { Session } from '../run/session.ts'
import { leadUpTo, SETTLING_MS } from './lead-up.ts'
import { stopTheClock } from './stop-motion.ts'

/** The scene and its outlines alone, with room at the foot for a player's captions. */
const SCENE_ONLY = `
  .run > :not(.outlines, .free-area), .notices { display: none !important; }
  .run .free-area { position: fixed !important; inset: 0 0 28px !important; margin: 0 !important; }`
const SETTLING_FRAMES = 20

let session: Session
let passFrame: (ms: number) => Promise<void>
let take: { over: boolean; played: Promise<unknown> }

async function until(isReady: () => unknown, pause: () => Promise<unknown>): Promise<void> {
  while (!isReady()) await pause()
}
const moment = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 50))
const isSettled = (): boolean => document.querySelector('canvas')?.dataset.picture === 'settled'

/** Starts a learning run of this module's machine, and brings it to the start of a step. Once for each page. */
export async function open(moduleId: string, stepId: string): Promise<void> {
  document.head.append(Object.assign(document.createElement('style'), { textContent: SCENE_ONLY }))
  await until(() => app.getState().catalogue, moment)
  const listing = app.getState().catalogue?.scenarios.find((one) => one.moduleId === moduleId)
  if (!listing) throw new Error(`No scenario belongs to ${moduleId}`)
  const { job, before } = leadUpTo(await (await fetch(`/api/scenarios/${listing.hash}`)).json(), stepId)
  await beginRun(listing, job, 'learn')
  const begun = app.getState().session
  if (!begun) throw new Error(`${listing.id} did not start`)
  session = begun
  await until(() => document.querySelector('.run') && isSettled(), moment)
  passFrame = stopTheClock()
  for (const earlier of before) {
    const { moves } = planFor(session.file(), earlier)
    for (const { beats } of moves) for (const { intent } of beats) session.run.dispatch(intent)
  }
  for (let i = 0; i < SETTLING_FRAMES; i++) await passFrame(SETTLING_MS / SETTLING_FRAMES)
}

/** Starts the step's demonstration, from across the room. */
export async function begin(stepId: string): Promise<void> {
  const played = session.stage.demonstrate(stepId, new AbortController().signal)
  take = { over: false, played }
  const end = (): void => {
    take.over = true
  }
  played.then(end, end)
  await until(() => take.over || session.overlay.getState().shown, moment)
}

/** Moves on by one frame, and gives its caption, or null once the demonstration is over. */
export async function advance(ms: number): Promise<string | null> {
  await passFrame(ms)
  if (take.over) await take.played
  return session.overlay.getState().shown?.caption ?? null
}
