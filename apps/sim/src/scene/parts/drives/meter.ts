import { type Layout, ofKind, type Pair, type PartOf } from '@lockstep/step-engine'
import { MathUtils, type Object3D, Vector3 } from 'three'
import words from '../../../../../../assets/messages/en/signs/drives.json'
import { type Frame, type Model, near } from '../rig.ts'
import {
  DIGITS,
  JACK,
  KNOB,
  LCD,
  LEAD_SPAN,
  LEADS,
  leadShape,
  meterCase,
  meterCells,
  PROBE_TAIL,
  probeShape,
  RANGES,
  rangeKnob,
} from './meter-shapes.ts'
import { meterSide, TERMINALS_OF, terminalX } from './plan.ts'
import { SOCKET } from './proving-unit.ts'
import { digitsOf, readout } from './readout.ts'

type Target = PartOf<'test-point' | 'fixture'>

function targetOf({ parts }: Layout, id: string | null | undefined): Target | undefined {
  const targets = [
    ...ofKind(parts, 'test-point'),
    ...ofKind(parts, 'fixture').filter(({ model }) => model === 'proving-unit'),
  ]
  return targets.find((part) => part.id === id)
}

/** Of a meter and its spare: the one in the hand, or else one that is switched on. */
function meterInUse({ parts }: Layout, { view, hand }: Frame): string | undefined {
  const ids = ofKind(parts, 'device').flatMap(({ id, model }) => (model === 'meter' ? id : []))
  return ids.find((id) => id === hand?.held) ?? ids.find((id) => view.positions[id] !== 'off') ?? ids[0]
}

/** Where the trainee is testing. The meter goes with them when they walk away. */
function placeOf(layout: Layout, id: string, { view, hand }: Frame): Target | undefined {
  const probed = targetOf(layout, view.meter?.part)
  if (!hand || hand.chosen === probed?.id) return probed
  if (probed?.kind === 'test-point' && hand.chosen === probed.zone) return probed
  return hand.held === id || view.positions[id] !== 'off' ? targetOf(layout, hand.chosen) : undefined
}

function tipOn(target: Target, pair: Pair | null, lead: number): Vector3 {
  if (target.kind === 'fixture' || !pair) return near(target.at, (lead * 2 - 1) * SOCKET.x, SOCKET.y, 1)
  const count = words[target.model].terminals.length
  return near(target.at, terminalX(TERMINALS_OF[pair][lead] ?? 0, count), -4, 2)
}

/** Shears a lead so that its ends meet these points, and it still hangs straight down. */
function stringBetween(lead: Object3D, from: Vector3, to: Vector3): void {
  const along = to
    .clone()
    .sub(from)
    .divideScalar(LEAD_SPAN / 1000)
  const up = new Vector3(0, 1, 0)
  lead.matrixAutoUpdate = false
  lead.matrix.makeBasis(along, up, along.clone().cross(up).normalize()).setPosition(from)
  lead.matrixWorldNeedsUpdate = true
}

export const meter: Model<PartOf<'device'>> = ({ m, layout }, { id, rating }) => {
  const { body, show } = readout(m, {}, LCD, meterCells(), () => meterCase(m, rating))
  const knob = m.moving({ at: KNOB }, () => rangeKnob(m))
  if (knob.parent) body.add(knob.parent)
  const leads = LEADS.map(({ finish, jackX }, i) => ({
    jackX,
    probe: m.moving({}, () => probeShape(m, finish)),
    lead: m.moving({}, () => leadShape(m, finish, 52 + i * 16)),
  }))
  return {
    handle: { object: body },
    pose(frame) {
      const { view, ease } = frame
      const target = meterInUse(layout, frame) === id ? placeOf(layout, id, frame) : undefined
      for (const piece of [body, ...leads.flatMap(({ probe, lead }) => [probe, lead])]) piece.visible = !!target
      if (!target) return
      const side = meterSide(layout, target.at)
      const reading = view.meter?.part === target.id ? view.meter : null
      const position = view.positions[id]
      const range = position === 'ac' || position === 'dc' ? position : 'off'
      const volts = reading?.volts ?? 0
      const decimals = volts < 999.95 ? 1 : 0
      body.position.copy(near(target.at, side * 190, 10, 170))
      knob.rotation.z = MathUtils.degToRad(ease(`${id} range`, RANGES[range], 45))
      show(range === 'off' ? [] : [...digitsOf(volts, DIGITS, decimals), range, decimals ? '.' : ''])
      for (const [i, { probe, lead, jackX }] of leads.entries()) {
        const ready = near(target.at, side * 70 + jackX, -20, 150)
        probe.position.copy(reading ? tipOn(target, reading.pair, i) : ready)
        stringBetween(
          lead,
          near(body.position.toArray(), jackX, JACK.y, JACK.z),
          near(probe.position.toArray(), ...PROBE_TAIL),
        )
      }
    },
  }
}
