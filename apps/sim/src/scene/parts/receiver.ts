import type { Layout, PartOf } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import { receiverPlate, storedAirWarning } from '../artwork/signs.ts'
import { AIR_BLUE, BRASS, CHROME, RUBBER, SLATE, STEEL } from '../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { steps } from '../modelling/shapes.ts'
import { boxAround, type Framing, type Model, mm, near } from './rig.ts'

export const RECEIVER_RADIUS = 115

/** One view for a store, its gauge and its bleed, so that the needle is in sight while the handle turns. */
export function receiverFraming(layout: Layout, store: string): Framing {
  const together = layout.parts.flatMap((part) => {
    const belongs =
      part.id === store || ((part.kind === 'release' || part.kind === 'instrument') && part.from === store)
    return belongs && 'at' in part ? [new Vector3(...part.at)] : []
  })
  const bounds = new Box3().setFromPoints(together)
  const { x, y } = bounds.getSize(new Vector3())
  return {
    centre: bounds.getCenter(new Vector3()).add(new Vector3(0.01, -0.01, 0.04)),
    from: [0.14, 0.12, 1],
    size: [x + 0.32, y + 0.2],
  }
}

function shell(m: Modeller): void {
  const dome = steps(
    8,
    (s): Vec3 => [RECEIVER_RADIUS * Math.sin((s * Math.PI) / 2), -200 - 70 * Math.cos((s * Math.PI) / 2), 0],
  )
  const barrel = steps(10, (s): Vec3 => [RECEIVER_RADIUS, s * 360 - 180, 0])
  m.lathe([...dome, ...barrel, ...dome.map(([r, y]): Vec3 => [r, -y, 0]).reverse()], AIR_BLUE, { sides: 40 })
  for (const side of BOTH_SIDES) {
    m.lathe(
      '115,-5 116.8,-2 116.8,2 115,5',
      { ...AIR_BLUE, grain: 0.9, rough: 0.8 },
      { at: [0, side * 190, 0], sides: 40 },
    )
    m.cylinder(20, 22, AIR_BLUE, { at: [0, side * 272, 0], sides: 16, bevel: 2 })
  }
}

function safetyValve(m: Modeller): void {
  m.cylinder(16, 22, AIR_BLUE, { at: [0, 3, 0], sides: 16, bevel: 2 })
  m.hex(22, 12, BRASS, { at: [0, 21, 0], fine: true })
  m.lathe('9,25 9,56 11,57 11,66 4,70 2,78', BRASS)
  m.cylinder(3, 3, RUBBER, { at: [0, 40, 8], turn: ALONG_Z, sides: 8 })
  m.rod(
    steps(14, (s): Vec3 => [10 * Math.sin(s * 2 * Math.PI), 86 + 10 * Math.cos(s * 2 * Math.PI), 0]),
    1.1,
    CHROME,
    5,
  )
}

export const receiver: Model<PartOf<'store'>> = ({ m, layout }, { id, at }) => {
  const toWall = mm(at)[2]
  m.fixed('fittings', { at: mm(at) }, () => {
    m.group({ turn: ALONG_X }, () => shell(m))
    m.group({ at: [-140, RECEIVER_RADIUS, 0] }, () => safetyValve(m))
    m.cylinder(25, 22, AIR_BLUE, { at: [180, RECEIVER_RADIUS + 3, 0], sides: 16, bevel: 2 })
    m.hex(26, 16, BRASS, { at: [-290, 0, 0], turn: ALONG_X, fine: true })
    m.cylinder(12, 36, STEEL, { at: [-315, 0, 0], turn: ALONG_X, bevel: 2 })
    for (const x of [-130, 130]) {
      m.box([40, 50, 130], AIR_BLUE, { at: [x, -110, 0] })
      m.box([50, 8, toWall + 100], SLATE, { at: [x, -139, 50 - toWall / 2], bevel: 2, cut: 40 })
      m.box([50, 140, 8], SLATE, { at: [x, -205, 4 - toWall], bevel: 2, cut: 50 })
      m.plate(`0,0 0,-120 20,-120 ${toWall + 70},-15 ${toWall + 70},0`, 6, SLATE, {
        at: [x, -143, 6 - toWall],
        turn: [0, -90, 0],
      })
      m.hex(13, 9, STEEL, { at: [x, -131, 84] })
    }
    const label = { turn: [-12, 0, 0], wrap: ['x', RECEIVER_RADIUS + 1] } satisfies Parameters<Modeller['print']>[2]
    m.print(receiverPlate(), 128, { at: [-45, 0, 0], ...label })
    m.print(storedAirWarning(), 97, { at: [95, 0, 0], ...label })
  })
  return {
    bounds: boxAround(near(at), [540, 230, 200]),
    framing: () => receiverFraming(layout, id),
    flow: [
      near(at, 180, RECEIVER_RADIUS),
      near(at, 180, 55),
      near(at, -200, 55),
      near(at, -200, -55),
      near(at, 200, -55),
      near(at, 200),
      near(at, -320),
    ],
  }
}
