import { notice, showsClue } from '../plant/clues.ts'
import { levelOf } from '../plant/energy.ts'
import { speedOf } from '../plant/flow.ts'
import { areReleasesOpen, isLocked } from '../plant/lockout.ts'
import { circuitOf, LEVEL_SCALE, partOf, reachOf } from '../plant/machine.ts'
import { establish, faultOn, forget, has, partsWith, soundOf } from '../plant/plant.ts'
import { isDriveProved, isRestoring, triedBefore } from '../plant/proof.ts'
import { isBlowing, readingOf, showsEnergy } from '../plant/signs.ts'
import { isProp } from '../scenario/models.ts'
import { OPEN, type PartOf } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { barelyOpen } from './checks.ts'

export function observe(act: Act, { part: id }: { part: string }): void {
  const { machine, plant } = act
  const part = machine.parts.get(id)
  if (!part) return
  notice(plant, (fault) => showsClue(machine, plant, fault, part))
  if (has(plant, 'walked', machine.job.group?.lead ?? '')) establish(plant, 'inspected', id)
  if (part.kind === 'fixture') establish(plant, 'read', id)
  else if (part.kind === 'instrument') readInstrument(act, part)
  else if (part.kind === 'zone' || part.kind === 'guard') watch(act, part.kind === 'guard' ? part.covers : id)
  else if (isProp(part)) plant.positions[id] = faultOn(plant, id, 'damaged') ? 'damaged' : 'sound'
  else if (part.kind === 'release' && plant.angles[id] === OPEN && !isBlowing(machine, plant, part)) {
    if (isLocked(machine, plant, reachOf(machine, id))) establish(plant, 'diedAway', id)
  }
}

function watch({ machine, plant }: Act, zone: string): void {
  const { drives } = reachOf(machine, zone)
  const stopped = drives.every(({ selectors }) => selectors.every(({ id }) => plant.positions[id] === 'off'))
  if (stopped && drives.every((drive) => !drive.motor || speedOf(machine, plant, drive) === 0))
    establish(plant, 'seenStill', zone)
}

function readInstrument({ machine, plant }: Act, instrument: PartOf<'instrument'>): void {
  const { id, from, model } = instrument
  const circuit = machine.circuitsById.get(from)
  const sound = soundOf(plant)
  const full = model !== 'gauge' || !circuit || levelOf(sound, circuit) * 2 >= circuit.least
  if (model === 'thermometer' || (full && showsEnergy(machine, sound, instrument))) establish(plant, 'noted', id)
  if (showsEnergy(machine, plant, instrument)) {
    establish(plant, 'seenCharged', id)
    for (const fact of ['readSafe', 'needleFell'] as const) forget(plant, fact, id)
    return
  }
  if (!isLocked(machine, plant, reachOf(machine, from)) || (circuit && !areReleasesOpen(plant, circuit))) return
  establish(plant, 'readSafe', id)
  // A needle that was never seen off zero proves nothing by resting there.
  if (has(plant, 'seenCharged', id)) establish(plant, 'needleFell', id)
  if (partsWith(plant, 'sentIn').length > 0) establish(plant, 'rechecked', id)
  if (triedBefore(machine, from).every((drive) => isDriveProved(machine, plant, drive))) establish(plant, 'reread', id)
}

/** The trainee declares a store empty, going by its bleeds and its gauges. */
export function confirmEmpty(act: Act, part: string): void {
  const { machine, plant, mistakes } = act
  const release = partOf(machine, 'release', part)
  if (!release || (isRestoring(machine, plant) && plant.angles[part] !== OPEN)) return
  const circuit = circuitOf(machine, release)
  const { releases, instruments } = circuit
  for (const { id } of [...releases, ...instruments]) observe(act, { part: id })

  cue(act, 'confirmed', part)
  const [partOpen] = barelyOpen(act, releases)
  const showing = instruments.some((gauge) => showsEnergy(machine, plant, gauge))
  if (partOpen) mistakes.push(partOpen)
  else if (!areReleasesOpen(plant, circuit) || showing || releases.some((one) => isBlowing(machine, plant, one))) {
    const measured = Math.max(0, ...instruments.map((gauge) => readingOf(machine, plant, gauge)))
    const measure = { measured, threshold: circuit.residual / LEVEL_SCALE, unit: 'level' } as const
    mistakes.push({ code: 'CONFIRMED_EARLY', part, measure })
  } else if (!isLocked(machine, plant, reachOf(machine, part)))
    mistakes.push({ code: 'BLED_BEFORE_LOCKING', part, grade: null })
  else for (const { id } of releases) establish(plant, 'confirmed', id)
}
