import type { PartOf } from '@lockstep/step-engine'
import { Box3 } from 'three'
import { INK } from '../../artwork/pen.ts'
import { banner, hazardStripes } from '../../artwork/signs.ts'
import { BLACK_STEEL, BRASS, CHROME, paint, STEEL } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { type Model, mm, near } from '../rig.ts'
import { upperDie } from './die.ts'
import { stretchTo, stud } from './hardware.ts'
import { DIE_SIZE, PRESS, pressAround, zonesUnder } from './plan.ts'
import { ramTravel } from './ram-travel.ts'

const PLATEN: Vec3 = [1500, 220, 800]
const [WIDTH, HEIGHT, DEPTH] = PLATEN
const ORANGE = paint('#dd571b', 0.4)
const ROD = { radius: 160, length: 900 }

function platen(m: Modeller, weight: string | undefined): void {
  m.box(PLATEN, ORANGE, { at: [0, HEIGHT / 2, 0], bevel: 12, cut: 110 })
  m.cylinder(ROD.radius, ROD.length, CHROME, { at: [0, HEIGHT + ROD.length / 2, 0], sides: 32 })
  m.cylinder(ROD.radius + 75, 50, BLACK_STEEL, { at: [0, HEIGHT + 25, 0], sides: 32, bevel: 6 })
  for (let turn = 18; turn < 360; turn += 36)
    m.group({ turn: [0, turn, 0] }, () => stud(m, 30, { at: [0, HEIGHT + 50, ROD.radius + 40] }))
  const { x, z, radius } = PRESS.columns
  for (const side of BOTH_SIDES) {
    m.plate(`${side * 240},0 ${side * 530},0 ${side * 240},48`, 30, ORANGE, { at: [0, HEIGHT, 0], bevel: 3 })
    m.print(hazardStripes(), 480, { at: [side * 300, 34, DEPTH / 2 + 1] })
    for (const end of BOTH_SIDES) {
      m.cylinder(radius + 36, 110, ORANGE, { at: [side * x, HEIGHT + 55, end * z], sides: 20, bevel: 8 })
      m.cylinder(radius + 18, 18, BRASS, { at: [side * x, HEIGHT + 119, end * z], sides: 20, bevel: 3 })
    }
  }
  if (weight) m.print(banner(weight, 240, 64, INK.black), 330, { at: [0, HEIGHT * 0.62, DEPTH / 2 + 1] })
}

/** A rod from the top of the ram, whose tip lies under the roller of a limit switch at the origin. */
function striker(m: Modeller, down: number, back: number): void {
  m.cylinder(7, down + 44, STEEL, { at: [-66, (44 - down) / 2, -2], bevel: 2 })
  m.box([36, 20, back + 60], BLACK_STEEL, { at: [-66, 10 - down, -10 - back / 2] })
}

/** `at` is the middle of its underside when it is up. In a press it is stretched to suit the columns. */
export const ram: Model<PartOf<'load'>> = ({ m, layout }, { id, at, size }) => {
  const scale = size ? stretchTo(size, PLATEN) : (pressAround(layout, at)?.stretch ?? [1, 1, 1])
  const die = zonesUnder(layout, id).find(({ model }) => model === 'die-space')
  const [halfWidth, height, front] = [(WIDTH * scale[0]) / 2, HEIGHT * scale[1], (DEPTH * scale[2]) / 2]
  const switches = zonesUnder(layout, id).filter(
    (zone) => zone.model === 'limit-switch' && pressAround(layout, zone.at),
  )
  const body = m.moving({ at: mm(at) }, () => {
    m.group({ scale }, () => platen(m, layout.words.parts[id]?.plate))
    if (die) m.group({ scale: stretchTo(die.size, DIE_SIZE) }, () => upperDie(m))
    for (const zone of switches) {
      const [x, y, z] = mm(near(zone.at).sub(near(at)).toArray())
      if (y > height) m.group({ at: [x, y, z] }, () => striker(m, y - height, Math.max(0, z - front)))
    }
  })
  const travel = ramTravel(layout, id, `${id} travel`)
  return {
    bounds: () =>
      new Box3(near(at, -halfWidth, 0, -front), near(at, halfWidth, height, front)).translate(body.position),
    pin: () => near(at, -halfWidth * 0.45, height * 0.6, front).add(body.position),
    framing: () => ({
      centre: near(at, 0, 0, front),
      from: [0.2, 0.16, 1.7],
      size: [(halfWidth * 2 + 250) / 1000, 1.35 * scale[1]],
    }),
    flow: [near(at, 0, height * 2.5), near(at, 0, -200)],
    pose(frame) {
      body.position.y = -travel(frame) / 1000
    },
  }
}
