import { type Course, type EntryKind, RETRAINING_CAUSES } from '@lockstep/protocol/records'
import type { ReactNode } from 'react'
import { Field } from '../ui/form.tsx'
import { t } from '../wording.ts'
import { Checklist, withItems } from './checklist.tsx'
import { MachineChoice, PastDay, Select, type Subject, Words, YesOrNo } from './controls.tsx'

/** What a form's values say, as the server takes it. A field that was left empty is not sent. */
export function draftOf(kind: EntryKind, values: Record<string, string>): object {
  const given = Object.entries(values)
    .filter(([, value]) => value.trim() !== '')
    .map(([name, value]) => [name, name === 'passed' || name === 'authorized' ? value === 'yes' : value])
  const draft = { ...Object.fromEntries(given), kind }
  return kind === 'hands-on' ? withItems(draft) : draft
}

interface Props {
  kind: EntryKind
  courses: readonly Course[]
  first: Subject
}

export function EntryFields({ kind, courses, first }: Props): ReactNode {
  const machine = { courses, first }
  const remarks = <Words label={t('records.form.remarks')} name="remarks" />
  const reason = <Words label={t('records.form.reason')} name="reason" required />
  const result = (no: string): ReactNode => (
    <YesOrNo label={t('records.columns.result')} name="passed" yes={t('records.states.passed')} no={no} />
  )
  switch (kind) {
    case 'sign-off':
      return (
        <>
          <MachineChoice {...machine} />
          {remarks}
        </>
      )
    case 'override':
      return (
        <>
          <MachineChoice {...machine}>{() => result(t('records.results.failed'))}</MachineChoice>
          {reason}
        </>
      )
    case 'hands-on':
      return (
        <>
          <div className="pair">
            <Field label={t('records.form.realMachine')} name="realMachine" maxLength={200} required />
            <Field label={t('records.form.siteProcedure')} name="siteProcedure" maxLength={200} />
            <PastDay label={t('records.columns.heldOn')} />
          </div>
          <MachineChoice {...machine}>{(job, { id }) => <Checklist key={`${id} ${job.id}`} job={job} />}</MachineChoice>
          {result(t('records.states.notPassed'))}
          {remarks}
        </>
      )
    case 'authorisation':
      return (
        <>
          <MachineChoice {...machine} />
          <Field label={t('records.form.covers')} name="covers" maxLength={200} required />
          <YesOrNo
            label={t('records.form.decision')}
            name="authorized"
            yes={t('records.states.authorized')}
            no={t('records.states.notAuthorized')}
          />
          <Words label={t('records.form.authorisationReason')} name="reason" />
        </>
      )
    case 'retraining':
      return (
        <>
          <div className="pair">
            <Select
              label={t('records.form.cause')}
              name="cause"
              options={RETRAINING_CAUSES.map((id) => ({ id, title: t(`records.causes.${id}`) }))}
            />
            <Select
              label={t('records.columns.machine')}
              name="scenarioId"
              options={[{ id: '', title: t('records.anyMachine') }, ...courses]}
              defaultValue={first.scenarioId}
            />
          </div>
          {reason}
        </>
      )
    case 'retrained':
    case 'instruction':
    case 'electrical':
      return (
        <>
          <PastDay label={t('records.form.heldOn')} />
          <Words label={t('records.form.content')} name="content" required />
        </>
      )
    case 'certification':
      return remarks
    case 'withdrawal':
      return reason
  }
}
