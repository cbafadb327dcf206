import type { TranscriptRow, TurnRecord } from '@lockstep/coach'
import { type HintOutcome, SEVERITIES } from '@lockstep/protocol/insight'
import { type Action, ERRORS, type ErrorCode, type RunState, stepsViewOf } from '@lockstep/step-engine'
import type { InsightTables, OfClassRun } from '../storage/classroom/insight.ts'
import { type NewRow, Rows } from '../storage/rows.ts'

type Labels = Omit<OfClassRun, 'tenant_id' | 'seq'>
type SlipRow = Omit<NewRow<'slips'>, keyof Labels>

const runRow = Rows.prepare((rows, runId: string) =>
  rows.select('runs').select(['owner', 'class_id', 'scenario_id', 'parent_seq']).where('run_id', '=', runId),
)
const openHints = Rows.prepare((rows, runId: string) =>
  rows
    .select('hints')
    .select(['line', 'seq', 'step', 'about'])
    .where('run_id', '=', runId)
    .where('outcome', 'is', null),
)
const setOutcome = Rows.prepare(
  (rows, runId: string, line: number, outcome: HintOutcome) =>
    rows.update('hints').set({ outcome }).where('run_id', '=', runId).where('line', '=', line),
  { unheeded: true },
)

const setRepeated = Rows.prepare(
  (rows, runId: string, step: string, about: Hint['about']) =>
    rows
      .update('hints')
      .set({ outcome: 'helped' })
      .where((eb) => eb.and({ run_id: runId, step, about }))
      .where('outcome', 'is', null),
  { unheeded: true },
)

/** None of these columns ever changes, so each opening of a run reads them once. */
const runRows = new WeakMap<RunState['header'], Awaited<ReturnType<typeof runRow>>[number]>()

/** Found from the end, so that a long run costs no more than a short one. */
function attemptsAfter({ attempts }: RunState, after: number): RunState['attempts'] {
  return attempts.slice(attempts.findLastIndex(({ seq }) => seq <= after) + 1)
}

/** Null for a run outside any class, which no report covers. */
async function labelsOf(rows: Rows, { header }: RunState): Promise<{ labels: Labels; inherited: number } | null> {
  const { runId: run_id, job, kind } = header
  const run = runRows.get(header) ?? (await runRow(rows, run_id))[0]
  if (!run) throw new Error('the run is gone')
  runRows.set(header, run)
  const { owner: person_id, class_id, scenario_id } = run
  if (class_id === null || scenario_id === null) return null
  const labels = { run_id, job, kind, person_id, class_id, scenario_id, created_at: Date.now() }
  return { labels, inherited: run.parent_seq ?? 0 }
}

/** Learn raises no findings, so an act that it stopped takes its error's usual grade. */
function slipsAfter(state: RunState, after: number): SlipRow[] {
  const { findings } = state
  const graded = findings
    .filter(({ seq }) => seq > after)
    .map(({ seq, step, code, part, grade }): SlipRow => {
      return { seq, step, code, part, severity: SEVERITIES.indexOf(grade), stopped: 0 }
    })
  const others = attemptsAfter(state, after).flatMap(({ seq, step, failure }): SlipRow[] => {
    if (!failure) return []
    const { code, part, stopped } = failure
    const { nature } = ERRORS[code]
    const grade = nature === 'handling' || nature === 'choice' ? null : nature
    // It is counted above, or it repeats a finding that still stands.
    const isFinding = findings.some(
      (one) => one.code === code && one.part === part && (grade ? one.seq <= seq : one.seq === seq),
    )
    if (!stopped && isFinding) return []
    const severity = SEVERITIES.indexOf((stopped && grade) || 'miss')
    return [{ seq, step, code, part, severity, stopped: stopped ? 1 : 0 }]
  })
  return [...graded, ...others]
}

type Hint = Pick<InsightTables['hints'], 'seq' | 'step' | 'about'>

/** A step has several tasks, so a hint about the hasp is not failed by a crooked padlock. */
function outcomeOf(hint: Hint, state: RunState, actions: readonly Action[]): HintOutcome | null {
  const bearsOn = (code: ErrorCode): boolean => code === hint.about || !(hint.about in ERRORS)
  const next = attemptsAfter(state, hint.seq).find(
    ({ step, failure }) => step === hint.step && (!failure || bearsOn(failure.code)),
  )
  const shown = actions.find((one) => one.type === 'assisted' && one.seq > hint.seq && one.step === hint.step)
  if (shown && (!next || shown.seq < next.seq)) return 'helped'
  return next ? (next.failure ? 'missed' : 'succeeded') : null
}

async function settleHints(rows: Rows, state: RunState, actions: readonly Action[]): Promise<void> {
  const { runId } = state.header
  for (const hint of await openHints(rows, runId)) {
    const outcome = outcomeOf(hint, state, actions)
    if (outcome) await setOutcome(rows, runId, hint.line, outcome)
  }
}

/** Notes what these actions came to. `state` is the run after them. Most actions are no attempt, and cost no query. */
export async function tallyActions(rows: Rows, actions: readonly Action[], state: RunState): Promise<void> {
  const before = state.seq - actions.length
  const isAttempt = (state.attempts.at(-1)?.seq ?? 0) > before
  if (!isAttempt && !actions.some(({ type }) => type === 'assisted')) return
  const slips = slipsAfter(state, before)
  const [run] = await Promise.all([
    slips.length > 0 && labelsOf(rows, state),
    state.header.kind !== 'exam' && settleHints(rows, state, actions),
  ])
  if (!run) return
  const own = slips.filter(({ seq }) => seq > run.inherited).map((slip) => ({ ...run.labels, ...slip }))
  await rows.insert('slips', own, { ifNew: true })
}

function hintIn(
  { directness, qtb, memory }: TranscriptRow,
  state: RunState,
): Pick<NewRow<'hints'>, 'step' | 'about' | 'directness' | 'advice'> | null {
  if (!directness || !qtb || memory?.subject?.kind !== 'hint') return null
  const { recentErrors, currentStep, dueStep } = stepsViewOf(state)
  const error = recentErrors.at(-1)
  // The bridge is the one part of a hint that no language model rewords.
  const said = { directness, advice: qtb.bridge }
  return error && !error.passed
    ? { ...said, step: currentStep, about: error.code }
    : { ...said, step: dueStep, about: memory.subject.goal.goal }
}

/** Notes a hint, or a question with no answer. `after` lines came before the turn, which was taken at `state`. */
export async function tallyTurn(rows: Rows, after: number, turn: TurnRecord, state: RunState): Promise<void> {
  const [first, reply] = [turn.rows[0], turn.rows.at(-1)]
  const hint = reply && hintIn(reply, state)
  const unanswered = turn.unanswered && first?.role === 'trainee'
  const run = (hint || unanswered) && (await labelsOf(rows, state))
  if (!run) return
  const where = { ...run.labels, seq: state.seq }
  if (unanswered) await rows.insert('unanswered_questions', { ...where, line: after + 1 })
  if (!hint) return
  await setRepeated(rows, where.run_id, hint.step, hint.about)
  await rows.insert('hints', { ...where, ...hint, line: after + turn.rows.length })
}
