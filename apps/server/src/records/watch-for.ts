import { type Goal, type GoalType, type Layout, type PartKind, partName } from '@lockstep/step-engine'
import { WORDS } from './words.ts'

/** What is done at each lock point in turn, in the order that it is done there. */
const SECURING: readonly GoalType[] = ['hasped', 'covered', 'locked', 'keyKept', 'tagged', 'tugged']

/** The words for what is done to these name them already. */
const UNNAMED: readonly PartKind[] = ['person', 'fixture', 'box']

/** Neighbours that can be told as one. Nothing else changes places, since the order of a step is what makes it safe. */
function stretchesOf(goals: readonly Goal[]): Goal[][] {
  const stretches: Goal[][] = []
  const sortOf = ({ goal }: Goal): string => (SECURING.includes(goal) ? 'securing' : goal)
  for (const [i, goal] of goals.entries()) {
    const before = goals[i - 1]
    if (before && sortOf(before) === sortOf(goal)) stretches.at(-1)?.push(goal)
    else stretches.push([goal])
  }
  return stretches.map((stretch) => stretch.toSorted((a, b) => SECURING.indexOf(a.goal) - SECURING.indexOf(b.goal)))
}

/** A step's goals as an observer would see them done. */
export function watchFor(layout: Layout, goals: readonly Goal[]): string {
  const lines = stretchesOf(goals).map((stretch) => {
    const ids = [...new Set(stretch.map(({ part }) => part))]
    const parts = layout.parts.filter(({ id, kind }) => ids.includes(id) && !UNNAMED.includes(kind))
    const isKey = parts.some((part) => 'model' in part && part.model === 'raise-key')
    const acts = [...new Set(stretch.map(({ goal }) => (goal === 'loweredAgain' && isKey ? 'letGo' : goal)))]
      .map((act) => WORDS.watchFor[act])
      .map((words, i) => (i === 0 ? words : words.replace(/^./, (first) => first.toLowerCase())))
    const names = ids
      .filter((id) => parts.some((part) => part.id === id))
      .map((id) => (/\d/.test(id) && partName(layout, id).endsWith(id) ? id : partName(layout, id)))
    return `${acts.join('; ')}${names.length > 0 ? ` (${names.join(', ')})` : ''}.`
  })
  return lines.join(' ')
}
