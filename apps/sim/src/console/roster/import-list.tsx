import { type Fixes, type Imported, MAX_ROSTER_MEGABYTES, MAX_ROSTER_PEOPLE } from '@lockstep/protocol/roster'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Trouble } from '../ui/loaded.tsx'
import { useNamesHidden } from '../ui/names.tsx'
import { change, useAttempt } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { ColumnFixer } from './column-fixer.tsx'
import { PreviewRows } from './preview-rows.tsx'
import { queryOf, usePreview } from './use-preview.ts'

interface Props {
  classId: string
  onBegin(): void
  onDone(counts: Imported): void
  onCancel: (() => void) | null
}

export function ImportList({ classId, onBegin, onDone, onCancel }: Props): ReactNode {
  const [text, setText] = useState('')
  const [list, setList] = useState<Blob | null>(null)
  const [fixes, setFixes] = useState<Fixes>({})
  const picker = useRef<HTMLInputElement>(null)
  const pasted = useRef<HTMLTextAreaElement>(null)
  useEffect(() => pasted.current?.focus(), [])
  const { preview, trouble, isCurrent } = usePreview(classId, list, fixes)
  const attempt = useAttempt()
  const isHidden = useNamesHidden()

  function take(given: File | string): void {
    const isTyped = typeof given === 'string'
    setText(isTyped ? given : '')
    setList(isTyped ? (given.trim() === '' ? null : new Blob([given])) : given)
    setFixes({})
    onBegin()
  }
  const save = async (): Promise<void> =>
    onDone(await change<Imported>('POST', `/api/classes/${classId}/roster?${queryOf(fixes)}`, list))
  const count = preview?.people.filter(({ outcome }) => outcome !== 'unchanged').length ?? 0

  return (
    <section
      className="card stack"
      aria-labelledby="import-title"
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files
        if (!file) return
        event.preventDefault()
        take(file)
      }}
    >
      <header className="row spread">
        <h2 id="import-title">{t('roster.import.title')}</h2>
        {onCancel && (
          <button type="button" className="quiet" onClick={onCancel}>
            {t('shell.cancel')}
          </button>
        )}
      </header>
      {!(list instanceof File) && (
        <div className="field">
          <label htmlFor="pasted-list">{t('roster.import.paste')}</label>
          <textarea
            ref={pasted}
            id="pasted-list"
            className={isHidden ? 'pasted-list masked' : 'pasted-list'}
            rows={list ? 4 : 9}
            spellCheck={false}
            wrap="off"
            placeholder={t('roster.import.example')}
            value={text}
            onChange={({ target }) => take(target.value)}
          />
        </div>
      )}
      <div className="row">
        <button type="button" onClick={() => picker.current?.click()}>
          {t(list instanceof File ? 'roster.import.anotherFile' : 'roster.import.file')}
        </button>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label={t('roster.import.file')}
          onChange={({ target }) => {
            const file = target.files?.[0]
            if (file) take(file)
            // So that the same file can be chosen again, once it is mended.
            target.value = ''
          }}
        />
        {list instanceof File ? (
          <>
            <bdi className="file-name">{list.name}</bdi>
            <button type="button" className="quiet" onClick={() => take('')}>
              {t('roster.import.pasteInstead')}
            </button>
          </>
        ) : (
          <p className="fine">
            {t('roster.import.kinds', {
              megabytes: MAX_ROSTER_MEGABYTES,
              people: MAX_ROSTER_PEOPLE.toLocaleString('en'),
            })}
          </p>
        )}
      </div>
      <Trouble>{trouble}</Trouble>
      {list && !preview && !trouble && <p className="fine">{t('roster.import.reading')}</p>}
      {preview && (
        <>
          {preview.notes.map((note) => (
            <p key={note} className="import-note">
              {note}
            </p>
          ))}
          <ColumnFixer preview={preview} fixes={fixes} onFix={setFixes} />
          {!preview.problem && (
            <div className="row import-bar">
              <button
                type="button"
                className="primary"
                disabled={!isCurrent || attempt.busy || count === 0}
                onClick={() => attempt.run(save)}
              >
                {count === 0 ? t('roster.import.nothing') : t('roster.import.submit', { count })}
              </button>
              <p role="status">
                {t('roster.import.found', { count: preview.people.length })}{' '}
                {preview.skipped.length > 0 && t('roster.imported.skipped', { count: preview.skipped.length })}
              </p>
              <Trouble>{attempt.trouble}</Trouble>
            </div>
          )}
          <PreviewRows preview={preview} fixes={fixes} onFix={setFixes} />
        </>
      )}
    </section>
  )
}
