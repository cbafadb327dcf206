import {
  type ChatLine,
  type CoachRequest,
  MAX_BATCH,
  type OpenRun,
  Refusal,
  type TenantSettings,
  type WithHistory,
} from '@lockstep/protocol'
import type { Action } from '@lockstep/step-engine'
import type { CoachPort } from './ports.ts'
import { ANSWER_WITHIN_MS, accepted, type LockstepSocket } from './socket.ts'

interface KeptTurn {
  seq: number
}

/** The turns that a device took with no server, oldest first. */
export interface TurnShelf<Turn extends KeptTurn = KeptTurn> {
  unsent(): Promise<Turn[]>
  onSent(turn: Turn): Promise<void>
}

export interface RunLinkOptions {
  /** A function is asked afresh on each connection. */
  open: OpenRun | (() => OpenRun)
  turns?: TurnShelf
  /** The whole log, once this device has had its chance to keep it. Null if the run is no longer this tab's. */
  log(): Promise<readonly Action[] | null>
  onOpened?(conversation: ChatLine[], tenant: TenantSettings, history?: ChatLine[]): void
  onStored?(seq: number): void
  onTrouble?(error: Error): void
}

const RETRY_MS = 2000

/** Keeps the server's copy of one run level with the log, through any number of cuts and restarts. */
export class RunLink implements CoachPort {
  readonly #socket: LockstepSocket
  readonly #options: RunLinkOptions
  /** Null until the server has said, on this connection, what it has. */
  #storedSeq: number | null = null
  #sending: Promise<unknown> = Promise.resolve()
  /** A send that has not begun. It takes all that there is when it does, so one is enough. */
  #next: Promise<number> | null = null
  #retry: ReturnType<typeof setTimeout> | undefined
  #closed = false

  constructor(socket: LockstepSocket, options: RunLinkOptions) {
    this.#socket = socket
    this.#options = options
    socket
      .on('connect', this.#onConnection)
      .on('disconnect', this.#onConnection)
      .on('connect_error', this.#onConnection)
  }

  readonly #onConnection = (): void => {
    this.#storedSeq = null
    this.push()
  }

  /** Sends whatever the server lacks, and keeps trying. Play never waits for it. */
  push(): void {
    this.flush().catch(() => {})
  }

  /** Resolves with how much of the log the server has. */
  flush(): Promise<number> {
    if (this.#next) return this.#next
    const sent = this.#sending.then(() => {
      this.#next = null
      return this.#send()
    })
    this.#next = sent
    this.#sending = sent.catch((error: unknown) => {
      // The message may or may not have been stored, so the server is asked afresh.
      this.#storedSeq = null
      if (this.#closed) return
      this.#options.onTrouble?.(error instanceof Error ? error : new Error(String(error)))
      clearTimeout(this.#retry)
      const passing =
        !(error instanceof Refusal) || ['NOT_SAVED', 'UNKNOWN_RUN', 'ACTIONS_MISSING'].includes(error.code)
      if (passing && this.#socket.connected) this.#retry = setTimeout(() => this.push(), RETRY_MS)
    })
    return sent
  }

  get #open(): OpenRun {
    const { open } = this.#options
    return typeof open === 'function' ? open() : open
  }

  get #server(): ReturnType<LockstepSocket['timeout']> {
    // A socket that is down would keep the message, and send it on a connection where the run is not open.
    if (!this.#socket.connected) throw new Error('The server cannot be reached')
    return this.#socket.timeout(ANSWER_WITHIN_MS)
  }

  async #send(): Promise<number> {
    const { log, turns, onOpened, onStored } = this.#options
    // Read first, so that the log reaches as far as the last of them.
    const unsent = (await turns?.unsent()) ?? []
    const actions = await log()
    if (this.#closed || !actions) return 0
    if (!this.#socket.connected) throw new Error('The server cannot be reached')
    const open = this.#open
    const { runId } = open.header
    let stored = this.#storedSeq ?? 0
    if (this.#storedSeq === null) {
      const opened = accepted(await this.#server.emitWithAck('run:open', open))
      onOpened?.(opened.conversation, opened.tenant, opened.history)
      // The last action that both sides have goes again, so that a log which has forked is noticed.
      stored = Math.max(0, Math.min(opened.storedSeq, actions.length) - 1)
    }
    const appendUpTo = async (seq: number): Promise<void> => {
      while (stored < Math.min(seq, actions.length)) {
        const batch = actions.slice(stored, Math.min(seq, stored + MAX_BATCH))
        accepted(await this.#server.emitWithAck('run:append', { runId, actions: batch }))
        stored += batch.length
      }
    }
    let unroomed: Parameters<typeof accepted>[0] | undefined
    // Each turn goes where it fell among the actions, so that the server sees what came of a hint.
    for (const turn of unsent) {
      await appendUpTo(turn.seq).catch((error: unknown) => {
        // A call for help is still sent from a log that has forked, or has no room. That is met again below.
        if (!(error instanceof Refusal && ['RUN_CONFLICT', 'NO_ROOM'].includes(error.code))) throw error
      })
      const placed = { ...turn, seq: Math.min(turn.seq, stored) }
      const answer = await this.#server.emitWithAck('coach:sync', { runId, turn: placed })
      if (answer.ok) await turns?.onSent(turn)
      else if (answer.code === 'NO_ROOM') unroomed = answer
      // One that can never be taken stays on the device, and does not hold the run back.
      else if (!['BAD_MESSAGE', 'TOO_LARGE'].includes(answer.code)) accepted(answer)
    }
    await appendUpTo(actions.length)
    if (unroomed) accepted(unroomed)
    this.#storedSeq = stored
    onStored?.(stored)
    return stored
  }

  async ask(request: Omit<CoachRequest, 'runId'>): Promise<ChatLine[]> {
    return (await this.askWithHistory(request)).lines
  }

  async askWithHistory(request: Omit<CoachRequest, 'runId'>): Promise<WithHistory & { lines: ChatLine[] }> {
    await this.flush()
    const { header, withHistory } = this.#open
    return accepted(await this.#server.emitWithAck('coach:ask', { ...request, runId: header.runId, withHistory }))
  }

  close(): void {
    this.#closed = true
    clearTimeout(this.#retry)
    this.#socket
      .off('connect', this.#onConnection)
      .off('disconnect', this.#onConnection)
      .off('connect_error', this.#onConnection)
  }
}
