import type { Part } from '@lockstep/step-engine'

/** Parts with the same key are seen in one view: a store with its gauge and bleed, or a zone with its guard. */
export function viewKeyOf(part: Part): string {
  if (part.kind === 'release' || (part.kind === 'instrument' && part.model === 'gauge')) return part.from
  if (part.kind === 'control' && part.model === 'photo-eye') return part.id
  return part.kind === 'guard' ? part.covers : part.kind === 'control' ? part.commands : part.id
}
