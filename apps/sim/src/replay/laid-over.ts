import type { Try } from './story.ts'

/** The attempts at one step that are on show together: those at one part, or with none, those at any. */
export interface LaidOver {
  step: string
  part: string | null
}

/** The try that only finished a step was made at no one place. */
export const partOf = ({ aim, failure }: Try): string | null => aim?.part ?? failure?.part ?? null

export function triesIn(tries: readonly Try[], { step, part }: LaidOver): Try[] {
  return tries.filter((one) => one.step === step && partOf(one) !== null && (part === null || partOf(one) === part))
}

export function partsTried(tries: readonly Try[], step: string): string[] {
  return [...new Set(triesIn(tries, { step, part: null }).flatMap((one) => partOf(one) ?? []))]
}

/** Misses of a few millimetres show only from close by, so it starts at the part that has most of them. */
export function firstLook(tries: readonly Try[], step: string): LaidOver {
  const aimed = (part: string): number => triesIn(tries, { step, part }).filter(({ aim }) => aim).length
  const [most = null, ...others] = partsTried(tries, step).sort((a, b) => aimed(b) - aimed(a))
  return { step, part: most && (others.length === 0 || aimed(most) > 0) ? most : null }
}
