import { companionsOf, type MediaEntry } from '@lockstep/protocol'
import { type ReactNode, useState } from 'react'
import useSWR from 'swr'
import { Loaded, Trouble } from '../ui/loaded.tsx'
import { t } from '../wording.ts'

type Item = Pick<MediaEntry, 'approvedUrl' | 'contentType' | 'title' | 'description'>

async function textAt(url: string): Promise<string> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(t('admin.media.unplayable'))
  return response.text()
}

function Document({ approvedUrl, title }: Item): ReactNode {
  return (
    <Loaded from={useSWR<string, Error>(approvedUrl, textAt)}>
      {(text) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        <section className="admin-document" aria-label={title} tabIndex={0}>
          {text}
        </section>
      )}
    </Loaded>
  )
}

export function MediaPreview({ item }: { item: Item }): ReactNode {
  const [failed, setFailed] = useState(false)
  const { approvedUrl, contentType, title, description } = item
  const { captions, poster } = companionsOf(item)
  const shown = { className: 'admin-preview', src: approvedUrl, onError: () => setFailed(true) }
  return (
    <>
      {contentType === 'VIDEO' && (
        <video {...shown} poster={poster} aria-label={title} controls>
          <track kind="captions" src={captions} label={t('admin.media.captions')} default />
        </video>
      )}
      {contentType === 'DIAGRAM' && <img {...shown} alt={title} />}
      {contentType === 'DOCUMENT' && <Document {...item} />}
      <Trouble>{failed ? t('admin.media.unplayable') : null}</Trouble>
      <p>{description}</p>
    </>
  )
}
