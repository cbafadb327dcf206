import type { PersonRecord } from '@lockstep/protocol/records'
import { authorisationWords, certificationWords, checkWords, dueWords } from '../standing-words.ts'
import { WORDS } from '../words.ts'
import { facts, fine, html, link, type Markup, type Piece, table } from './html.ts'
import { type Letterhead, madeLine, sheet } from './paper.ts'
import { SUMS_FILE } from './zip.ts'

const { columns, fields, pack } = WORDS

export interface Contents {
  whose: string
  people: { record: PersonRecord; path: string }[]
  procedures: { title: string; hash: string; isCurrent: boolean; path: string }[]
  tables: { title: string; path: string }[]
}

function personRows({ record, path }: Contents['people'][number]): Piece[][] {
  const { person, machines, due } = record
  const who = [link(path, person.name), fine(person.number), fine(certificationWords(record))]
  const results = machines.map((machine) => [
    machine.title,
    [WORDS.results[machine.simulator.result], fine(machine.simulator.signOff ? pack.signedOff : WORDS.states.unsigned)],
    checkWords(machine.handsOn.find(({ passed }) => !passed) ?? machine.handsOn[0]),
    authorisationWords(record, machine),
  ])
  const owing = due.map((one) => fine(dueWords(one)))
  return (results.length > 0 ? results : [['', WORDS.results.none, '', '']]).map((cells, i) => [
    i === 0 && who,
    ...cells,
    i === 0 && owing,
  ])
}

/** The page that an auditor opens first. */
export function indexSheet(head: Letterhead, { whose, people, procedures, tables }: Contents): Markup {
  const heads = [columns.name, columns.machine, fields.simulator, fields.handsOn, fields.authorisation, columns.due]
  const versions = procedures.map(({ title, hash, isCurrent, path }) => [
    link(path, title),
    isCurrent ? WORDS.paper.current : WORDS.paper.earlier,
    fine(hash),
  ])
  const particulars = facts([
    [columns.organisation, head.organisation],
    [pack.scope, whose],
    [pack.people, String(people.length)],
  ])
  return sheet(
    head,
    pack.title,
    whose,
    html`${fine(madeLine(head))}${particulars}<p>${pack.about}</p>
<p class="notice">${WORDS.limit} ${WORDS.counting}</p>
<h2>${pack.people}</h2>${people.length > 0 ? table(heads, people.flatMap(personRows), 'people') : html`<p>${pack.noPeople}</p>`}
${versions.length > 0 && html`<h2>${pack.procedures}</h2>${table([columns.job, WORDS.paper.version, columns.hash], versions)}`}
<h2>${pack.files}</h2>
<ul><li>${pack.tables}: ${tables.map(({ path, title }, i) => [i > 0 && ', ', link(path, title)])}.</li>
<li>${pack.runFiles}</li>
<li>${link(SUMS_FILE, SUMS_FILE)}: ${pack.manifest}</li></ul>`,
  )
}
