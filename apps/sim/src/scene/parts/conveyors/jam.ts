import type { PartOf } from '@lockstep/step-engine'
import { Vector3 } from 'three'
import { GALVANISED, matt, paint, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { seededRandom } from '../../modelling/random.ts'
import { boxSheets, type Sheet, type Vertex } from '../../modelling/shapes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { barCode, CARDBOARD, CARTON, TAPE } from './carton.ts'
import { hood } from './hood.ts'
import { beltWidthNear, stringerOf } from './plan.ts'
import { rejectsLabel } from './signs.ts'

const BIN = paint('#b3362b')
/** How far the hood stands out over the reject bin. */
const OVERHANG = 250

/** Folds a carton's skin into flat facets, most of all at its front right corner. */
function crumpled(size: Vec3): Sheet[] {
  const fold = ([x, y, z]: Vertex): Vector3 => {
    const random = seededRandom(Math.round(Math.abs(x * 7 + y * 131 + z * 17 + 9001)))
    const crush = Math.max(0, x / size[0] + z / size[2] + 0.25) * (y / size[1] + 0.75)
    const shake = (): number => (random() - 0.5) * (5 + crush * 26)
    return new Vector3(
      x - crush * 30 + shake(),
      y - crush * 46 * (y / size[1] + 0.5) + shake() / 2,
      z - crush * 22 + shake(),
    )
  }
  const facet = (...corners: (Vertex | undefined)[]): Sheet[] => {
    const [a, b, c] = corners
    if (!a || !b || !c) return []
    const [p, q, r] = [fold(a), fold(b), fold(c)]
    const n = q.clone().sub(p).cross(r.clone().sub(p)).normalize()
    n.multiplyScalar(Math.sign(n.dot(new Vector3(a[3], a[4], a[5]))))
    const vertex = ({ x, y, z }: Vector3): Vertex => [x, y, z, n.x, n.y, n.z]
    return [[[p, q].map(vertex), [r, r].map(vertex)]]
  }
  return boxSheets(size, 0, 70).flatMap((sheet) =>
    sheet.flatMap((row, r) =>
      row.flatMap((here, c) => {
        const [beside, below] = [row[c + 1], sheet[r + 1]?.[c]]
        return [...facet(here, beside, below), ...facet(beside, sheet[r + 1]?.[c + 1], below)]
      }),
    ),
  )
}

function crushedCarton(m: Modeller, depth: number): void {
  const { length, height } = CARTON
  m.sheets(crumpled([length, height, depth]), CARDBOARD)
  m.block([110, 2, depth * 0.6], matt('#4a3520'), [-70, height / 2 + 3, -40])
  m.group({ at: [-125, height / 2, -40], turn: [0, 0, 38] }, () => {
    m.block([130, 4, depth * 0.66], CARDBOARD, [65, 0, 0], 70)
    m.block([30, 6, depth * 0.66], TAPE, [116, 0, 0])
  })
  barCode(m, { at: [-95, -30, depth / 2 + 3], turn: [0, 5, -4] })
}

/** The chute under the hood's overhang, and the bin that it drops rejects into. */
function rejectChute(m: Modeller, length: number, edge: number, drop: number): void {
  const [width, middle] = [length - 60, edge + OVERHANG / 2 + 20]
  for (const side of BOTH_SIDES) {
    m.box([4, 300, OVERHANG - 30], GALVANISED, { at: [(side * width) / 2, -150, middle], bevel: 1 })
    m.box([width, 240, 4], GALVANISED, { at: [0, -180, middle + (side * (OVERHANG - 30)) / 2], bevel: 1 })
    m.box([30, 26, OVERHANG + 20], GALVANISED, { at: [side * (width / 2 + 17), -71, middle - 20] })
  }
  m.group({ at: [0, -drop, middle + 40] }, () => {
    const height = Math.max(100, drop - 400)
    for (const side of BOTH_SIDES) {
      m.box([width, height, 8], BIN, { at: [0, height / 2, side * 160], bevel: 2 })
      m.box([8, height, 320], BIN, { at: [(side * width) / 2, height / 2, 0], bevel: 2 })
      m.box([width + 30, 22, 22], BIN, { at: [0, height, side * 165] })
      m.box([22, 22, 330], BIN, { at: [side * (width / 2 + 4), height, 0] })
      m.box([16, height, 12], BIN, { at: [side * width * 0.3, height / 2, 168] })
    }
    m.block([width, 6, 320], RUBBER, [0, 40, 0])
    m.print(rejectsLabel(), 200, { at: [0, height * 0.62, 165] })
  })
}

/** Its place is the middle of the carton, on a belt. `size` gives the length and height of the hood. */
export const pusherJam: Model<PartOf<'zone'>> = ({ m, layout }, { id, at, size }) => {
  const [length, height] = mm(size ?? [0.7, 0.4, 0.5])
  const width = beltWidthNear(layout, at)
  const edge = stringerOf({ width })
  const [x, y, z] = mm(at)
  const belt = y - CARTON.height / 2
  m.fixed('machine', { at: [x, belt, z] }, () => {
    hood(m, { length, height, back: -edge - 30, front: edge + OVERHANG + 20 })
    rejectChute(m, length, edge, belt)
    // The guide that the carton has caught on.
    m.cylinder(13, 130, STEEL, { at: [235, 5, edge], bevel: 3 })
    m.box([12, 50, 130], GALVANISED, { at: [218, 38, edge - 62], turn: [0, 12, 0] })
  })
  const wedged = m.moving({ at: [x, y, z] }, () => {
    m.group({ at: [0, 6, -16], turn: [0, 22, 4] }, () => crushedCarton(m, width * 0.72))
  })
  return {
    bounds: boxAround(near(at), [400, 230, width]),
    framing: () => ({
      centre: near(at, 0, 40, width / 2),
      from: [0.12, 0.36, 1.55],
      size: [length / 1000 + 0.35, height / 1000 + 0.36],
    }),
    seat: near(at, 140, 0, width / 2 - 50),
    handle: { object: wedged },
    pose({ view, hand, ease }) {
      const jammed = view.positions[id] === 'jammed'
      const gone = ease(`${id} carton`, jammed ? 0 : 100, 260) / 100
      const strain = jammed ? (hand?.pose.pried ?? 0) * 0.003 : 0
      // It comes round off the guide, and goes down the chute.
      wedged.position.set(0, -(Math.max(0, gone * 2 - 1) ** 2) * 0.55, (Math.min(1, gone * 1.7) * (edge + 130)) / 1000)
      wedged.rotation.set(gone * 1.4, -strain - gone * 0.38, strain / 3)
      wedged.visible = gone < 0.98
    },
  }
}
