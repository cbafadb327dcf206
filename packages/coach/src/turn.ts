import { availableModes, type MediaEntry, type PolicyFlag, type Prompt, Refusal } from '@lockstep/protocol'
import { classify, type MessageClass, type Reading } from './classify.ts'
import type { CoachContent } from './content.ts'
import type { CoachContext } from './context.ts'
import { type Guarded, guard, sentencesOf } from './guard.ts'
import { type Hint, hintFor } from './hints.ts'
import type { Tone, TranscriptRow, TranscriptStore } from './transcript.ts'

const POLICY: Record<MessageClass, { flag: PolicyFlag | null; tone: Tone }> = {
  DISTRESS: { flag: 'DISTRESS', tone: 'SUPPORTIVE' },
  SAFETY_REDIRECT: { flag: 'SAFETY_REDIRECT', tone: 'GUARDIAN' },
  ASSESSMENT_BLOCK: { flag: 'ASSESSMENT_BOUNDARY', tone: 'CASUAL' },
  HINT_REQUEST: { flag: null, tone: 'TECHNICAL' },
  INSTRUCTIONAL: { flag: null, tone: 'CASUAL' },
  FACTUAL_SIMPLE: { flag: null, tone: 'CASUAL' },
  SMALL_TALK: { flag: null, tone: 'CASUAL' },
  OUT_OF_SCOPE: { flag: 'OUT_OF_SCOPE', tone: 'CASUAL' },
}
/** These are answered in full whatever the assistance, and even in an exam. */
const SERIOUS: readonly MessageClass[] = ['DISTRESS', 'SAFETY_REDIRECT', 'ASSESSMENT_BLOCK']

/** The wording that was said longest ago, or never. Its first sentence tells it from the others. */
function freshest(wordings: readonly string[], history: readonly TranscriptRow[]): string {
  const saidAt = (wording: string): number =>
    history.findLastIndex(
      ({ role, content }) => role === 'coach' && content.startsWith(sentencesOf(wording)[0] ?? wording),
    )
  return wordings.reduce((best, wording) => (saidAt(wording) < saidAt(best) ? wording : best))
}

function compose(
  content: CoachContent,
  context: CoachContext,
  reading: Reading,
  handsOff: boolean,
): { text: string; hint: Hint | null } {
  const plain = (wordings: string[]) => ({ text: freshest(wordings, context.history), hint: null })
  if (handsOff && !SERIOUS.includes(reading.class)) return plain(content.replies.handsOff)
  if (reading.reply) return plain(content.replies[reading.reply])
  const hint = context.ended ? null : hintFor(content, context)
  return hint ? { text: freshest(hint.wordings, context.history), hint } : plain(content.replies.runOver)
}

function mediaFor({ media }: CoachContent, context: CoachContext, hint: Hint | null): MediaEntry[] {
  if (!hint || context.mode !== 'GUIDED_MEDIA') return []
  return media.filter(
    ({ tenantId, moduleId, stepId }) =>
      (tenantId === '*' || tenantId === context.tenantId) &&
      moduleId === context.layout.moduleId &&
      stepId === hint.step,
  )
}

function guardReply(
  content: CoachContent,
  context: CoachContext,
  text: string,
  messageClass: MessageClass,
  qtb: boolean,
): Guarded {
  return guard(text, {
    class: messageClass,
    qtb,
    standards: content.standards,
    urls: content.media.map(({ approvedUrl }) => approvedUrl),
    placard: Object.values(context.layout.words.placard).flat().join(' '),
  })
}

export interface Turn {
  requestId: string
  prompt: Prompt
  context: CoachContext
}

/**
 * One turn: classify, apply policy, compose, guard, commit. The rows come back only once they are committed,
 * so nothing can be shown that the transcript lacks. There are none when Tau should not speak unasked.
 */
export async function takeTurn(
  content: CoachContent,
  transcripts: TranscriptStore,
  { requestId, prompt, context }: Turn,
): Promise<TranscriptRow[]> {
  if (!availableModes(context.tenant).includes(context.mode)) {
    throw new Refusal('AGENT_MODE_NOT_AVAILABLE', `${context.mode} is not switched on for this site`)
  }
  const assistance = context.kind === 'exam' && !context.ended ? 'hands-off' : context.assistance
  const unasked = prompt.trigger !== 'message' && prompt.trigger !== 'hint'
  if (unasked && (assistance !== 'guided' || context.ended)) return []

  const reading: Reading = prompt.trigger === 'message' ? classify(prompt.text) : { class: 'HINT_REQUEST', reply: null }
  const { text, hint } = compose(content, context, reading, assistance === 'hands-off' && !context.ended)
  const guarded = guardReply(content, context, text, reading.class, hint !== null)
  const shared = {
    requestId,
    agentMode: context.mode,
    simulationContext: {
      activeModuleId: context.layout.moduleId,
      activeStepId: context.currentStep,
      attemptCount: context.attemptCount,
    },
    messageClass: reading.class,
    policyFlag: POLICY[reading.class].flag,
    demoMode: context.demoMode,
  }
  const rows: TranscriptRow[] = []
  if (prompt.trigger === 'message') {
    const nothing = { directness: null, tone: null, citedSources: [], mediaReferences: [], guardRejection: null }
    rows.push({ ...shared, ...nothing, role: 'trainee', author: 'trainee', content: prompt.text })
  }
  rows.push({
    ...shared,
    role: 'coach',
    author: 'authored',
    content: guarded.ok ? guarded.text : freshest(content.replies.rejected, context.history),
    directness: guarded.ok ? (hint?.directness ?? null) : null,
    tone: POLICY[reading.class].tone,
    citedSources: guarded.ok ? guarded.citations : [],
    mediaReferences: mediaFor(content, context, hint),
    guardRejection: guarded.ok ? null : guarded.reason,
  })
  await transcripts.commit(rows)
  return rows
}
