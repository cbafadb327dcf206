import type { Assignment, AssignmentDetail, AssignmentSummary } from '@lockstep/protocol/assignments'
import type { ClassDetail } from '@lockstep/protocol/people'
import { type ReactNode, useState } from 'react'
import { dayOf, momentOf } from '../../dates.ts'
import { ActionButton } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Name } from '../ui/names.tsx'
import { change, useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { NewAssignment } from './new-assignment.tsx'
import { Standings } from './standings.tsx'
import { ChangeTerms } from './terms.tsx'
import './assignments.css'

const REFRESH_MS = 4000

function titleOf({ kind, from, retestOf, tasks }: Assignment): string {
  const mode = from ? t('assignments.fromHere') : t(retestOf ? 'assignments.retest' : `assignments.kinds.${kind}`)
  return `${mode}: ${tasks.length > 1 ? t('assignments.tasks', { count: tasks.length }) : tasks[0]?.jobTitle}`
}

function Chosen({ of }: { of: AssignmentDetail }): ReactNode {
  const [changing, setChanging] = useState(false)
  const { id, dueAt, runsAllowed, supervisor, closedAt, from, retestOf } = of
  const terms = [
    t('assignments.setOn', { at: dayOf(of.createdAt) }),
    dueAt !== null && t('assignments.due', { at: momentOf(dueAt) }),
    runsAllowed === null ? t('assignments.anyRuns') : t('assignments.runsAllowed', { count: runsAllowed }),
    supervisor && t('assignments.supervisedBy', { name: supervisor.name }),
    closedAt !== null && t('assignments.closedOn', { at: dayOf(closedAt) }),
  ]
  return (
    <section className="card stack" aria-label={titleOf(of)}>
      <header className="row spread">
        <div className="assignment-title">
          <h2>{titleOf(of)}</h2>
          <p className="fine">{terms.filter(Boolean).join(' · ')}</p>
          {from && <a href={`/replay.html#/${from.runId}?seq=${from.seq}`}>{t('assignments.startsFrom')}</a>}
          {retestOf && <a href={`/replay.html#/${retestOf}?at=critical`}>{t('assignments.retestOf')}</a>}
        </div>
        <button type="button" className="quiet" onClick={() => setChanging(true)}>
          {t('assignments.change')}
        </button>
        <ActionButton
          className="quiet"
          onPress={() => change('POST', `/api/assignments/${id}/${closedAt === null ? 'close' : 'reopen'}`)}
        >
          {t(closedAt === null ? 'assignments.close' : 'assignments.reopen')}
        </ActionButton>
      </header>
      <Standings of={of} />
      {changing && <ChangeTerms of={of} onClose={() => setChanging(false)} />}
    </section>
  )
}

interface ListProps {
  all: AssignmentSummary[]
  detail: ClassDetail
  chosen: string | undefined
  onChoose(id: string): void
}

const groupOf = ({ closedAt, personId }: Assignment): 'closedList' | 'personal' | 'class' =>
  closedAt !== null ? 'closedList' : personId ? 'personal' : 'class'

function AssignmentList({ all, detail, chosen, onChoose }: ListProps): ReactNode {
  function entry(one: AssignmentSummary): ReactNode {
    const { id, tally, tasks, dueAt, personId } = one
    const person = detail.people.find((member) => member.id === personId)
    const count = Object.values(tally).reduce((sum, some) => sum + some, 0)
    return (
      <button key={id} type="button" aria-current={id === chosen} onClick={() => onChoose(id)}>
        <strong>{titleOf(one)}</strong>
        <span className="fine">
          {person ? <Name of={person} /> : [...new Set(tasks.map(({ machineTitle }) => machineTitle))].join(', ')}
        </span>
        <span className="fine row spread">
          <span>{t('assignments.passedOf', { passed: tally.passed, count })}</span>
          {dueAt !== null && <span>{t('assignments.due', { at: dayOf(dueAt) })}</span>}
        </span>
        <progress value={tally.passed} max={count || 1} aria-hidden />
      </button>
    )
  }
  return (
    <nav className="assignment-list" aria-label={t('assignments.list')}>
      {all.filter((one) => groupOf(one) === 'class').map(entry)}
      {(['personal', 'closedList'] as const).map((group) => {
        const some = all.filter((one) => groupOf(one) === group)
        return (
          some.length > 0 && (
            <details key={group} open={some.some(({ id }) => id === chosen) || undefined}>
              <summary>{t(`assignments.${group}`, { count: some.length })}</summary>
              {some.map(entry)}
            </details>
          )
        )
      })}
    </nav>
  )
}

export function AssignmentsTab({ detail }: { detail: ClassDetail }): ReactNode {
  const list = useApi<AssignmentSummary[]>(`/api/classes/${detail.id}/assignments`, REFRESH_MS)
  const [adding, setAdding] = useState(false)
  const [chosen, choose] = useState<string>()
  const first = list.data?.find((one) => groupOf(one) === 'class') ?? list.data?.[0]
  // Once shown it stays, whatever is closed or assigned meanwhile.
  if (!chosen && first) choose(first.id)
  const shown = useApi<AssignmentDetail>(chosen ? `/api/assignments/${chosen}` : null, REFRESH_MS)

  function show(id: string): void {
    choose(id)
    setAdding(false)
  }
  return (
    <Loaded from={list}>
      {(all) => (
        <div className="assignments">
          <div className="stack">
            <button type="button" className="primary" disabled={detail.archived} onClick={() => setAdding(true)}>
              {t('assignments.new')}
            </button>
            <AssignmentList all={all} detail={detail} chosen={chosen} onChoose={choose} />
          </div>
          <div className="stack">
            {all.length === 0 ? (
              <p className="empty">{t('assignments.none')}</p>
            ) : (
              <Loaded from={list.error ? { ...shown, error: undefined } : shown}>
                {(one) => <Chosen key={one.id} of={one} />}
              </Loaded>
            )}
          </div>
          {adding && <NewAssignment detail={detail} onAssigned={show} onClose={() => setAdding(false)} />}
        </div>
      )}
    </Loaded>
  )
}
