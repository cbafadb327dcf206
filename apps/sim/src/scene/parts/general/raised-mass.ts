import type { PartOf } from '@lockstep/step-engine'
import { hazardStripes } from '../../artwork/signs.ts'
import { BLACK_STEEL, BRASS, CHROME, MACHINE_GREEN, paint, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { cuedAt } from './cued.ts'

const CAST_WEIGHT = paint('#dd571b', 0.6)
/** In millimetres: how far a lift takes it off its props, and the height of the buffers that it would fall on. */
const [LIFT, BUFFER] = [25, 70]

/** A weight that slides on two guide bars from the floor. `at` is its middle. */
export const raisedMass: Model<PartOf<'load'>> = ({ m, layout }, { id, at, size = [0.6, 0.3, 0.4] }) => {
  const [width, height, depth] = mm(size)
  const [x, y, z] = mm(at)
  const [guide, top] = [width / 2 + 34, y + height / 2 + 220]
  m.fixed('machine', { at: [x, 0, z] }, () => {
    m.box([2 * guide + 110, 70, 110], MACHINE_GREEN, { at: [0, top, 0], bevel: 7 })
    for (const side of BOTH_SIDES) {
      m.cylinder(20, top, CHROME, { at: [side * guide, top / 2, 0] })
      m.box([150, 16, 170], MACHINE_GREEN, { at: [side * guide, 8, 0] })
      m.cylinder(42, BUFFER - 16, RUBBER, { at: [side * guide, BUFFER / 2 + 8, 0], bevel: 8 })
      m.hex(40, 20, STEEL, { at: [side * guide, top + 45, 0] })
      for (const out of BOTH_SIDES) m.hex(19, 12, STEEL, { at: [side * (guide + 52), 22, out * 62] })
    }
  })
  const weight = m.moving({ at: [x, y, z] }, () => {
    m.box([width, height, depth], CAST_WEIGHT, { bevel: 12 })
    m.print(hazardStripes(), width - 40, { at: [0, Math.min(0, 40 - height / 2), depth / 2 + 1] })
    const eye = height / 2
    m.hose(`-30,${eye},0 -34,${eye + 50},0 0,${eye + 76},0 34,${eye + 50},0 30,${eye},0`, 9, BLACK_STEEL, 12)
    for (const side of BOTH_SIDES) {
      m.cylinder(36, height * 0.8, BRASS, { at: [side * guide, 0, 0], bevel: 4 })
      m.hex(22, 10, STEEL, { at: [side * (width / 2 - 45), height / 4, depth / 2 + 4], turn: ALONG_Z })
    }
  })
  const rope = m.moving({ at: [x, top, z] }, () => m.cylinder(6, 160, BLACK_STEEL, { at: [0, -80, 0], sides: 6 }))
  const played = cuedAt(layout, id)
  const drop = Math.max(0, y - height / 2 - BUFFER)
  return {
    bounds: boxAround(near(at), [width, height, depth]),
    framing: () => ({
      centre: near(at, 0, 0, depth / 2),
      from: [0.2, 0.25, 1 + size[0]],
      size: [size[0] + 0.5, size[1] + 0.7],
    }),
    pose(frame) {
      const lifted = frame.ease(`${id} lift`, frame.view.dials.heldUp[id] ? LIFT : 0, 300)
      const rise = lifted - Math.min(1, (played(frame, 'fall', 1500) * 5) ** 2) * (drop + lifted)
      weight.position.y = rise / 1000
      rope.scale.y = 1 - rise / 160
    },
  }
}
