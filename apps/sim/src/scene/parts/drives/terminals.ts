import type { Layout, PartOf, Point, TraineeView } from '@lockstep/step-engine'
import { Box3 } from 'three'
import words from '../../../../../../assets/messages/en/signs/drives.json'
import { BLACK_PLASTIC, COPPER, GALVANISED, matt, plastic, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, type Modeller } from '../../modelling/modeller.ts'
import { boxSheets } from '../../modelling/shapes.ts'
import { boxAround, type Framing, type Model, mm, near } from '../rig.ts'
import { openBox } from './cabinet.ts'
import { type Marking, terminalMarker } from './labels.ts'
import { BLOCK_DEPTH, cabinetAt, doorSize, doorsOf, meterSide, TERMINAL_PITCH, terminalX } from './plan.ts'

const EARTH = '#1c9a48'
const PHASES = ['#6b4226', '#ef7d1a', '#f2cf1d', EARTH]
const WIRES = {
  'three-phase': PHASES,
  'single-phase': ['#1d1f22', '#f1f0ea', EARTH],
  'dc-bus': ['#c5202a', '#1d1f22', EARTH],
}

/** Shrouded terminals on a rail, with a marker over them. Their screws are at z = 0, and earth is last. */
function terminalBlock(m: Modeller, marking: Marking, wires: readonly string[]): void {
  const width = wires.length * TERMINAL_PITCH
  m.box([width + 22, 35, 8], GALVANISED, { at: [0, 10, 4 - BLOCK_DEPTH], bevel: 1 })
  m.print(terminalMarker(marking), width, { at: [0, 38, 0.8] })
  for (const [i, colour] of wires.entries()) {
    const x = terminalX(i, wires.length)
    const body = plastic(colour === EARTH ? '#9dbb2c' : '#777f86')
    m.box([TERMINAL_PITCH - 1, 92, BLOCK_DEPTH - 8], body, { at: [x, 16, 4 - BLOCK_DEPTH / 2], bevel: 2 })
    m.cylinder(13, 2, RUBBER, { at: [x, -4, 0], turn: ALONG_Z, sides: 14 })
    m.cylinder(9, 4, STEEL, { at: [x, -4, 0], turn: ALONG_Z, bevel: 1 })
    m.box([15, 2.4, 1], RUBBER, { at: [x, -4, 2], turn: [0, 0, i * 50 + 20], bevel: 0 })
    m.hose(`${x},60,-30 ${x},76,-31 ${x},88,-42 ${x},90,${-BLOCK_DEPTH}`, 5, plastic(colour), 6, 6)
  }
}

const isEnclosed = (layout: Layout, at: Point, zone: string): boolean =>
  cabinetAt(layout, at) !== undefined || doorsOf(layout).some(({ covers }) => covers === zone)

/** `at` is the middle of the screws. Outside a cabinet it brings a box 70 mm deep, with a clear lid. */
export const testPoint: Model<PartOf<'test-point'>> = ({ m, layout, rigs }, { id, at, model, zone }) => {
  const wires = WIRES[model]
  const width = wires.length * TERMINAL_PITCH
  const boxed = !isEnclosed(layout, at, zone)
  m.fixed('fittings', { at: mm(at) }, () => {
    terminalBlock(m, words[model], wires)
    for (const [i, colour] of wires.entries()) {
      const x = terminalX(i, wires.length)
      m.hose(`${x},-28,-30 ${x},-42,-31 ${x},-52,-42 ${x},-54,${-BLOCK_DEPTH}`, 5, plastic(colour), 6, 6)
    }
    if (boxed) m.group({ at: [0, 18, 6] }, () => openBox(m, width + 44, 180, BLOCK_DEPTH + 10))
  })
  const lid = boxed
    ? m.moving({ at: mm(near(at, 0, 18, 8).toArray()) }, () => {
        m.sheets(boxSheets([width + 44, 180, 4], 1, 200), matt('#dfe9ee', 0), {}, 'glass')
      })
    : null
  const towardsMeter = meterSide(layout, at) * 70
  const door = doorsOf(layout).find(({ covers }) => covers === zone)
  const isShut = ({ positions }: TraineeView): boolean => !!door && positions[door.id] !== 'removed'
  const block = boxAround(near(at, 0, 16), [width, 100, 20])
  const close: Framing = { centre: near(at, towardsMeter, -10, 60), from: [0, 0.08, 0.8], size: [0.52, 0.42] }
  let hidden = false
  return {
    // Behind a shut door there is nothing to point at, and only the door to look at.
    bounds: () => (hidden ? new Box3() : block()),
    framing: (view) => (isShut(view) && rigs.get(zone)?.framing?.(view)) || close,
    pose({ view, hand }) {
      hidden = isShut(view)
      if (lid) lid.visible = view.meter?.part !== id || hand?.chosen !== id
    },
  }
}

function motorLead(m: Modeller, index: number, landed: boolean): void {
  const x = terminalX(index, PHASES.length)
  const colour = plastic(PHASES[index] ?? EARTH)
  const from = `${x / 8},-150,-30 ${x / 2},-120,-28`
  // The earth stays on while the phases are off.
  if (landed || index === PHASES.length - 1) {
    m.hose(`${from} ${x},-75,-28 ${x},-30,-28`, 6, colour, 10, 6)
    m.cylinder(4.5, 12, COPPER, { at: [x, -30, -28], sides: 8 })
    return
  }
  m.hose(`${from} ${x - 6},-108,-4 ${x - 10},-98,24`, 6, colour, 10, 6)
  m.lathe('0,0 9,0 8,22 5,30 0,31', plastic('#d4262c'), {
    at: [x - 10, -98, 22],
    turn: [55, 0, 8],
    sides: 10,
    flute: 0.12,
  })
}

function zoneFraming(layout: Layout, { id, at }: PartOf<'zone'>): Framing {
  const door = doorsOf(layout).find(({ covers }) => covers === id)
  if (!door) return { centre: near(at, 0, -30), from: [0.1, 0.15, 0.8], size: [0.5, 0.45] }
  const [width, height] = doorSize(door)
  const hinge = door.parkAt[0] > door.at[0] ? 1 : -1
  // From a little to the latch side, so that the open door is seen and hides nothing.
  return {
    centre: near(door.at, hinge * width * 0.2),
    from: [-hinge * 0.25, 0.16, 1.45],
    size: [width / 580 + 0.1, height / 1000 + 0.22],
  }
}

/** The motor's leads: landed while the job is due, and off and capped once it is done. */
export const terminals: Model<PartOf<'zone'>> = ({ m, layout }, part) => {
  const { id, at } = part
  m.fixed('fittings', { at: mm(at) }, () => {
    terminalBlock(m, words.motor, PHASES)
    m.cylinder(15, 85, BLACK_PLASTIC, { at: [0, -187, -30], bevel: 3 })
    m.box([50, 14, 50], GALVANISED, { at: [0, -175, -36], bevel: 3 })
    if (!isEnclosed(layout, at, id)) m.group({ at: [0, -50, 30] }, () => openBox(m, 240, 330, BLOCK_DEPTH + 34))
  })
  const leads = (landed: boolean) =>
    m.moving({ at: mm(at) }, () => {
      for (const index of PHASES.keys()) motorLead(m, index, landed)
    })
  const [landed, capped] = [leads(true), leads(false)]
  const framing = zoneFraming(layout, part)
  return {
    bounds: boxAround(near(at, 0, -40), [180, 210, 20]),
    framing: () => framing,
    handle: { object: landed },
    seat: near(at, 0, -4, 12),
    pose({ view }) {
      capped.visible = view.positions[id] === 'done'
      landed.visible = !capped.visible
    },
  }
}
