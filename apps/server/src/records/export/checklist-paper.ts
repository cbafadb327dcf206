import type { Person } from '@lockstep/protocol/people'
import { type ChecklistItem, type Course, ITEM_RESULTS } from '@lockstep/protocol/records'
import { SITE_ITEM } from '../courses.ts'
import { versionOf } from '../standing-words.ts'
import { fill, WORDS } from '../words.ts'
import { facts, fine, html, type Markup, table } from './html.ts'
import { type Letterhead, sheet } from './paper.ts'

const { checklist: SAID, columns, states } = WORDS
const BOX = html`<span class="box"></span>`
const MARKS = ITEM_RESULTS.map((result) => WORDS.items[result])
const BOXES = MARKS.map(() => BOX)
/** A real machine may have energy that the simulator's has not. */
const SPARE_POINTS = 2

const itemOf = ({ title, detail }: ChecklistItem): Markup => html`<b>${title}</b>${fine(detail)}`

/** What an observer takes to the real machine. With nobody named, the name is left to be written in. */
export function checklistSheet(
  head: Letterhead,
  course: Course,
  job: Course['jobs'][number],
  person: Person | null,
): Markup {
  const spare = Array.from({ length: SPARE_POINTS }, () => ({ id: '', title: SAID.otherPoint, detail: '\u00a0' }))
  const blanks = (...labels: string[]): [string, null][] => labels.map((label) => [label, null])
  const particulars = facts(
    [
      [columns.name, person?.name],
      [columns.number, person?.number],
      ...blanks(columns.heldOn, columns.realMachine, SAID.siteProcedure, columns.observer),
    ],
    'form',
  )
  const points = [...job.points, ...spare].map((point) => [itemOf(point), '', ...BOXES])
  const steps = [SITE_ITEM, ...job.steps].map((step) => [itemOf(step), ...BOXES])
  return sheet(
    head,
    SAID.title,
    person?.name ?? '',
    html`${fine(fill(SAID.from, { machine: course.title, job: job.title, version: versionOf(course.hash) }))}
${particulars}
<p class="notice"><b>${SAID.warning}</b></p>
<h2>${SAID.points}</h2>${table([SAID.point, SAID.realPoint, ...MARKS], points, 'ticks points')}
<h2>${SAID.steps}</h2>${table([SAID.step, ...MARKS], steps, 'ticks')}
<div class="closing"><h2>${columns.result}</h2>
<p>${BOX} ${states.passed} &emsp; ${BOX} ${states.notPassed}</p>${fine(SAID.rule)}
${facts(blanks(SAID.remarks), 'form wide')}${facts(blanks(SAID.signature, columns.date), 'form')}
${fine(SAID.after)}</div>`,
  )
}
