import { DIRECT_FROM_FAILURES, type Directness, type Offer } from '@lockstep/protocol'
import type { HintLadder, RecentError } from '@lockstep/step-engine'
import type { Qtb } from '../content.ts'
import { type Names, namesAt, nextSafeGoal, taskOf } from '../machine/names.ts'
import { fill } from '../sentences.ts'
import { type Brief, type Draft, freshest, isPlain, isTerse, qtbText, say, showMeOffers } from './draft.ts'
import { focusOf, partsFor, stepOf } from './focus.ts'
import { rungFor } from './ladders.ts'

type Wording = HintLadder[Directness][number]

export function directnessOf(failureCount: number): Directness {
  return failureCount === 0 ? 'orient' : failureCount < DIRECT_FROM_FAILURES ? 'nudge' : 'direct'
}

export function qtbOf([question, second, third]: Wording, names: Names, think = third ? second : null): Qtb {
  return { question: fill(question, names), think: think && fill(think, names), bridge: fill(third ?? second, names) }
}

/** Tone and persona choose the middle of a hint. Its question and its bridge are the same for all. */
function middleOf(brief: Brief, think: string | null, error: RecentError | undefined): string | null {
  const { asides } = brief.content
  const { persona, failureCount } = brief.context
  // The part, or the direction of a miss, is what the hint is for, so a think that holds it is never cut.
  const brisk = (isPlain(brief) || brief.memory.steered === 'TECHNICAL') && !think?.includes('{')
  if (persona === 'strict') return think ?? (failureCount === 0 && !brisk ? asides.challenge : null)
  const aside = error?.trend === 'closer' ? asides.closer : brief.tone === 'SUPPORTIVE' ? asides.gentle : null
  const kept = brisk ? null : think
  return (isTerse(brief.context) ? (kept ?? aside) : [aside, kept].filter(Boolean).join(' ')) || null
}

export function whereIsOffer({ content }: Brief, parts: string[]): Offer {
  return { label: content.buttons.whereIs, whereIs: parts }
}

function freshWording(brief: Brief, wordings: Wording[], names: Names, error?: RecentError): [Wording, Qtb] {
  const said = wordings.map((wording): [Wording, Qtb] => [
    wording,
    qtbOf(wording, names, middleOf(brief, wording.length > 2 ? wording[1] : null, error)),
  ])
  return freshest(said, ([, qtb]) => qtbText(qtb), brief.context.history)
}

/** A co-worker is waiting for an answer, which matters more than the next task. */
function hintOnRequest(brief: Brief, { by, about }: NonNullable<Brief['context']['request']>): Draft {
  const { content, context } = brief
  const directness = directnessOf(context.failureCount)
  const { topic, ...ladder } = content.requests[about]
  const [, qtb] = freshWording(brief, ladder[directness], namesAt(content, context.layout, by))
  return { text: qtbText(qtb), qtb, directness, remember: { subject: { kind: 'topic', topic, asked: false } } }
}

export function hint(brief: Brief): Draft {
  const { content, context, memory } = brief
  const { layout, unmetGoals, request } = context
  const focus = focusOf(brief)
  if (!focus) return { text: say(brief, 'run-over') }

  const { error, goal } = focus
  if (request && !error) return hintOnRequest(brief, request)
  const directness = directnessOf(context.failureCount)
  const at = (error ?? goal).part
  const next = nextSafeGoal(layout, unmetGoals)
  const names = {
    ...namesAt(content, layout, at, unmetGoals),
    ...(error?.direction ? content.directions[error.direction] : content.terms.noDirection),
    next: taskOf(content, layout, next),
  }
  const { wordings } = rungFor(content, layout, error?.code ?? goal.goal, at, directness)
  const [wording, qtb] = freshWording(brief, wordings, names, error)
  const parts = next && wording.join().includes('{next}') ? partsFor(brief, next) : focus.parts
  const again = memory.subject?.kind === 'hint' && memory.subject.goal.goal === goal.goal
  const pointing = context.kind === 'learn' || directness === 'direct'
  return {
    text: qtbText(qtb),
    qtb,
    directness,
    offers: [
      ...(pointing ? [whereIsOffer(brief, parts)] : []),
      ...(again || directness === 'direct' ? showMeOffers(brief) : []),
    ],
    about: { step: stepOf(layout, goal) ?? context.currentStep },
    remember: { subject: { kind: 'hint', goal, parts, bridge: qtb.bridge, asked: true } },
  }
}
