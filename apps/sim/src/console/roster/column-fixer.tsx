import {
  CODE_PAGES,
  COLUMN_KINDS,
  type CodePage,
  type ColumnKind,
  type Fixes,
  type RosterPreview,
} from '@lockstep/protocol/roster'
import { type ReactNode, useId } from 'react'
import { useNamesHidden } from '../ui/names.tsx'
import { t } from '../wording.ts'
import { Private } from './private.tsx'

export interface Fixing {
  preview: RosterPreview
  fixes: Fixes
  onFix(fixes: Fixes): void
}

interface ChoiceProps<T> {
  label: string
  value: T
  options: [T, string][]
  onChoose(value: T): void
  children?: ReactNode
}

function Choice<T extends string>({ label, value, options, onChoose, children }: ChoiceProps<T>): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChoose(target.value as T)}>
        {options.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
      {children}
    </div>
  )
}

/** Only one column can be the ID, or the address. */
function withKind(kinds: readonly ColumnKind[], at: number, kind: ColumnKind): ColumnKind[] {
  return kinds.map((was, i) => (i === at ? kind : was === kind && (kind === 'id' || kind === 'email') ? 'ignore' : was))
}

export function ColumnFixer({ preview, fixes, onFix }: Fixing): ReactNode {
  const { columns, sheets, top } = preview
  const isHidden = useNamesHidden()
  const kinds = fixes.columns ?? columns.map(({ kind }) => kind)
  const read = COLUMN_KINDS.filter((kind) => kind !== 'ignore' && kinds.includes(kind)).map((kind) =>
    t(`roster.kinds.${kind}`),
  )
  const { sheet, encoding } = fixes
  return (
    <>
      {sheets.length > 1 && (
        <div className="column-choices">
          <Choice
            label={t('roster.fixer.sheet')}
            value={sheet ?? preview.sheet ?? ''}
            options={sheets.map((name) => [name, name])}
            onChoose={(name) => onFix({ sheet: name })}
          />
        </div>
      )}
      <details className="fold">
        <summary>
          {t('roster.fixer.title')}{' '}
          {!preview.problem && <span className="fine">{t('roster.fixer.reading', { kinds: read.join(', ') })}</span>}
        </summary>
        <div className="stack">
          <div className="column-choices wide">
            <Choice
              label={t('roster.fixer.header')}
              value={String(fixes.header ?? preview.header)}
              options={[
                ['0', t('roster.fixer.noHeader')],
                ...top.map(({ row, text }): [string, string] => [
                  String(row),
                  `${row}: ${isHidden ? '•••' : text.slice(0, 60)}`,
                ]),
              ]}
              onChoose={(row) => onFix({ sheet: preview.sheet ?? undefined, encoding, header: Number(row) })}
            />
            {preview.encoding && (
              <Choice<CodePage>
                label={t('roster.fixer.encoding')}
                value={encoding ?? preview.encoding}
                options={CODE_PAGES.map((page) => [page, t(`roster.codePages.${page}`)])}
                onChoose={(page) => onFix({ encoding: page })}
              />
            )}
          </div>
          <div className="column-choices">
            {[...columns.entries()]
              .filter(([, { heading, examples }]) => heading || examples.length > 0)
              .map(([at, { heading, examples }]) => (
                <Choice
                  key={at}
                  label={heading || t('roster.fixer.column', { number: at + 1 })}
                  value={kinds[at] ?? 'ignore'}
                  options={COLUMN_KINDS.map((kind) => [kind, t(`roster.kinds.${kind}`)])}
                  onChoose={(kind) =>
                    onFix({ ...fixes, sheet: preview.sheet ?? undefined, columns: withKind(kinds, at, kind) })
                  }
                >
                  <small className="fine">
                    <Private>{examples.join(' · ')}</Private>
                  </small>
                </Choice>
              ))}
          </div>
          {preview.problem && !fixes.columns && kinds.some((kind) => kind === 'name' || kind === 'given') && (
            <div className="row">
              <button
                type="button"
                onClick={() => onFix({ ...fixes, sheet: preview.sheet ?? undefined, columns: kinds })}
              >
                {t('roster.fixer.insist')}
              </button>
            </div>
          )}
        </div>
      </details>
    </>
  )
}
