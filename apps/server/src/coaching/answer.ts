import {
  chatLineOf,
  HISTORY_LENGTH,
  runContextOf,
  type TranscriptRow,
  type TurnRecord,
  takeTurn,
} from '@lockstep/coach'
import { type ChatLine, type coachRequestSchema, Refusal, startingAssistance } from '@lockstep/protocol'
import type { z } from 'zod'
import { approvedMediaOf } from '../admin/media/registry.ts'
import { causeOf } from '../content/documents.ts'
import { type OpenRun, requireStored } from '../runs/open-run.ts'
import type { Site } from '../serve/site.ts'
import { allowanceOf } from './flood-limit.ts'

/** There is room past the limit, so that a full transcript shuts out neither Stop nor a call for help. */
const MAX_LINES = { turn: 2000, stop: 2050, help: 2100 }
/** No client's request id can start like this. */
const LAPSED = 'lapsed:'

type Request = z.output<typeof coachRequestSchema>

type Coaching = Pick<Site, 'coach' | 'settingsOf' | 'report'>

/** A cue acts once. Sent again, it could outlast the permission that it came with. */
function withoutCue(row: TranscriptRow): ChatLine {
  return chatLineOf({ ...row, cue: null })
}

async function take(
  { coach, settingsOf, report }: Coaching,
  run: OpenRun,
  { requestId, prompt, assistance, mode, persona, plainLanguage }: Omit<Request, 'runId' | 'seq'>,
): Promise<TranscriptRow[]> {
  const { store, transcript, state } = run
  const { runId, kind } = state.header
  const commit = async (record: TurnRecord): Promise<void> => {
    await store.coach.appendTurn(state, transcript.length, record)
    run.lastOwnLine = transcript.push(...record.rows)
    if (!record.escalation) return
    const what = record.escalation === 'distress' ? 'may be in distress' : 'has called for an instructor'
    report(`The trainee in run ${runId} ${what}. See: lockstep escalations list`)
  }
  const standing = runContextOf(state)
  const context = {
    ...standing,
    mode,
    assistance: assistance ?? startingAssistance(kind, standing.layout),
    persona,
    plainLanguage,
    tenantId: store.tenantId,
    tenant: await settingsOf(store),
    demoMode: store.isGuests,
    escalation: await store.coach.escalationOf(runId),
    history: transcript.slice(-HISTORY_LENGTH),
  }
  const own = mode === 'GUIDED_MEDIA' ? await approvedMediaOf(store.read) : []
  const content = own.length > 0 ? { ...coach.content, media: [...coach.content.media, ...own] } : coach.content
  return takeTurn({ ...coach, content }, { commit }, { requestId, prompt, context })
}

/** Reads what other connections have added. Show me belongs to the one that asked for it, so any other ends it. */
async function catchUp(coaching: Coaching, run: OpenRun): Promise<void> {
  const { store, transcript } = run
  transcript.push(...(await store.coach.transcript(run.state.header.runId, transcript.length)))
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

/** Answers from the run as the server has scored it. The client's word is taken only for its actions and its settings. */
export async function answer(coaching: Coaching, run: OpenRun, request: Request): Promise<ChatLine[]> {
  const { requestId, seq, prompt } = request
  const { transcript } = run
  await catchUp(coaching, run)
  const answered = transcript.filter((row) => row.requestId === requestId)
  if (answered.length > 0) return answered.map(withoutCue)
  const last = transcript.at(-1)
  // The client is reporting the end of a Show me that the server has ended already.
  if (prompt.trigger === 'shown' && last?.requestId.startsWith(LAPSED)) return [withoutCue(last)]
  requireStored(run, seq)
  if (transcript.length >= MAX_LINES[allowanceOf(prompt)])
    throw new Refusal('TOO_MANY_REQUESTS', `A conversation holds ${MAX_LINES.turn} lines at most; start a new run`)
  return (await take(coaching, run, request)).map(chatLineOf)
}
