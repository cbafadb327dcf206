import { Refusal } from '@lockstep/protocol'
import type { Course } from '@lockstep/protocol/records'
import { type ReactNode, useState } from 'react'
import { ActionButton } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { t } from '../wording.ts'
import { MachineChoice, type Subject } from './controls.tsx'

/** Excel splits at semicolons wherever the decimal mark is a comma. */
const SEPARATOR = (0.5).toLocaleString().includes(',') ? 'semicolon' : 'comma'

function brokeOff(): never {
  throw new Error(t('records.page.brokeOff'))
}

/** Fetched rather than followed, so that a refusal is shown here and not saved as the file. */
async function save(path: string): Promise<void> {
  const response = await fetch(path).catch(brokeOff)
  if (!response.ok) {
    const { code, message } = await response.json()
    throw new Refusal(code, message)
  }
  const disposition = response.headers.get('content-disposition') ?? ''
  const [, name = ''] = /filename\*=UTF-8''(\S+)/.exec(disposition) ?? /filename="?([^";]+)/.exec(disposition) ?? []
  const href = URL.createObjectURL(await response.blob().catch(brokeOff))
  Object.assign(document.createElement('a'), { href, download: decodeURIComponent(name) }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function Download({ path, label }: { path: string; label: string }): ReactNode {
  const query = path.endsWith('.csv') ? `?separator=${SEPARATOR}` : ''
  return <ActionButton onPress={() => save(path + query)}>{label}</ActionButton>
}

interface PapersProps {
  /** The route of a class or a person. */
  base: string
  one?: boolean
  courses: readonly Course[]
  first: Subject
}

/** Everything that can be printed or exported about a class or a person. */
export function Papers({ base, one, courses, first }: PapersProps): ReactNode {
  const [asking, ask] = useState(false)
  const checklist = t(one ? 'records.page.checklist' : 'records.page.checklists')
  return (
    <div className="row no-print">
      <button type="button" onClick={() => ask(true)}>
        {checklist}
      </button>
      <a className="button" href={`${base}/records.html`} target="_blank" rel="noopener">
        {t(one ? 'records.page.printRecord' : 'records.page.printRecords')}
      </a>
      <Download path={`${base}/records.csv`} label={t('records.page.csv')} />
      <Download path={`${base}/audit-pack.zip`} label={t('records.page.pack')} />
      {asking && (
        <Modal title={checklist} onClose={() => ask(false)}>
          <MachineChoice courses={courses} first={first}>
            {(job, course) => (
              <div className="row">
                {[base, '/api'].map((scope) => (
                  <a
                    key={scope}
                    className={scope === base ? 'button primary' : 'button'}
                    href={`${scope}/checklist.html?${new URLSearchParams({ scenarioId: course.id, job: job.id })}`}
                    target="_blank"
                    rel="noopener"
                  >
                    {t(scope === base ? 'records.page.open' : 'records.page.blankChecklist')}
                  </a>
                ))}
              </div>
            )}
          </MachineChoice>
          <p className="fine">{t('records.page.checklistLead')}</p>
        </Modal>
      )}
    </div>
  )
}
