import type { ClassDetail } from '@lockstep/protocol/people'
import type { ClassRecords, Course, MachineStanding, Standing } from '@lockstep/protocol/records'
import { type ReactNode, useState } from 'react'
import { Loaded } from '../ui/loaded.tsx'
import { useNameOf } from '../ui/names.tsx'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Select } from './controls.tsx'
import { Papers } from './downloads.tsx'
import { PersonLink } from './person-link.tsx'
import { SignDialog, type Signing } from './sign-dialog.tsx'
import { DueBadge, DueLines, FIELDS } from './three-fields.tsx'
import './records.css'

const REFRESH_MS = 15_000

const on = ({ machines }: Standing, id: string): MachineStanding[] =>
  machines.filter(({ scenarioId }) => scenarioId === id)

/** Today's machines and any that are gone but on someone's record, the one with the most results first. */
function machinesOf({ courses, people }: ClassRecords): Pick<Course, 'id' | 'title'>[] {
  const held = people.flatMap(({ machines }) => machines)
  const titles = new Map([
    ...courses.map(({ id, title }) => [id, title] as const),
    ...held.map(({ scenarioId, title }) => [scenarioId, title] as const),
  ])
  const countOf = (id: string): number => held.filter(({ scenarioId }) => scenarioId === id).length
  return [...titles].map(([id, title]) => ({ id, title })).sort((a, b) => countOf(b.id) - countOf(a.id))
}

/** What is due on another machine says so, or "Never passed" would stand beside a pass. */
function DueCell({ standing, scenarioId }: { standing: Standing; scenarioId: string }): ReactNode {
  const { due, certification } = standing
  const here = due.filter((one) => (one.scenarioId ?? scenarioId) === scenarioId)
  const elsewhere = due.filter((one) => !here.some(({ reason }) => reason === one.reason))
  return (
    <div className="row badges">
      {[...new Set(here.map(({ reason }) => reason))].map((reason) => (
        <DueBadge key={reason} reason={reason} />
      ))}
      {elsewhere.length > 0 && <DueLines due={elsewhere.map((one) => ({ ...one, detail: '', date: null }))} />}
      {due.length === 0 && <span className="fine">{t('records.page.nothingDue')}</span>}
      {certification?.current && <span className="badge good">{t('records.page.certified')}</span>}
    </div>
  )
}

function ClassTable({ classId, records }: { classId: string; records: ClassRecords }): ReactNode {
  const { courses, people } = records
  const machines = machinesOf(records)
  const [scenarioId, choose] = useState(machines[0]?.id ?? '')
  const [ticked, tick] = useState<string[]>([])
  const [signing, setSigning] = useState<Signing | null>(null)
  const [news, setNews] = useState('')
  const nameOf = useNameOf()

  const selected = people.map(({ person }) => person).filter(({ id }) => ticked.includes(id))
  const held = people.flatMap((one) => on(one, scenarioId))
  const job = held.flatMap(({ simulator }) => simulator.jobs).find(({ result }) => result !== 'none')?.job
  const unsigned = people
    .filter((one) =>
      on(one, scenarioId).some(
        ({ offered, simulator }) => offered && simulator.result === 'passed' && !simulator.signOff,
      ),
    )
    .map(({ person }) => person)

  const stoppedEarly = people
    .filter((one) => on(one, scenarioId).some(({ simulator }) => simulator.jobs.some((job) => job.stoppedEarly)))
    .map(({ person }) => person)
    .filter((person) => unsigned.includes(person))

  return (
    <>
      <div className="row spread records-bar">
        <Select
          label={t('records.columns.machine')}
          options={machines}
          value={scenarioId}
          onChange={({ target }) => choose(target.value)}
        />
        <Papers base={`/api/classes/${classId}`} courses={courses} first={{ scenarioId, job }} />
      </div>
      <div className="row no-print">
        {unsigned.length > 0 && (
          <button
            type="button"
            className="primary"
            onClick={() => setSigning({ people: unsigned, kind: 'sign-off', scenarioId, stoppedEarly })}
          >
            {t('records.page.signOffAll', { count: unsigned.length })}
          </button>
        )}
        <button
          type="button"
          disabled={selected.length === 0}
          onClick={() => setSigning({ people: selected, scenarioId, job })}
        >
          {t('records.page.addFor', { count: selected.length })}
        </button>
        <p className="fine" role="status">
          {held.length === 0 ? `${news} ${t('records.page.noExams')}` : news}
        </p>
      </div>
      <div className="card scrolls">
        <table className="table class-records">
          <thead>
            <tr>
              <th className="no-print">
                <label className="check">
                  <input
                    type="checkbox"
                    aria-label={t('records.page.selectAll')}
                    checked={selected.length === people.length}
                    onChange={({ target }) => tick(target.checked ? people.map(({ person }) => person.id) : [])}
                  />
                </label>
              </th>
              <th>{t('records.columns.name')}</th>
              {FIELDS.map(([field]) => (
                <th key={field}>{t(`records.fields.${field}`)}</th>
              ))}
              <th>{t('records.page.dueAnywhere')}</th>
            </tr>
          </thead>
          <tbody>
            {people.map((standing) => {
              const { id } = standing.person
              return (
                <tr key={id}>
                  <td className="no-print">
                    <label className="check">
                      <input
                        type="checkbox"
                        aria-label={t('records.page.select', { name: nameOf(standing.person) })}
                        checked={ticked.includes(id)}
                        onChange={({ target }) =>
                          tick(target.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
                        }
                      />
                    </label>
                  </td>
                  <th scope="row">
                    <PersonLink person={standing.person} />
                  </th>
                  {FIELDS.map(([field, Field]) => (
                    <td key={field}>
                      <Field standing={standing} scenarioId={scenarioId} onSign={setSigning} />
                    </td>
                  ))}
                  <td>
                    <DueCell standing={standing} scenarioId={scenarioId} />
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
      </div>
      <p className="fine">
        {t('records.counting')} {t('records.limit')}
      </p>
      {signing && (
        <SignDialog
          signing={{ ...signing, job: signing.job ?? job }}
          courses={courses}
          classId={classId}
          onSigned={(count) => {
            tick([])
            setNews(t('records.page.signed', { count }))
          }}
          onClose={() => setSigning(null)}
        />
      )}
    </>
  )
}

export function RecordsTab({ detail: { id } }: { detail: ClassDetail }): ReactNode {
  return (
    <Loaded from={useApi<ClassRecords>(`/api/classes/${id}/records`, REFRESH_MS)}>
      {(records) =>
        records.people.length > 0 ? (
          <ClassTable classId={id} records={records} />
        ) : (
          <p className="empty">{t('records.page.emptyClass')}</p>
        )
      }
    </Loaded>
  )
}
