import { notice } from '../plant/clues.ts'
import { isDriven, isKeyedOn, isReady } from '../plant/flow.ts'
import { type Drive, downstream } from '../plant/machine.ts'
import { establish, forget, has, type Plant, soundOf } from '../plant/plant.ts'
import { isRestoring } from '../plant/proof.ts'
import { OPEN } from '../scenario/parts.ts'
import { ofKind } from '../scenario/wiring.ts'
import { type Act, cue } from './act.ts'
import { critical, notWhole, openReleases, openWork, peopleIn, propsLeftIn, requireGoals } from './checks.ts'

/** A motor has started, by whatever means, so the machine has to be fit for it. */
function checkStart(act: Act, drive: Drive): void {
  const { machine, plant, mistakes } = act
  const { id, suction, primedAt, startAfter } = drive.actuator
  const beyond = downstream(machine, id)
  const zones = ofKind(beyond, 'zone')
  cue(act, 'starts', id)
  mistakes.push(...critical(notWhole(act, zones)), ...openWork(act, zones))
  if (!isRestoring(machine, plant) || !machine.ids.has(id)) return

  const raising = isKeyedOn(plant, drive)
  const open = openReleases(act, ofKind(beyond, 'release'))
  mistakes.push(...critical(peopleIn(act, zones, 'PEOPLE_NOT_CLEAR')), ...critical(open, 'sprayed'))
  requireGoals(act, { toldAgain: 'NO_RESTART_NOTICE' })
  if (raising) return
  mistakes.push(...critical(propsLeftIn(act, zones, false), 'struck'))
  requireGoals(act, { warned: 'NO_WARNING' })
  if ((suction && plant.angles[suction] !== OPEN) || (primedAt && !has(plant, 'primed', primedAt)))
    mistakes.push({ code: 'STARTED_DRY', part: primedAt ?? id })
  const leader = machine.drivesById.get(startAfter ?? '')
  if (leader && !isDriven(machine, plant, leader)) mistakes.push({ code: 'STARTED_OUT_OF_ORDER', part: id })
  establish(plant, 'cycled', id)
}

/** After any action: starters drop out, and each motor that has just started is checked. */
export function settleMotors(act: Act, before: Plant): void {
  const { machine, plant } = act
  const hurt = act.mistakes.some(({ harm }) => harm)
  for (const drive of machine.motors) {
    const { id } = drive.actuator
    if (has(plant, 'started', id) && !isReady(machine, plant, drive)) forget(plant, 'started', id)
    const runs = isDriven(machine, plant, drive)
    if (runs && !hurt && !isDriven(machine, before, drive)) checkStart(act, drive)
    // The wrong motor stopping, or the right one running on, is heard across the bay.
    if (plant.faults.some(({ effect }) => effect === 'swapped') && runs !== isDriven(machine, soundOf(plant), drive))
      notice(plant, ({ effect }) => effect === 'swapped')
  }
}
