import type { PartOf } from '@lockstep/step-engine'
import { BLACK_STEEL, glowing, LOCKOUT_RED, SLATE } from '../../modelling/finishes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { capScrew } from './hardware.ts'
import { millimetreRule, RULE } from './labels.ts'
import { crownAbove } from './plan.ts'
import { ramTravel } from './ram-travel.ts'

/** How far the rule stands off the face of the load, which carries the pointer. */
const STAND_OFF = 40

/** `at` is the mark. The rule is on a bar, which in a press hangs from the crown. */
export const creepScale: Model<PartOf<'instrument'>> = ({ m, layout }, { id, at, from }) => {
  const top = crownAbove(layout, at) ?? RULE.above + 60
  const foot = -RULE.below - 24
  const middle = (RULE.above - RULE.below) / 2
  m.fixed('machine', { at: mm(at) }, () => {
    m.box([RULE.width + 8, top - foot, 12], SLATE, { at: [0, (top + foot) / 2, -7], bevel: 2 })
    m.box([90, 12, 60], SLATE, { at: [0, top - 6, -22], bevel: 2 })
    m.print(millimetreRule(), RULE.width, { at: [0, middle, 0], finish: glowing('#ffffff', 0.12) })
    for (const y of [RULE.above + 10, -RULE.below - 10]) capScrew(m, [0, y, 0], 4)
  })
  const pointer = m.moving({ at: mm(at) }, () => {
    const tip = 3 - RULE.width / 2
    m.plate(`${tip},0 ${tip - 22},7 ${tip - 58},7 ${tip - 58},-7 ${tip - 22},-7`, 1.5, LOCKOUT_RED, { at: [0, 0, 1.5] })
    m.box([26, 26, STAND_OFF], BLACK_STEEL, { at: [tip - 46, 0, -STAND_OFF / 2], bevel: 2 })
    capScrew(m, [tip - 46, 0, 3], 4)
  })
  const travel = ramTravel(layout, from, `${id} travel`)
  return {
    bounds: boxAround(near(at, -20, middle), [120, 180, 30]),
    pin: () => near(at, RULE.width, 20),
    // Square on to the mark, so that the pointer reads true.
    framing: () => ({ centre: near(at, -15, -30), from: [0.02, 0.03, 0.5], size: [0.2, 0.17] }),
    pose(frame) {
      pointer.position.y = -travel(frame) / 1000
    },
  }
}
