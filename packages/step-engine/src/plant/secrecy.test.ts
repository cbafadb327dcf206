import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SHIPPED } from '../../../../tests/support/fitter.ts'
import { tauFor } from '../../../../tests/support/tau.ts'
import { isChoosable, narrowTo, playCarefully, reduce, settingsOf, startRun, symptomsOf, viewOf } from '../index.ts'

const CASES = Object.values(SHIPPED).flatMap((scenario) =>
  scenario.jobs.flatMap(({ id }) => narrowTo(scenario, id).faults.map((fault) => [scenario.id, id, fault.id])),
)

const isLook = ({ type }) => type === 'observe' || type === 'confirm'

/** Things that a trainee might do at any moment, wise or not. */
function strayIntents(parts) {
  return parts.flatMap((part) => [
    ...(isChoosable(part) ? [{ type: 'observe', part: part.id }] : []),
    ...settingsOf(part).map((position) => ({ type: 'set', part: part.id, position })),
    ...symptomsOf(part)
      .slice(0, isChoosable(part) ? 1 : 0)
      .map((symptom) => ({ type: 'report', part: part.id, symptom })),
    ...(part.kind === 'zone' ? [{ type: 'reach', part: part.id }] : []),
    ...(part.kind === 'release' ? [{ type: 'confirm', part: part.id }] : []),
    ...(part.model === 'start-button' ? [{ type: 'press', part: part.id }] : []),
    { type: 'wait', ms: 20_000 },
  ])
}

/** A good run, with looks left out so that the clue stays unseen for longer, and other things put in. */
function messyRuns(scenario, job) {
  const { deeds, start } = playCarefully(scenario, job)
  const good = deeds.flatMap(({ actions }) => actions)
  const place = fc.nat({ max: good.length - 1 })
  const stray = fc.constantFrom(...strayIntents(start.machine.scenario.parts))
  const noise = fc.record({
    blindFrom: place,
    dropped: fc.array(place, { maxLength: 2 }),
    added: fc.array(fc.tuple(place, stray), { maxLength: 5 }),
  })
  return noise.map(({ blindFrom, dropped, added }) =>
    good
      .flatMap((action, i) => [
        ...added.flatMap(([at, intent]) => (at === i ? [intent] : [])),
        ...(dropped.includes(i) || (i >= blindFrom && isLook(action)) ? [] : [action]),
      ])
      .map((intent, i) => ({ ...intent, seq: i + 1, atMs: i * 300, actor: 'trainee' })),
  )
}

/** The step list, and everything that the HUD says of how an action went. */
function stepListOf({ state, events }) {
  const { progress, currentStep, dueStep, nextGoal, attemptCount, failureCount, recentErrors, setbacks, status } =
    viewOf(state)
  const said = events.filter(({ type }) => type !== 'cue')
  return JSON.stringify({
    progress,
    currentStep,
    dueStep,
    nextGoal,
    attemptCount,
    failureCount,
    recentErrors,
    setbacks,
    status,
    said,
  })
}

const tauAt = ({ state }) => tauFor({ truth: state })

describe.each(CASES)('%s, %s, with %s', (id, job, fault) => {
  test('until its clue is seen, the step list and Tau are as they are with no fault', async () => {
    const scenario = SHIPPED[id]
    const { header, draw } = playCarefully(scenario, job, [fault]).start
    let compared = 0
    const property = fc.asyncProperty(
      messyRuns(scenario, job),
      fc.constantFrom('practice', 'exam'),
      async (actions, kind) => {
        let pair = [{ ...draw, faults: [] }, draw].map((one) => ({
          state: startRun(scenario, { ...header, kind }, one),
          events: [],
        }))
        for (const action of actions) {
          const [sound, faulty] = pair.map(({ state }) => reduce(state, action))
          // Being hurt by a fault is one way to meet it.
          const hurt = faulty.state.findings.some(({ grade }) => grade === 'critical')
          if (hurt || faulty.state.plant.cluesSeen.length > 0) break
          expect(stepListOf(faulty), JSON.stringify(action)).toBe(stepListOf(sound))
          pair = [sound, faulty]
          compared++
        }
        const [sound, faulty] = pair.map(tauAt)
        expect(faulty.contextNow()).toEqual(sound.contextNow())
        expect((await faulty.hint()).content).toBe((await sound.hint()).content)
      },
    )
    await fc.assert(property, { seed: 147, numRuns: 20, endOnFailure: true })
    expect(compared).toBeGreaterThan(20)
  })
})
