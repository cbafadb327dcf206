import { type Layout, ofKind, type PartOf, partName, SHUT } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import words from '../../../../../../assets/messages/en/signs/switchgear.json'
import { INK } from '../../artwork/pen.ts'
import { artwork, banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, plastic, STEEL, WHITE } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { shownAngle } from '../lockout/levers.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { depthAt, enclosure, SWITCHGEAR_GREY } from './enclosure.ts'

type Breaker = PartOf<'isolator'>

/** How far a panelboard reaches beyond its breakers, in millimetres. The schedule is on the left. */
const BOARD = { left: 220, right: 90, above: 130, below: 90 }
const WAY = 30
const SCHEDULE_X = -128
/** How far the toggle stands either side of the middle, in millimetres. */
const THROW = 11

/** The board that these breakers share, with a blank over every way that has none. */
function panelboard(m: Modeller, layout: Layout, breakers: Breaker[], { at, from }: Breaker): void {
  const places = breakers.map((breaker) => new Vector3(...mm(breaker.at)))
  const { min, max } = new Box3().setFromPoints(places)
  const [left, right, foot, top] = [min.x - BOARD.left, max.x + BOARD.right, min.y - BOARD.below, max.y + BOARD.above]
  const name = layout.words.parts[from]?.plate ?? partName(layout, from)
  m.fixed('fittings', { at: [0, 0, min.z - 6] }, () => {
    m.group({ at: [(left + right) / 2, (foot + top) / 2, 0] }, () => {
      enclosure(m, right - left, top - foot, depthAt(at) - 6)
      m.print(banner(name, 340, 64, INK.black), 200, { at: [0, (top - foot) / 2 - 36, 0.6] })
      for (const x of BOTH_SIDES)
        for (const y of BOTH_SIDES)
          m.cylinder(5, 4, STEEL, {
            at: [x * ((right - left) / 2 - 16), y * ((top - foot) / 2 - 16), 1],
            turn: ALONG_Z,
          })
    })
    const [middle, height] = [(min.y + max.y) / 2, max.y - min.y]
    m.box([146, height + 100, 1.2], WHITE, { at: [min.x + SCHEDULE_X, middle + 5, 0.6], bevel: 0, cut: 40 })
    m.print(banner(words.schedule, 280, 44, INK.blue), 146, { at: [min.x + SCHEDULE_X, max.y + 44, 1.7] })
    for (const x of new Set(places.map((place) => place.x))) {
      m.box([92, height + 3 * WAY + 4, 1], BLACK_PLASTIC, { at: [x, middle, 0.5], bevel: 0 })
      for (let y = max.y + WAY; y >= min.y - WAY - 1; y -= WAY) {
        if (places.every((place) => place.x !== x || Math.abs(place.y - y) >= WAY - 1))
          m.box([88, WAY - 2, 4], SWITCHGEAR_GREY, { at: [x, y, 2], bevel: 1 })
      }
    }
  })
}

/** Breakers with one source share a panelboard. Stand them in a column, a multiple of 30 mm apart. */
export const breaker: Model<Breaker> = ({ m, layout }, part) => {
  const { id, at } = part
  const together = ofKind(layout.parts, 'isolator').filter(
    ({ model, from }) => model === 'breaker' && from === part.from,
  )
  if (together[0] === part) panelboard(m, layout, together, part)
  const entry = artwork(`way ${id}`, 300, 58, INK.white, (pen) => {
    pen.text(id, 6, 27, 32, { align: 'left', within: 84 })
    pen.text(layout.words.parts[id]?.plate ?? '', 98, 27, 27, {
      align: 'left',
      weight: 600,
      colour: INK.biro,
      within: 196,
    })
    pen.rect(0, 54, 300, 2, INK.black)
  })
  const toggle = m.fixed('fittings', { at: mm(at) }, () => {
    m.box([88, WAY - 2, 12], BLACK_PLASTIC, { at: [0, 0, -4], bevel: 1.5 })
    m.print(entry, 142, { at: [SCHEDULE_X, 0, -4.3] })
    m.print(banner(words.on, 90, 56, INK.red), 21, { at: [-31, 0, 2.4] })
    m.print(banner(words.off, 90, 56, INK.black), 21, { at: [31, 0, 2.4] })
    return m.moving({}, () => m.box([12, 20, 20], plastic('#c9cdd1'), { at: [0, 0, 8], bevel: 2 }))
  })
  return {
    handle: { object: toggle, stroke: new Vector3((4 * THROW) / 1000, 0, 0) },
    bounds: boxAround(near(at, -78), [250, WAY + 20, 20]),
    pin: () => near(at, 70),
    seat: near(at, 0, 0, 20),
    framing: () => ({ centre: near(at, -15, -35, 10), from: [-0.12, 0.08, 0.8], size: [0.44, 0.34] }),
    pose(frame) {
      const over = (2 * shownAngle(id, frame)) / SHUT - 1
      toggle.position.x = (over * THROW) / 1000
      toggle.rotation.y = over * 0.25
    },
  }
}
