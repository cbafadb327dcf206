import type { HelpCall, LiveRun, Seat } from '@lockstep/protocol/live'
import type { ReactNode } from 'react'
import { t as tRun } from '../../wording.ts'
import { t } from '../wording.ts'
import type { Standing } from './board.ts'
import { criticalLink, replayLink, watchLink } from './run-links.ts'

/** Fewer misses than this on one step are ordinary fumbling. */
const MANY_MISSES = 3
/** Reading a placard takes a minute or two. */
const LONG_IDLE_MINUTES = 3

const ICONS = {
  watch: 'M1.5 10S5 4 10 4s8.5 6 8.5 6S15 16 10 16s-8.5-6-8.5-6ZM10 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z',
  replay: 'M6 4v12l10-6Z',
  message: 'M3 4h14v10H9l-4 3v-3H3Z',
}

export interface TileFacts extends Standing {
  seat: Seat
  /** As it is to be shown. */
  name: string
  idle: number
  /** The most pressing of their calls that wait. */
  call: (HelpCall & { overdue: boolean }) | undefined
}

function Icon({ name }: { name: keyof typeof ICONS }): ReactNode {
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  )
}

function stageOf({ link }: Seat, run: LiveRun | undefined): string {
  if (!run) return t(`live.tile.${link === 'online' ? 'waiting' : link}`)
  if (!run.step) return t(`live.tile.${run.verdict ?? 'incomplete'}`)
  return t(run.status === 'halted' ? 'live.tile.halted' : 'live.tile.step', { replace: run.step })
}

/** What a tile is seen for from across the room. Each tone has its words on the tile too. */
function toneOf({ seat, run, call, idle }: TileFacts): string {
  if (call) return call.kind
  if (seat.link === 'lost') return 'lost'
  if (run?.status === 'halted' || run?.verdict === 'failed') return 'stopped'
  if (run?.verdict === 'passed') return 'passed'
  return seat.link === 'out' ? 'out' : idle >= LONG_IDLE_MINUTES ? 'idle' : 'working'
}

function Flags({ seat, run, criticals, idle, call }: TileFacts): ReactNode {
  const what = call && t(`live.calls.${call.kind}`)
  // One act can break several rules.
  const acts = new Set(criticals.map(({ runId, seq }) => `${runId} ${seq}`))
  const misses = run?.step?.failures ?? 0
  return (
    <p className="flags">
      {call && <b data-kind={call.kind}>{call.overdue ? t('live.tile.overdue', { what }) : what}</b>}
      {criticals[0] && (
        <a className="badge bad" href={criticalLink(criticals[0].runId)} target="_blank" rel="noreferrer">
          {t('live.tile.critical', { count: acts.size })}
        </a>
      )}
      {run && seat.link !== 'online' && <span className="badge">{t(`live.tile.${seat.link}`)}</span>}
      {idle > 0 && (
        <span className="badge warn">
          {t(run?.status === 'paused' ? 'live.tile.away' : 'live.tile.idle', { count: idle })}
        </span>
      )}
      {misses >= MANY_MISSES && <span className="badge warn">{t('live.tile.misses', { count: misses })}</span>}
      {seat.unread > 0 && <span className="fine">{t('live.tile.unread', { count: seat.unread })}</span>}
    </p>
  )
}

export function Tile({ facts, onMessage }: { facts: TileFacts; onMessage(): void }): ReactNode {
  const { seat, name, run } = facts
  const look = run?.step ? 'watch' : 'replay'
  const [lookLabel, messageLabel] = [t(`live.tile.${look}`, { name }), t('live.tile.message', { name })]
  const stage = stageOf(seat, run)
  return (
    <li className="live-tile" data-tone={toneOf(facts)} aria-label={name}>
      <h2 title={name}>
        <bdi>{name}</bdi>
      </h2>
      <p className="stage" title={stage}>
        {run?.step && run.status !== 'halted' && <span className="unseen">{t('live.tile.stepLabel')} </span>}
        {stage}
      </p>
      {run && (
        <p className="job" title={run.jobTitle}>
          {tRun(`kinds.${run.kind}.name`)} · {run.machineTag} {run.jobTitle}
        </p>
      )}
      <Flags {...facts} />
      <div className="tools">
        <button type="button" aria-label={messageLabel} title={messageLabel} onClick={onMessage}>
          <Icon name="message" />
        </button>
        {run && (
          <a
            className="button"
            href={(run.step ? watchLink : replayLink)(run.runId)}
            target="_blank"
            rel="noreferrer"
            aria-label={lookLabel}
            title={lookLabel}
          >
            <Icon name={look} />
          </a>
        )}
      </div>
      {run?.step && <progress aria-label={t('live.tile.progress')} value={run.step.done} max={run.step.tasks} />}
    </li>
  )
}
