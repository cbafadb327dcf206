import { proofsOf } from '../machine/fitted-content.ts'
import { namesAt } from '../machine/names.ts'
import { lockoutOf } from '../machine/traits.ts'
import { fill } from '../sentences.ts'
import { type Brief, button, type Draft, isTerse, say } from './draft.ts'
import { partsFor } from './focus.ts'

/** Critiques the lockout once the trainee has declared the machine safe. Even with no gap, Tau does not say that it is. */
export function review(brief: Brief): Draft {
  const { content, context } = brief
  const { layout, unmetGoals } = context
  const gaps = lockoutOf(layout).filter(({ goal, part }) =>
    unmetGoals.some((unmet) => unmet.goal === goal && unmet.part === part),
  )
  const [first] = gaps
  if (!first) return { text: say(brief, 'review-clear', { proofs: proofsOf(content, layout) }) }
  const named = gaps
    .slice(0, isTerse(context) ? 1 : 2)
    .map(({ goal, part }) => fill(content.ideas[goal].gap, namesAt(content, layout, part)))
  return {
    text: say(brief, 'review-gap', { gaps: [...new Set(named)].join(' ') }),
    offers: [button(brief, 'review')],
    remember: { subject: { kind: 'hint', goal: first, parts: partsFor(brief, first), bridge: '', asked: false } },
  }
}
