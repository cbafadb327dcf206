import { OPEN, type Part, SHUT } from '../scenario/parts.ts'
import type { Fault } from '../scenario/schema.ts'
import type { Machine } from './machine.ts'

export type Position =
  'run' | 'off' | 'set' | 'down' | 'fitted' | 'removed' | 'in-zone' | 'clear' | 'jammed' | 'free' | 'replaced'

export interface TagWriting {
  name: string
  date: string
  job: string
}

export interface Device {
  /** The part or hasp that it hangs on; null while it is in the kit. */
  on: string | null
  /** A loose device hangs where it was put and secures nothing. */
  seated: boolean
  x: number
  y: number
  keyIn: boolean
  writing: TagWriting | null
}

export interface Grip {
  part: string
  fromAngle: number
  /** The handle has been forced against the stop that it started on. */
  forced: boolean
  /** The movement was stopped, so the rest of this grip does nothing. */
  stopped: boolean
}

/** Things that the trainee has done to, or established about, a part. */
export type Fact =
  | 'read'
  | 'seenCharged'
  | 'noted'
  | 'told'
  | 'toldAgain'
  | 'tugged'
  | 'needleFell'
  | 'diedAway'
  | 'confirmed'
  | 'tried'
  | 'reread'
  | 'runToTry'
  | 'runToCycle'
  | 'unlocked'
  | 'cycled'

/** The true state of the machine and the people round it. A rewind restores all of it. */
export interface Plant {
  clockMs: number
  levels: Record<string, number>
  angles: Record<string, number>
  positions: Record<string, Position>
  devices: Record<string, Device>
  /** When each isolator last left its seat. */
  crackedAtMs: Record<string, number>
  facts: Partial<Record<Fact, readonly string[]>>
  grip: Grip | null
  faults: readonly Fault[]
  cluesSeen: readonly string[]
}

export const IN_KIT = { on: null, seated: false, x: 0, y: 0, keyIn: true } as const

const START_POSITIONS: Partial<Record<Part['kind'], Position>> = {
  passage: 'set',
  guard: 'fitted',
  person: 'in-zone',
  zone: 'jammed',
}

export function startPlant(machine: Machine, faults: readonly Fault[]): Plant {
  const plant: Plant = {
    clockMs: 0,
    levels: Object.fromEntries(machine.allCircuits.map(({ store, supply }) => [store.id, supply])),
    angles: {},
    positions: {},
    devices: {},
    crackedAtMs: {},
    facts: {},
    grip: null,
    faults,
    cluesSeen: [],
  }
  for (const part of machine.scenario.parts) {
    const position = part.kind === 'control' && part.model === 'selector' ? 'run' : START_POSITIONS[part.kind]
    if (position) plant.positions[part.id] = position
    if (part.kind === 'isolator') plant.angles[part.id] = OPEN
    if (part.kind === 'release') plant.angles[part.id] = SHUT
    if (part.kind === 'device') plant.devices[part.id] = { ...IN_KIT, writing: null }
  }
  return plant
}

/** A copy that one action may change. Values inside its tables are replaced, never edited. */
export function draftOf(plant: Plant): Plant {
  return {
    ...plant,
    angles: { ...plant.angles },
    positions: { ...plant.positions },
    devices: { ...plant.devices },
    crackedAtMs: { ...plant.crackedAtMs },
    facts: { ...plant.facts },
  }
}

export function has(plant: Plant, fact: Fact, part: string): boolean {
  return plant.facts[fact]?.includes(part) ?? false
}

export function establish(draft: Plant, fact: Fact, part: string): void {
  if (!has(draft, fact, part)) draft.facts[fact] = [...(draft.facts[fact] ?? []), part]
}

export function forget(draft: Plant, fact: Fact, part?: string): void {
  draft.facts[fact] = part === undefined ? [] : (draft.facts[fact] ?? []).filter((id) => id !== part)
}

export function hasFault(plant: Plant, part: string, effect: Fault['effect']): boolean {
  return plant.faults.some((fault) => fault.part === part && fault.effect === effect)
}
