import type { Due, EntryKind, Standing } from '@lockstep/protocol/records'
import { isoDay } from './dates.ts'
import { blocking } from './due.ts'
import type { Evidence } from './evidence.ts'
import { inForce } from './in-force.ts'

/** What 29 CFR 1910.147(c)(7)(iv) has the employer certify, beside the name. */
export function trainingDates({ exams, entries }: Evidence): string[] {
  const given = [
    ...inForce(entries, 'hands-on').filter(({ passed }) => passed),
    ...(['retrained', 'instruction', 'electrical'] as const).flatMap((kind) => inForce(entries, kind)),
  ]
  const passes = exams.filter(({ verdict }) => verdict === 'passed')
  return [...new Set([...passes.map(({ endedAt }) => isoDay(endedAt)), ...given.map(({ heldOn }) => heldOn)])].sort()
}

const NO_NEWS: readonly EntryKind[] = ['sign-off', 'authorisation', 'withdrawal']

/** It speaks of the record that its signer saw, so later training or a later setback calls for a new one. */
export function certificationOf(evidence: Evidence, due: readonly Due[]): Standing['certification'] {
  const { person, exams, entries } = evidence
  const entry = inForce(entries, 'certification').at(-1)
  if (!entry) return null
  const isOvertaken =
    exams.some(({ verdict, endedAt }) => verdict !== 'incomplete' && endedAt > entry.signedAt) ||
    entries.slice(entry.line).some(({ kind, withdrawnBy }) => withdrawnBy === null && !NO_NEWS.includes(kind)) ||
    trainingDates(evidence).length < entry.trainingDates.length
  return { entry, current: person.active && !isOvertaken && blocking(due).length === 0 }
}
