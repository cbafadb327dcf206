import { type Part, SHUT } from '../scenario/parts.ts'
import type { Fault } from '../scenario/schema.ts'
import { drift, isCharged } from './energy.ts'
import { speedOf } from './flow.ts'
import { keyCount } from './group.ts'
import { type Circuit, driveOf, type Machine, reachOf } from './machine.ts'
import { faultOn, type Plant, soundOf } from './plant.ts'
import { isBlowing, readingOf, showsEnergy } from './signs.ts'

/** A needle that loses less than this share of the supply in a tick looks still. */
const STILL_SHARE = 1 / 5000

/** Marks as seen the clue of each fault that passes the test. */
export function notice(draft: Plant, shows: (fault: Fault) => boolean): void {
  for (const fault of draft.faults) {
    if (!draft.cluesSeen.includes(fault.id) && shows(fault)) draft.cluesSeen = [...draft.cluesSeen, fault.id]
  }
}

/** Whether a fault can leave energy at this part that a sound machine would not have there. */
export function bearsOn(machine: Machine, { effect, part, other = '' }: Fault, at: string): boolean {
  const { ids, releases } = reachOf(machine, at)
  if (effect === 'blocked' || effect === 'binds') return releases.some(({ id }) => id === part)
  const feeds = ['passes', 'unseated', 'holds-charge', 'swapped', 'blade-stuck'].includes(effect)
  return feeds && (ids.has(part) || ids.has(other))
}

/** Whether a part shows energy where on a sound machine it would show none, or the reverse. */
function looksOdd(machine: Machine, plant: Plant, part: Part): boolean {
  const sound = soundOf(plant)
  if (part.kind === 'release') return isBlowing(machine, plant, part) !== isBlowing(machine, sound, part)
  if (part.kind !== 'instrument' || faultOn(plant, part.id, 'stuck-at-zero')) return false
  return showsEnergy(machine, plant, part) !== showsEnergy(machine, sound, part)
}

function showsPassing(machine: Machine, plant: Plant, fault: Fault, circuit: Circuit): boolean {
  if (!bearsOn(machine, fault, circuit.store.id) || plant.angles[fault.part] !== SHUT) return false
  if (!circuit.feeds.some(({ chain }) => chain.some(({ id }) => id === fault.part) && chain.every(isNotCheckValve)))
    return false
  const gain = drift(machine, plant, circuit)
  const neverStops = gain > -circuit.supply * STILL_SHARE && circuit.releases.some((r) => isBlowing(machine, plant, r))
  return neverStops || (gain > 0 && circuit.instruments.some((gauge) => readingOf(machine, plant, gauge) > 0))
}

const isNotCheckValve = (part: Part): boolean => part.kind !== 'passage' || part.model !== 'check-valve'

/** Whether a motor that this part shows is running when it should be still, or the reverse. */
function runsOddly(machine: Machine, plant: Plant, part: Part, fault: Fault): boolean {
  if (part.kind !== 'zone' && part.kind !== 'guard' && part.kind !== 'actuator') return false
  return reachOf(machine, part.kind === 'guard' ? part.covers : part.id).drives.some((drive) => {
    const own = drive.controls.some(({ id }) => id === fault.part) || bearsOn(machine, fault, drive.actuator.id)
    return own && speedOf(machine, plant, drive) > 0 !== speedOf(machine, soundOf(plant), drive) > 0
  })
}

/** Whether someone who attends to this part, now, would notice the fault. */
export function showsClue(machine: Machine, plant: Plant, fault: Fault, part: Part): boolean {
  const fitted = part.kind === 'instrument' || part.kind === 'release'
  const circuit = fitted ? machine.circuitsById.get(part.from) : undefined
  // Nobody can tell that a bleed is blocked or stiff before it has been tried.
  if ((fault.effect === 'blocked' || fault.effect === 'binds') && plant.angles[fault.part] === SHUT) return false
  if (fitted && bearsOn(machine, fault, part.from) && looksOdd(machine, plant, part)) return true
  switch (fault.effect) {
    case 'stuck-at-zero':
      return part.id === fault.part && !!circuit && (isCharged(plant, circuit) || isCharged(soundOf(plant), circuit))
    case 'blocked':
      return !!circuit?.releases.some(
        ({ id }) => id === fault.part && plant.angles[id] !== SHUT && isCharged(plant, circuit),
      )
    case 'passes':
    case 'unseated':
      return !!circuit && showsPassing(machine, plant, fault, circuit)
    case 'swapped':
      return runsOddly(machine, plant, part, fault)
    case 'latched':
    case 'idle-in-auto': {
      const drive = driveOf(machine, fault.part)
      const unpumped = fitted && reachOf(machine, part.from).drives.includes(drive) && looksOdd(machine, plant, part)
      return drive.controls.some(({ id }) => id === part.id) || unpumped || runsOddly(machine, plant, part, fault)
    }
    case 'covered':
      return (
        part.id === fault.part ||
        (part.kind === 'zone' && reachOf(machine, part.id).drives.includes(driveOf(machine, fault.part)))
      )
    case 'creeps':
      return part.id === fault.part || (part.kind === 'instrument' && part.from === fault.part)
    case 'key-missing':
      return part.kind === 'box' && keyCount(machine, plant).keys < keyCount(machine, soundOf(plant)).keys
    case 'damaged':
    case 'left-on-ac':
    case 'gone-home':
    case 'unrecorded':
      return part.id === fault.part
    default:
      return false
  }
}
