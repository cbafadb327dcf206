import type { Entry, EntryKind, EntryOf } from '@lockstep/protocol/records'

/** Those of one kind that have not been withdrawn, the earliest first. With a machine named, only those about it. */
export function inForce<K extends EntryKind>(entries: readonly Entry[], kind: K, scenarioId?: string): EntryOf<K>[] {
  const isAbout = (entry: Entry): boolean => !scenarioId || ('scenarioId' in entry && entry.scenarioId === scenarioId)
  return entries.filter(
    (entry): entry is Entry & EntryOf<K> => entry.kind === kind && entry.withdrawnBy === null && isAbout(entry),
  )
}

/** Calls for retraining that nobody has answered. */
export function openRetraining(entries: readonly Entry[]): EntryOf<'retraining'>[] {
  const answered = inForce(entries, 'retrained').flatMap(({ lines }) => lines)
  return inForce(entries, 'retraining').filter(({ line }) => !answered.includes(line))
}
