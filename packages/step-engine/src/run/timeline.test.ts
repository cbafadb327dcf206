import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atClamp, onJob, SHIPPED } from '../../../../tests/support/fitter.ts'
import { advance, InputError, momentOf, Timeline, viewOf } from '../index.ts'

const JOBS = Object.values(SHIPPED).flatMap(({ id, jobs }) => jobs.map((job) => [id, job.id]))
const stored = (value) => JSON.parse(JSON.stringify(value))

const SLIPS = {
  breaksOff: (fitter) => fitter.does({ type: 'pause' }).waits(40).does({ type: 'resume' }),
  goesBack: (fitter) => fitter.rewinds(),
  reachesIn(fitter) {
    fitter.reachesIn(fitter.truth.machine.zones[0].id)
    if (fitter.view.status === 'halted') fitter.waits(5).rewinds()
  },
}
const beat = fc.record({
  gapMs: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 400 }), fc.integer({ min: 400, max: 9000 })),
  glances: fc.array(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }), { maxLength: 2 }),
})

/**
 * Does the job at an uneven pace, with slips, and copies what the live store shows after each action and at moments
 * between them. They are copies, so that a state which is changed in place later cannot hide that.
 */
function capture(fitter, beats, slips) {
  const moments = []
  const copy = () => {
    const { nowMs: atMs, log, view, truth } = fitter
    moments.push({ atMs, seq: log.length, view: stored(view), plant: stored(advance(truth, atMs).plant) })
  }
  fitter.waits = (seconds) => {
    fitter.nowMs += Math.round(seconds * 1000)
    fitter.store.tick()
    copy()
    return fitter
  }
  fitter.does = (intent) => {
    const { gapMs, glances } = beats[fitter.log.length % beats.length]
    const dueMs = fitter.nowMs + gapMs
    for (const share of glances) fitter.waits(Math.floor((dueMs - fitter.nowMs) * share) / 1000)
    fitter.nowMs = dueMs
    fitter.store.dispatch(intent)
    copy()
    return fitter
  }
  const goals = fitter.truth.machine.scenario.steps.flatMap((step) => step.goals)
  for (const [i, { goal, part }] of goals.entries()) {
    fitter.meets(`${goal} ${part}`)
    for (const [at, slip] of slips) if (at % goals.length === i && fitter.isWorking) SLIPS[slip](fitter)
  }
  return moments
}

test.each(JOBS)('%s, %s: seeking to any moment, in any order, gives the state that was captured live', (id, job) => {
  const seen = { moving: 0, sharingATime: 0, rewinds: 0 }
  fc.assert(
    fc.property(
      fc.constantFrom('learn', 'practice', 'practice', 'exam'),
      fc.array(beat, { minLength: 5, maxLength: 12 }),
      fc.tuple(...Object.keys(SLIPS).map((slip) => fc.tuple(fc.noBias(fc.nat()), fc.constant(slip)))),
      fc.infiniteStream(fc.noBias(fc.nat())),
      (kind, beats, slips, dice) => {
        const fitter = onJob(id, job)([], { kind })
        const moments = capture(fitter, beats, slips)
        const { scenario, actions } = stored(fitter.file)
        const timeline = new Timeline(scenario, fitter.header, actions)
        const shuffled = moments.map((moment) => [dice.next().value, moment]).sort(([a], [b]) => a - b)

        for (const [, { atMs, seq, view, plant }] of shuffled) {
          const isLastThen = timeline.seqAt(atMs) === seq
          const state = isLastThen ? timeline.at(atMs) : timeline.at(atMs, seq)
          expect([state.seq, state.atMs]).toEqual([seq, atMs])
          expect(JSON.stringify(state.plant)).toBe(JSON.stringify(plant))
          expect(JSON.stringify(momentOf(state).view)).toBe(JSON.stringify(view))
          if (!isLastThen) seen.sharingATime++
          if (JSON.stringify(viewOf(timeline.after(seq)).dials) !== JSON.stringify(view.dials)) seen.moving++
        }
        expect(timeline.last).toEqual(fitter.truth)
        expect(actions.flatMap(({ seq }) => timeline.eventsOf(seq))).toEqual(fitter.events)
        seen.rewinds += fitter.truth.rewinds
      },
    ),
    { seed: 147, numRuns: 8 },
  )
  // The generator has to reach the hard cases, or the property says nothing.
  expect(seen.sharingATime).toBeGreaterThan(0)
  expect(seen.rewinds).toBeGreaterThan(0)
  // The crew has bled the press before this job begins.
  if (job !== 'join-crew') expect(seen.moving).toBeGreaterThan(0)
})

test('a timeline that grows while it is watched is the same as one that was read whole', () => {
  const { scenario, header, log, truth } = atClamp().finishes()
  const timeline = new Timeline(scenario, header)
  expect([timeline.at(5000).seq, timeline.at(-1).atMs]).toEqual([0, 0])
  for (let from = 0; from < log.length; from += 4) timeline.extend(log.slice(Math.max(0, from - 2), from + 4))
  expect([timeline.actions, timeline.last, timeline.after(log.length + 9)]).toEqual([log, truth, truth])
})

test('a gap in the log is refused, and what came before it stays', () => {
  const { scenario, header, log } = atClamp().finishes()
  const timeline = new Timeline(scenario, header, log.slice(0, 3))
  expect(() => timeline.extend(log.slice(4))).toThrow(InputError)
  expect(timeline.last.seq).toBe(3)
})
