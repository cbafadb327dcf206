import { isLive, levelOf } from '../plant/energy.ts'
import { areReleasesOpen, cancelVerification, isIsolated, isLocked, isRestoring } from '../plant/lockout.ts'
import { establish, forget } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import { OPEN, SHUT } from '../scenario/parts.ts'
import { type Act, cue, type Mistake } from './act.ts'
import { critical, notWhole, peopleInZone, requireGoals } from './checks.ts'
import { moveGuard } from './zone.ts'

export function set(act: Act, { part, position }: ActionOf<'set'>): void {
  const { machine, plant } = act
  if (plant.positions[part] === position) return
  if (position === 'fitted' || position === 'removed') moveGuard(act, part, position)
  if (position === 'down') act.mistakes.push({ code: 'REGULATOR_TURNED_DOWN', part })
  // Run is needed for the try-start and for the test cycle, and undoes neither the stop nor the restoration.
  if (position === 'run' && isIsolated(machine, plant)) establish(plant, 'runToTry', part)
  else if (position === 'run' && isRestoring(machine, plant)) establish(plant, 'runToCycle', part)
  plant.positions[part] = position
  cue(act, position === 'fitted' || position === 'removed' ? 'seated' : 'switched', part)
}

export function press(act: Act, { part }: ActionOf<'press'>): void {
  const { machine, plant, mistakes } = act
  const restoring = isRestoring(machine, plant)
  cue(act, 'switched', part)
  if (machine.selectors.some(({ id }) => plant.positions[id] === 'off')) {
    cue(act, 'no-response', machine.zone.id)
    if (restoring) mistakes.push({ code: 'WOULD_NOT_CYCLE', part })
    else mistakes.push({ code: isIsolated(machine, plant) ? 'TRIED_WITH_SELECTOR_OFF' : 'TRIED_TOO_EARLY', part })
  } else if (restoring) testCycle(act, part)
  else tryStart(act, part)
}

/** Releases that are neither shut nor fully open. */
export function barelyOpen({ machine, plant }: Act): Mistake[] {
  return machine.releases.flatMap(({ id }): Mistake[] => {
    const angle = plant.angles[id] ?? SHUT
    const measure = { measured: angle, threshold: machine.scenario.thresholds.seatDeg, unit: 'deg' } as const
    return angle === OPEN || angle === SHUT
      ? []
      : [{ code: 'BLEED_BARELY_OPEN', part: id, direction: 'short', measure }]
  })
}

function tryStart(act: Act, part: string): void {
  const { machine, plant, mistakes } = act
  const live = isLive(machine, plant, machine.zone)
  const throttled = machine.circuits.flatMap(({ feed }) => feed).find(({ id }) => plant.positions[id] === 'down')
  mistakes.push(...critical(peopleInZone(act, 'SOMEONE_IN_ZONE')))
  cue(act, live ? 'thump' : 'no-response', machine.zone.id)
  if (!isLocked(machine, plant) || !areReleasesOpen(machine, plant)) {
    mistakes.push(barelyOpen(act)[0] ?? { code: 'TRIED_TOO_EARLY', part })
  } else if (throttled) {
    // It would have kept the machine still even with the isolator passing, so the try proves nothing.
    mistakes.push({ code: 'REGULATOR_TURNED_DOWN', part: throttled.id })
  } else if (live) {
    mistakes.push({ code: 'TRY_MOVED', part })
    cancelVerification(plant)
  } else {
    establish(plant, 'tried', machine.zone.id)
    forget(plant, 'reread')
  }
}

/** The share of its supply that a store needs for a full stroke. */
const WORKING_SHARE = 0.75

function testCycle(act: Act, part: string): void {
  const { machine, plant, mistakes } = act
  mistakes.push(...critical([...peopleInZone(act, 'PEOPLE_NOT_CLEAR'), ...notWhole(act)]))
  if (machine.circuits.some((circuit) => levelOf(plant, circuit) < circuit.supply * WORKING_SHARE)) {
    cue(act, 'no-response', machine.zone.id)
    mistakes.push({ code: 'WOULD_NOT_CYCLE', part })
    return
  }
  requireGoals(act, { toldAgain: 'NO_RESTART_NOTICE' })
  cue(act, 'cycled', machine.zone.id)
  establish(plant, 'cycled', machine.zone.id)
}
