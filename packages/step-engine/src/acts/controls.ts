import { bearsOn, notice, showsClue } from '../plant/clues.ts'
import { levelOf } from '../plant/energy.ts'
import { holdingBack, isPowered, isReady } from '../plant/flow.ts'
import { areReleasesOpen, isIsolated, isLocked, propOn } from '../plant/lockout.ts'
import { type Drive, driveOf, partOf, reachOf } from '../plant/machine.ts'
import { cure, establish, forget, soundOf } from '../plant/plant.ts'
import { cancelVerification, isRestoring, triedBefore } from '../plant/proof.ts'
import { liveness } from '../plant/signs.ts'
import type { ActionOf } from '../run/actions.ts'
import type { PartOf } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { barelyOpen, critical, notWhole, peopleIn, propsLeftIn, requireGoals, zonesBeyond } from './checks.ts'
import { moveLift } from './rigging.ts'
import { moveGuard } from './zone.ts'

/** Whoever works a control sees the rest of its station. */
function seeStation({ machine, plant }: Act, control: PartOf<'control'>): void {
  notice(plant, (fault) => showsClue(machine, plant, fault, control))
}

function setControl(act: Act, control: PartOf<'control'>, position: ActionOf<'set'>['position']): void {
  const { machine, plant } = act
  const { id, commands } = control
  seeStation(act, control)
  if (position === 'reset') cure(plant, id, 'latched')
  if (position !== 'run' && position !== 'auto') return
  // Run is needed for the try-start and for the test cycle, and undoes neither the stop nor the restoration.
  if (isIsolated(plant, reachOf(machine, commands))) establish(plant, 'runToTry', id)
  else if (isRestoring(machine, plant)) {
    establish(plant, 'runToCycle', id)
    cure(plant, id, 'idle-in-auto')
  }
}

export function set(act: Act, { part: id, position }: ActionOf<'set'>): void {
  const { machine, plant } = act
  const part = machine.parts.get(id)
  if (!part) return
  if (part.kind === 'device') notice(plant, (fault) => showsClue(machine, plant, fault, part))
  if (plant.positions[id] === position) return
  if (part.kind === 'guard' && (position === 'fitted' || position === 'removed')) moveGuard(act, part, position)
  if (part.kind === 'lift' && (position === 'raised' || position === 'lowered') && !moveLift(act, part, position))
    return
  if (part.kind === 'support' && !propOn(machine, plant, id)) return
  if (part.kind === 'control') setControl(act, part, position)
  if (part.kind === 'passage' && position === 'down') act.mistakes.push({ code: 'REGULATOR_TURNED_DOWN', part: id })
  if (part.kind === 'device' && part.model === 'meter') plant.meter = null
  plant.positions[id] = position
  cue(act, part.kind === 'guard' || part.kind === 'support' ? 'seated' : 'switched', id)
}

/** Where a drive is watched from. */
const shownAt = ({ machine }: Act, { actuator }: Drive): string =>
  zonesBeyond(machine, actuator.id)[0]?.id ?? actuator.id

export function press(act: Act, { part }: ActionOf<'press'>): void {
  const { machine, plant, mistakes } = act
  const control = machine.parts.get(part)
  if (control?.kind !== 'control') return
  const drive = driveOf(machine, part)
  const reach = reachOf(machine, drive.actuator.id)
  // Going back in after a test run takes a whole new lockout, with its own try-start.
  const relocked = control.model !== 'horn' && isLocked(machine, plant, reach) && areReleasesOpen(plant, reach)
  const restoring = isRestoring(machine, plant) && !relocked
  seeStation(act, control)
  cue(act, control.model === 'horn' ? 'horn' : 'switched', part)
  if (control.model === 'horn') {
    if (restoring) establish(plant, 'warned', part)
  } else if (control.model === 'start-button' && drive.selectors.some(({ id }) => plant.positions[id] !== 'run')) {
    if (restoring && drive.motor && isReady(machine, plant, drive)) return
    cue(act, 'no-response', shownAt(act, drive))
    const isolated = isIsolated(plant, reach)
    mistakes.push({
      code: restoring ? 'WOULD_NOT_CYCLE' : isolated ? 'TRIED_WITH_SELECTOR_OFF' : 'TRIED_TOO_EARLY',
      part,
    })
  } else if (control.model === 'stroke-button' && strikesProps(act, drive)) cue(act, 'thump', shownAt(act, drive))
  else if (!restoring) tryStart(act, drive, control)
  else if (!drive.motor) testCycle(act, drive, part)
  else if (isReady(machine, plant, drive)) establish(plant, 'started', drive.actuator.id)
  else {
    cue(act, 'no-response', shownAt(act, drive))
    mistakes.push({ code: 'WOULD_NOT_CYCLE', part })
  }
}

/** Blocks carry a ram's weight, not its force. */
function strikesProps(act: Act, { actuator }: Drive): boolean {
  const { machine, plant, mistakes } = act
  const [prop] = propsLeftIn(act, zonesBeyond(machine, actuator.id), false)
  if (!prop || !liveness(machine, plant)(actuator)) return false
  mistakes.push({ code: 'STROKED_ONTO_BLOCKS', part: prop.part, harm: 'struck' })
  return true
}

function tryStart(act: Act, drive: Drive, control: PartOf<'control'>): void {
  const { machine, plant, mistakes } = act
  const { actuator } = drive
  const part = control.id
  const reach = reachOf(machine, actuator.id)
  const sound = soundOf(plant)
  const zones = zonesBeyond(machine, actuator.id)
  // An override works the valve by hand, so no control can hold it back.
  const manual = control.model !== 'start-button'
  const [held, dueHeld] = [plant, sound].map((one) => (manual ? undefined : holdingBack(machine, one, drive)))
  const [live, dueLive] = [plant, sound].map((one) =>
    drive.motor ? isPowered(one, drive.feed) : liveness(machine, one)(actuator),
  )
  const runs = live && !held
  const throttled = reach.passages.find(({ id }) => plant.positions[id] === 'down')
  if (held !== dueHeld || runs !== (dueLive && !dueHeld))
    notice(plant, (fault) => [actuator.id, actuator.controlSupply].some((id) => id && bearsOn(machine, fault, id)))

  mistakes.push(...critical(peopleIn(act, zones, 'SOMEONE_IN_ZONE')))
  cue(act, runs ? 'thump' : 'no-response', shownAt(act, drive))
  if (runs && drive.motor) establish(plant, 'started', actuator.id)
  if (control.model === 'stroke-button' || !isLocked(machine, plant, reach) || !areReleasesOpen(plant, reach)) {
    mistakes.push(barelyOpen(act, reach.releases)[0] ?? { code: 'TRIED_TOO_EARLY', part })
  } else if (runs) {
    mistakes.push({ code: 'TRY_MOVED', part })
    for (const { id } of reach.isolators) cancelVerification(machine, plant, id)
  } else if (throttled) {
    // It would have kept the machine still even with the isolator passing, so the try proves nothing.
    mistakes.push({ code: 'REGULATOR_TURNED_DOWN', part: throttled.id })
  } else if (held ?? dueHeld) mistakes.push({ code: 'TRY_MASKED', part: held ?? dueHeld ?? part })
  else {
    establish(plant, 'tried', actuator.id)
    forget(plant, 'reread', (gauge) =>
      triedBefore(machine, partOf(machine, 'instrument', gauge)?.from ?? '').includes(drive),
    )
  }
}

/** The share of its supply that a store needs for a full stroke. */
const WORKING_SHARE = 0.75

function testCycle(act: Act, drive: Drive, part: string): void {
  const { machine, plant, mistakes } = act
  const { actuator, feed } = drive
  const zones = zonesBeyond(machine, actuator.id)
  const store = machine.circuitsById.get(feed.origin?.id ?? '')
  mistakes.push(...critical([...peopleIn(act, zones, 'PEOPLE_NOT_CLEAR'), ...notWhole(act, zones)]))
  if (!isPowered(plant, feed) || (store && levelOf(plant, store) < store.supply * WORKING_SHARE)) {
    cue(act, 'no-response', shownAt(act, drive))
    mistakes.push({ code: 'WOULD_NOT_CYCLE', part })
    return
  }
  requireGoals(act, { toldAgain: 'NO_RESTART_NOTICE' })
  cue(act, 'cycled', shownAt(act, drive))
  establish(plant, 'cycled', actuator.id)
}
