import { type Part, SHUT } from '../scenario/parts.ts'
import { propOn } from './lockout.ts'
import { type Drive, type Feed, feedFrom, type Machine } from './machine.ts'
import { faultOn, has, type Plant } from './plant.ts'

/** What a passing valve lets by, as a share of its full flow. */
const PASSING_SHARE = 0.03
/** How long a machine that is idle in Auto waits before its process calls for it. */
export const DEMAND_MS = 45_000

export function opening(plant: Plant, valve: string): number {
  return (SHUT - (plant.angles[valve] ?? SHUT)) / SHUT
}

/** The handle that truly works the line that carries this label. */
export function handleOf(plant: Plant, isolator: string): string {
  for (const { effect, part, other } of plant.faults) {
    if (effect === 'swapped' && other && (isolator === part || isolator === other))
      return isolator === part ? other : part
  }
  return isolator
}

/** The share of full flow that truly gets through a chain of parts. */
export function throughput(plant: Plant, chain: readonly Part[]): number {
  let share = 1
  for (const part of chain) {
    if (part.kind === 'passage' && (part.model === 'check-valve' || plant.positions[part.id] === 'down')) return 0
    if (part.kind !== 'isolator') continue
    const passes = faultOn(plant, part.id, 'passes') ?? faultOn(plant, part.id, 'unseated')
    share = Math.min(share, Math.max(opening(plant, handleOf(plant, part.id)), passes ? PASSING_SHARE : 0))
  }
  return share
}

export function isPowered(plant: Plant, { chain }: Feed): boolean {
  return throughput(plant, chain) > 0
}

/** The part that would keep a drive still even with its energy on: a latched e-stop, an interlock or dead controls. */
export function holdingBack(machine: Machine, plant: Plant, drive: Drive): string | undefined {
  const { controlSupply } = drive.actuator
  if (controlSupply && !isPowered(plant, feedFrom(machine.parts, controlSupply))) return controlSupply
  return (
    drive.controls.find(({ id }) => plant.positions[id] === 'latched') ??
    drive.interlocks.find(({ kind, id }) =>
      kind === 'guard' ? plant.positions[id] === 'removed' : propOn(machine, plant, id),
    )
  )?.id
}

export function isKeyedOn(plant: Plant, { raiseKey }: Drive): boolean {
  return raiseKey !== undefined && plant.positions[raiseKey.id] === 'raised'
}

/** Whether a motor needs only a start, or a call from its process, to run. */
export function isReady(machine: Machine, plant: Plant, drive: Drive): boolean {
  if (drive.selectors.some(({ id }) => plant.positions[id] === 'off')) return false
  return isPowered(plant, drive.feed) && holdingBack(machine, plant, drive) === undefined
}

export function isDriven(machine: Machine, plant: Plant, drive: Drive): boolean {
  if (!drive.motor) return false
  if (isKeyedOn(plant, drive)) {
    return isPowered(plant, drive.feed) && !drive.controls.some(({ id }) => plant.positions[id] === 'latched')
  }
  if (!isReady(machine, plant, drive)) return false
  const auto = drive.selectors.find(({ id }) => plant.positions[id] === 'auto')
  if (auto) return plant.clockMs >= DEMAND_MS || !faultOn(plant, auto.id, 'idle-in-auto')
  // With no controls of its own, it is run from somewhere else.
  return !drive.triable || has(plant, 'started', drive.actuator.id)
}

export const coastMs = ({ actuator }: Drive): number => Math.round((actuator.coastSeconds ?? 1) * 1000)

/** From 0 to 1. */
export function speedOf(machine: Machine, plant: Plant, drive: Drive): number {
  return isDriven(machine, plant, drive) ? 1 : (plant.levels[drive.actuator.id] ?? 0) / coastMs(drive)
}
