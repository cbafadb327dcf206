import { createRunStore, replay } from '@lockstep/step-engine'
import { seedFor, Trainee } from '../support/trainee.ts'
import { drag } from './drag.ts'
import { machines } from './machines.ts'
import { withMeteredPage } from './meter.ts'
import { percentile, row } from './rows.ts'
import { vr } from './vr.ts'

const WATCH_MS = 4000

/** The busiest picture there can be: every device out and a test gauge on, looking all round, then the energy view. */
async function tour(player, site, quality) {
  const { page } = player
  const meter = () => page.evaluate(() => window.meter)
  async function watch() {
    const before = await meter()
    await page.waitForTimeout(WATCH_MS)
    const after = await meter()
    return { frames: after.frames - before.frames, commits: after.commits - before.commits }
  }

  await player.arrives(site.url, { kind: 'Practice', seed: seedFor('practice', ['gauge-stuck']), quality })
  await player.still(/settled/)
  const atRest = await watch()
  await player.goesTo('PG-1')
  await player.reports('Gauge PG-1', 'It reads zero when it should not')
  await player.stepsBack()
  await player.doesSteps(1, 4)
  for (const [i, device] of ['Gate valve cover', 'Breaker lockout', 'Fitter 2’s padlock'].entries())
    await player.dragsFromKit(device, await player.atHole(-20, -190 - i * 10))
  await player.goesTo('BV-1')
  await player.turns('BV-1', 90, 80)
  const bleeding = await watch()
  await player.stepsBack()
  await player.camera()

  await page.evaluate(() => Object.assign(window.meter, { timing: true }))
  await player.drags(
    Array.from({ length: 16 }, (_, i) => ({ x: 1240 - (i % 2) * 10, y: 300 })).concat({ x: 1240, y: 300 }),
  )
  await page.evaluate(() => Object.assign(window.meter, { timing: false }))
  await player.goesTo('JAWS')
  await player.presses('Reach in by hand')
  await player.outcome.waitFor()
  await player.camera()
  for (let turn = 0; turn < 12; turn++)
    await player.drags([
      { x: 1200, y: 300 },
      { x: 1030, y: 300 },
      { x: 860, y: 300 },
    ])
  return { ...(await meter()), atRest, bleeding }
}

/** Whole runs through the store, as the page does them. The baseline replays the log for each action instead. */
function actionTimes() {
  const { scenario, header, log } = new Trainee('practice')
    .startsStep(3)
    .places('HASP', 'V-1', { y: 40 })
    .reachesIn()
    .rewinds()
    .doesSteps(3, 7)
  const [times, baseline] = [[], []]
  for (let run = 0; run < 1200; run++) {
    let nowMs = 0
    const store = createRunStore({ scenario, header, now: () => nowMs })
    for (const { seq, atMs, actor, ...intent } of log) {
      nowMs = atMs
      const began = performance.now()
      store.dispatch(intent)
      if (run >= 200) times.push(performance.now() - began)
    }
  }
  for (let i = 0; i < 2000; i++) {
    const began = performance.now()
    replay(scenario, header, log.slice(0, 1 + (i % log.length)))
    baseline.push(performance.now() - began)
  }
  return [percentile(times, 0.99), percentile(baseline, 0.99)]
}

export async function frame() {
  const action = actionTimes()
  const low = await withMeteredPage((player, site) => tour(player, site, 'low'))
  const high = await withMeteredPage((player, site) => tour(player, site, 'high'))
  return [
    row('Draw calls in the busiest view, low tier (baseline: high tier)', low.calls, high.calls, 60),
    row('Triangles in the busiest view, low tier (baseline: high tier)', low.triangles, high.triangles, 150_000),
    row('Frames drawn in 4 s at rest (baseline: while bleeding)', low.atRest.frames, low.bleeding.frames, 0),
    row('React commits in 4 s at rest (baseline: while bleeding)', low.atRest.commits, low.bleeding.commits, 0),
    row(
      'Frame while looking round the room, low tier, median ms (baseline: high tier)',
      percentile(low.frameMs, 0.5),
      percentile(high.frameMs, 0.5),
    ),
    row('One action through the engine, p99 ms (baseline: replaying the log)', ...action, 0.1, { under: true }),
    ...(await drag()),
    ...(await machines()),
    ...(await vr()),
  ]
}
