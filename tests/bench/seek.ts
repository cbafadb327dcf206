import { advance, momentOf, replay, Timeline } from '@lockstep/step-engine'
import { SHIPPED } from '../support/fitter.ts'
import { Paced } from '../support/paced.ts'
import { percentile, row } from './rows.ts'

const RUN_MS = 30 * 60_000
const SEEKS = 200
const JOBS = Object.values(SHIPPED).flatMap(({ id, jobs }) => jobs.map((job) => [id, job.id]))

/** Works a valve to and fro for 15,000 actions, or looks about if the job has no valve to shut, and then does the job. */
function restless(id, job) {
  const trainee = new Paced('practice', id, { job })
  const goals = trainee.truth.machine.scenario.steps.flatMap((step) => step.goals)
  const part = goals.find(({ goal, part }) => goal === 'shut' && part.includes('V-'))?.part
  const rest = trainee.view.angles[part]
  while (trainee.log.length < 15_000) {
    trainee.nowMs += 75
    const angle = Math.abs(rest - Math.abs((trainee.log.length % 90) - 45))
    trainee.store.dispatch(part ? { type: 'turn', part, angle } : { type: 'observe', part: goals[0].part })
  }
  if (part) trainee.does({ type: 'cancel', part })
  return trainee.worksUpTo(`${goals.at(-1).goal} ${goals.at(-1).part}`)
}

/** Locks the machine out and walks away, so that a seek has to let pressure, heat and charge run down for a long time. */
function absent(id, job) {
  const trainee = new Paced('practice', id, { job })
  const goals = trainee.truth.machine.scenario.steps.flatMap((step) => step.goals)
  return trainee.worksUpTo((goals.find(({ goal }) => goal === 'tugged') ?? goals[1]).goal)
}

function timed(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** Each moment is sought once, in no order. The baseline plays the log from its start, as `lockstep play` does. */
export function seek() {
  const [seeks, plainSeeks, openings, plainOpenings] = [[], [], [], []]
  for (const [id, job] of JOBS) {
    for (const play of [restless, absent]) {
      const trainee = play(id, job)
      trainee.nowMs = Math.max(trainee.nowMs, RUN_MS)
      const { scenario, header, log, nowMs } = trainee.quits()
      let timeline = null
      openings.push(timed(() => (timeline = new Timeline(scenario, header, log))))
      plainOpenings.push(timed(() => replay(scenario, header, log)))
      for (let i = 0; i < SEEKS; i++) {
        const atMs = Math.floor(trainee.random() * nowMs)
        seeks.push(timed(() => momentOf(timeline.at(atMs))))
        const before = i % 40 === 0 && log.slice(0, timeline.seqAt(atMs))
        if (before) plainSeeks.push(timed(() => momentOf(advance(replay(scenario, header, before), atMs))))
      }
    }
  }
  const name = 'engine state at any moment of a 30-minute run'
  return [
    row(`${name}, median (ms)`, percentile(seeks, 0.5), percentile(plainSeeks, 0.5), 16, { under: true }),
    row(`${name}, slowest (ms)`, Math.max(...seeks), Math.max(...plainSeeks), 16, { under: true }),
    row(
      'reading such a run once before the first seek, slowest (ms)',
      Math.max(...openings),
      Math.max(...plainOpenings),
    ),
  ]
}
