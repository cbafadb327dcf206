import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SLIPS } from '../../../../tests/support/slips.ts'
import { clamp, seedFor, Trainee } from '../../../../tests/support/trainee.ts'
import { advance, reduce, replay, startRun, verdictOf, viewOf } from '../index.ts'

const timed = (log) =>
  log.map(({ seq, atMs, actor, ...intent }, i) => ({ intent, gapMs: atMs - (log[i - 1]?.atMs ?? 0) }))
const PASSING = timed(new Trainee('exam').doesSteps(1, 7).log)
const EXTRAS = [
  ...new Map(
    SLIPS.flatMap(([, , , slip]) => timed(slip(new Trainee('practice')).log)).map((move) => [
      JSON.stringify(move.intent),
      move,
    ]),
  ).values(),
  ...[
    { type: 'rewind' },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'wait', ms: 20_000 },
    { type: 'cancel', part: 'V-1' },
  ].map((intent) => ({ intent, gapMs: 100 })),
  { intent: { type: 'report', part: 'PG-1', symptom: 'reads-zero' }, gapMs: 100 },
  { intent: { type: 'report', part: 'BV-1', symptom: 'stays-up' }, gapMs: 100 },
]

const index = fc.nat({ max: PASSING.length - 1 })
const edit = fc.oneof(
  index.map((at) => (moves) => moves.toSpliced(at, 1)),
  fc.tuple(index, index).map(
    ([from, to]) =>
      (moves) =>
        moves.toSpliced(from, 1).toSpliced(to, 0, ...moves.slice(from, from + 1)),
  ),
  fc.tuple(index, fc.constantFrom(...EXTRAS)).map(
    ([at, extra]) =>
      (moves) =>
        moves.toSpliced(at, 0, extra),
  ),
  fc.tuple(index, fc.constantFrom(...EXTRAS)).map(
    ([at, extra]) =>
      (moves) =>
        moves.toSpliced(at, 0, extra, { intent: { type: 'rewind' }, gapMs: 50 }),
  ),
  index.map(
    (at) => (moves) => moves.map((move, i) => (i >= at ? { ...move, gapMs: Math.min(move.gapMs, 1500) } : move)),
  ),
)

const SETUPS = [
  ['learn', []],
  ['practice', []],
  ['practice', []],
  ['exam', []],
  ['exam', []],
  ['practice', ['valve-passes']],
  ['exam', ['gauge-stuck']],
  ['exam', ['gauge-stuck', 'bleed-blocked']],
].map(([kind, faults]) => ({ runId: 'run', rulesVersion: 1, job: 'clear-jam', kind, seed: seedFor(kind, faults) }))

const run = fc
  .record({ header: fc.constantFrom(...SETUPS), edits: fc.array(edit, { minLength: 1, maxLength: 4 }) })
  .map(({ header, edits }) => {
    let atMs = 0
    const actions = edits
      .reduce((moves, apply) => apply(moves), PASSING)
      .map(({ intent, gapMs }, i) => {
        atMs += gapMs
        return { seq: i + 1, atMs, actor: 'trainee', ...intent }
      })
    return { header, actions }
  })

/** A second opinion on exposure. It goes by handles, devices and pressure, and reads none of the engine's grading. */
function unsafeExposures({ header, actions }) {
  let state = startRun(clamp, header)
  let watch = { sawAir: false, sawZero: false, heardSilence: false, tried: false, exposures: 0 }
  const history = []
  for (const action of actions) {
    const before = advance(state, action.atMs)
    const { state: after, events } = reduce(state, action)
    state = after
    if (after.rewinds > before.rewinds) watch = history.pop()
    if (after.checkpoints.length > before.checkpoints.length) history.push(watch)
    if (before.ending || before.halted || before.paused || events.some(({ stopped }) => stopped)) continue

    const { angles, devices, levels, positions, faults } = before.plant
    const held =
      devices.LOCK.seated && (devices.LOCK.on === 'V-1' || (devices.HASP.seated && devices.HASP.on === 'V-1'))
    const locked = held && angles['V-1'] === 90
    const dead = levels['RCV-1'] < 10_000 && !faults.some(({ effect }) => effect === 'passes')
    const needle = viewOf(before).dials.readings['PG-1']
    const venting = locked && angles['BV-1'] === 0
    const attends = (part) => action.type === 'confirm' || (action.type === 'observe' && action.part === part)
    watch = { ...watch }
    if ((attends('PG-1') && needle >= 0.1) || after.plant.positions['PG-1'] === 'replaced') watch.sawAir = true
    if (attends('PG-1') && needle < 0.1 && venting && watch.sawAir) watch.sawZero = true
    if (attends('BV-1') && venting && dead) watch.heardSilence = true
    if (action.type === 'press' && positions.SELECTOR === 'run' && venting && dead) watch.tried = true

    const barInside = devices.BAR.on === 'JAWS'
    const exposed =
      action.type === 'reach' ||
      (action.position === 'removed' && positions.GUARD === 'fitted') ||
      (action.device === 'BAR' && (action.type === 'place') !== barInside)
    if (exposed && !(locked && !devices.LOCK.keyIn && dead && watch.sawZero && watch.heardSilence && watch.tried))
      watch.exposures++
    const disturbed = after.plant.angles['BV-1'] !== 0 && positions.JAWS === 'jammed'
    if (disturbed || !after.plant.devices.LOCK.seated)
      Object.assign(watch, { sawZero: false, heardSilence: false, tried: false })
  }
  return { exposures: watch.exposures, state }
}

test('no run passes after an exposure to live or unverified energy that was not rewound', () => {
  const seen = { passed: 0, exposed: 0, passedAfterRewind: 0 }
  fc.assert(
    fc.property(run, (sample) => {
      const { exposures, state } = unsafeExposures(sample)
      const passed = verdictOf(state) === 'passed'
      if (passed) seen.passed++
      if (passed && state.rewinds > 0) seen.passedAfterRewind++
      if (exposures === 0) return
      seen.exposed++
      expect(passed).toBe(false)
      expect(sample.header.kind).not.toBe('learn')
      expect(state.findings.some(({ grade, rewound }) => grade === 'critical' && !rewound)).toBe(true)
    }),
    { seed: 147, numRuns: 5000 },
  )
  // The generator has to reach both sides, or the property says nothing.
  expect(seen.passed).toBeGreaterThan(300)
  expect(seen.exposed).toBeGreaterThan(300)
  expect(seen.passedAfterRewind).toBeGreaterThan(20)
})

test('replaying a stored log gives the state that the trainee saw', () => {
  fc.assert(
    fc.property(run, ({ header, actions }) => {
      let live = startRun(clamp, header)
      const earlier = []
      for (const action of actions) {
        earlier.push([live, JSON.stringify(live.plant)])
        live = reduce(live, action).state
      }
      expect(replay(clamp, header, JSON.parse(JSON.stringify(actions)))).toEqual(live)
      expect(earlier.every(([state, snapshot]) => JSON.stringify(state.plant) === snapshot)).toBe(true)
    }),
    { seed: 147, numRuns: 200 },
  )
})

test('cutting time into other ticks changes nothing', () => {
  fc.assert(
    fc.property(
      run,
      fc.array(fc.integer({ min: 7, max: 900 }), { minLength: 1, maxLength: 6 }),
      ({ header, actions }, frames) => {
        let ticked = startRun(clamp, header)
        let whole = ticked
        let frame = 0
        for (const action of actions) {
          while (ticked.atMs < action.atMs)
            ticked = advance(ticked, Math.min(action.atMs, ticked.atMs + frames[frame++ % frames.length]))
          ticked = reduce(ticked, action).state
          whole = reduce(whole, action).state
          expect(ticked.plant.levels).toEqual(whole.plant.levels)
        }
        expect(ticked).toEqual(whole)
      },
    ),
    { seed: 147, numRuns: 200 },
  )
})
