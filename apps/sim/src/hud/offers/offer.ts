import type { Intent } from '@lockstep/step-engine'

/** Something that a button does. */
export interface Offer {
  label: string
  intent: Intent
  /** Whether it is already so, for one of a set of positions or steps. */
  pressed?: boolean
}

/** Names an intent, whatever the order of its fields. Its button carries this as `data-intent`. */
export function keyOf({ type, ...fields }: Intent): string {
  const sorted = Object.entries(fields).sort(([a], [b]) => a.localeCompare(b))
  return [type, ...sorted.map(([, value]) => value)].join(' ')
}
