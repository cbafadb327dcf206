import type { DeviceTurn, TranscriptRow } from '@lockstep/coach'
import { type CoachPort, joinLines } from '@lockstep/coach-hud'
import { type ChatLine, Refusal, type TenantSettings } from '@lockstep/protocol'
import { isGuests, type RunRecord } from '../saving/outbox.ts'
import type { Recorder } from '../saving/recorder.ts'
import { noteStored, withTurn } from '../saving/transcripts.ts'
import { builtIn } from './built-in.ts'

/** Wi-Fi can drop with no word to the socket. A server that has not taken the log by now is not waited for. */
const PATIENCE_MS = 3000

/** A refusal is an answer too, but a guest whom the server has no room for is still coached. */
const isFinal = (error: unknown): boolean => error instanceof Refusal && error.code !== 'NO_ROOM'

type Request = Parameters<CoachPort['ask']>[0]

/** The server's turn, in the form in which this device would send it back. */
function copyOf({ requestId, prompt, seq }: Request, history: TranscriptRow[], atMs: number): DeviceTurn | null {
  const rows = history.filter((row) => row.requestId === requestId)
  const isDistress = rows.some(({ messageClass }) => messageClass === 'DISTRESS')
  const escalation = isDistress ? 'distress' : prompt.trigger === 'instructor' ? 'help' : null
  return rows.length > 0 ? { requestId, seq, atMs, rows, escalation, audit: [], unanswered: false } : null
}

/** Tau on the server when it can be reached, and otherwise Tau on this device. */
export function coachPortOf(record: RunRecord, recorder: Recorder, tenant: () => TenantSettings): CoachPort {
  const { scenario, header } = record
  const { link, log, saving } = recorder

  async function askServer(request: Request): Promise<ChatLine[]> {
    const answer = await link.askWithHistory(request)
    const history = answer.history as TranscriptRow[]
    // The server has the turn, so a device that cannot keep a copy still shows it.
    await noteStored(header.runId, (kept) => {
      const turn = copyOf(request, history, recorder.runTime())
      return { lines: joinLines(kept.lines, answer.lines), history, ...(turn && { turns: withTurn(kept, turn) }) }
    }).catch(() => {})
    return answer.lines
  }

  async function isServerThere(): Promise<boolean> {
    if (saving.getState().unreachable) return false
    const late = new Promise<boolean>((done) => setTimeout(done, PATIENCE_MS, false))
    const answered = link.flush().then(
      () => true,
      (error: unknown) => isFinal(error),
    )
    return Promise.race([answered, late])
  }

  return {
    async ask(request) {
      const wasThere = await isServerThere()
      try {
        if (wasThere) return await askServer(request)
      } catch (error) {
        if (isFinal(error)) throw error
        saving.setState(error instanceof Refusal ? { refusal: error.message } : { unreachable: true })
      }
      const onDevice = await builtIn()
      if (!onDevice && !wasThere) return askServer(request)
      if (!onDevice) throw new Error('Tau cannot be reached')
      // A reply is of no use without the actions that it answers.
      await recorder.written()
      const rows = await onDevice.tau.answer({
        ...{ scenario, header, request, actions: log, atMs: recorder.runTime() },
        ...{ tenant: tenant(), isGuest: isGuests(record) },
      })
      if (!Array.isArray(rows)) throw new Refusal(rows.code, rows.message)
      if (rows.length > 0) saving.setState({ behind: true })
      link.push()
      return rows
    },
  }
}
