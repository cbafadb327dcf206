import type { Placed } from '@lockstep/protocol/roster'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import type { Fixing } from './column-fixer.tsx'
import { Private } from './private.tsx'
import { TableHead } from './table-head.tsx'

const MOST_SHOWN = 300
const TONES = { new: 'good', joins: 'good', updated: 'warn', unchanged: '' }

const toggled = (rows: number[] = [], row: number): number[] =>
  rows.includes(row) ? rows.filter((one) => one !== row) : [...rows, row]

function Remarks({ of, onFlip }: { of: Placed; onFlip(): void }): ReactNode {
  const { outcome, person, namesake, notes } = of
  const marks = [namesake?.number, namesake?.email].filter(Boolean).join(' · ')
  return (
    <>
      <span className={`badge ${TONES[outcome]}`}>{t(`roster.outcomes.${outcome}`)}</span>
      {namesake && (
        <label className="check fine">
          <input type="checkbox" checked={person !== null} onChange={onFlip} />
          <span>
            {namesake.className === null
              ? t('roster.preview.sameHere')
              : t('roster.preview.sameIn', { className: namesake.className })}{' '}
            <Private>{marks && `(${marks})`}</Private>
          </span>
        </label>
      )}
      {!namesake && person && (outcome === 'updated' || person.name !== of.name) && (
        <p className="fine">
          {t('roster.preview.was')}{' '}
          <Private>{[person.name, person.number, person.email].filter(Boolean).join(' · ')}</Private>
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className="fine">
          {note}
        </p>
      ))}
    </>
  )
}

function Rows({
  caption,
  headings,
  count,
  children,
}: {
  caption: string
  headings: string[]
  count: number
  children: ReactNode
}): ReactNode {
  if (count === 0) return null
  return (
    <>
      <table className="table preview-table">
        <caption>{caption}</caption>
        <TableHead headings={[t('roster.preview.row'), ...headings]} />
        <tbody>{children}</tbody>
      </table>
      {count > MOST_SHOWN && <p className="fine">{t('roster.preview.more', { count: count - MOST_SHOWN })}</p>}
    </>
  )
}

export function PreviewRows({ preview: { people, skipped }, fixes, onFix }: Fixing): ReactNode {
  const omit = (row: number): void => onFix({ ...fixes, omit: toggled(fixes.omit, row) })
  const keep = (row: number): void =>
    fixes.omit?.includes(row) ? omit(row) : onFix({ ...fixes, keep: toggled(fixes.keep, row) })
  const action = (kind: 'keep' | 'omit', row: number, act: (row: number) => void): ReactNode => (
    <button
      type="button"
      className="quiet"
      aria-label={t('roster.preview.ofRow', { action: t(`roster.preview.${kind}`), row })}
      onClick={() => act(row)}
    >
      {t(`roster.preview.${kind}`)}
    </button>
  )
  const unsure = people.filter(({ namesake, person }) => namesake && !person).map(({ row }) => row)
  return (
    <>
      {unsure.length > 0 && (
        <div className="row spread import-note">
          <p>{t('roster.preview.namesakes', { count: unsure.length })}</p>
          <button
            type="button"
            className="quiet"
            onClick={() => onFix({ ...fixes, flip: unsure.reduce(toggled, fixes.flip ?? []) })}
          >
            {t('roster.preview.same', { count: unsure.length })}
          </button>
        </div>
      )}
      <Rows
        caption={t('roster.preview.skipped')}
        headings={[t('roster.preview.text'), t('roster.preview.reason')]}
        count={skipped.length}
      >
        {skipped.slice(0, MOST_SHOWN).map(({ row, text, reason, canKeep }) => (
          <tr key={row}>
            <td>{row}</td>
            <td>
              <Private>{text}</Private>
            </td>
            <td>{reason}</td>
            <td>{canKeep && action('keep', row, keep)}</td>
          </tr>
        ))}
      </Rows>
      <Rows
        caption={t('roster.preview.people')}
        headings={[t('roster.people.name'), t('roster.kinds.id'), t('roster.kinds.email'), t('roster.preview.outcome')]}
        count={people.length}
      >
        {people.slice(0, MOST_SHOWN).map((one) => (
          <tr key={one.row}>
            <td>{one.row}</td>
            <th scope="row">
              <Private>{one.name}</Private>
            </th>
            <td>
              <Private>{one.id}</Private>
            </td>
            <td>
              <Private>{one.email}</Private>
            </td>
            <td>
              <Remarks of={one} onFlip={() => onFix({ ...fixes, flip: toggled(fixes.flip, one.row) })} />
            </td>
            <td>{one.outcome !== 'unchanged' && action('omit', one.row, omit)}</td>
          </tr>
        ))}
      </Rows>
    </>
  )
}
