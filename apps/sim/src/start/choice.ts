import type { Listing } from '@lockstep/protocol'

export type ListedJob = Listing['jobs'][number]

const TASKS_A_MINUTE = 4
const ROUNDED_TO = 5

/** A rough guide, from how much there is to do. */
export function minutesFor({ tasks }: ListedJob): number {
  return Math.max(1, Math.round(tasks / TASKS_A_MINUTE / ROUNDED_TO)) * ROUNDED_TO
}

/** What `?machine=ID&job=ID` names. Whatever is missing or unknown falls back on the first. */
export function choiceIn(query: string, listings: readonly Listing[]): { listing: Listing; job: ListedJob } | null {
  const asked = new URLSearchParams(query)
  const listing = listings.find(({ id }) => id === asked.get('machine')) ?? listings[0]
  const job = listing?.jobs.find(({ id }) => id === asked.get('job')) ?? listing?.jobs[0]
  return listing && job ? { listing, job } : null
}

/** Puts a choice in the address, so that it can be shared and is still there after a run. Gives the new query. */
export function rememberChoice(machine: string, job: string): string {
  const address = new URL(location.href)
  address.searchParams.set('machine', machine)
  address.searchParams.set('job', job)
  history.replaceState(null, '', address)
  return address.search
}
