import { notice } from '../plant/clues.ts'
import { holderOn, isLocked, ownLock, seatedOn } from '../plant/lockout.ts'
import { reachOf } from '../plant/machine.ts'
import { cure, establish, faultOn, type Grip, type Plant } from '../plant/plant.ts'
import { isRestoring } from '../plant/proof.ts'
import type { ActionOf } from '../run/actions.ts'
import { isSwitch } from '../scenario/models.ts'
import { OPEN, type Part, SHUT } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { moveIsolator } from './isolators.ts'
import { moveRelease } from './releases.ts'

/** Pushing this far past a stop is an effort to turn the other way, not a wobble. */
const FORCED_DEG = 10
/** Where a stiff valve binds, just off its seat. */
const BINDS_DEG = 84

export function gripOf(plant: Plant, part: string): Grip {
  return plant.grip?.part === part
    ? plant.grip
    : { part, fromAngle: plant.angles[part] ?? OPEN, forced: false, stopped: false }
}

function isHeldFast({ machine, plant }: Act, part: string): boolean {
  return holderOn(machine, plant, part) !== undefined || seatedOn(machine, plant, part, 'padlock').length > 0
}

export function tug(act: Act, { part }: { part: string }): void {
  if (!isHeldFast(act, part)) return
  cue(act, 'held-fast', part)
  if (ownLock(act.machine, act.plant, part)) establish(act.plant, 'tugged', part)
}

/** How far the handle goes when it is pulled this far. */
function travel(act: Act, part: Part, wanted: number): number {
  const { plant } = act
  if (isSwitch(part)) return wanted * 2 > SHUT ? SHUT : OPEN
  const stiff = wanted < BINDS_DEG && faultOn(plant, part.id, 'binds')
  if (!stiff) return Math.min(SHUT, Math.max(OPEN, wanted))
  if (plant.angles[part.id] !== BINDS_DEG) cue(act, 'binds', part.id)
  notice(plant, (fault) => fault === stiff)
  return BINDS_DEG
}

export function turn(act: Act, { part: id, angle: wanted }: ActionOf<'turn'>): void {
  const { machine, plant } = act
  const part = machine.parts.get(id)
  const grip = gripOf(plant, id)
  if (!part || grip.stopped) return
  if (isHeldFast(act, id)) {
    tug(act, { part: id })
    plant.grip = { ...grip, stopped: true }
    return
  }
  plant.grip = { ...grip, forced: grip.forced || wanted <= OPEN - FORCED_DEG }
  const from = plant.angles[id] ?? OPEN
  const to = travel(act, part, wanted)
  if (to === from) return

  if (part.kind === 'release') moveRelease(act, part, from)
  else if (part.kind === 'isolator' && machine.ownIsolators.has(id)) moveIsolator(act, part, from, to)
  else if (from === OPEN) act.mistakes.push({ code: 'WRONG_VALVE', part: id })
  plant.angles[id] = to
  if (to === SHUT && part.kind === 'isolator') plant.shutAtMs = { ...plant.shutAtMs, [id]: plant.clockMs }
  if (isSwitch(part)) cue(act, 'switched', id)
}

/** A handle let go near a stop drops onto it. */
function settle(act: Act, part: string): number {
  const { seatDeg } = act.machine.scenario.thresholds
  const angle = act.plant.angles[part] ?? OPEN
  return angle >= SHUT - seatDeg ? SHUT : angle <= OPEN + seatDeg ? OPEN : angle
}

export function letGo(act: Act, { part }: ActionOf<'letGo'>): void {
  const { machine, plant, mistakes } = act
  const grip = plant.grip
  if (grip?.part !== part) return
  plant.grip = null
  if (grip.stopped) return
  // A fresh pull gets a stiff valve past its tight spot.
  if (plant.angles[part] === BINDS_DEG) cure(plant, part, 'binds')
  const angle = settle(act, part)
  plant.angles[part] = angle
  if (angle !== grip.fromAngle && (angle === SHUT || angle === OPEN)) cue(act, 'seated', part)
  if (isRestoring(machine, plant)) return

  if (machine.releases.some(({ id }) => id === part)) {
    const needless = angle === SHUT && grip.fromAngle !== SHUT && isLocked(machine, plant, reachOf(machine, part))
    // Shutting the drains is the first step in reseating a valve that passes.
    const reseating = plant.faults.some(({ id, effect }) => effect === 'unseated' && plant.cluesSeen.includes(id))
    if (needless && !reseating) mistakes.push({ code: 'BLEED_SHUT_AGAIN', part })
  } else if (machine.ids.has(part)) {
    if (angle === OPEN && grip.forced && grip.fromAngle !== SHUT) mistakes.push({ code: 'WRONG_WAY', part })
    else if (angle !== SHUT && angle > grip.fromAngle) {
      const measure = { measured: SHUT - angle, threshold: machine.scenario.thresholds.seatDeg, unit: 'deg' } as const
      mistakes.push({ code: 'STOPPED_SHORT', part, direction: 'short', measure })
    }
  }
}

/** An interrupted drag puts the handle back and is no attempt. What has flowed meanwhile stays where it went. */
export function cancel({ machine, plant }: Pick<Act, 'machine' | 'plant'>, { part }: { part: string }): void {
  if (plant.grip?.part !== part) return
  const handle = machine.parts.get(part)
  // A switch that has gone over does not come back by itself.
  if (!plant.grip.stopped && handle && !isSwitch(handle)) plant.angles[part] = plant.grip.fromAngle
  plant.grip = null
}
