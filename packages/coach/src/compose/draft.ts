import { canShowMe, type Directness, type Offer, type SceneCue } from '@lockstep/protocol'
import type { CoachContent, Qtb, ReplyName } from '../content.ts'
import type { CoachContext } from '../context.ts'
import type { Memory } from '../memory.ts'
import { fill, sentencesOf } from '../sentences.ts'
import type { Tone } from '../settings/tone.ts'
import type { AuditEvent, TranscriptRow } from '../transcript.ts'

/** What every composer works from. */
export interface Brief {
  content: CoachContent
  context: CoachContext
  memory: Memory
  tone: Tone
}

/** A reply before the guard has seen it. */
export interface Draft {
  text: string
  qtb?: Qtb
  directness?: Directness
  offers?: Offer[]
  cue?: SceneCue
  /** What guided media would go with it. */
  about?: { step: string } | { topic: string }
  remember?: Partial<Memory>
  refusal?: AuditEvent
  unanswered?: true
}

export function qtbText({ question, think, bridge }: Qtb): string {
  const opening = [question, think].filter(Boolean).join(' ')
  // A conclusion of several sentences is easier to find as a paragraph of its own.
  return `${opening}${sentencesOf(bridge).length > 1 ? '\n\n' : ' '}${bridge}`.trim()
}

/** The wording that was said longest ago, or never. Its first sentence tells it from the others. */
export function freshest<T>(
  wordings: readonly T[],
  textOf: (wording: T) => string,
  history: readonly TranscriptRow[],
): T {
  const saidAt = (wording: T): number => {
    const opening = sentencesOf(textOf(wording))[0] ?? ''
    const bridge = sentencesOf(textOf(wording)).at(-1)
    // A language model rewords a hint's opening, but never its bridge.
    return history.findLastIndex(
      ({ role, content, qtb }) => role === 'coach' && (content.startsWith(opening) || qtb?.bridge === bridge),
    )
  }
  return wordings.reduce((best, wording) => (saidAt(wording) < saidAt(best) ? wording : best))
}

/** The strict persona and a spoken reply get three sentences at most. */
export function isTerse({ persona, mode }: CoachContext): boolean {
  return persona === 'strict' || mode === 'LIVE_CONVERSATIONAL'
}

export function isPlain({ context, memory }: Brief): boolean {
  return context.plainLanguage ?? memory.plain
}

export function say(
  { content, context }: Brief,
  name: ReplyName,
  names: Record<string, string | undefined> = {},
): string {
  const wordings = (context.persona === 'strict' && content.strictReplies[name]) || content.replies[name]
  return freshest(
    wordings.map((wording) => fill(wording, names)),
    (text) => text,
    context.history,
  )
}

export function button(
  { content }: Brief,
  name: 'hint' | 'instructor' | 'review' | 'plan' | 'debug' | 'execute',
): Offer {
  const isAuthority = name === 'plan' || name === 'debug' || name === 'execute'
  return { label: content.buttons[name], prompt: isAuthority ? { trigger: 'authority', to: name } : { trigger: name } }
}

export function showMeOffers(brief: Brief): Offer[] {
  return canShowMe(brief.context.kind, brief.context) ? [button(brief, 'execute')] : []
}
