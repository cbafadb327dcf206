import type { Mistake } from '../acts/act.ts'
import { type PlantAction, perform, prevent } from '../acts/perform.ts'
import { citationOf, ERRORS, type ErrorCode, type Grade } from '../grading/errors.ts'
import { isMet, milestoneOf, progressOf } from '../grading/goals.ts'
import { isJobDone } from '../plant/lockout.ts'
import type { Plant } from '../plant/plant.ts'
import type { Finding, RunEvent, RunState, Transition } from './state.ts'
import { currentStep, goalOfError, stepDue } from './steps.ts'

/** How many graded acts back a trainee can go. */
const MOST_REWINDS = 20

/** Errors that the hands feel: a device drops back, or something will not move. */
const FELT: readonly ErrorCode[] = [
  'HASP_MISSED',
  'DEVICE_MISSED',
  'SHACKLE_CROOKED',
  'GUARD_IN_THE_WAY',
  'NO_ROOM_FOR_SUPPORT',
  'BOX_STILL_LOCKED',
  'WRONG_TOOL',
]

function gradeOf({ code, grade }: Mistake): Grade | null {
  const { nature } = ERRORS[code]
  if (grade !== undefined) return grade
  return nature === 'handling' || nature === 'choice' ? null : nature
}

/** Turns what an action does to the plant into attempts and findings, by the rules of the run's kind. */
export function judge(before: RunState, action: PlantAction): Transition {
  const act = perform(before.machine, before.plant, action)
  const unsafe = act.mistakes.find((mistake) => gradeOf(mistake) === 'critical')
  const wrong = unsafe ?? act.mistakes.find(({ code }) => ERRORS[code].nature !== 'handling')
  const stopped = before.header.kind === 'learn' && wrong !== undefined
  const events: RunEvent[] = stopped ? [] : act.cues

  let state = noteProgress(before, stopped ? prevent(before.machine, before.plant, action) : act.plant, events)
  const mistake = wrong ?? act.mistakes[0]
  if (mistake) state = noteFailure(state, mistake, stopped, events)
  if (mistake && !stopped) state = noteFindings(state, before, act.mistakes)
  if (!state.halted && !state.ending && state.progress.every((goals) => goals.every(Boolean))) {
    const restarts = state.machine.scenario.steps.some(({ goals }) => goals.some(({ goal }) => goal === 'cycled'))
    state = { ...state, ending: restarts ? 'restored' : 'handed-over' }
  }
  return { state, events }
}

function stepOf(state: RunState, { code, part }: Mistake): string {
  return (goalOfError(state.machine.scenario.steps, code, part)?.step ?? currentStep(state)).id
}

/** Takes the run on to a new plant: ticks the goals that now hold, and corrects the findings that were about them. */
export function noteProgress(before: RunState, plant: Plant, events: RunEvent[]): RunState {
  const { machine, seq, atMs } = before
  const state = { ...before, plant, progress: progressOf(machine, plant, before.progress) }
  machine.scenario.steps.forEach((step, i) => {
    const was = before.progress[i]
    const now = state.progress[i]
    if (now === was || !now?.some((met, j) => met && !was?.[j])) return
    state.progressSeq = seq
    // Meeting a later step's goal in passing, such as asking people to stand clear, is not starting on it.
    state.workedOn = stepDue(state, step) === step ? step.id : null
    if (now.includes(false) || !step.goals.every((goal) => isMet(machine, plant, goal))) return
    state.attempts = [...state.attempts, { seq, atMs, step: step.id, failure: null }]
    if (state.header.kind !== 'exam') events.push({ type: 'step-done', step: step.id })
  })
  if (state.findings.some((finding) => isCorrected(state, finding))) {
    state.findings = state.findings.map((finding) =>
      isCorrected(state, finding) ? { ...finding, corrected: true } : finding,
    )
  }
  return state
}

function isCorrected({ machine, plant }: RunState, finding: Finding): boolean {
  if (finding.grade !== 'major' || finding.corrected || finding.rewound || ERRORS[finding.code].lasting) return false
  const about = goalOfError(machine.scenario.steps, finding.code, finding.part)
  if (!about || !isMet(machine, plant, about.goal)) return false
  // Once the job is done, it is too late to make good the lockout that should have protected it.
  return !isJobDone(machine, plant) || machine.scenario.steps.indexOf(about.step) >= milestoneOf(machine, 'worked')
}

function noteFailure(state: RunState, mistake: Mistake, stopped: boolean, events: RunEvent[]): RunState {
  const { code, part, direction = null, measure = null } = mistake
  const step = stepOf(state, mistake)
  // An exam says nothing about judgement until it ends. What the hands felt is no secret.
  if (state.header.kind !== 'exam' || FELT.includes(code)) {
    events.push({ type: 'setback', code, part, direction, stopped })
  }
  const attempt = { seq: state.seq, atMs: state.atMs, step, failure: { code, part, direction, measure, stopped } }
  return { ...state, workedOn: step, attempts: [...state.attempts, attempt] }
}

function noteFindings(state: RunState, before: RunState, mistakes: Mistake[]): RunState {
  const { seq, atMs } = state
  const raised = mistakes.flatMap((mistake): Finding[] => {
    const { code, part, harm = null } = mistake
    const grade = gradeOf(mistake)
    const stands = state.findings.some(
      (f) => f.code === code && f.part === part && f.grade === grade && !f.corrected && !f.rewound,
    )
    if (grade === null || stands) return []
    const citation = citationOf(code)
    return [
      { seq, atMs, step: stepOf(state, mistake), code, part, grade, citation, harm, corrected: false, rewound: false },
    ]
  })
  if (raised.length === 0) return state

  const critical = raised.some(({ grade }) => grade === 'critical')
  const findings = [...state.findings, ...raised]
  if (state.header.kind === 'exam') return { ...state, findings, ending: critical ? 'critical' : null }
  const checkpoint = { machine: before.machine, plant: before.plant, findings: before.findings }
  return { ...state, findings, halted: critical, checkpoints: [...state.checkpoints, checkpoint].slice(-MOST_REWINDS) }
}
