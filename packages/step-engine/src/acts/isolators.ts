import { levelOf } from '../plant/energy.ts'
import { isJobDone } from '../plant/lockout.ts'
import { downstream, type Machine } from '../plant/machine.ts'
import { cure, forget, has, soundOf } from '../plant/plant.ts'
import { cancelVerification, isRestoring } from '../plant/proof.ts'
import { isSwitch } from '../scenario/models.ts'
import { OPEN, type Part, type PartOf, SHUT } from '../scenario/parts.ts'
import { ofKind } from '../scenario/wiring.ts'
import type { Act } from './act.ts'
import { critical, notWhole, openReleases, openWork, peopleIn, requireGoals, selectorsOn } from './checks.ts'
import { harmOfEnergy } from './harm.ts'

/** A supply valve is as good as open from here on, so this is where its opening is timed. */
const MOSTLY_OPEN_DEG = 30

type Isolator = PartOf<'isolator'>

function checkShutdown(act: Act, { id: part, shutAfter }: Isolator): void {
  const { machine, plant, mistakes } = act
  const first = machine.isolators.every(({ id }) => plant.angles[id] === OPEN)
  const preparation = {
    told: 'NOBODY_TOLD',
    read: 'PLACARD_UNREAD',
    briefed: 'NOT_BRIEFED',
    noted: 'GAUGE_NOT_NOTED',
  } as const
  requireGoals(act, { ...(first && preparation), stopped: 'STILL_RUNNING' })
  if (shutAfter && plant.angles[shutAfter] !== SHUT) mistakes.push({ code: 'SHUT_OUT_OF_ORDER', part })
  if (plant.request?.about === 'shortcut') plant.request = null
}

export function moveIsolator(act: Act, isolator: Isolator, from: number, to: number): void {
  const { machine, plant } = act
  const part = isolator.id
  if (from === OPEN && !isJobDone(machine, plant)) checkShutdown(act, isolator)
  if (from === SHUT) energise(act, isolator)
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

/** What a valve lets fluid into. A motor on the way has to be started first, so the search stops there. */
function flooded(machine: Machine, isolator: Isolator): Part[] {
  const found = new Set<Part>([isolator])
  for (const part of found) {
    if (part.kind === 'actuator' && machine.drivesById.get(part.id)?.motor) continue
    for (const next of machine.fitted.get(part.id) ?? []) found.add(next)
  }
  return [...found]
}

function energise(act: Act, isolator: Isolator): void {
  const { machine, plant, mistakes } = act
  const part = isolator.id
  const beyond = downstream(machine, part)
  const zones = ofKind(beyond, 'zone')
  const circuits = flooded(machine, isolator).flatMap(({ id }) => machine.circuitsById.get(id) ?? [])
  mistakes.push(...critical(notWhole(act, zones)))
  // Work that was reported finished, and is not, shows itself only when the pressure comes.
  mistakes.push(...openWork(act, zones).filter((one) => !isSwitch(isolator) || !has(plant, 'finished', one.part)))
  for (const { releases, energy } of circuits)
    mistakes.push(...critical(openReleases(act, releases), harmOfEnergy(energy)))
  // Opening up on a machine that still has its pressure changes nothing for the people round it.
  const emptied = circuits.some((circuit) => levelOf(soundOf(plant), circuit) * 2 < circuit.least)
  if (isSwitch(isolator) || emptied || isRestoring(machine, plant)) {
    const drives = beyond.flatMap(({ id }) => machine.drivesById.get(id) ?? [])
    mistakes.push(...critical(peopleIn(act, zones, 'PEOPLE_NOT_CLEAR')))
    mistakes.push(...selectorsOn(act, drives, isRestoring(machine, plant) ? 'RESTORED_IN_RUN' : 'STILL_RUNNING'))
    if (!isSwitch(isolator)) plant.crackedAtMs = { ...plant.crackedAtMs, [part]: plant.clockMs }
  }
  const selectors = beyond.flatMap(({ id }) => machine.drivesById.get(id)?.selectors ?? [])
  forget(plant, 'runToTry', (selector) => selectors.some(({ id }) => id === selector))
  cancelVerification(machine, plant, part)
  // Grit on a seat is washed off once the valve is opened again.
  if (plant.cluesSeen.some((id) => plant.faults.some((fault) => fault.id === id && fault.part === part)))
    cure(plant, part, 'unseated')
}
