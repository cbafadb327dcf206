import { levelOf } from '../plant/energy.ts'
import {
  cancelVerification,
  isIsolated,
  isJobDone,
  isLocked,
  isRestoring,
  ownLock,
  seatedOn,
} from '../plant/lockout.ts'
import { establish, forget, type Grip, type Plant } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import { OPEN, SHUT } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { checkDevices, critical, notWhole, openReleases, peopleInZone, requireGoals, selectorsInRun } from './checks.ts'

/** Pushing this far past a stop is an effort to turn the other way, not a wobble. */
const FORCED_DEG = 10
/** A supply valve is as good as open from here on, so this is where its opening is timed. */
const MOSTLY_OPEN_DEG = 30

export function gripOf(plant: Plant, part: string): Grip {
  return plant.grip?.part === part
    ? plant.grip
    : { part, fromAngle: plant.angles[part] ?? OPEN, forced: false, stopped: false }
}

function isHeldFast({ machine, plant }: Act, part: string): boolean {
  return seatedOn(machine, plant, part, 'hasp').length + seatedOn(machine, plant, part, 'padlock').length > 0
}

export function tug(act: Act, { part }: { part: string }): void {
  if (!isHeldFast(act, part)) return
  cue(act, 'held-fast', part)
  if (ownLock(act.machine, act.plant, part)) establish(act.plant, 'tugged', part)
}

export function turn(act: Act, { part, angle: wanted }: ActionOf<'turn'>): void {
  const { machine, plant } = act
  const grip = gripOf(plant, part)
  if (grip.stopped) return
  if (isHeldFast(act, part)) {
    tug(act, { part })
    plant.grip = { ...grip, stopped: true }
    return
  }
  plant.grip = { ...grip, forced: grip.forced || wanted <= OPEN - FORCED_DEG }
  const from = plant.angles[part] ?? OPEN
  const to = Math.min(SHUT, Math.max(OPEN, wanted))
  if (to === from) return

  if (machine.isolators.some(({ id }) => id === part)) moveIsolator(act, part, from, to)
  else if (machine.releases.some(({ id }) => id === part)) moveRelease(act, part, from)
  else if (from === OPEN && machine.parts.get(part)?.kind === 'isolator')
    act.mistakes.push({ code: 'WRONG_VALVE', part })
  plant.angles[part] = to
  for (const { harm, part: outlet } of act.mistakes) if (harm === 'blast') cue(act, 'blast', outlet)
}

function moveIsolator(act: Act, part: string, from: number, to: number): void {
  const { machine, plant } = act
  if (from === OPEN && !isJobDone(machine, plant)) {
    requireGoals(act, {
      told: 'NOBODY_TOLD',
      read: 'PLACARD_UNREAD',
      stopped: 'STILL_RUNNING',
      noted: 'GAUGE_NOT_NOTED',
    })
  }
  if (from === SHUT) energise(act, part)
  const crackedAtMs = plant.crackedAtMs[part]
  if (crackedAtMs !== undefined && from > MOSTLY_OPEN_DEG && to <= MOSTLY_OPEN_DEG) {
    const measure = {
      measured: plant.clockMs - crackedAtMs,
      threshold: machine.scenario.thresholds.easeMs,
      unit: 'ms',
    } as const
    if (measure.measured < measure.threshold) act.mistakes.push({ code: 'OPENED_TOO_FAST', part, measure })
  }
}

function energise(act: Act, part: string): void {
  const { machine, plant, mistakes } = act
  mistakes.push(...critical(notWhole(act)), ...critical(openReleases(act), 'blast'))
  // Opening up on a machine that still has its air changes nothing for the people round it.
  if (machine.circuits.some((circuit) => levelOf(plant, circuit) * 2 < circuit.supply)) {
    mistakes.push(...critical(peopleInZone(act, 'PEOPLE_NOT_CLEAR')))
    mistakes.push(...selectorsInRun(act, isRestoring(machine, plant) ? 'RESTORED_IN_RUN' : 'STILL_RUNNING'))
    plant.crackedAtMs[part] = plant.clockMs
  }
  cancelVerification(plant)
  forget(plant, 'runToTry')
}

function moveRelease(act: Act, part: string, from: number): void {
  const { machine, plant, mistakes } = act
  const restoring = isRestoring(machine, plant)
  if (from === OPEN && !restoring) cancelVerification(plant)
  if (from !== SHUT) return
  if (!isIsolated(machine, plant)) mistakes.push({ code: 'BLED_LIVE', part, harm: 'blast' })
  else if (!restoring) {
    checkDevices(act)
    if (!isLocked(machine, plant)) mistakes.push({ code: 'BLED_BEFORE_LOCKING', part })
  }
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
  const angle = settle(act, part)
  plant.angles[part] = angle
  if (angle !== grip.fromAngle && (angle === SHUT || angle === OPEN)) cue(act, 'seated', part)
  if (isRestoring(machine, plant)) return

  if (machine.releases.some(({ id }) => id === part)) {
    if (angle === SHUT && grip.fromAngle !== SHUT && isLocked(machine, plant))
      mistakes.push({ code: 'BLEED_SHUT_AGAIN', part })
  } else if (machine.isolators.some(({ id }) => id === part)) {
    if (angle === OPEN && grip.forced && grip.fromAngle !== SHUT) mistakes.push({ code: 'WRONG_WAY', part })
    else if (angle !== SHUT && angle > grip.fromAngle) {
      const measure = { measured: SHUT - angle, threshold: machine.scenario.thresholds.seatDeg, unit: 'deg' } as const
      mistakes.push({ code: 'STOPPED_SHORT', part, direction: 'short', measure })
    }
  }
}

/** An interrupted drag puts the handle back and is no attempt. Air that has moved meanwhile stays moved. */
export function cancel({ plant }: Pick<Act, 'plant'>, { part }: { part: string }): void {
  if (plant.grip?.part !== part) return
  if (!plant.grip.stopped) plant.angles[part] = plant.grip.fromAngle
  plant.grip = null
}
