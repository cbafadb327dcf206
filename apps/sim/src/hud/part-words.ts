import { energyOf, type Layout, partName, partsById } from '@lockstep/step-engine'
import { type MessageKey, t, tVariant } from '../wording.ts'

/** The equipment tag where that is what people call it, such as V-1, and otherwise its name. */
export function shortName(layout: Layout, id: string): string {
  const name = partName(layout, id)
  return /\d/.test(id) && name.endsWith(id) ? id : name
}

/** As it is called in the middle of a sentence: "V-1", "breaker 14", "the line operator". */
export function mention(layout: Layout, id: string): string {
  const short = shortName(layout, id)
  const name = short.replace(/^\p{Lu}(?=[\p{Ll}-]+(\s|$))/u, (first) => first.toLowerCase())
  return /(\d|\s\p{Lu})$/u.test(short) ? name : t('run.the', { name })
}

/** A message about a part, in the words for its model, its kind or its energy, where the message has any. */
export function tAbout(layout: Layout, key: MessageKey, id: string, values: Record<string, unknown> = {}): string {
  const part = partsById(layout.parts).get(id)
  const variants: string[] = part && 'model' in part ? [part.model, part.kind] : []
  if (part && ('from' in part || part.kind === 'store')) variants.push(energyOf(layout.parts, part))
  const names = { name: partName(layout, id), part: mention(layout, id), Part: shortName(layout, id) }
  return tVariant(key, variants, { ...names, ...values })
}
