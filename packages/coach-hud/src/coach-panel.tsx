import { MAX_MESSAGE_LENGTH, type ResponseMode } from '@lockstep/protocol'
import type { RunStore } from '@lockstep/step-engine'
import { type ReactNode, useState } from 'react'
import { useStore } from 'zustand'
import { ChatLog } from './chat-log.tsx'
import type { Conversation } from './conversation.ts'
import type { CoachWords } from './words.ts'

interface Props {
  run: RunStore
  conversation: Conversation
  /** The response modes that the tenant's flags allow. With only one there is no toggle. */
  modes: readonly ResponseMode[]
  words: CoachWords
}

function Failure({ conversation, words }: Pick<Props, 'conversation' | 'words'>): ReactNode {
  const failed = useStore(conversation.store, (state) => state.failed)
  if (!failed) return null
  const known: Record<string, string | undefined> = words.failed
  return (
    <div className="tau-failure" role="alert">
      <span>{known[failed.cause] ?? words.failed.other}</span>
      <button type="button" onClick={() => conversation.ask(failed.prompt)}>
        {words.retry}
      </button>
    </div>
  )
}

function Composer({
  conversation,
  words,
  hints,
}: Pick<Props, 'conversation' | 'words'> & { hints: boolean }): ReactNode {
  const draft = useStore(conversation.store, (state) => state.draft)
  return (
    <form
      className="tau-composer"
      onSubmit={(event) => {
        event.preventDefault()
        if (draft.trim() !== '') conversation.ask({ trigger: 'message', text: draft.trim() })
      }}
    >
      {hints && (
        <button type="button" className="primary" onClick={() => conversation.ask({ trigger: 'hint' })}>
          {words.hint}
        </button>
      )}
      <input
        aria-label={words.ask}
        placeholder={`${words.ask}…`}
        value={draft}
        maxLength={MAX_MESSAGE_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        onChange={(event) => conversation.store.setState({ draft: event.target.value })}
      />
      <button type="submit" aria-label={words.send} disabled={draft.trim() === ''}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 16V4m-5 5 5-5 5 5" />
        </svg>
      </button>
    </form>
  )
}

export function CoachPanel({ run, conversation, modes, words }: Props): ReactNode {
  const kind = useStore(run, (view) => view.kind)
  const mode = useStore(conversation.store, (state) => state.mode)
  const thinking = useStore(conversation.store, (state) => state.thinking)
  const count = useStore(conversation.store, (state) => state.lines.length)
  /** How many lines there were when it was folded away. */
  const [foldedAt, setFoldedAt] = useState<number | null>(null)
  const folded = foldedAt !== null

  return (
    <aside className="tau" aria-label={words.name} data-folded={folded}>
      <header>
        <span className="tau-badge" aria-hidden="true" data-news={folded && count > foldedAt}>
          τ
        </span>
        <div className="tau-title">
          <h2>{words.name}</h2>
          <span role="status">{thinking ? words.thinking : words.role}</span>
        </div>
        {modes.length > 1 && !folded && (
          <fieldset className="tau-modes" aria-label={words.modes.label}>
            {modes.map((one) => (
              <button
                key={one}
                type="button"
                aria-pressed={one === mode}
                onClick={() => conversation.store.setState({ mode: one })}
              >
                {words.modes[one]}
              </button>
            ))}
          </fieldset>
        )}
        <button
          type="button"
          className="tau-fold"
          aria-expanded={!folded}
          aria-label={folded ? words.unfold : words.fold}
          onClick={() => setFoldedAt(folded ? null : count)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d={folded ? 'm5 12 5-5 5 5' : 'm5 8 5 5 5-5'} />
          </svg>
        </button>
      </header>
      {!folded && (
        <>
          <ChatLog conversation={conversation} words={words} welcome={words.welcome[kind]} />
          <Failure conversation={conversation} words={words} />
          <Composer conversation={conversation} words={words} hints={kind !== 'exam'} />
        </>
      )}
    </aside>
  )
}
