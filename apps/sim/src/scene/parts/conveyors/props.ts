import { ofKind } from '@lockstep/step-engine'
import { BLACK_STEEL, GALVANISED, metal, paint, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { carriedDevice, type Extras } from '../devices.ts'
import { THICKNESS } from './belting.ts'
import { beltWidthNear, faceOf, PIN_RADIUS, stringerOf } from './plan.ts'
import { LOCK_HOLE } from './supports.ts'

const PAINTED = paint('#c42616', 0.4)
const BRIGHT = metal('#c9cdd1', 0.35, 0.3, 0.8)

/** A bar that runs back from the origin. A bent one is kinked a third of the way along. */
function shank(m: Modeller, length: number, kink: number): void {
  const path = steps(12, (s): Vec3 => [0, -kink * Math.max(0, s - 0.25), -s * length])
  m.rod([...path, [0, -kink * 0.77, -length - 24]], (s) => (s === 1 ? 5 : PIN_RADIUS), BRIGHT, 12)
}

/** Its origin is the hole in its tab, which meets the lug below a pin hole, so that a padlock keeps it in. */
export const blockingPin = carriedDevice((m, { id }, layout): Extras => {
  const hole = ofKind(layout.parts, 'support').find(({ model }) => model === 'pin-hole')
  const length = 2 * faceOf(beltWidthNear(layout, hole?.at ?? [0, 0, 0])) + 40
  const head = { at: [0, -LOCK_HOLE.y, 18 - LOCK_HOLE.z] } as const
  m.group(head, () => {
    m.lathe('0,0 29,0 29,10 20,14 20,34 0,34', PAINTED, { turn: ALONG_Z, sides: 20 })
    m.hose('-16,0,26 -42,10,36 -40,50,60 0,64,68 40,50,60 42,10,36 16,0,26', 7, PAINTED, 20)
  })
  m.plate('-14,48 14,48 14,-14,10 -14,-14,10', 5, PAINTED, { at: [3, 0, 0], turn: [0, -90, 0], holes: '0,0,7' })
  const straight = m.moving(head, () => shank(m, length, 0))
  const bent = m.moving(head, () => shank(m, length, 110))
  return {
    pieces: [straight, bent],
    pose({ view, hand, ease }, body) {
      const home = hand?.held !== id && view.devices[id]?.seated === true
      // Carried side on, where its whole length shows, and then pushed home.
      body.rotation.y = home ? 0 : Math.PI / 2
      const toGo = ease(`${id} home`, home ? 0 : 300, 110)
      body.position.z += (home ? toGo : 30) / 1000
      bent.visible = view.positions[id] === 'damaged'
      straight.visible = !bent.visible
    },
  }
})

/** Two bars that are screwed together across the belt. Its origin is the near end, level with the belt's face. */
export const beltClamp = carriedDevice((m, { id }, layout): Extras => {
  const seat = ofKind(layout.parts, 'support').find(({ model }) => model === 'clamp-seat')
  const width = beltWidthNear(layout, seat?.at ?? [0, 0, 0])
  const middle = -stringerOf({ width }) - 14
  const length = 70 - 2 * middle
  const screws = BOTH_SIDES.map((side) => middle + side * (width / 2 + 26))
  m.box([54, 34, length], PAINTED, { at: [0, -THICKNESS - 19, middle], bevel: 4 })
  for (const z of screws) m.cylinder(8, 130, STEEL, { at: [0, 45, z], sides: 8 })
  const jaw = m.moving({}, () => {
    m.box([54, 46, length], PAINTED, { at: [0, 28, middle], bevel: 4 })
    m.block([48, 6, width], RUBBER, [0, 3, middle])
    m.block([38, 30, 2], BLACK_STEEL, [0, 28, middle + length / 2])
    for (const z of screws) {
      m.hex(32, 26, GALVANISED, { at: [0, 64, z] })
      m.cylinder(6, 130, BLACK_STEEL, { at: [0, 68, z], turn: ALONG_X, sides: 8 })
      for (const end of BOTH_SIDES) m.ball(11, BLACK_STEEL, { at: [end * 65, 68, z], sides: 8 })
    }
  })
  const crack = m.moving({}, () => m.hose('-27,52,-110 -8,52,-96 6,52,-118 27,52,-100 28,14,-112', 3, RUBBER, 12, 4))
  return {
    pieces: [jaw, crack],
    pose({ view, hand, ease }) {
      const tight = hand?.held !== id && view.devices[id]?.seated === true
      jaw.position.y = crack.position.y = ease(`${id} jaw`, tight ? 0 : 28, 200) / 1000
      crack.visible = view.positions[id] === 'damaged'
    },
  }
})
