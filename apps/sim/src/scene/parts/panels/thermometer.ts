// `at` is the middle of the dial, which is 120 mm across. Its well ends 130 mm straight below, or 70 mm behind if its
// store is more behind it than below it.
import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/panels.json'
import { dial } from '../../artwork/dial.ts'
import { STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z } from '../../modelling/modeller.ts'
import { sharedFraming } from '../framing.ts'
import { dialHead } from '../gauge.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'

export const thermometer: Model<PartOf<'instrument'>> = ({ m, layout }, part) => {
  const { id, at, from, fullScale = 100 } = part
  const store = layout.parts.find((one) => one.id === from)
  const behind = store && 'at' in store && at[2] - store.at[2] > Math.abs(at[1] - store.at[1])
  const turnNeedle = dialHead(m, id, { at: mm(near(at, 0, 0, 8).toArray()) }, dial(fullScale, words.celsius), true)
  const [start, end] = behind ? [18, 70] : [54, 130]
  m.fixed('fittings', { at: mm(at), turn: behind ? ALONG_Z : [0, 0, 0] }, () => {
    m.cylinder(6, end - start, STEEL, { at: [0, -(start + end) / 2, 0] })
    m.hex(19, 10, STEEL, { at: [0, -start - 7, 0], fine: true })
    m.hex(28, 14, STEEL, { at: [0, 25 - end, 0], fine: true })
    m.cylinder(17, 18, STEEL, { at: [0, 9 - end, 0], bevel: 2 })
  })
  return {
    bounds: boxAround(near(at), [130, 130, 60]),
    pin: () => near(at, 0, 90),
    framing: () => sharedFraming(layout, part),
    pose: (frame) => turnNeedle(frame, (frame.view.dials.readings[id] ?? 0) / fullScale),
  }
}
