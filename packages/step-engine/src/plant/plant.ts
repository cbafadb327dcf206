import type { Effect } from '../scenario/fault-effects.ts'
import type { Pair } from '../scenario/models.ts'
import type { Fault } from '../scenario/schema.ts'

/** The positions that a hand can put something in. */
export const SETTINGS = [
  'run',
  'off',
  'auto',
  'latched',
  'reset',
  'set',
  'down',
  'fitted',
  'removed',
  'raised',
  'lowered',
  'tight',
  'slack',
  'ac',
  'dc',
  'worn',
  'stowed',
] as const
export type Setting = (typeof SETTINGS)[number]

type Whereabouts = 'in-zone' | 'clear' | 'approaching' | 'away'
type Work = 'jammed' | 'free' | 'due' | 'open' | 'done'
type Condition = 'replaced' | 'traced' | 'covered' | 'sound' | 'damaged'
export type Position = Setting | Whereabouts | Work | Condition

export interface TagWriting {
  name: string
  date: string
  job: string
}

export interface Device {
  /** The part or holder that it hangs on; null while it is in the kit. */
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

/** What a meter last showed, and where its probes were. */
export interface MeterReading {
  part: string
  pair: Pair | null
  volts: number
}

/** Something that a co-worker has asked for, and that has had no answer yet. */
export interface Request {
  by: string
  about: 'shortcut' | 'key' | 'stroke'
}

/** Verification: these lapse when the energy behind their part is disturbed. */
export const PROOFS = [
  'needleFell',
  'diedAway',
  'confirmed',
  'tried',
  'reread',
  'readSafe',
  'readZero',
  'testedDead',
] as const

/** Things that the trainee has done to, or established about, a part. */
export type Fact =
  | (typeof PROOFS)[number]
  | 'read'
  | 'seenCharged'
  | 'noted'
  | 'seenStill'
  | 'told'
  | 'toldAgain'
  | 'briefed'
  | 'tugged'
  | 'started'
  | 'runToTry'
  | 'runToCycle'
  | 'proved'
  | 'lifted'
  | 'boxed'
  | 'boxOpened'
  | 'signed'
  | 'sentIn'
  | 'counted'
  | 'rechecked'
  | 'walked'
  | 'inspected'
  | 'recorded'
  | 'handedOver'
  | 'lockedOff'
  | 'removal'
  | 'finished'
  | 'unlocked'
  | 'primed'
  | 'warned'
  | 'cycled'

/** The true state of the machine and the people round it. A rewind restores all of it. */
export interface Plant {
  clockMs: number
  /** What each store holds, how long each motor has left to coast, and how far each load has sunk. */
  levels: Record<string, number>
  /** The same on a machine with nothing wrong. What is judged by these cannot give a fault away. */
  soundLevels: Record<string, number>
  angles: Record<string, number>
  positions: Record<string, Position>
  /** Replaced as a whole on any change, so that it can be indexed. */
  devices: Readonly<Record<string, Device>>
  /** When each isolator last left its seat, and last came to it. */
  crackedAtMs: Record<string, number>
  shutAtMs: Record<string, number>
  facts: Partial<Record<Fact, Readonly<Record<string, true>>>>
  grip: Grip | null
  meter: MeterReading | null
  request: Request | null
  faults: readonly Fault[]
  /** Faults that the trainee put right by hand. They can still be reported. */
  cured: readonly Fault[]
  cluesSeen: readonly string[]
  /** Isolators that turned out to be each other's. */
  traced: Readonly<Record<string, string>>
}

export const IN_KIT = { on: null, seated: false, x: 0, y: 0, keyIn: true } as const

/** A copy that one action may change. Values inside its tables are replaced, never edited. */
export function draftOf(plant: Plant): Plant {
  return { ...plant, angles: { ...plant.angles }, positions: { ...plant.positions }, facts: { ...plant.facts } }
}

export function moveDevice(draft: Plant, id: string, change: Partial<Device>): void {
  const device = draft.devices[id]
  if (device) draft.devices = { ...draft.devices, [id]: { ...device, ...change } }
}

export function has(plant: Plant, fact: Fact, part: string): boolean {
  return plant.facts[fact]?.[part] === true
}

export function partsWith(plant: Plant, fact: Fact): string[] {
  return Object.keys(plant.facts[fact] ?? {})
}

export function establish(draft: Plant, fact: Fact, part: string): void {
  if (!has(draft, fact, part)) draft.facts[fact] = { ...draft.facts[fact], [part]: true }
}

/** Forgets a fact about every part, about one, or about those that pass a test. */
export function forget(draft: Plant, fact: Fact, which?: string | ((part: string) => boolean)): void {
  if (!draft.facts[fact] || (typeof which === 'string' && !has(draft, fact, which))) return
  const goes = typeof which === 'function' ? which : (part: string): boolean => which === undefined || part === which
  const kept: Record<string, true> = {}
  for (const part in draft.facts[fact]) if (!goes(part)) kept[part] = true
  draft.facts[fact] = kept
}

export function faultOn(plant: Plant, part: string, effect: Effect): Fault | undefined {
  for (const fault of plant.faults) if (fault.part === part && fault.effect === effect) return fault
  return undefined
}

export function cure(draft: Plant, part: string, effect: Effect): void {
  const fault = faultOn(draft, part, effect)
  if (!fault) return
  draft.faults = draft.faults.filter((other) => other !== fault)
  draft.cured = [...draft.cured, fault]
}

/** The same handles and devices, on a machine with nothing wrong. */
export function soundOf(plant: Plant): Plant {
  if (plant.faults.length === 0) return plant
  const latched = plant.faults.find(({ effect }) => effect === 'latched')
  const positions = latched ? { ...plant.positions, [latched.part]: 'reset' as const } : plant.positions
  return { ...plant, levels: plant.soundLevels, positions, faults: [] }
}
