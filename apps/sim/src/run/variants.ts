import { energyOf, isJam, type Layout, partsById } from '@lockstep/step-engine'

/**
 * The wording that best fits a part. A key can have variants, as `shut_breaker` has of `shut`: for a model, any jam,
 * a kind, a job under group lockout or an energy, and the first of those that exists is taken.
 */
export function variantFor(words: Record<string, string>, key: string, layout: Layout, id: string): string | undefined {
  const part = partsById(layout.parts).get(id)
  if (!part) return words[key]
  // A control has no energy of its own.
  const powered = part.kind === 'control' ? partsById(layout.parts).get(part.commands) : part
  const variants = [
    'model' in part && part.model,
    isJam(part) && 'jam',
    part.kind,
    layout.job.group && 'group',
    powered && energyOf(layout.parts, powered),
  ]
  return words[variants.map((variant) => `${key}_${variant}`).find((one) => one in words) ?? key]
}
