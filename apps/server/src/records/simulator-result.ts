import type { Course, JobResult, MachineStanding, Result } from '@lockstep/protocol/records'
import { type Evidence, meets } from './evidence.ts'
import { inForce } from './in-force.ts'

type Exams = Evidence['exams']

const NOT_EXAMINED = {
  result: 'none',
  original: 'none',
  exam: null,
  override: null,
  examsOwed: 0,
  stoppedEarly: false,
} as const

/** A failure stands until a later pass, on the same terms if the assignment set its faults. */
function standingFailure(exams: Exams): Exams[number] | undefined {
  const later = new Set<string | null>()
  for (const exam of exams.toReversed()) {
    if (exam.verdict === 'passed') later.add(null).add(exam.condition)
    if (exam.verdict === 'failed' && !later.has(exam.condition)) return exam
  }
  return undefined
}

/** `hash` is today's version, or null for a machine that is no longer offered. */
function jobResult(
  evidence: Evidence,
  scenarioId: string,
  hash: string | null,
  { id, title }: Course['jobs'][number],
): JobResult {
  const isOurs = (one: { scenarioId: string; job: string }): boolean => one.scenarioId === scenarioId && one.job === id
  const isCurrent = (one: { hash: string }): boolean => hash === null || one.hash === hash
  const exams = evidence.exams.filter(isOurs)
  const owed = evidence.owed.filter((task) => task.kind === 'exam' && isOurs(task))
  const override = inForce(evidence.entries, 'override').findLast(isOurs)
  if (exams.length + owed.length === 0 && !override) return { job: id, title, ...NOT_EXAMINED }
  const passes = exams.filter(({ verdict }) => verdict === 'passed')
  const pass = passes.findLast(isCurrent) ?? passes.at(-1)
  const failure = standingFailure(exams)
  const unmet = owed.filter((task) => task.condition && !passes.some((one) => meets(one, task) && isCurrent(one)))
  const examsOwed = new Set(unmet.map(({ condition }) => condition)).size

  function byExams(): Result {
    if (failure) return 'failed'
    if (!pass) return exams.length + owed.length > 0 ? 'not-passed' : 'none'
    if (!isCurrent(pass)) return 'changed'
    return examsOwed > 0 ? 'not-passed' : 'passed'
  }
  const original = byExams()
  const deciding = failure ?? pass ?? exams.at(-1)
  const exam = deciding && {
    runId: deciding.runId,
    verdict: deciding.verdict,
    endedAt: deciding.endedAt,
    hash: deciding.hash,
    supervisor: deciding.supervisor,
  }
  const found = (result: Result, override: JobResult['override']): JobResult => ({
    job: id,
    title,
    result,
    original,
    exam: exam ?? null,
    override,
    examsOwed,
    stoppedEarly: false,
  })

  // An override speaks of what its signer could see, so the next exam that is passed or failed takes over from it.
  const decidedAt = exams.findLast(({ verdict }) => verdict !== 'incomplete')?.endedAt ?? 0
  if (!override || override.signedAt < decidedAt) return found(original, null)
  return found(!override.passed ? 'failed' : isCurrent(override) ? 'passed' : 'changed', override)
}

const WORST_FIRST: readonly Result[] = ['failed', 'changed', 'not-passed', 'passed']

/** A machine is passed once every job that was assigned or tried is. Its other jobs are listed as not examined. */
export function simulatorResult(evidence: Evidence, course: Course, offered: boolean): MachineStanding['simulator'] {
  const jobs = course.jobs.map((job) => jobResult(evidence, course.id, offered ? course.hash : null, job))
  // With no result in any of today's jobs, a pass can only be of a job that has since been renamed or cut.
  const passedOnce = evidence.exams.some(({ scenarioId, verdict }) => scenarioId === course.id && verdict === 'passed')
  const result =
    WORST_FIRST.find((worst) => jobs.some((job) => job.result === worst)) ?? (passedOnce ? 'changed' : 'none')
  const signOff = inForce(evidence.entries, 'sign-off', course.id).at(-1)
  if (result !== 'passed' || !signOff) return { result, jobs, signOff: null }

  const setbacks = [
    ...evidence.exams
      .filter((one) => one.scenarioId === course.id && one.verdict === 'failed')
      .map((one) => one.endedAt),
    ...inForce(evidence.entries, 'override', course.id).map(({ signedAt }) => signedAt),
  ]
  const isCovered = ({ job, result, override, exam }: JobResult): boolean =>
    result === 'none' || signOff.jobs.some((one) => one.job === job && one.hash === (override ?? exam)?.hash)
  // What was signed on the strength of an override goes with it, whatever is passed afterwards.
  const overrides = inForce(evidence.entries, 'override', course.id).filter(({ line }) => line < signOff.line)
  const isFounded = signOff.jobs.every(
    ({ job, runId }) => runId !== null || overrides.findLast((one) => one.job === job)?.passed,
  )
  const holds = isFounded && jobs.every(isCovered) && setbacks.every((at) => at <= signOff.signedAt)
  return { result, jobs, signOff: holds ? signOff : null }
}
