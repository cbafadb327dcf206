import type { Listing as Machine } from '@lockstep/protocol'
import {
  MAX_SCENARIO_MEGABYTES,
  type Machines as Offered,
  type OwnMachine,
  type ScenarioUpload,
} from '@lockstep/protocol/admin'
import { type ReactNode, useState } from 'react'
import { momentOf } from '../../dates.ts'
import { ActionButton, Field, Form } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { change, useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { fileIn, Listing } from './controls.tsx'

const SCENARIOS = '/api/admin/scenarios'

function Outcome({ file, problems, stored }: ScenarioUpload & { file: string }): ReactNode {
  if (stored)
    return (
      <p className="admin-notice good">
        {t(stored.unchanged ? 'admin.machines.unchanged' : 'admin.machines.stored', { ...stored })}
      </p>
    )
  return (
    <div className="stack admin-evidence">
      <h3>{t('admin.machines.refused', { file, count: problems.length })}</h3>
      <ul className="admin-list">
        {problems.map(({ line, text }) => (
          <li key={`${line} ${text}`}>
            {line !== null && <strong>{t('admin.machines.line', { line })} </strong>}
            {text}
          </li>
        ))}
      </ul>
    </div>
  )
}

function Upload(): ReactNode {
  const [outcome, setOutcome] = useState<(ScenarioUpload & { file: string }) | 'checking' | null>(null)
  async function check(form: HTMLFormElement): Promise<void> {
    setOutcome('checking')
    try {
      const file = fileIn(form, 'file', MAX_SCENARIO_MEGABYTES)
      setOutcome({ ...(await change<ScenarioUpload>('POST', SCENARIOS, file)), file: file?.name ?? '' })
    } catch (error) {
      setOutcome(null)
      throw error
    } finally {
      // A browser will not send a file that was saved again after it was chosen.
      form.reset()
    }
  }
  return (
    <section className="card stack">
      <h2>{t('admin.machines.upload')}</h2>
      <p className="fine">{t('admin.machines.lead', { megabytes: MAX_SCENARIO_MEGABYTES })}</p>
      <Form className="row admin-upload" submit={t('admin.machines.check')} onSubmit={(_, form) => check(form)}>
        <Field label={t('admin.machines.file')} name="file" type="file" accept=".yaml,.yml" required />
      </Form>
      <div role="status" className="admin-outcome">
        {outcome === 'checking' ? t('admin.machines.checking') : outcome && <Outcome {...outcome} />}
      </div>
    </section>
  )
}

function Cells({ title, id, hash, jobs, reviewedBy }: Machine): ReactNode {
  return (
    <>
      <th scope="row">
        <bdi>{title}</bdi>
        <small className="fine">{id}</small>
      </th>
      <td>
        {jobs.map((job) => (
          <a key={job.id} className="admin-line" href={`/procedure/${hash}/${job.id}`} target="_blank" rel="noreferrer">
            {job.title}
          </a>
        ))}
      </td>
      <td>{reviewedBy ?? <span className="fine">{t('admin.machines.unreviewed')}</span>}</td>
    </>
  )
}

function OwnRow({ machine }: { machine: OwnMachine }): ReactNode {
  const { id, withdrawn, versions } = machine
  const [latest, ...earlier] = versions.map(({ version, at, by, runs }) => (
    <div key={version}>
      <a href={`${SCENARIOS}/${id}/${version}`} download>
        {t('admin.machines.version', { version })}
      </a>
      <small className="fine">{t('admin.machines.uploaded', { at: momentOf(at), name: by.name, count: runs })}</small>
    </div>
  ))
  return (
    <tr>
      <Cells {...machine} />
      <td>
        {latest}
        {earlier.length > 0 && (
          <details className="fold">
            <summary>{t('admin.machines.earlier', { count: earlier.length })}</summary>
            {earlier}
          </details>
        )}
      </td>
      <td>
        <span className={withdrawn ? 'badge' : 'badge good'}>
          {t(withdrawn ? 'admin.machines.withdrawn' : 'admin.machines.offered')}
        </span>
      </td>
      <td className="admin-buttons">
        <ActionButton
          className="quiet"
          onPress={() => change(withdrawn ? 'DELETE' : 'POST', `${SCENARIOS}/${id}/withdrawal`)}
        >
          {t(withdrawn ? 'admin.machines.offer' : 'admin.machines.withdraw')}
        </ActionButton>
      </td>
    </tr>
  )
}

export function Machines(): ReactNode {
  const headings = (['machine', 'jobs', 'reviewedBy'] as const).map((key) => t(`admin.machines.${key}`))
  return (
    <>
      <Upload />
      <Loaded from={useApi<Offered>(SCENARIOS)}>
        {({ own, shipped }) => (
          <>
            {own.length === 0 ? (
              <p className="empty">{t('admin.machines.none')}</p>
            ) : (
              <Listing headings={[...headings, t('admin.machines.versions'), t('admin.people.status'), '']}>
                {own.map((machine) => (
                  <OwnRow key={machine.id} machine={machine} />
                ))}
              </Listing>
            )}
            <details className="fold">
              <summary>{t('admin.shipped', { count: shipped.length })}</summary>
              <Listing headings={headings}>
                {shipped.map((machine) => (
                  <tr key={machine.id}>
                    <Cells {...machine} />
                  </tr>
                ))}
              </Listing>
            </details>
          </>
        )}
      </Loaded>
    </>
  )
}
