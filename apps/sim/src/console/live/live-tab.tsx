import type { ClassState, HelpCall } from '@lockstep/protocol/live'
import type { ClassDetail } from '@lockstep/protocol/people'
import { type ReactNode, useEffect, useState } from 'react'
import { Link } from 'wouter'
import { useStore } from 'zustand'
import { api } from '../../api.ts'
import { ActionButton } from '../ui/form.tsx'
import { useNameOf } from '../ui/names.tsx'
import { t } from '../wording.ts'
import { AnsweredCalls } from './answered-calls.tsx'
import { idleMinutes, minutesIn, standingOf } from './board.ts'
import { live, NO_BOARD } from './link.ts'
import { MessageDialog } from './message-dialog.tsx'
import { Tile, type TileFacts } from './tile.tsx'

const SENT_SHOWN_MS = 6000

/** In order of name, so that nobody's tile moves about during the lesson. */
function useTiles(state: ClassState, calls: readonly HelpCall[]): TileFacts[] {
  const { board, now, lostAt } = useStore(live)
  const nameOf = useNameOf()
  const tiles = state.seats.map((seat): TileFacts => {
    const standing = standingOf(seat, board.runs, now)
    const call = calls.find(({ person, acknowledged }) => person.id === seat.personId && !acknowledged)
    return {
      ...standing,
      seat,
      name: nameOf({ id: seat.personId, name: seat.name }),
      idle: idleMinutes(seat, standing.run, state, lostAt ?? now),
      call: call && { ...call, overdue: now >= call.dueAt },
    }
  })
  return tiles.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}

function summaryOf(tiles: readonly TileFacts[]): string {
  const tests = {
    online: ({ seat }) => seat.link === 'online',
    calling: ({ call }) => call !== undefined,
    critical: ({ criticals }) => criticals.length > 0,
    idle: ({ idle }) => idle > 0,
    lost: ({ seat }) => seat.link === 'lost',
    out: ({ seat }) => seat.link === 'out',
  } satisfies Record<string, (tile: TileFacts) => boolean>
  return (Object.keys(tests) as (keyof typeof tests)[])
    .flatMap((key) => {
      const count = tiles.filter(tests[key]).length
      return count > 0 || key === 'online' ? t(`live.counts.${key}`, { count, size: tiles.length }) : []
    })
    .join(' · ')
}

function Room({ state }: { state: ClassState }): ReactNode {
  const { classId, pausedAt } = state
  const { calls, now, lostAt } = useStore(live)
  const tiles = useTiles(state, calls)
  const [writing, setWriting] = useState<{ personId?: string } | null>(null)
  const [sent, setSent] = useState<string>()
  useEffect(() => {
    if (!sent) return
    const timer = setTimeout(() => setSent(undefined), SENT_SHOWN_MS)
    return () => clearTimeout(timer)
  }, [sent])
  const paused = pausedAt !== null
  const count = minutesIn(now - (pausedAt ?? now))

  return (
    <section className="live-room" aria-label={t('live.title')}>
      <div className="row live-tools" data-paused={paused}>
        {paused && <strong>{count > 0 ? t('live.pausedFor', { count }) : t('live.paused')}</strong>}
        <p className="summary">{summaryOf(tiles)}</p>
        <p role="status">{sent}</p>
        <button type="button" onClick={() => setWriting({})}>
          {t('live.message.everyone')}
        </button>
        <ActionButton
          className="primary"
          onPress={() => api('PUT', `/api/classes/${classId}/pause`, { paused: !paused })}
        >
          {t(paused ? 'live.resume' : 'live.pause')}
        </ActionButton>
      </div>
      <ul className="live-tiles" aria-label={t('live.tiles')} data-stale={lostAt !== null}>
        {tiles.map((facts) => {
          const { personId } = facts.seat
          return <Tile key={personId} facts={facts} onMessage={() => setWriting({ personId })} />
        })}
      </ul>
      <AnsweredCalls calls={calls.filter((call) => call.class?.id === classId)} />
      {writing && (
        <MessageDialog
          classId={classId}
          tiles={tiles}
          personId={writing.personId}
          onClose={(outcome) => {
            setWriting(null)
            setSent(outcome)
          }}
        />
      )}
    </section>
  )
}

export function LiveTab({ detail: { id } }: { detail: ClassDetail }): ReactNode {
  useEffect(() => {
    live.setState({ classId: id })
    return () => live.setState({ classId: null, board: NO_BOARD })
  }, [id])
  const { state, ready } = useStore(live, ({ board }) => board)
  if (!state || !ready) return <p className="fine">{t('shell.loading')}</p>
  if (state.seats.length > 0) return <Room state={state} />
  return (
    <p className="empty">
      {t('live.empty')} <Link href={`/classes/${id}/people`}>{t('live.addPeople')}</Link>
    </p>
  )
}
