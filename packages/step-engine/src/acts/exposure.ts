import type { ErrorCode } from '../grading/errors.ts'
import { hasWaited } from '../grading/goals.ts'
import { isCharged } from '../plant/energy.ts'
import { handleOf, speedOf } from '../plant/flow.ts'
import { boxLocks, isKeyBoxed, isLockedOn, TRAINEE } from '../plant/group.ts'
import { isIsolated, isJobDone, isKeyKept, isLocked, lockPointsOf, needsLock, ownLock } from '../plant/lockout.ts'
import { type Reach, reachOf } from '../plant/machine.ts'
import { faultOn, has } from '../plant/plant.ts'
import { unprovedFor } from '../plant/proof.ts'
import { isHeldUp, isSupported } from '../plant/signs.ts'
import { hasConductors } from '../scenario/models.ts'
import { type PartOf, SHUT } from '../scenario/parts.ts'
import type { Act, Mistake } from './act.ts'
import { checkDevices, requireGoals, selectorsOn } from './checks.ts'
import { harmIn, letCoWorkerRestore } from './harm.ts'

type Zone = PartOf<'zone'>
/** The error, and the part that it is about if that is not the zone. */
type Gap = [ErrorCode, string?] | null

function notIsolated(act: Act, zone: Zone, reach: Reach): Gap {
  const { machine, plant } = act
  const { isolators, drives } = reach
  if (!isLocked(machine, plant, reach) && has(plant, 'unlocked', zone.id)) return ['REACHED_IN_AFTER_UNLOCKING']
  const open = isolators.find(({ id }) => plant.angles[handleOf(plant, id)] !== SHUT)
  if (!open) return null
  if (isIsolated(plant, reach)) return ['REACHED_IN_STILL_FED']
  if (isolators.some(({ id }) => ownLock(machine, plant, id))) return ['REACHED_IN_SECOND_SOURCE', open.id]
  if (!isolators.some(({ id }) => machine.ids.has(id))) return ['WRONG_MACHINE']
  const commanded = drives.filter(
    (drive) =>
      selectorsOn(act, [drive], 'STILL_RUNNING').length > 0 &&
      !drive.controls.some(({ id }) => plant.positions[id] === 'latched'),
  )
  if (commanded.length === 0) return ['REACHED_IN_ONLY_STOPPED']
  const idle = commanded.every((drive) => drive.motor && speedOf(machine, plant, drive) === 0)
  return [idle ? 'REACHED_IN_IDLE' : 'REACHED_IN_RUNNING']
}

function notRelieved({ machine, plant }: Act, { drives, riggings, circuits }: Reach): Gap {
  if (drives.some((drive) => drive.motor && speedOf(machine, plant, drive) > 0)) return ['REACHED_IN_COASTING']
  for (const rigging of riggings) {
    if (rigging.lift?.model === 'hoist' && isHeldUp(machine, plant, rigging)) return ['RELIED_ON_LIFT']
    if (!isSupported(machine, plant, rigging)) return ['REACHED_IN_UNBLOCKED']
  }
  const charged = circuits.filter((circuit) => isCharged(plant, circuit)).map(({ energy }) => energy)
  if (charged.some((energy) => energy !== 'thermal' && energy !== 'electrical')) return ['REACHED_IN_CHARGED']
  return charged.includes('electrical') ? ['TOUCHED_UNTESTED'] : charged.length > 0 ? ['REACHED_IN_HOT'] : null
}

function notLocked({ machine, plant }: Act, reach: Reach): Gap {
  const points = lockPointsOf(reach).flatMap((point) => (needsLock(point) ? [handleOf(plant, point.id)] : []))
  if (!points.every((id) => isKeyKept(machine, plant, id))) return ['REACHED_IN_UNLOCKED']
  const { box } = machine.job.group ?? {}
  if (!box) return null
  const astray = !points.every((id) => isKeyBoxed(machine, plant, id))
  if (astray || lockPointsOf(machine).some(({ id }) => faultOn(plant, id, 'key-missing')))
    return ['KEY_OUTSIDE_BOX', box]
  return isKeyKept(machine, plant, box) ? null : ['NO_PERSONAL_LOCK', box]
}

function notVerified({ machine, plant }: Act, zone: Zone): Gap {
  const part = unprovedFor(machine, plant, zone)
  if (!part) return null
  return [machine.parts.get(part)?.kind === 'test-point' ? 'TOUCHED_UNTESTED' : 'REACHED_IN_UNVERIFIED']
}

/** What the trainee lacks for going in there themselves. */
function notEquipped({ machine, plant }: Act, zone: Zone): Gap {
  if (hasConductors(zone) && !machine.job.qualified) return ['NOT_QUALIFIED']
  const lacking = zone.wear?.find((id) => plant.positions[id] !== 'worn')
  return lacking ? ['NO_PPE', lacking] : null
}

function fail(act: Act, zone: Zone, [code, part = zone.id]: NonNullable<Gap>, inside: boolean): false {
  if (inside) letCoWorkerRestore(act, reachOf(act.machine, zone.id))
  act.mistakes.push({ code, part, where: zone.id, harm: inside ? harmIn(act, zone) : 'near-miss' })
  return false
}

function checkPaperwork(act: Act, reach: Reach): void {
  const { machine, plant, mistakes } = act
  if (isJobDone(machine, plant)) return
  requireGoals(act, {
    backOff: 'LEFT_IN_RUN',
    reread: 'GAUGE_UNREAD',
    briefed: 'NOT_BRIEFED',
    signedOn: 'NOT_SIGNED_ON',
  })
  checkDevices(act, lockPointsOf(reach))
  const { box } = machine.job.group ?? {}
  if (box && !boxLocks(machine, plant).some(({ use }) => use === 'continuity'))
    mistakes.push({ code: 'NO_CONTINUITY_LOCK', part: box })
}

/**
 * Grades the moment of exposure, and says whether the person was protected.
 * `inside` is a hand or a tool in the zone, or a joint opened, which sets live energy off; lifting a guard does not.
 */
export function expose(act: Act, zone: Zone, inside: boolean, who = TRAINEE): boolean {
  const { machine, plant } = act
  const reach = reachOf(machine, zone.id)
  const own = who === TRAINEE
  const gap =
    notIsolated(act, zone, reach) ??
    notRelieved(act, reach) ??
    notLocked(act, reach) ??
    (own && hasConductors(zone) ? notEquipped(act, zone) : null) ??
    notVerified(act, zone) ??
    (own && inside ? notEquipped(act, zone) : null) ??
    (own || isLockedOn(machine, plant, who) ? null : ['WORKER_WITHOUT_LOCK', who])
  if (gap) return fail(act, zone, gap, inside)
  checkPaperwork(act, reach)
  return true
}

/** Opening an enclosure to test it. Its conductors count as live until then, so it takes less than a full lockout. */
export function approach(act: Act, zone: Zone): boolean {
  const { machine, plant, mistakes } = act
  const reach = reachOf(machine, zone.id)
  const switches = { ...reach, releases: [], riggings: [] }
  const unlocked: Gap = switches.isolators.every(({ id }) => isKeyKept(machine, plant, id))
    ? null
    : ['REACHED_IN_UNLOCKED']
  // Here a wrong label is what the test is for, so the switches are judged as they are marked.
  const open = isIsolated(plant, reach) ? null : notIsolated(act, zone, reach)
  const gap = notEquipped(act, zone) ?? open ?? unlocked
  if (gap) return fail(act, zone, gap, false)
  const early = reach.circuits.filter(({ store }) => store.waitSeconds && !hasWaited(machine, plant, store.id))
  mistakes.push(...early.map(({ store }): Mistake => ({ code: 'WAIT_SKIPPED', part: store.id })))
  return true
}
