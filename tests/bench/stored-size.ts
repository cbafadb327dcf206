import { statSync } from 'node:fs'
import { join } from 'node:path'
import { packTrail } from '@lockstep/protocol/trail'
import { randomId } from '../../packages/coach-hud/src/random-id.ts'
import { SHIPPED } from '../support/fitter.ts'
import { Guest, typed } from '../support/guest.ts'
import { Paced } from '../support/paced.ts'
import { School } from '../support/school.ts'
import { Site } from '../support/site.ts'
import { accepted } from '../support/stored-runs.ts'
import { row } from './rows.ts'

const SEND_EVERY_MS = 500
const JOBS = Object.values(SHIPPED).flatMap(({ id, jobs }) => jobs.map((job) => [id, job.id]))
const QUESTIONS = [{ trigger: 'hint' }, typed('why do I have to do this step?'), { trigger: 'hint' }]

/** Every job in a guided run, which is the kind that stores most: Tau speaks at each step, and is asked three things. */
function playedRuns({ coached = true, ...pace }) {
  return JOBS.map(([id, job], i) => {
    const trainee = new Paced('learn', id, { job, runId: randomId(), seed: i + 1, ...pace }).finishes()
    if (trainee.verdict !== 'passed') throw new Error(`${id} ${job} ended ${trainee.ending}`)
    const asked = QUESTIONS.map((prompt, n) => ({ seq: Math.floor((trainee.log.length * (n + 1)) / 4), prompt }))
    trainee.prompts = coached ? [...trainee.prompts, ...asked] : []
    return trainee
  })
}

/** Sends a run as a browser would, but with no waiting: each action by itself, and the trail twice a second. */
async function upload(run, withTrail) {
  const { log, points, prompts } = run.trainee
  let sent = 0
  for (const action of log) {
    while (withTrail && points[sent]?.atMs <= action.atMs) {
      const until = points[sent].atMs + SEND_EVERY_MS
      const piece = points.slice(sent, sent + 20).filter(({ atMs }) => atMs < until)
      accepted(await run.socket.emitWithAck('run:trail', { runId: run.runId, trail: packTrail(piece) }))
      sent += piece.length
    }
    accepted(await run.send([action]))
    for (const { seq, prompt } of prompts) if (seq === action.seq) accepted(await run.ask(prompt, { seq }))
  }
}

function fileBytes(site) {
  const [{ busy }] = site.sql('pragma wal_checkpoint(truncate)')
  if (busy) throw new Error('The database could not be checkpointed')
  return statSync(join(site.dataDir, 'lockstep.db')).size
}

/** How far the database file grows, with its indexes and free pages, when these are played side by side. */
async function growthOf(trainees, signedIn) {
  const site = await new Site().start()
  const runs = []
  try {
    const school = await School.open(site)
    const people = (await school.startsClass(trainees.map((_, i) => `Sample ${i + 1}`))).trainees
    // Each version of a scenario is stored once, whatever the number of runs.
    const { scenarios } = await school.admin.get('/api/catalogue')
    const before = fileBytes(site)
    for (const [i, trainee] of trainees.entries()) {
      const scenarioHash = scenarios.find(({ id }) => id === trainee.scenario.id).hash
      const guest = () => Object.assign(new Guest(site, 'learn', trainee.header.runId), { trainee }).connect()
      runs.push(await (signedIn ? people[i].opens(trainee, { scenarioHash }) : guest()))
    }
    await Promise.all(runs.map((run) => upload(run, signedIn)))
    return fileBytes(site) - before
  } finally {
    for (const run of runs) run.leave()
    await site.remove()
  }
}

const HURRIED = { thinkMs: 1500, busy: 1 }
/** The first does the clamp station in 3 minutes and the press's shifts in 6 to 8. The others show what haste costs. */
const PACES = [
  ['a guided run, with hand and camera', { thinkMs: 3000, busy: 0.7 }, 10],
  ['one with half the time to think, the mouse never still', HURRIED, null],
  ['that hurried run without Tau’s conversation', { ...HURRIED, coached: false }, 10],
]

/** The baseline is the plain way: a row for each action, as a guest's run has, and the trail as JSON. */
export async function storedSize() {
  const rows = []
  for (const [name, pace, target] of PACES) {
    const trainees = playedRuns(pace)
    const minutes = trainees.reduce((sum, { log }) => sum + log.at(-1).atMs, 0) / 60_000
    const plain = (await growthOf(trainees, false)) + JSON.stringify(trainees.map(({ points }) => points)).length
    const stored = await growthOf(trainees, true)
    rows.push(row(`stored size of ${name} (kB a minute)`, stored / 1000 / minutes, plain / 1000 / minutes, target))
  }
  return rows
}
