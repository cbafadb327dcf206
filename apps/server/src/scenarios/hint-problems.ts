import { type CoachContent, hintsFor, ownAnswersFor, rejectionOf } from '@lockstep/coach'
import { type Layout, layoutOf, type Problem, type Scenario, thresholdIn } from '@lockstep/step-engine'

type Form = NonNullable<Parameters<typeof rejectionOf>[3]>

const SENTENCES: Record<Form, string> = {
  hint: 'a hint has two to four sentences',
  answer: 'an answer has three sentences at most',
  explanation: 'its question, think and answer must come to between four and eight sentences',
}

/** What the guard's reasons mean to an author. */
const MENDS: Record<string, string> = {
  markup: 'it has markup; take out any <, ` or #',
  tolerance: 'it has a measurement that is not on the placard; take the figure out',
  'all-clear': 'it says that the machine is safe; say how to find out instead',
  standard: 'it cites a standard that is not in standards.yaml; take the citation out',
  media: 'it names a video or diagram; take that out',
  shape: 'it must open with a question, and end with something to do',
}

function troubleWith(content: CoachContent, layout: Layout, text: string, form: Form): string | undefined {
  const [slot] = /\{\w+\}/.exec(text) ?? []
  if (slot) return `${slot} is not a placeholder; use {part}, or write the name out`
  const reason = rejectionOf(content, layout, text, form)
  return reason === null ? undefined : (MENDS[reason] ?? SENTENCES[form])
}

/** A shared hint can be spoilt only by a name that is put into it. */
function nameToBlame(content: CoachContent, layout: Layout, part: string, text: string): PropertyKey[] {
  const names = Object.entries(layout.words.parts).filter(([, { name }]) =>
    text.toLowerCase().includes(name.toLowerCase()),
  )
  const [id = part] =
    names.find(([, { name }]) => troubleWith(content, layout, `What of ${name} here? Look.`, 'hint')) ?? []
  return ['messages', 'en', 'parts', id, 'name']
}

function* jobProblems(
  content: CoachContent,
  scenario: Scenario,
  layout: Layout,
  seen: Set<string>,
): Generator<Problem> {
  const givenAway = thresholdIn(scenario)
  for (const { about, part, text, own } of hintsFor(content, layout)) {
    if (seen.has(text)) continue
    seen.add(text)
    const trouble = troubleWith(content, layout, text, 'hint')
    const message = `${about} would have no hint, since Tau may not say "${text}": ${trouble}`
    if (trouble) yield { path: own ?? nameToBlame(content, layout, part, text), message }
    // The scenario's own words are searched for thresholds with its labels.
    const leak = !own && givenAway(text)
    if (leak) yield { path: ['thresholds'], message: `in the hint "${text}", ${leak}; choose another figure` }
  }
  for (const { form, text, own } of ownAnswersFor(content, layout)) {
    const trouble = troubleWith(content, layout, text, form)
    if (trouble) yield { path: own, message: `Tau may not give this ${form}: ${trouble}` }
  }
}

/** Composes all that Tau could say of this machine. Each place in the file is named once. */
export function hintProblems(content: CoachContent, scenario: Scenario): Problem[] {
  const seen = new Set<string>()
  const all = scenario.jobs.flatMap(({ id }) => [...jobProblems(content, scenario, layoutOf(scenario, id), seen)])
  return [...Map.groupBy(all, ({ path }) => path.join()).values()].flatMap((problems) => problems.slice(0, 1))
}
