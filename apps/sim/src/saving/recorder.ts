import type { TranscriptRow } from '@lockstep/coach'
import { type LockstepSocket, RunLink } from '@lockstep/coach-hud'
import { type ChatLine, Refusal, type TenantSettings } from '@lockstep/protocol'
import type { Action, RunStore } from '@lockstep/step-engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { headset } from '../vr/presence.ts'
import { acknowledge, keep, leaveUnwritten, openingOf, type RunRecord } from './outbox.ts'
import { noteStored, sendTurnsAgain, turnsToSend } from './transcripts.ts'

/** A headset has no time to save a turning handle at every frame, so its angles go together. Letting go never waits. */
const TURNS_EVERY_MS = 200

export interface Saving {
  /** The server has not yet acknowledged everything. */
  behind: boolean
  unreachable: boolean
  /** The server's reason for not storing the run. */
  refusal: string | null
  deviceFailed: boolean
  takenOver: boolean
}

/** Where a record of the hand and camera goes, and the clock that it shares with the actions. */
export interface TrailOutlet {
  socket: LockstepSocket
  runTime(): number
}

export interface Recorder {
  /** Null for a guest, whose runs nobody can replay. */
  trail: TrailOutlet | null
  log: readonly Action[]
  link: RunLink
  saving: StoreApi<Saving>
  runTime(): number
  /** Resolves once the outbox has had its chance at every action so far. */
  written(): Promise<unknown>
  /** For a page that is about to go. */
  leave(): void
  /** Resolves once the outbox has had its chance at every action. */
  close(): Promise<void>
}

interface Options {
  socket: LockstepSocket
  store: RunStore
  record: RunRecord
  actions: readonly Action[]
  /** The server is known to be gone, and not just still to answer. */
  isOffline: boolean
  onOpened(conversation: ChatLine[], tenant: TenantSettings): void
}

/** Writes each action to the outbox, and then to the server. */
export function startRecording({ socket, store, record, actions, isOffline, onOpened }: Options): Recorder {
  const { header } = record
  const log = [...actions]
  const origin = performance.now() - (log.at(-1)?.atMs ?? 0)
  const saving = createStore<Saving>(() => ({
    behind: true,
    unreachable: false,
    refusal: null,
    deviceFailed: false,
    takenOver: false,
  }))
  const runTime = (): number => Math.round(performance.now() - origin)
  let { acknowledgedSeq, ending } = record
  let keptSeq = log.length
  let writing = Promise.resolve(0)
  let heldBack: ReturnType<typeof setTimeout> | undefined

  /** Resolves with how much of the log may be sent. A device that cannot keep it must not hold it back. */
  function write(): Promise<number> {
    clearTimeout(heldBack)
    heldBack = undefined
    writing = writing.then(async () => {
      const upTo = log.length
      const ended = store.getState().status === 'ended'
      const verdict = ended && store.reveal()?.revealed.verdict
      if (verdict) ending ??= { verdict, at: Date.now() }
      try {
        const mine = await keep({ ...record, acknowledgedSeq, ended, ending }, log.slice(0, upTo), keptSeq)
        if (mine) keptSeq = upTo
        saving.setState({ deviceFailed: false, takenOver: saving.getState().takenOver || !mine })
      } catch {
        saving.setState({ deviceFailed: true })
      }
      return upTo
    })
    return writing
  }

  const written = (): Promise<number> => (heldBack === undefined ? writing : write())

  const link = new RunLink(socket, {
    open: () => openingOf({ ...record, ending }, true),
    turns: turnsToSend(header.runId),
    async log() {
      const upTo = await written()
      return saving.getState().takenOver ? null : log.slice(0, upTo)
    },
    onOpened(conversation, tenant, history) {
      // A server that was restored from a backup can lack turns that it once had.
      sendTurnsAgain(header.runId, conversation).then(
        (isAnyLost) => isAnyLost && link.push(),
        () => {},
      )
      noteStored(header.runId, () => ({ lines: conversation, history: history as TranscriptRow[] })).catch(() => {})
      onOpened(conversation, tenant)
    },
    onStored(seq) {
      // A write that is being held back will store the number anyway.
      if (seq !== acknowledgedSeq && heldBack === undefined) acknowledge(header.runId, seq).catch(() => {})
      acknowledgedSeq = seq
      saving.setState({ behind: seq < log.length, unreachable: false, refusal: null })
    },
    onTrouble: (error) =>
      saving.setState(error instanceof Refusal ? { refusal: error.message } : { unreachable: true }),
  })

  const onTakenOver = ({ runId }: { runId: string }): void => {
    if (runId === header.runId) saving.setState({ takenOver: true })
  }
  // Before claiming the run on a new connection, look whether another tab took it meanwhile.
  socket.on('run:taken-over', onTakenOver).on('connect', write)
  function save(): void {
    write()
    link.push()
  }
  const stopListening = store.onAction((action) => {
    log.push(action)
    if (!saving.getState().behind) saving.setState({ behind: true })
    if (action.type === 'turn' && headset.getState()) heldBack ??= setTimeout(save, TURNS_EVERY_MS)
    else save()
  })
  write()
  if (socket.connected || isOffline) link.push()

  return {
    trail: 'personId' in socket.auth ? { socket, runTime } : null,
    runTime,
    written,
    log,
    link,
    saving,
    leave() {
      if (!saving.getState().takenOver) leaveUnwritten(header.runId, log.slice(keptSeq))
    },
    async close() {
      stopListening()
      link.close()
      socket.off('run:taken-over', onTakenOver).off('connect', write)
      await written()
    },
  }
}
