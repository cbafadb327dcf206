import { type Layout, partName, type RunEvent } from '@lockstep/step-engine'
import { type ReactNode, useEffect, useState } from 'react'
import { t } from '../wording.ts'
import { useHands, useRun, useSession } from './session-context.ts'

interface Notice {
  tone: 'stopped' | 'missed' | 'done' | 'heard'
  title: string
  detail?: string
}

/** A warning stays long enough to be read twice. */
const SHOWN_MS: Record<Notice['tone'], number> = { stopped: 14_000, missed: 7000, done: 4000, heard: 4500 }

function noticeOf(event: RunEvent, layout: Layout): Notice | null {
  switch (event.type) {
    case 'setback': {
      const what = t(`errors.${event.code}.what`, {
        part: event.part,
        missed: event.direction && t(`directions.${event.direction}`),
      })
      if (!event.stopped) return { tone: 'missed', title: what }
      return { tone: 'stopped', title: t('notices.stopped', { what }), detail: t(`errors.${event.code}.why`) }
    }
    case 'step-done':
      return { tone: 'done', title: t('notices.stepDone', { title: layout.words.steps[event.step]?.title }) }
    case 'reported':
      return { tone: 'heard', title: event.outcome ?? t('notices.falseReport') }
    case 'rewound':
      return { tone: 'done', title: t('notices.rewound') }
    case 'cue': {
      const captions: Record<string, string | undefined> = t('captions', {
        returnObjects: true,
        part: partName(layout, event.part),
      })
      const caption = captions[event.cue]
      return caption ? { tone: 'heard', title: caption } : null
    }
  }
}

export function Notices(): ReactNode {
  const { run, layout } = useSession()
  const [notices, setNotices] = useState<Notice[]>([])
  const hissing = useRun((view) => Object.values(view.dials.flows).some((flow) => flow > 0))
  const seeking = useHands((hand) => hand.held !== null && hand.chosen === null)

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const stop = run.onAction(({ type }, events) => {
      const next = events.flatMap((event) => noticeOf(event, layout) ?? [])
      // Finishing a drag, or looking about, does not clear a notice before it has been read.
      if (events.length === 0 && ['turn', 'letGo', 'cancel', 'observe'].includes(type)) return
      clearTimeout(timer)
      setNotices((shown) => (next.length + shown.length > 0 ? next : shown))
      const lasts = Math.max(0, ...next.map(({ tone, title }) => Math.max(SHOWN_MS[tone], title.length * 90)))
      if (lasts > 0) timer = setTimeout(() => setNotices([]), lasts)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [run, layout])

  return (
    <div className="notices" role="status">
      {notices.map(({ tone, title, detail }) => (
        <p key={title} data-tone={tone}>
          <strong>{title}</strong> {detail}
        </p>
      ))}
      {seeking && <p data-tone="heard">{t('card.where')}</p>}
      {hissing && <p data-tone="sound">{t('notices.hissing')}</p>}
    </div>
  )
}
