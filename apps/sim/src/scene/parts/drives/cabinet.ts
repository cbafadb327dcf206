// The cabinet is 600 wide, 900 high and 250 deep, and `at` is the centre of its front, so give it z = 0.25.
// What goes with it, in metres from that point:
//   display      [-0.17,  0.30,  0]       panel-door   [ 0,    -0.14,  0]  (hinged on the side that `parkAt` is on)
//   three-phase  [-0.14,  0.02, -0.14]    dc-bus       [ 0.15,  0.02, -0.14]
//   single-phase [-0.14, -0.24, -0.14]    terminals    [ 0.15, -0.22, -0.14]
// Its conduits drop to the floor behind it. The door needs 0.35 m clear beside its hinge, and 0.6 m in front.
// A proving unit hangs on the wall at z = 0.06, and needs 0.3 m clear on its right for the meter.
import { feedersOf, ofKind, type PartOf } from '@lockstep/step-engine'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import {
  BLACK_PLASTIC,
  BLACK_STEEL,
  GALVANISED,
  LIGHT_GREY,
  matt,
  paint,
  RUBBER,
  STEEL,
} from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { conduitDown, isOnWall, post, standOff } from '../mounting.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { chargeWarning } from './labels.ts'
import { CABINET, cabinetAt, doorSize, doorsOf } from './plan.ts'

const BACK_PLATE = paint('#e9e7df', 0.15)
const DUCT = matt('#8b949b', 0.1)

/** A steel box with no front, whose rim is at z = 0. */
export function openBox(m: Modeller, width: number, height: number, depth: number): void {
  m.box([width - 8, height - 8, 6], LIGHT_GREY, { at: [0, 0, 3 - depth], bevel: 0, cut: 60 })
  for (const side of BOTH_SIDES) {
    m.box([8, height, depth], LIGHT_GREY, { at: [side * (width / 2 - 4), 0, -depth / 2], cut: 70 })
    m.box([width - 10, 8, depth], LIGHT_GREY, { at: [0, side * (height / 2 - 4), -depth / 2], cut: 70 })
  }
}

function slottedDuct(m: Modeller, y: number): void {
  m.box([540, 30, 44], DUCT, { at: [0, y, -178], bevel: 2, cut: 60 })
  for (let x = -255; x <= 255; x += 17) m.block([5, 32, 30], RUBBER, [x, y, -180])
}

function louvre(m: Modeller): void {
  m.box([150, 150, 14], paint('#aeb4b6'), { bevel: 5 })
  for (let y = -54; y <= 54; y += 18) m.block([122, 8, 2], RUBBER, [0, y, 7])
}

/** Sheet over all of the front but an opening, which is given by its edges. */
function fascia(m: Modeller, [left, right, foot, top]: readonly [number, number, number, number]): void {
  const [x, y] = [CABINET.width / 2, CABINET.height / 2]
  const sheets = [
    [-x, x, top, y],
    [-x, x, -y, foot],
    [-x, left, foot, top],
    [right, x, foot, top],
  ] as const
  for (const [x0, x1, y0, y1] of sheets) {
    if (x1 - x0 > 2 && y1 - y0 > 2)
      m.box([x1 - x0, y1 - y0, 8], LIGHT_GREY, { at: [(x0 + x1) / 2, (y0 + y1) / 2, -3], bevel: 1, cut: 60 })
  }
}

export const drive: Model<PartOf<'passage'>> = ({ m, layout }, part) => {
  const { id, at } = part
  const { width, height, depth } = CABINET
  const [x, y, z] = mm(at)
  const capacitor = ofKind(layout.parts, 'store').find(
    (one) => one.model === 'capacitor' && feedersOf(one).includes(id),
  )
  const door = doorsOf(layout).find((one) => cabinetAt(layout, one.at) === part)
  m.fixed('fittings', { at: [x, y, z] }, () => {
    openBox(m, width, height, depth)
    if (door) {
      const [doorX, doorY] = mm(door.at)
      const [doorWidth, doorHeight] = doorSize(door)
      const [across, up] = [doorWidth / 2 - 12, doorHeight / 2 - 12]
      fascia(m, [doorX - x - across, doorX - x + across, doorY - y - up, doorY - y + up])
      m.box([570, 860, 4], BACK_PLATE, { at: [0, 0, -202], bevel: 0, cut: 40 })
      for (const level of [125, -115]) slottedDuct(m, level)
      m.box([460, 250, 150], BLACK_PLASTIC, { at: [0, 290, -125], bevel: 8 })
    } else fascia(m, [0, 0, 0, 0])
    m.print(chargeWarning(capacitor?.waitSeconds), 290, { at: [105, 280, 1.8] })
    m.print(banner(layout.words.parts[id]?.plate ?? id, 420, 64, INK.black), 290, { at: [105, 395, 1.8] })
    for (const side of BOTH_SIDES) {
      m.group({ at: [side * 302, side * 260, -depth / 2], turn: [0, side * 90, 0] }, () => louvre(m))
      for (const level of [190, 428])
        m.cylinder(5, 3, BLACK_STEEL, { at: [side * 280, level, 2], turn: ALONG_Z, sides: 6 })
      for (const end of BOTH_SIDES) {
        m.box([44, 50, 5], GALVANISED, { at: [side * 240, end * 468, 3 - depth], bevel: 1 })
        m.hex(17, 9, STEEL, { at: [side * 240, end * 474, 9 - depth], turn: ALONG_Z })
      }
    }
  })
  m.fixed('wall', {}, () => {
    if (isOnWall(at)) {
      standOff(m, at, width, height + 100, depth)
      for (const across of [-140, 150]) conduitDown(m, x + across, y - height / 2, z - 170, 15)
    } else for (const side of BOTH_SIDES) post(m, x + side * 240, y + height / 2 + 50, z - depth)
  })
  return {
    // The label alone, so that the door and the keypad can be chosen by themselves.
    bounds: boxAround(near(at, 105, 310), [320, 240, 20]),
    framing: () => ({ centre: near(at, 0, 290), from: [0.08, -0.1, 0.95], size: [0.68, 0.44] }),
    flow: [
      near(at, -140, -height / 2, -170),
      near(at, -140, 290),
      near(at, 150, 290),
      near(at, 150, -height / 2, -170),
    ],
  }
}
