import { type Authority, canShowMe, type Offer, type Prompt } from '@lockstep/protocol'
import { partName } from '@lockstep/step-engine'
import type { ReplyName } from '../content.ts'
import { nameOf } from '../machine/names.ts'
import type { Memory } from '../memory.ts'
import { lowerFirst } from '../sentences.ts'
import { permits } from '../settings/authority.ts'
import { type Brief, button, type Draft, say } from './draft.ts'
import { goalBehind, stepOf } from './focus.ts'
import { startPlan } from './plan.ts'

export type Switch = Extract<Prompt, { trigger: 'authority' | 'shown' }> | { trigger: 'proceed' }

/** Every switch starts from here, so nothing that the last mode allowed is carried over. */
export const ONLY_ASK = { authority: 'ask', demonstration: null, plan: null } as const satisfies Partial<Memory>

export function refuse(brief: Brief, wanted: Authority, reply: ReplyName, remember: Partial<Memory> = ONLY_ASK): Draft {
  return { text: say(brief, reply), remember, refusal: { type: 'authority-refused', detail: `${wanted}: ${reply}` } }
}

function stepToShow({ context }: Brief): string | undefined {
  const { kind, nextGoal, layout, ended } = context
  return nextGoal && !ended && canShowMe(kind, context) ? stepOf(layout, nextGoal) : undefined
}

export function whatWentWrong(brief: Brief): Draft {
  const { content, context, memory } = brief
  const failure = permits(memory.authority, 'read-run') ? context.lastFailure : null
  if (!failure) return { text: say(brief, 'debug-none'), offers: [button(brief, 'hint')] }
  const { what, why } = content.setbacks[failure.code]
  const cause = `${what} ${why}`
    .replace('{{part}}', partName(context.layout, failure.part))
    .replace('{{missed}}', failure.direction ? content.directions[failure.direction].missed : '')
    .replace(': .', '.')
  const goal = goalBehind(brief, failure)
  return {
    text:
      context.persona === 'strict'
        ? cause
        : say(brief, 'debug-cause', { cause, part: nameOf(context.layout, failure.part) }),
    cue: { type: 'ghost', seq: failure.seq },
    offers: [button(brief, 'hint')],
    remember: { subject: goal ? { kind: 'hint', goal, parts: [goal.part], bridge: '', asked: false } : null },
  }
}

export function proceedOffers({ content }: Brief): Offer[] {
  return [
    { label: content.buttons.proceed, prompt: { trigger: 'proceed' } },
    { label: content.buttons.cancel, prompt: { trigger: 'shown', outcome: 'cancelled' } },
  ]
}

function propose(brief: Brief): Draft {
  const step = stepToShow(brief)
  if (!step) return refuse(brief, 'execute', brief.context.ended ? 'run-over' : 'no-show-me')
  const words = brief.context.layout.words.steps[step]
  return {
    text: say(brief, 'propose', { title: lowerFirst(words?.title ?? step) }),
    offers: proceedOffers(brief),
    remember: { authority: 'execute', demonstration: { step, started: false } },
  }
}

function enter(brief: Brief, authority: Authority): Draft {
  const entered = { ...brief, memory: { ...brief.memory, ...ONLY_ASK, authority } }
  const OPENINGS: Record<Authority, (brief: Brief) => Draft> = {
    ask: () => ({ text: say(brief, 'back-to-ask') }),
    plan: startPlan,
    debug: whatWentWrong,
    execute: propose,
  }
  const draft = OPENINGS[authority](entered)
  return { ...draft, remember: { ...ONLY_ASK, authority, ...draft.remember } }
}

/** Authority changes here and by a button only. Typed words never reach this. */
export function switchAuthority(brief: Brief, prompt: Switch): Draft {
  const { demonstration } = brief.memory
  if (prompt.trigger === 'shown') {
    const outcome = demonstration?.started ? prompt.outcome : 'cancelled'
    return { text: say(brief, `shown-${outcome}`), remember: ONLY_ASK }
  }
  const wanted = prompt.trigger === 'authority' ? prompt.to : 'execute'
  if (demonstration?.started) return refuse(brief, wanted, 'stop-first', {})
  if (prompt.trigger === 'authority') return enter(brief, wanted)
  // The trainee agreed to one step. If the run has moved on since, that agreement has lapsed.
  if (!demonstration || demonstration.step !== stepToShow(brief)) return refuse(brief, wanted, 'not-offered')
  return {
    text: say(brief, 'demonstrating'),
    cue: { type: 'demonstrate', step: demonstration.step },
    remember: { demonstration: { ...demonstration, started: true } },
  }
}
