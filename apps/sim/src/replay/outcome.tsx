import type { Finding, Grade } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../console/wording.ts'
import { t as tRun } from '../wording.ts'
import type { Failure } from './aim.ts'
import { Measured } from './measured.tsx'
import { Sign } from './sign.tsx'
import type { Deed } from './story.ts'
import { useViewing } from './viewing.ts'
import { failureWords } from './words.ts'

const GRADES: Grade[] = ['critical', 'major', 'minor']

export const worstFirst = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade))

/** A failed attempt, under the sign of the worst finding that it raised. */
export function Failed({ failure, seq }: { failure: Failure; seq: number }): ReactNode {
  const { layout, player } = useViewing()
  const grade = worstFirst(player.now.findings.filter((finding) => finding.seq === seq))[0]?.grade
  return (
    <span className="remark" data-tone={grade ?? 'miss'}>
      <Sign name={grade ?? 'miss'} label={grade ? tRun(`debrief.grades.${grade}`) : t('replay.miss')} />
      {failureWords(layout, failure)} {failure.stopped && t('replay.stopped')}
    </span>
  )
}

export function Done({ children }: { children: string }): ReactNode {
  return (
    <span className="remark" data-tone="done">
      <Sign name="done" />
      {children}
    </span>
  )
}

/** How a deed was judged. */
export function Outcome({ deed: { failure, measures, seq, finished } }: { deed: Deed }): ReactNode {
  const { layout } = useViewing()
  return (
    <>
      {failure && <Failed failure={failure} seq={seq} />}
      {measures.map((measure) => (
        <Measured key={measure.unit} measure={measure} part={failure?.part ?? ''} />
      ))}
      {finished.map((step) => (
        <Done key={step}>{tRun('notices.stepDone', { title: layout.words.steps[step]?.title })}</Done>
      ))}
    </>
  )
}
