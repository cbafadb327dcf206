import { join } from 'node:path'
import { createRunStore, playCarefully, replay } from '@lockstep/step-engine'
import { runnerImport } from 'vite'
import { ROOT } from '../../scripts/run.ts'
import { SHIPPED } from '../support/fitter.ts'
import { MachinePlayer } from '../support/machine-player.ts'
import { seedFor } from '../support/trainee.ts'
import { withMeteredPage } from './meter.ts'
import { percentile, row } from './rows.ts'

const MOST_CALLS = 100
const MOST_TRIANGLES = 250_000
/** Fewer pixels change no count. */
const QUICKLY = { deviceScaleFactor: 0.25, reducedMotion: 'reduce' }
const TIMED_ACTIONS = 40_000

function logOf(scenario, job) {
  const header = {
    runId: 'bench-run',
    rulesVersion: 1,
    job,
    kind: 'practice',
    seed: seedFor('practice', [], scenario, job),
  }
  return { scenario, header, log: playCarefully(scenario, job).deeds.flatMap(({ actions }) => actions) }
}

/** Whole runs through the store, as the page does them, with the first fifth left out for warming up. */
function actionTimes({ scenario, header, log }, count = TIMED_ACTIONS) {
  const times = []
  while (times.length < count * 1.25) {
    const store = createRunStore({ scenario, header, now: () => 0 })
    for (const { seq, atMs, actor, ...intent } of log) {
      const began = performance.now()
      store.dispatch(intent)
      times.push(performance.now() - began)
    }
    if (store.reveal()?.revealed.verdict !== 'passed') throw new Error(`The timed run of ${scenario.id} did not pass`)
  }
  return times.slice(-count)
}

function replayTimes({ scenario, header, log }) {
  return Array.from({ length: 200 }, (_, i) => {
    const began = performance.now()
    replay(scenario, header, log.slice(0, Math.ceil(((i + 1) / 200) * log.length)))
    return performance.now() - began
  })
}

/** Ten of the machine side by side, each with its own kit, and all with their energy simulated. The first is worked on. */
function tenfold(scenario) {
  const ids = new Set(scenario.parts.map(({ id }) => id))
  const copy = (value, n) =>
    JSON.parse(
      JSON.stringify(value).replace(/"([A-Z][A-Z0-9-]*)"/g, (all, id) => (ids.has(id) ? `"${id}-X${n}"` : all)),
    )
  const others = [1, 2, 3, 4, 5, 6, 7, 8, 9]
  const { residual } = scenario.thresholds
  return {
    ...scenario,
    parts: [...scenario.parts, ...others.flatMap((n) => copy(scenario.parts, n))],
    thresholds: {
      ...scenario.thresholds,
      residual: Object.assign({}, residual, ...others.map((n) => copy(residual, n))),
    },
  }
}

function engineRows(scenario) {
  const runs = scenario.jobs.map(({ id }) => logOf(scenario, id))
  const worst = (timesOf) => Math.max(...runs.map((run) => percentile(timesOf(run), 0.99)))
  const name = `${scenario.id}: one action, p99 ms (baseline: replaying the log)`
  return [row(name, worst(actionTimes), worst(replayTimes), 0.2, { under: true })]
}

function scalingRow() {
  const run = logOf(SHIPPED['pump-skid'], 'replace-seal')
  const mean = (times) => times.reduce((sum, ms) => sum + ms) / times.length
  const [one, ten] = [run, { ...run, scenario: tenfold(run.scenario) }].map((each) => mean(actionTimes(each)))
  return row('Cost of an action with ten times the parts (baseline: the pump skid, 1)', ten / one, 1, 12)
}

/** The busiest frame of each whole job, with a look from across the room after every new kind of move. */
async function sceneRows({ id, jobs }) {
  const seen = []
  for (const job of jobs) {
    await withMeteredPage(async (player, site) => {
      const meter = () => player.page.evaluate(() => window.meter)
      const trainee = new MachinePlayer(player, id, job.id)
      await trainee.arrives(site.url)
      const first = await meter()
      await trainee.doesTheJob(async ({ purpose }) => {
        if (!['worked', 'sentIn', 'walked'].includes(purpose)) return
        await trainee.stepsBack()
        await player.still()
      })
      await player.outcome.getByRole('heading', { name: 'Passed' }).waitFor()
      await player.still()
      seen.push({ first, most: await meter() })
    }, QUICKLY)
  }
  const most = (when, what) => Math.max(...seen.map((one) => one[when][what]))
  return [
    row(
      `${id}: most draw calls, low tier (baseline: at the start)`,
      most('most', 'calls'),
      most('first', 'calls'),
      MOST_CALLS,
    ),
    row(
      `${id}: most triangles, low tier (baseline: at the start)`,
      most('most', 'triangles'),
      most('first', 'triangles'),
      MOST_TRIANGLES,
    ),
  ]
}

/** What a guest at the clamp station fetches that belongs to no part of it: another machine's file, or its models. */
function strayDownloads() {
  return withMeteredPage(async (player, site) => {
    const sizes = []
    player.page.on('response', (response) =>
      sizes.push(
        response.body().then(
          (body) => [response.url(), body.length],
          () => ['', 0],
        ),
      ),
    )
    const { scenarios } = await (await fetch(`${site.url}/api/catalogue`)).json()
    // The app's modules need Vite.
    const { FAMILIES } = (await runnerImport(join(ROOT, 'apps/sim/src/scene/parts/kit.ts'))).module
    const used = SHIPPED['clamp-station'].parts.map(({ model }) => model)
    const foreign = [
      ...scenarios.filter(({ id }) => id !== 'clamp-station').map(({ hash }) => hash),
      ...FAMILIES.filter(({ models }) => !models.some((model) => used.includes(model))).map(
        ({ load }) => `/assets/${/families\/(\w+)/.exec(load)[1]}-`,
      ),
    ]
    const stray = async () =>
      (await Promise.all(sizes)).reduce(
        (sum, [url, size]) => sum + (foreign.some((name) => url.includes(name)) ? size : 0),
        0,
      )
    await player.arrives(site.url)
    const atClamp = await stray()
    await new MachinePlayer(player, 'conveyor', 'clear-jam').arrives(site.url)
    const name = 'Other machines in the first download, kB (baseline: once the conveyor is chosen)'
    return row(name, atClamp / 1000, (await stray()) / 1000, 0)
  })
}

export async function machines() {
  const others = Object.values(SHIPPED).filter(({ id }) => id !== 'clamp-station')
  const rows = [...others.flatMap(engineRows), scalingRow(), await strayDownloads()]
  for (const scenario of others) rows.push(...(await sceneRows(scenario)))
  return rows
}
