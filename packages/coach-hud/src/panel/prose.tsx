import { lazy, type ReactNode, Suspense } from 'react'

interface Props {
  text: string
  isDocument?: boolean
}

/** Emphasis, links, escapes, entities, or a line that opens a list, a heading or a quotation. */
const MARKUP = /[*_[\\&]|^\s*(?:[-+>#]|\d+[.)])/m

function Paragraphs({ text }: Props): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a text's paragraphs never change places
  return text.split(/\n\s*\n/).map((paragraph, i) => <p key={i}>{paragraph}</p>)
}

const SafeMarkdown = lazy(() =>
  import('./safe-markdown.tsx').then(
    (loaded) => ({ default: loaded.SafeMarkdown }),
    () => ({ default: Paragraphs }),
  ),
)

/** Most replies are plain, so the Markdown reader is fetched only for one that is not. Without it, the words still show. */
export function Prose(props: Props): ReactNode {
  const plain = <Paragraphs {...props} />
  if (!MARKUP.test(props.text)) return plain
  return (
    <Suspense fallback={plain}>
      <SafeMarkdown {...props} />
    </Suspense>
  )
}
