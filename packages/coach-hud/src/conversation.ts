import {
  type ChatLine,
  type CoachRequest,
  DEFAULT_ASSISTANCE,
  type Prompt,
  Refusal,
  type RefusalCode,
  type ResponseMode,
} from '@lockstep/protocol'
import type { RunStore } from '@lockstep/step-engine'
import { createStore, type StoreApi } from 'zustand/vanilla'

/** Wherever the coach runs. It resolves only with lines that are committed to the transcript. */
export interface CoachPort {
  ask(request: Omit<CoachRequest, 'runId'>): Promise<ChatLine[]>
}

export interface ConversationState {
  lines: ChatLine[]
  mode: ResponseMode
  draft: string
  thinking: boolean
  /** The request that got no committed reply. Its text is still in the draft. */
  failed: { requestId: string; prompt: Prompt; cause: RefusalCode | 'UNREACHABLE' } | null
}

export interface Conversation {
  store: StoreApi<ConversationState>
  ask(prompt: Prompt): void
  /** Takes in the server's copy, after a reload or a lost connection. */
  restore(lines: ChatLine[]): void
  close(): void
}

const STALL_MS = 45_000

/** `crypto.randomUUID` needs a secure context, which plain HTTP on a site's network is not. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

export function createConversation(run: RunStore, port: CoachPort): Conversation {
  const store = createStore<ConversationState>(() => ({
    lines: [],
    mode: 'TEXT',
    draft: '',
    thinking: false,
    failed: null,
  }))
  let queue = Promise.resolve()
  let waiting = 0
  let offerWaiting = false
  const unanswered = new Set<string>()

  function take(arrived: ChatLine[]): void {
    const { lines } = store.getState()
    const fresh = arrived.filter(
      (line) => !lines.some(({ requestId, role }) => requestId === line.requestId && role === line.role),
    )
    if (fresh.length > 0) store.setState({ lines: [...lines, ...fresh] })
  }

  async function send(requestId: string, prompt: Prompt): Promise<void> {
    const asked = prompt.trigger === 'hint' || prompt.trigger === 'message'
    if (!asked) offerWaiting = false
    try {
      take(await port.ask({ requestId, prompt, seq: run.getState().seq, mode: store.getState().mode }))
      if (prompt.trigger === 'message' && store.getState().draft.trim() === prompt.text) store.setState({ draft: '' })
    } catch (error) {
      // A hint that nobody asked for is not missed.
      if (asked)
        store.setState({ failed: { requestId, prompt, cause: error instanceof Refusal ? error.code : 'UNREACHABLE' } })
    }
    unanswered.delete(JSON.stringify(prompt))
    store.setState({ thinking: --waiting > 0 })
  }

  function enqueue(requestId: string, prompt: Prompt): void {
    waiting++
    store.setState({ thinking: true })
    queue = queue.then(() => send(requestId, prompt))
  }

  /** Misses in quick succession get one hint, about the latest. */
  function offer(trigger: 'failure' | 'step' | 'stall'): void {
    if (offerWaiting || run.getState().status !== 'running') return
    offerWaiting = true
    enqueue(randomId(), { trigger })
  }

  let stall: ReturnType<typeof setTimeout> | undefined
  let stalledAt: unknown
  function watchForStall(): void {
    clearTimeout(stall)
    stall = setTimeout(() => {
      // Once for each goal, so that Tau does not nag someone who is reading.
      if (stalledAt !== run.getState().nextGoal) offer('stall')
      stalledAt = run.getState().nextGoal
    }, STALL_MS)
  }

  const guided = DEFAULT_ASSISTANCE[run.getState().kind] === 'guided'
  if (guided) watchForStall()
  const unsubscribe = run.subscribe((view, before) => {
    if (guided && view.setbacks > before.setbacks) offer('failure')
    else if (guided && view.dueStep !== before.dueStep) offer('step')
    if (guided && view.seq > before.seq) watchForStall()
  })

  return {
    store,
    ask(prompt) {
      const { failed } = store.getState()
      // A second press of Enter, while the first is on its way, is not a second question.
      if (unanswered.has(JSON.stringify(prompt))) return
      unanswered.add(JSON.stringify(prompt))
      // A retry keeps its id: if only the answer was lost, the turn is not taken twice.
      const again = failed && JSON.stringify(failed.prompt) === JSON.stringify(prompt)
      store.setState({ failed: null })
      enqueue(again ? failed.requestId : randomId(), prompt)
    },
    restore: take,
    close() {
      clearTimeout(stall)
      unsubscribe()
    },
  }
}
