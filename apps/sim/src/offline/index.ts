import { app, fetchCatalogue, isLeftOver, sendBacklog, socket } from '../app-state.ts'
import { isPaired } from '../device/paired.ts'
import { outboxOwner } from '../saving/outbox.ts'
import { signOutLeaver } from '../trainee/left-behind.ts'
import { keepMachines } from './machines.ts'
import { countWaiting, uploadOthers } from './others.ts'
import { findLostRuns } from './resend.ts'
import { machinesKept } from './status.tsx'
import { uploadTrails } from './trails.ts'
import { lookForUpdate, watchOtherTabs } from './update.ts'
import { waiting } from './waiting.ts'
import { isKeptHere } from './worker.ts'

export { DeviceStatus } from './status.tsx'

/** A kiosk never loads a page by itself, so nothing else would show it a new build or a withdrawn machine. */
const LOOK_EVERY_MS = 5 * 60_000
const RETRY_MS = 30_000

async function stockUp(): Promise<void> {
  await lookForUpdate()
  if (!isKeptHere()) return
  await keepMachines().then(
    () => machinesKept.setState(true),
    () => {},
  )
}

/** Gives a way to start a job that never overlaps itself, and is queued once at most. */
function inTurn(job: () => Promise<unknown>): () => Promise<unknown> {
  let [last, isQueued] = [Promise.resolve<unknown>(null), false]
  return () => {
    if (!isQueued)
      last = last.then(() => {
        isQueued = false
        return job().catch(() => {})
      })
    isQueued = true
    return last
  }
}

let comparedOn: string | undefined

/** A server can have been restored only while it was away, so once on each connection is enough. */
async function makeGoodLosses(): Promise<void> {
  const connection = socket.id
  if (connection === comparedOn) return
  if (await findLostRuns(socket, isLeftOver)) sendBacklog()
  comparedOn = connection
}

/** Gets this device ready to do without the server, and keeps it so. */
export function startOffline(): void {
  let report = (): unknown => null
  const restock = inTurn(stockUp)
  const catchUp = inTurn(async () => {
    await countWaiting()
    if (!socket.connected) return
    await signOutLeaver().catch(() => {})
    await makeGoodLosses().catch(() => {})
    await uploadOthers()
    await uploadTrails(socket, outboxOwner.id, isLeftOver).catch(() => {})
    await countWaiting()
    report()
  })
  watchOtherTabs()
  restock()
  catchUp()
  app.subscribe((now, before) => {
    if (now.caughtUp !== before.caughtUp) catchUp()
    if (now.catalogue !== before.catalogue) restock()
  })
  navigator.serviceWorker?.addEventListener('controllerchange', restock)
  // The socket stays down if the server has a newer protocol, which is when an update matters most.
  setInterval(() => (socket.connected ? fetchCatalogue() : restock()), LOOK_EVERY_MS)
  setInterval(
    () => socket.connected && (waiting.getState().runs > 0 || comparedOn !== socket.id) && sendBacklog(),
    RETRY_MS,
  )
  if (!isPaired()) return
  // Otherwise a browser that is short of space may throw unsent runs away.
  navigator.storage?.persist?.()
  import('../device/index.ts').then(({ keepInTouch }) => {
    report = keepInTouch(countWaiting)
  })
}
