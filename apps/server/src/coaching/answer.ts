import {
  type CoachContext,
  chatLineOf,
  HISTORY_LENGTH,
  runContextOf,
  type TranscriptRow,
  type TurnRecord,
  takeTurn,
} from '@lockstep/coach'
import { type ChatLine, type coachRequestSchema, requireRoomFor, startingAssistance } from '@lockstep/protocol'
import type { RunState } from '@lockstep/step-engine'
import type { z } from 'zod'
import { approvedMediaOf } from '../admin/media/registry.ts'
import { causeOf } from '../content/documents.ts'
import { type OpenRun, requireStored } from '../runs/open-run.ts'
import type { Site } from '../serve/site.ts'

/** No client's request id can start like this. */
const LAPSED = 'lapsed:'

type Request = z.output<typeof coachRequestSchema>

export type Coaching = Pick<Site, 'coach' | 'settingsOf' | 'report'> & Partial<Pick<Site, 'news'>>

/** A cue acts once. Sent again, it could outlast the permission that it came with. */
function withoutCue(row: TranscriptRow): ChatLine {
  return chatLineOf({ ...row, cue: null })
}

export async function commitTurn(
  { report, news }: Coaching,
  run: OpenRun,
  state: RunState,
  record: TurnRecord,
): Promise<void> {
  await run.store.coach.appendTurn(state, run.transcript.length, record)
  run.lastOwnLine = run.transcript.push(...record.rows)
  if (!record.escalation) return
  news?.emit('call-raised', { run })
  const what = record.escalation === 'distress' ? 'may be in distress' : 'has called for an instructor'
  report(`The trainee in run ${state.header.runId} ${what}. See: lockstep escalations list`)
}

/** Reads what other connections have added. */
export async function readNewLines({ store, transcript, state }: OpenRun): Promise<void> {
  transcript.push(...(await store.coach.transcript(state.header.runId, transcript.length)))
}

export type Chosen = Pick<Request, 'assistance' | 'mode' | 'persona' | 'plainLanguage'>

type Outlook = Pick<CoachContext, 'tenant' | 'escalation'>

/** What others can change between turns. */
async function outlookOf({ settingsOf }: Coaching, { store, state }: OpenRun): Promise<Outlook> {
  const [tenant, escalation] = await Promise.all([settingsOf(store), store.coach.escalationOf(state.header.runId)])
  return { tenant, escalation }
}

/** All that Tau would know for a turn that was taken now. */
export async function contextOf(
  coaching: Coaching,
  run: OpenRun,
  { assistance, mode, persona, plainLanguage }: Chosen,
  outlook?: Outlook,
): Promise<CoachContext> {
  const { store, transcript, state } = run
  const { kind } = state.header
  const standing = runContextOf(state)
  return {
    ...standing,
    mode,
    assistance: assistance ?? startingAssistance(kind, standing.layout),
    persona,
    plainLanguage,
    tenantId: store.tenantId,
    ...(outlook ?? (await outlookOf(coaching, run))),
    demoMode: store.isGuests,
    history: transcript.slice(-HISTORY_LENGTH),
  }
}

async function take(
  coaching: Coaching,
  run: OpenRun,
  request: Omit<Request, 'runId' | 'seq'>,
  outlook?: Outlook,
): Promise<TranscriptRow[]> {
  const { requestId, prompt, mode } = request
  const { store, state } = run
  const { coach } = coaching
  const commit = (record: TurnRecord): Promise<void> => commitTurn(coaching, run, state, record)
  const context = await contextOf(coaching, run, request, outlook)
  const own = mode === 'GUIDED_MEDIA' ? await approvedMediaOf(store.read) : []
  const content = own.length > 0 ? { ...coach.content, media: [...coach.content.media, ...own] } : coach.content
  return takeTurn({ ...coach, content }, { commit }, { requestId, prompt, context })
}

/** Show me belongs to the connection that asked for it, so any other ends it. */
async function catchUp(coaching: Coaching, run: OpenRun): Promise<void> {
  const { transcript } = run
  await readNewLines(run)
  if (transcript.at(-1)?.authority !== 'execute' || run.lastOwnLine === transcript.length) return
  await take(coaching, run, {
    requestId: `${LAPSED}${transcript.length}`,
    prompt: { trigger: 'shown', outcome: 'cancelled' },
    mode: 'TEXT',
    persona: 'supportive',
    plainLanguage: false,
  })
}

/** The conversation so far, for the connection that plays the run from now on. */
export async function resume(coaching: Coaching, run: OpenRun): Promise<ChatLine[]> {
  // Actions must still get through, and the next turn tries again.
  await catchUp(coaching, run).catch((error: unknown) => coaching.report(`A turn was not saved: ${causeOf(error)}`))
  return conversationOf(run)
}

export function conversationOf({ transcript }: OpenRun): ChatLine[] {
  return transcript.map(withoutCue)
}

/** What a device needs to carry the conversation on by itself. A language model's troubles stay here. */
export function historyOf({ transcript }: OpenRun): TranscriptRow[] {
  const unsaid = { author: '', guardRejection: null, modelFailure: null, cue: null }
  return transcript.slice(-HISTORY_LENGTH).map((row) => ({ ...row, ...unsaid }))
}

/** Answers from the run as the server has scored it. The client's word is taken only for its actions and its settings. */
export async function answer(coaching: Coaching, run: OpenRun, request: Request): Promise<ChatLine[]> {
  const { requestId, seq, prompt } = request
  const { transcript } = run
  const lines = transcript.length
  const [outlook] = await Promise.all([outlookOf(coaching, run), catchUp(coaching, run)])
  const answered = transcript.filter((row) => row.requestId === requestId)
  if (answered.length > 0) return answered.map(withoutCue)
  const last = transcript.at(-1)
  // The client is reporting the end of a Show me that the server has ended already.
  if (prompt.trigger === 'shown' && last?.requestId.startsWith(LAPSED)) return [withoutCue(last)]
  requireStored(run, seq)
  requireRoomFor(prompt, transcript.length)
  // Another connection's turn may have raised a call since the outlook was read.
  return (await take(coaching, run, request, transcript.length === lines ? outlook : undefined)).map(chatLineOf)
}
