import { setTimeout } from 'node:timers/promises'
import { School } from '../support/school.ts'
import { Site } from '../support/site.ts'
import { Trainee } from '../support/trainee.ts'
import { takesSeat, Watcher } from '../support/watcher.ts'
import { percentile, row } from './rows.ts'

const CLASS_SIZE = 25
/** Five actions a second from everyone, which is far more than a real class keeps up. */
const MEAN_GAP_MS = 200
const GIVE_UP_MS = 10_000

/** Times one action from its sending to its tile, and to its sender's own answer. */
async function timeAction(watcher, run, action) {
  const { promise: shown, resolve, reject } = Promise.withResolvers()
  const onRun = ({ run: { runId, seq } }) => runId === run.runId && seq >= action.seq && resolve(performance.now())
  const timer = globalThis.setTimeout(() => reject(new Error('An action never reached the instructor')), GIVE_UP_MS)
  watcher.socket.on('class:run', onRun)
  const sentAt = performance.now()
  const answered = run.send([action]).then(({ ok, message }) => (ok ? performance.now() : reject(new Error(message))))
  try {
    const [shownAt, answeredAt] = await Promise.all([shown, answered])
    return { shown: shownAt - sentAt, answered: answeredAt - sentAt }
  } finally {
    clearTimeout(timer)
    watcher.socket.off('class:run', onRun)
  }
}

/** Everyone plays the whole job at an uneven pace of their own. The gaps are the same in every run. */
async function atOwnPace(watcher, runs) {
  const times = []
  await Promise.all(
    runs.map(async (run, seat) => {
      for (const action of run.trainee.log) {
        await setTimeout(2 * MEAN_GAP_MS * ((seat * Math.SQRT2 + action.seq * Math.E) % 1))
        times.push(await timeAction(watcher, run, action))
      }
    }),
  )
  return times
}

/** As when a pause begins or ends. */
async function allAtOnce(watcher, runs) {
  const times = []
  for (const i of runs[0].trainee.log.keys()) {
    times.push(...(await Promise.all(runs.map((run) => timeAction(watcher, run, run.trainee.log[i])))))
    await setTimeout(MEAN_GAP_MS)
  }
  return times
}

export async function liveClass() {
  const site = await new Site().start()
  const school = await School.open(site)
  try {
    const { id, trainees } = await school.startsClass(Array.from({ length: CLASS_SIZE }, (_, i) => `Trainee ${i + 1}`))
    const watcher = await Watcher.of(school.admin, id)
    const rows = []
    for (const [pace, play] of [
      ['each at their own pace', atOwnPace],
      ['all at the same instant', allAtOnce],
    ]) {
      const runs = await Promise.all(trainees.map((one) => one.opens(new Trainee('practice').doesSteps(1, 7))))
      await Promise.all(runs.map(({ visitor, socket }) => takesSeat(visitor, socket)))
      const times = await play(watcher, runs)
      const p95 = (key) =>
        percentile(
          times.map((time) => time[key]),
          0.95,
        )
      const name = `Action to the instructor's socket, ${CLASS_SIZE} trainees ${pace}, p95 ms (baseline: the sender's own answer)`
      rows.push(row(name, p95('shown'), p95('answered'), 50, { under: true }))
      for (const trainee of trainees) trainee.leave()
    }
    return rows
  } finally {
    school.close()
    await site.remove()
  }
}
