import {
  type Due,
  doubtsAbout,
  type EntryKind,
  type JobResult,
  type MachineStanding,
  type Result,
  type Signature,
  type Standing,
} from '@lockstep/protocol/records'
import type { ReactNode } from 'react'
import { dayOf } from '../../dates.ts'
import { replayLink } from '../live/run-links.ts'
import { useNameOf } from '../ui/names.tsx'
import { useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import type { Signing } from './sign-dialog.tsx'

const TONES: Record<Result, string> = { none: '', 'not-passed': '', failed: 'bad', changed: 'warn', passed: 'good' }

const unbrokenDay = (ms: number): string => dayOf(ms).replaceAll(' ', '\u00a0')

/** A day such as 2026-03-04 is the same day wherever it is read. */
export const heldDay = (day: string): string => unbrokenDay(Date.parse(`${day}T12:00`))

export function stampOf({ signer, signedAt }: Signature): { name: string; day: string } {
  return { name: signer.name, day: unbrokenDay(signedAt) }
}

export function DueBadge({ reason }: Pick<Due, 'reason'>): ReactNode {
  const isGrave = reason === 'retraining' || reason === 'failed' || reason === 'hands-on-failed'
  return <span className={isGrave ? 'badge bad' : 'badge warn'}>{t(`records.reasons.${reason}`)}</span>
}

export function DueLines({ due }: Pick<Standing, 'due'>): ReactNode {
  if (due.length === 0) return <p className="fine">{t('records.page.nothingDue')}</p>
  const lines = due.map(({ reason, machine, detail, date }) => ({
    reason,
    words: [machine, detail, date !== null && unbrokenDay(date)].filter(Boolean).join(' · '),
  }))
  return [...new Map(lines.map((line) => [line.reason + line.words, line]))].map(([key, { reason, words }]) => (
    <p key={key} className="due-line">
      <DueBadge reason={reason} /> <span className="fine">{words}</span>
    </p>
  ))
}

export interface FieldProps {
  standing: Standing
  scenarioId: string
  /** With each job, and the ways of changing what is signed already. */
  full?: boolean
  onSign(signing: Signing): void
}

const machineIn = ({ standing, scenarioId }: FieldProps): MachineStanding | undefined =>
  standing.machines.find((machine) => machine.scenarioId === scenarioId)

function SignButton({ of, kind, label }: { of: FieldProps; kind: EntryKind; label: string }): ReactNode {
  const { standing, scenarioId, onSign } = of
  const { person } = standing
  const [machine, name] = [machineIn(of), useNameOf()(person)]
  if (useMe().person.id === person.id || machine?.offered === false) return null
  const job = machine?.simulator.jobs.find(({ result }) => result !== 'none')?.job
  return (
    <button
      type="button"
      className="quiet no-print"
      aria-label={t('records.page.for', { action: label, name })}
      onClick={() => onSign({ people: [person], kind, scenarioId, job })}
    >
      {label}
    </button>
  )
}

function JobLines({ job, named }: { job: JobResult; named: boolean }): ReactNode {
  const { title, result, original, exam, override, examsOwed } = job
  return (
    <>
      {named && (
        <p>
          {title}: {t(`records.results.${result}`)}
        </p>
      )}
      {exam && (
        <a className="fine" href={replayLink(exam.runId)} target="_blank" rel="noopener">
          {t('records.states.supervised', { day: unbrokenDay(exam.endedAt), name: exam.supervisor.name })}
        </a>
      )}
      {exam?.verdict === 'passed' && examsOwed > 0 && (
        <p className="fine">{t('records.states.examsOwed', { owed: examsOwed })}</p>
      )}
      {job.stoppedEarly && <p className="fine">{t('records.states.stoppedEarly')}</p>}
      {override && (
        <p className="fine">
          {t('records.states.overriddenBy', { ...stampOf(override), reason: override.reason })}
          <br />
          {t('records.states.original', { result: t(`records.results.${original}`) })}
        </p>
      )}
    </>
  )
}

export function SimulatorField(props: FieldProps): ReactNode {
  const { result = 'none', jobs = [], signOff = null } = machineIn(props)?.simulator ?? {}
  const shown = jobs.filter((job) => props.full || job.result !== 'none')
  return (
    <div className="record-field">
      <div className="row">
        <span className={`badge ${TONES[result]}`}>{t(`records.results.${result}`)}</span>
        {jobs.some(({ override }) => override) && <span className="badge warn">{t('records.states.overridden')}</span>}
        {result === 'passed' && !signOff && <SignButton of={props} kind="sign-off" label={t('records.page.signOff')} />}
        {signOff && !props.full && <span className="fine">{t('records.states.signedOff', stampOf(signOff))}</span>}
        {props.full && <SignButton of={props} kind="override" label={t('records.page.override')} />}
      </div>
      {signOff && props.full && <strong>{t('records.states.signedOff', stampOf(signOff))}</strong>}
      {shown.map((job) => (
        <JobLines key={job.job} job={job} named={props.full || shown.length > 1} />
      ))}
    </div>
  )
}

export function HandsOnField(props: FieldProps): ReactNode {
  const checks = machineIn(props)?.handsOn ?? []
  const state = checks.length === 0 ? 'notChecked' : checks.every(({ passed }) => passed) ? 'passed' : 'notPassed'
  return (
    <div className="record-field">
      <div className="row">
        <span className={`badge ${{ notChecked: '', passed: 'good', notPassed: 'bad' }[state]}`}>
          {t(`records.states.${state}`)}
        </span>
        {(props.full || state !== 'passed') && (
          <SignButton of={props} kind="hands-on" label={t('records.page.recordCheck')} />
        )}
      </div>
      {checks.map(({ line, jobTitle, passed, realMachine, heldOn, signer }) => (
        <div key={line}>
          {(props.full || checks.length > 1) && (
            <p>
              {jobTitle}: {t(passed ? 'records.states.passed' : 'records.states.notPassed')}
            </p>
          )}
          <p className="fine">
            {t(props.full ? 'records.states.observed' : 'records.states.observedBriefly', {
              realMachine,
              day: heldDay(heldOn),
              name: signer.name,
            })}
          </p>
        </div>
      ))}
    </div>
  )
}

export function AuthorisationField(props: FieldProps): ReactNode {
  const entry = machineIn(props)?.authorisation
  const isDoubted = entry?.authorized && doubtsAbout(props.standing, props.scenarioId).length > 0
  const state = !entry ? 'notRecorded' : entry.authorized ? 'authorized' : 'notAuthorized'
  const tone = isDoubted ? 'warn' : { notRecorded: '', authorized: 'good', notAuthorized: 'bad' }[state]
  const label = t(entry ? 'records.page.change' : 'records.page.authorize')
  return (
    <div className="record-field">
      <div className="row">
        <span className={`badge ${tone}`}>{t(`records.states.${state}`)}</span>
        {(props.full || tone !== 'good') && <SignButton of={props} kind="authorisation" label={label} />}
      </div>
      {isDoubted && <strong>{t('records.states.review')}</strong>}
      {entry && props.full && <p>{entry.covers}</p>}
      {entry && <p className="fine">{t('records.states.signed', stampOf(entry))}</p>}
    </div>
  )
}

export const FIELDS = [
  ['simulator', SimulatorField],
  ['handsOn', HandsOnField],
  ['authorisation', AuthorisationField],
] as const
