import type { ChatLine } from '@lockstep/protocol'
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react'
import Markdown from 'react-markdown'
import { useStore } from 'zustand'
import type { Conversation } from './conversation.ts'
import type { CoachWords } from './words.ts'

const SAFE_ELEMENTS = ['p', 'strong', 'em', 'ul', 'ol', 'li', 'br']

const Line = memo(function Line({ line, words }: { line: ChatLine; words: CoachWords }): ReactNode {
  const fromCoach = line.role === 'coach'
  return (
    <article
      className={`tau-line tau-from-${line.role}`}
      aria-label={fromCoach ? words.name : words.you}
      data-directness={line.directness}
    >
      {fromCoach ? (
        <Markdown allowedElements={SAFE_ELEMENTS} unwrapDisallowed>
          {line.content}
        </Markdown>
      ) : (
        <p>{line.content}</p>
      )}
      {line.mediaReferences.map(({ contentId, approvedUrl, title, description }) => (
        <figure key={contentId}>
          <img src={approvedUrl} alt={description} width={360} height={196} />
          <figcaption>{title}</figcaption>
        </figure>
      ))}
    </article>
  )
})

export function ChatLog({
  conversation,
  words,
  welcome,
}: {
  conversation: Conversation
  words: CoachWords
  welcome: string
}): ReactNode {
  const lines = useStore(conversation.store, (state) => state.lines)
  const log = useRef<HTMLDivElement>(null)

  // The newest line is shown from its start, which matters when a diagram makes it taller than the log.
  useLayoutEffect(() => {
    const element = log.current
    const newest = element?.lastElementChild
    if (!element || lines.length === 0 || !(newest instanceof HTMLElement)) return
    const observer = new ResizeObserver(() => element.scrollTo({ top: newest.offsetTop - 2 }))
    observer.observe(element)
    return () => observer.disconnect()
  }, [lines])

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <div ref={log} className="tau-log" role="log" aria-label={words.conversation} tabIndex={0}>
      {lines.length === 0 && <p className="tau-welcome">{welcome}</p>}
      {lines.map((line) => (
        <Line key={`${line.requestId} ${line.role}`} line={line} words={words} />
      ))}
    </div>
  )
}
