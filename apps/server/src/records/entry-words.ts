import type { Entry, ItemResult, Signature } from '@lockstep/protocol/records'
import { dayOf } from './dates.ts'
import { fill, WORDS } from './words.ts'

const { entry: SAID, states } = WORDS

function gist(entry: Entry): string[] {
  switch (entry.kind) {
    case 'sign-off': {
      const jobs = entry.jobs.map(({ title, runId }) =>
        runId ? title : `${title} (${states.overridden.toLowerCase()})`,
      )
      return [fill(SAID['sign-off'], { ...entry, jobs: jobs.join('; ') })]
    }
    case 'override': {
      const [result, original] = [
        WORDS.results[entry.passed ? 'passed' : 'failed'],
        WORDS.results[entry.original.result],
      ]
      return [fill(SAID.override, { ...entry, job: entry.jobTitle, result, original })]
    }
    case 'hands-on': {
      const marked = (result: ItemResult): string[] =>
        entry.checked.filter((item) => item.result === result).map(({ title }) => title)
      const listed = (wording: string, items: string[]): string[] =>
        items.length > 0 ? [fill(wording, { items: items.join('; ') })] : []
      const counts = { seen: marked('seen').length, items: entry.checked.length }
      const result = entry.passed ? states.passed : states.notPassed
      return [
        fill(SAID['hands-on'], { ...entry, ...counts, result, job: entry.jobTitle, day: dayOf(entry.heldOn) }),
        ...(entry.siteProcedure ? [fill(SAID.siteProcedure, { ...entry })] : []),
        ...listed(SAID.missed, marked('missed')),
        ...listed(SAID.skipped, marked('not-applicable')),
      ]
    }
    case 'authorisation':
      return [
        fill(SAID.authorisation, { ...entry, result: entry.authorized ? states.authorized : states.notAuthorized }),
        ...(entry.lacking.length > 0 ? [fill(SAID.lacking, { lacking: entry.lacking.join('; ') })] : []),
      ]
    case 'retraining':
      return [fill(SAID.retraining, { cause: WORDS.causes[entry.cause], machine: entry.machine ?? WORDS.anyMachine })]
    case 'retrained':
      return [fill(SAID.retrained, { ...entry, day: dayOf(entry.heldOn), lines: entry.lines.join(', ') })]
    case 'instruction':
    case 'electrical':
      return [fill(SAID[entry.kind], { ...entry, day: dayOf(entry.heldOn) })]
    case 'certification':
      return [fill(SAID.certification, { days: entry.trainingDates.map(dayOf).join(', ') })]
    case 'withdrawal':
      return [fill(SAID.withdrawal, { line: entry.withdraws })]
  }
}

/** The same words on screen, on paper and in a spreadsheet. */
export function wordsOf(entry: Entry): string {
  return [
    ...gist(entry),
    ...('reason' in entry && entry.reason ? [fill(SAID.reason, { ...entry })] : []),
    ...('remarks' in entry && entry.remarks ? [fill(SAID.remarks, { ...entry })] : []),
  ].join(' ')
}

export function signerOf({ signer: { name, renamedTo } }: Signature): string {
  return renamedTo ? `${name} (${fill(WORDS.renamed, { name: renamedTo })})` : name
}
