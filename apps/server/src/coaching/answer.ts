import {
  type CoachContent,
  chatLineOf,
  HISTORY_LENGTH,
  standingOf,
  type TranscriptRow,
  takeTurn,
} from '@lockstep/coach'
import { type ChatLine, type CoachRequest, DEFAULT_ASSISTANCE, Refusal } from '@lockstep/protocol'
import { layoutOf, viewOf } from '@lockstep/step-engine'
import { type OpenRun, requireStored } from '../runs/open-run.ts'

const MAX_TRANSCRIPT_LINES = 2000

/** Answers from the run as the server has scored it. The client's word is taken for nothing but its actions. */
export async function answer(
  content: CoachContent,
  run: OpenRun,
  { requestId, seq, mode, prompt }: CoachRequest,
): Promise<ChatLine[]> {
  const { store, state, transcript } = run
  const answered = transcript.filter((row) => row.requestId === requestId)
  if (answered.length > 0) return answered.map(chatLineOf)
  requireStored(run, seq)
  if (transcript.length >= MAX_TRANSCRIPT_LINES) {
    throw new Refusal(
      'TOO_MANY_REQUESTS',
      `A conversation holds ${MAX_TRANSCRIPT_LINES} lines at most; start a new run`,
    )
  }

  const commit = async (rows: TranscriptRow[]): Promise<void> => {
    await store.appendTranscript(state.header.runId, transcript.length, rows)
    transcript.push(...rows)
  }
  const context = {
    ...standingOf(viewOf(state)),
    layout: layoutOf(state.machine.scenario),
    kind: state.header.kind,
    ended: state.ending !== null,
    mode,
    assistance: DEFAULT_ASSISTANCE[state.header.kind],
    persona: 'supportive' as const,
    tenantId: store.tenantId,
    tenant: await store.settings(),
    demoMode: true,
    history: transcript.slice(-HISTORY_LENGTH),
  }
  return (await takeTurn(content, { commit }, { requestId, prompt, context })).map(chatLineOf)
}
