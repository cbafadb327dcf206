import type { DeviceTurn, TranscriptRow } from '@lockstep/coach'
import { joinLines, type TurnShelf } from '@lockstep/coach-hud'
import type { ChatLine } from '@lockstep/protocol'
import { type DBSchema, type IDBPDatabase, openDB } from 'idb'

const TRANSCRIPTS_VERSION = 1

/** This device's copy of one run's conversation. */
export interface KeptTranscript {
  /** As the server has it. */
  lines: ChatLine[]
  /** The latest of those in full, for the coach to carry on from. */
  history: TranscriptRow[]
  /** The turns that it acknowledged to this device, for a server that loses them. An older build kept none. */
  turns?: DeviceTurn[]
}

interface Schema extends DBSchema {
  transcripts: { key: string; value: KeptTranscript }
  /** Turns that were taken here and that the server has not acknowledged, in order. */
  unsent: { key: number; value: { runId: string; turn: DeviceTurn }; indexes: { run: string } }
}

let opening: Promise<IDBPDatabase<Schema>> | undefined
/** Apart from the outbox, whose upgrade would have to wait for every tab that is still in a run on an older build. */
function transcripts(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('lockstep-transcripts', TRANSCRIPTS_VERSION, {
    upgrade(db) {
      db.createObjectStore('transcripts')
      db.createObjectStore('unsent', { autoIncrement: true }).createIndex('run', 'runId')
    },
  })
  return opening
}

const NOTHING_SAID: KeptTranscript = { lines: [], history: [] }

/** With no run named, it gives every run's. */
export async function unsentTurns(runId?: string): Promise<Schema['unsent']['value'][]> {
  return (await transcripts()).getAllFromIndex('unsent', 'run', runId)
}

/** The whole conversation, with the turns that are still to be sent at its end. */
export async function readTranscript(runId: string): Promise<KeptTranscript & { unsent: DeviceTurn[] }> {
  const transaction = (await transcripts()).transaction(['transcripts', 'unsent'])
  const { lines, history } = (await transaction.objectStore('transcripts').get(runId)) ?? NOTHING_SAID
  const unsent = (await transaction.objectStore('unsent').index('run').getAll(runId)).map(({ turn }) => turn)
  const rows = unsent.flatMap((turn) => turn.rows)
  return { lines: joinLines(lines, rows), history: joinLines(history, rows), unsent }
}

/** Resolves once the turn is on disk. */
export async function keepTurn(runId: string, turn: DeviceTurn): Promise<void> {
  const transaction = (await transcripts()).transaction('unsent', 'readwrite', { durability: 'strict' })
  await Promise.all([transaction.store.add({ runId, turn }), transaction.done])
}

/** Notes what the server has. A turn of this device's that is named as `sent` waits no longer. */
export async function noteStored(
  runId: string,
  change: (kept: KeptTranscript) => Partial<KeptTranscript>,
  sent?: string,
): Promise<void> {
  const transaction = (await transcripts()).transaction(['transcripts', 'unsent'], 'readwrite')
  const kept = transaction.objectStore('transcripts')
  const before = (await kept.get(runId)) ?? NOTHING_SAID
  await kept.put({ ...before, ...change(before) }, runId)
  if (sent)
    for await (const entry of transaction.objectStore('unsent').index('run').iterate(runId))
      if (entry.value.turn.requestId === sent) await entry.delete()
  await transaction.done
}

export function withTurn({ turns = [] }: KeptTranscript, turn: DeviceTurn): DeviceTurn[] {
  return turns.some(({ requestId }) => requestId === turn.requestId) ? turns : [...turns, turn]
}

export async function lastTurnOf(runId: string): Promise<string | undefined> {
  return (await (await transcripts()).get('transcripts', runId))?.turns?.at(-1)?.requestId
}

/** Puts acknowledged turns back ahead of the unsent, but for those that the server `has`. Says whether there were any. */
export async function sendTurnsAgain(runId: string, has: readonly ChatLine[] = []): Promise<boolean> {
  const transaction = (await transcripts()).transaction(['transcripts', 'unsent'], 'readwrite')
  const [kept, unsent] = [transaction.objectStore('transcripts'), transaction.objectStore('unsent')]
  const before = (await kept.get(runId)) ?? NOTHING_SAID
  const stored = new Set(has.map(({ requestId }) => requestId))
  const lost = before.turns?.filter(({ requestId }) => !stored.has(requestId)) ?? []
  if (lost.length === 0) return false
  await kept.put({ ...before, turns: before.turns?.filter((turn) => !lost.includes(turn)) }, runId)
  for await (const entry of unsent.index('run').iterate(runId)) {
    lost.push(entry.value.turn)
    await entry.delete()
  }
  await Promise.all([...lost.map((turn) => unsent.add({ runId, turn })), transaction.done])
  return true
}

/** For a link to the server: the turns that it is to send, and what becomes of each. */
export function turnsToSend(runId: string): TurnShelf<DeviceTurn> {
  return {
    // A browser that refuses storage has kept no turn.
    unsent: async () => (await unsentTurns(runId).catch(() => [])).map(({ turn }) => turn),
    onSent: (turn) =>
      noteStored(
        runId,
        (kept) => ({
          lines: joinLines(kept.lines, turn.rows),
          history: joinLines(kept.history, turn.rows),
          turns: withTurn(kept, turn),
        }),
        turn.requestId,
      ),
  }
}

export async function forgetTranscript(runId: string): Promise<void> {
  const transaction = (await transcripts()).transaction(['transcripts', 'unsent'], 'readwrite')
  await transaction.objectStore('transcripts').delete(runId)
  for await (const entry of transaction.objectStore('unsent').index('run').iterate(runId)) await entry.delete()
  await transaction.done
}
