import type { ENERGIES, Part, PartKind, PartOf } from './parts.ts'

export type Energy = (typeof ENERGIES)[number] | 'thermal' | 'gravity' | 'tension'

export function ofKind<K extends PartKind>(parts: readonly Part[], kind: K): PartOf<K>[] {
  return parts.filter((part): part is PartOf<K> => part.kind === kind)
}

export function listOf(ids: string | readonly string[] | undefined): readonly string[] {
  return typeof ids === 'string' ? [ids] : (ids ?? [])
}

export function feedersOf(part: Part): readonly string[] {
  return 'from' in part ? listOf(part.from) : []
}

const indexes = new WeakMap<readonly Part[], Map<string, Part>>()

export function partsById(parts: readonly Part[]): ReadonlyMap<string, Part> {
  const index = indexes.get(parts) ?? new Map(parts.map((part) => [part.id, part]))
  indexes.set(parts, index)
  return index
}

/** Everything that feeds this part, once each. Each feed is followed back to its source before the next. */
export function upstream(parts: readonly Part[], part: Part): Part[] {
  const byId = partsById(parts)
  const found = new Set<Part>()
  const follow = (from: Part): void => {
    for (const id of feedersOf(from)) {
      const feeder = byId.get(id)
      if (!feeder || found.has(feeder)) continue
      found.add(feeder)
      follow(feeder)
    }
  }
  follow(part)
  return [...found]
}

/** The energy that a part holds, passes or shows. A pump turns electricity into pressure. */
export function energyOf(parts: readonly Part[], part: Part): Energy {
  for (const one of [part, ...upstream(parts, part)]) {
    if (one.kind === 'source') return one.energy
    if (one.kind === 'load') return one.model === 'belt-tension' ? 'tension' : 'gravity'
    if (one.kind === 'store' && one.model === 'hot-mass') return 'thermal'
    if (one !== part && one.kind === 'actuator' && one.delivers) return one.model === 'pump' ? 'water' : 'hydraulic'
  }
  return 'pneumatic'
}
