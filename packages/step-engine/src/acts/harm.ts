import { isCharged } from '../plant/energy.ts'
import { handleOf, holdingBack, isPowered, isReady, speedOf } from '../plant/flow.ts'
import { holderOn, isIsolated, seatedOn } from '../plant/lockout.ts'
import { type Drive, feedFrom, type Reach, reachOf } from '../plant/machine.ts'
import { establish } from '../plant/plant.ts'
import { isPointLive, isSupported, liveness } from '../plant/signs.ts'
import { hasConductors, isJam } from '../scenario/models.ts'
import { OPEN, type Part, type PartOf } from '../scenario/parts.ts'
import { type Energy, energyOf, feedersOf } from '../scenario/wiring.ts'
import { type Act, cue, type Harm } from './act.ts'

const HARM_OF: Record<Energy, Harm> = {
  pneumatic: 'blast',
  hydraulic: 'sprayed',
  water: 'sprayed',
  steam: 'scalded',
  thermal: 'scalded',
  electrical: 'shocked',
  gravity: 'crushed',
  tension: 'struck',
}

/** What comes out of an open valve or joint. */
export const harmOfEnergy = (energy: Energy): Harm => HARM_OF[energy]

/** A co-worker who finds the machine off, with no lock to say why, puts it back to work. */
export function letCoWorkerRestore(act: Act, { isolators, passages, drives }: Reach): void {
  const { machine, plant } = act
  const person = machine.people.find(({ id, restores }) => restores && plant.positions[id] !== 'away')
  const unlocked = isolators
    .map(({ id }) => handleOf(plant, id))
    .filter((id) => !holderOn(machine, plant, id) && seatedOn(machine, plant, id, 'padlock').length === 0)
  if (!person || unlocked.length === 0) return
  for (const id of unlocked) plant.angles[id] = OPEN
  for (const { id } of passages) if (plant.positions[id] === 'down') plant.positions[id] = 'set'
  for (const drive of drives.filter(({ feed }) => isPowered(plant, feed))) {
    for (const { id, model } of drive.controls) if (model === 'e-stop') plant.positions[id] = 'reset'
    for (const { id } of drive.selectors) plant.positions[id] = 'run'
    establish(plant, 'started', drive.actuator.id)
  }
  cue(act, 'switches-on', person.id)
}

function moves({ machine, plant }: Act, drive: Drive, isLive: (part: Part) => boolean): boolean {
  if (drive.motor) {
    // A machine that is waiting in Auto gets its call sooner or later.
    const waiting = drive.selectors.some(({ id }) => plant.positions[id] === 'auto') && isReady(machine, plant, drive)
    return waiting || speedOf(machine, plant, drive) > 0
  }
  const eye = drive.controls.find(({ model }) => model === 'photo-eye')
  const stopped = drive.selectors.some(({ id }) => plant.positions[id] === 'off') || holdingBack(machine, plant, drive)
  // Nothing but a clear sensor and a stopped control keeps a charged cylinder still.
  return isLive(drive.actuator) && !(eye && plant.positions[eye.id] !== 'covered' && stopped)
}

/** What the energy that is really there does to someone in the zone. */
export function harmIn(act: Act, zone: PartOf<'zone'>): Harm {
  const { machine, plant } = act
  const isLive = liveness(machine, plant)
  if (machine.testPoints.some((point) => point.zone === zone.id && isPointLive(machine, plant, point))) return 'shocked'
  for (const id of feedersOf(zone)) {
    const part = machine.parts.get(id)
    const [drive, circuit, rigging] = [
      machine.drivesById.get(id),
      machine.circuitsById.get(id),
      machine.riggingsById.get(id),
    ]
    if (!part) continue
    const energy = energyOf(machine.scenario.parts, part)
    if (drive) {
      if (hasConductors(zone) && drive.motor && isPowered(plant, drive.feed)) return 'shocked'
      if (moves(act, drive, isLive)) return drive.motor ? 'entangled' : 'struck'
    } else if (rigging) {
      if (!isSupported(machine, plant, rigging)) return HARM_OF[energy]
    } else if (circuit && isJam(zone) && energy === 'pneumatic') {
      // With its supply gone, trapped air is no longer balanced, and drives the cylinder as the jam gives.
      if (isCharged(plant, circuit) && isIsolated(plant, reachOf(machine, id))) return 'struck'
    } else if (energy !== 'electrical' || hasConductors(zone)) {
      if (circuit ? isCharged(plant, circuit) : isPowered(plant, feedFrom(machine.parts, id))) return HARM_OF[energy]
    }
  }
  return 'near-miss'
}
