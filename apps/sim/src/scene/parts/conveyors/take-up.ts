import { type Layout, ofKind, type PartOf } from '@lockstep/step-engine'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_STEEL, paint, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { steps } from '../../modelling/shapes.ts'
import { cuedAt } from '../general/cued.ts'
import { boundsOf, type Frame, type Framing, type Model, mm, near, swell } from '../rig.ts'
import { belting, pulley, reeve, THICKNESS } from './belting.ts'
import { PIN_RADIUS, towerOf, WEIGHT } from './plan.ts'
import { BIGHT, bendsOf, tower } from './tower.ts'

type Load = PartOf<'load'>

const BALLAST = paint('#d4571c', 0.7)
/** Millimetres above its place on the pins. Hanging in the belt, it covers the holes. */
const LEVELS = { raised: 130, pinned: 0, hanging: -80 } as const
/** The top of the floor plate. */
const FLOOR = 90

function isPinned({ parts }: Layout, { id }: Load, { view }: Frame): boolean {
  const holes = ofKind(parts, 'support').filter(({ from }) => from === id)
  return Object.values(view.devices).some(({ on }) => holes.some((hole) => hole.id === on))
}

/** How many millimetres above its place the weight is now. */
export function riseOf(layout: Layout, load: Load, frame: Frame, name: string): number {
  const level = frame.view.dials.heldUp[load.id] ? 'raised' : isPinned(layout, load, frame) ? 'pinned' : 'hanging'
  const rise = frame.ease(`${name} rise`, LEVELS[level], 380)
  const fall = cuedAt(layout, load.id)(frame, 'fall', 1800)
  const drop = load.at[1] * 1000 + rise - WEIGHT.height / 2 - FLOOR
  return rise - drop * Math.min(1, fall * 6) ** 2
}

export function towerFraming(layout: Layout, load: Load): Framing {
  const { height, face } = towerOf(layout, load)
  const centre = near(load.at, 0, 0, face).setY(height / 2000 + 0.26)
  return { centre, from: [-0.42, 0.2, 2.6], size: [1.1, height / 1000 - 0.45] }
}

/** A stack of plates, slung from a pulley that lies in the bight of the belt. */
function carriage(m: Modeller, width: number): void {
  const { height, pulley: axle, hook } = WEIGHT
  for (const y of steps(4, (s) => (s - 0.5) * height * 0.8))
    m.box([WEIGHT.width, height / 5, width + 30], BALLAST, { at: [0, y, 0], bevel: 6, cut: 90 })
  belting(
    m,
    reeve([
      [-BIGHT, axle + 4, 0],
      [0, axle, THICKNESS - BIGHT - 12],
      [BIGHT, axle + 4, 0],
    ]),
    width,
  )
  pulley(m, [0, axle, -BIGHT], width, width / 2 + 28)
  for (const side of BOTH_SIDES) {
    const z = side * (width / 2 + 22)
    m.plate(`-210,90 210,90 210,140 50,${axle} 36,${hook},14 -36,${hook},14 -50,${axle} -210,140`, 12, BLACK_STEEL, {
      at: [0, 0, z],
    })
    for (const end of BOTH_SIDES) {
      m.box([56, 90, 44], BLACK_STEEL, { at: [end * (WEIGHT.width / 2 + 24), 70, side * (width / 2 + 26)] })
      m.hex(24, 12, STEEL, { at: [end * 165, 115, z + side * 10], turn: ALONG_Z })
    }
  }
  m.box([60, 40, width + 40], BLACK_STEEL, { at: [0, hook - 24, 0] })
}

/** Its place is the middle of the weight as it rests on its pins. The height of `size` is the tower's. */
export const takeUpWeight: Model<Load> = ({ m, layout }, load) => {
  const { id, at } = load
  const { height, width, face } = towerOf(layout, load)
  const [x, y, z] = mm(at)
  m.fixed('machine', { at: [x, 0, z] }, () => tower(m, height, width, face, y - WEIGHT.height / 2 - PIN_RADIUS))
  const mass = layout.words.parts[id]?.plate
  const weight = m.moving({ at: [x, y, z] }, () => {
    carriage(m, width)
    if (mass) m.print(banner(mass, 220, 70, INK.white, INK.black), 260, { at: [0, 20, width / 2 + 16.5] })
  })
  const hang = bendsOf(height) - y - WEIGHT.pulley
  const strands = (bow: number) =>
    m.moving({ at: [x, bendsOf(height), z] }, () => {
      for (const side of BOTH_SIDES) {
        const path = steps(bow ? 14 : 4, (s) => {
          const down = side < 0 ? s : 1 - s
          const out = bow * swell(down) * Math.sin(down * 2 * Math.PI - side)
          return [side * BIGHT + out, -down * hang, (side * Math.PI) / 2] as const
        })
        belting(m, path, width)
      }
    })
  const [taut, slack] = [strands(0), strands(46)]
  return {
    bounds: () => boundsOf(weight),
    pin: () => weight.localToWorld(near([0, 0, 0], 0, 120, width / 2)),
    framing: () => towerFraming(layout, load),
    flow: [near(at, 0, hang + WEIGHT.pulley), near(at)],
    pose(frame) {
      const rise = riseOf(layout, load, frame, id)
      weight.position.y = rise / 1000
      slack.visible = rise > LEVELS.hanging + 30
      taut.visible = !slack.visible
      for (const pair of [taut, slack]) pair.scale.y = 1 - rise / hang
    },
  }
}
