import { isBlowing, isCharged, levelOf, readingOf } from '../plant/energy.ts'
import { showsClue } from '../plant/faults.ts'
import { areReleasesOpen, isLocked, isRestoring } from '../plant/lockout.ts'
import { circuitOf, LEVEL_SCALE } from '../plant/machine.ts'
import { establish, has } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import { OPEN, type PartOf } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { barelyOpen } from './controls.ts'

export function observe(act: Act, action: { part: string }): void {
  const { machine, plant } = act
  const part = machine.parts.get(action.part)
  if (part?.kind === 'fixture') establish(plant, 'read', part.id)
  if (part?.kind !== 'instrument' && part?.kind !== 'release') return

  const circuit = circuitOf(machine, part)
  for (const fault of plant.faults) {
    if (!plant.cluesSeen.includes(fault.id) && showsClue(machine, plant, fault, circuit, part.id)) {
      plant.cluesSeen = [...plant.cluesSeen, fault.id]
    }
  }
  if (part.kind === 'instrument') readGauge(act, part)
  else if (isLocked(machine, plant) && plant.angles[part.id] === OPEN && !isBlowing(machine, plant, part)) {
    establish(plant, 'diedAway', part.id)
  }
}

function readGauge({ machine, plant }: Act, gauge: PartOf<'instrument'>): void {
  const circuit = circuitOf(machine, gauge)
  if (isCharged(plant, circuit) && levelOf(plant, circuit) * 2 >= circuit.supply) establish(plant, 'noted', gauge.id)
  if (readingOf(machine, plant, gauge) >= circuit.residual) establish(plant, 'seenCharged', gauge.id)
  else if (isLocked(machine, plant) && areReleasesOpen(machine, plant)) {
    // A needle that was never seen off zero proves nothing by resting there.
    if (has(plant, 'seenCharged', gauge.id)) establish(plant, 'needleFell', gauge.id)
    if (has(plant, 'tried', machine.zone.id)) establish(plant, 'reread', gauge.id)
  }
}

/** The trainee declares a store empty, going by its bleed and its gauges. */
export function confirm(act: Act, { part }: ActionOf<'confirm'>): void {
  const { machine, plant, mistakes } = act
  const release = machine.releases.find(({ id }) => id === part)
  if (!release || isRestoring(machine, plant)) return
  const circuit = circuitOf(machine, release)
  for (const { id } of [release, ...circuit.instruments]) observe(act, { part: id })

  cue(act, 'confirmed', part)
  const reading = Math.max(0, ...circuit.instruments.map((gauge) => readingOf(machine, plant, gauge)))
  const [partOpen] = barelyOpen(act)
  if (partOpen) mistakes.push(partOpen)
  else if (plant.angles[part] !== OPEN || reading >= circuit.residual || isBlowing(machine, plant, release)) {
    const measure = {
      measured: reading / LEVEL_SCALE,
      threshold: circuit.residual / LEVEL_SCALE,
      unit: 'level',
    } as const
    mistakes.push({ code: 'CONFIRMED_EARLY', part, measure })
  } else if (!isLocked(machine, plant)) mistakes.push({ code: 'BLED_BEFORE_LOCKING', part, grade: null })
  else establish(plant, 'confirmed', part)
}
