import { describe, expect, test } from 'vitest'
import { hungOn, removalOffers } from '../apps/sim/src/hud/offers/hung.ts'
import { keyOf } from '../apps/sim/src/hud/offers/offer.ts'
import { inspectOffers, offersAt, probeOffers, settingOffers } from '../apps/sim/src/hud/offers/offers.ts'
import { reportableParts } from '../apps/sim/src/hud/report-dialog.tsx'
import { stacksOf } from '../apps/sim/src/hud/stacks.ts'
import {
  isChoosable,
  isInKit,
  layoutOf,
  narrowTo,
  ofKind,
  playCarefully,
  reduce,
  symptomsOf,
  viewOf,
} from '../packages/step-engine/src/index.ts'
import { actionProblem } from '../packages/step-engine/src/run/check-action.ts'
import { SHIPPED } from './support/fitter.ts'

/** Gestures, what has a form or a button of its own on every screen, and the look that going to a part is. */
const NOT_ON_CARDS = ['turn', 'letGo', 'cancel', 'place', 'write', 'wait', 'answer', 'report', 'observe']
const JOBS = Object.values(SHIPPED).flatMap((scenario) => scenario.jobs.map(({ id }) => [scenario.id, id]))

function everyOffer(layout, view) {
  const kit = stacksOf(layout).flat()
  const meters = kit.filter(({ model }) => model === 'meter')
  return [
    ...kit.flatMap((device) => [...settingOffers(layout, view.positions, device), ...inspectOffers(device)]),
    ...layout.parts
      .filter(isChoosable)
      .flatMap((part) => [
        ...offersAt(layout, view, part),
        ...meters.flatMap(({ id }) => probeOffers(id, part)),
        ...hungOn(layout, view.devices, part.id).flatMap((lock) =>
          isInKit(lock) ? [] : removalOffers(view.group, lock.id),
        ),
      ]),
  ]
}

describe.each(JOBS)('%s, %s', (machine, job) => {
  const scenario = SHIPPED[machine]
  const layout = layoutOf(scenario, job)
  const draws = [[], ...narrowTo(scenario, job).faults.map(({ id }) => [id])]
  const reportable = reportableParts(layout).flatMap(({ parts }) => parts)

  test.each(draws.map((faults) => [faults]))('each act of a careful run has its button, with faults %j', (faults) => {
    const { start, deeds } = playCarefully(scenario, job, faults)
    let state = start
    for (const action of deeds.flatMap(({ actions }) => actions)) {
      const { seq: _seq, atMs: _atMs, actor: _actor, ...intent } = action
      if (!NOT_ON_CARDS.includes(intent.type))
        expect(everyOffer(layout, viewOf(state)).map((offer) => keyOf(offer.intent))).toContain(keyOf(intent))
      if (intent.type === 'report')
        expect(reportable.filter(({ id }) => id === intent.part).flatMap(symptomsOf)).toContain(intent.symptom)
      state = reduce(state, action).state
    }
  })

  test('no button makes an action that the engine would refuse', () => {
    for (const { before } of playCarefully(scenario, job, []).deeds) {
      const offers = everyOffer(layout, viewOf(before))
      expect(offers.flatMap(({ intent }) => actionProblem(before.machine, intent) ?? [])).toEqual([])
    }
  })
})

test('like devices share a pile, and other people’s locks are not in the kit', () => {
  const layout = layoutOf(SHIPPED['hydraulic-press'], 'day-shift')
  const piles = Object.fromEntries(stacksOf(layout).map((stack) => [stack[0].id, stack.length]))
  expect(piles).toMatchObject({ 'JOB-LOCK': 5, TAG: 7, LOCK: 1, CONTINUITY: 1, 'BLOCK-A': 1, 'BLOCK-B': 1 })
  expect(ofKind(layout.parts, 'device').map(({ id }) => id)).toContain('DIE-LOCK')
  expect(piles).not.toHaveProperty('DIE-LOCK')
})
