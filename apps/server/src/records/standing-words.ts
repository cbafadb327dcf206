import {
  type Due,
  doubtsAbout,
  type MachineStanding,
  type RunLine,
  type Signature,
  type Standing,
} from '@lockstep/protocol/records'
import { dayOf } from './dates.ts'
import { signerOf } from './entry-words.ts'
import { fill, WORDS } from './words.ts'

const { states } = WORDS

/** Enough of a hash to tell versions apart on paper. */
export const versionOf = (hash: string): string => hash.slice(0, 12)

export const yesOrNo = (is: boolean): string => (is ? WORDS.yes : WORDS.no)

export function signedLine(entry: Signature, wording = states.signed): string {
  return fill(wording, { ...entry, name: signerOf(entry), day: dayOf(entry.signedAt) })
}

export function verdictWords({ verdict }: Pick<RunLine, 'verdict'>): string {
  return verdict ? WORDS.debrief.verdicts[verdict] : states.unfinished
}

export function checkWords(check: { passed: boolean } | undefined): string {
  return !check ? states.notChecked : check.passed ? states.passed : states.notPassed
}

export function authorisationWords(standing: Standing, { scenarioId, authorisation }: MachineStanding): string {
  if (!authorisation) return states.notRecorded
  if (!authorisation.authorized) return states.notAuthorized
  return doubtsAbout(standing, scenarioId).length > 0 ? `${states.authorized}. ${states.review}` : states.authorized
}

export function certificationWords({ certification }: Standing): string {
  return !certification ? states.uncertified : certification.current ? states.current : states.lapsed
}

export function dueWords({ reason, machine, detail, date }: Due): string {
  const about = [machine, detail].filter(Boolean).join(', ')
  return `${WORDS.reasons[reason]}${date === null ? '' : ` (${dayOf(date)})`}${about && `: ${about}`}`
}

export function reviewWords({ reviewedBy }: Pick<MachineStanding, 'reviewedBy'>): string {
  return reviewedBy ? fill(WORDS.reviewed, { name: reviewedBy }) : WORDS.unreviewed
}
