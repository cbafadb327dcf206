import {
  type Coach,
  type CoachContext,
  HISTORY_LENGTH,
  type MessageClass,
  type RunContext,
  sitesOf,
  type TranscriptRow,
  type TurnRecord,
  takeTurn,
} from '@lockstep/coach'
import { assistance, messageText, NEW_TENANT, persona, responseMode, settingsForGuests } from '@lockstep/protocol'
import {
  ERROR_CODES,
  ERRORS,
  errorsOfStep,
  GOAL_TYPES,
  layoutOf,
  parseWith,
  RUN_KINDS,
  type Scenario,
} from '@lockstep/step-engine'
import { z } from 'zod'
import { UserError } from '../content/documents.ts'

const lineSchema = z.object({
  text: messageText,
  scenario: z.string().optional(),
  job: z.string().optional(),
  step: z.union([z.int().min(1), z.string()]).optional(),
  goal: z.enum(GOAL_TYPES).optional(),
  part: z.string().optional(),
  failures: z.int().min(0).default(0),
  error: z.enum(ERROR_CODES).optional(),
  direction: z.string().optional(),
  kind: z.enum(RUN_KINDS).default('learn'),
  mode: responseMode.default('TEXT'),
  assistance: assistance.default('on-request'),
  persona: persona.default('supportive'),
  conversation: z.union([z.string(), z.number()]).optional(),
})
type Line = z.infer<typeof lineSchema>

export interface Answer extends Pick<TranscriptRow, 'directness' | 'tone' | 'policyFlag' | 'mediaReferences'> {
  class: MessageClass
  text: string
  citations: string[]
}

/** A line that names no step is asked on this one, or on the last of a shorter job. */
const USUAL_STEP = 3

/** Where a trainee would stand who had failed this often on this step. */
function runContextFor({ content }: Coach, scenario: Scenario, line: Line): RunContext {
  const { id, jobs } = scenario
  if (line.job !== undefined && !jobs.some((job) => job.id === line.job))
    throw new UserError(`job: ${id} has no ${line.job}; use ${jobs.map((job) => job.id).join(' or ')}`)
  const layout = layoutOf(scenario, line.job)
  const { steps } = layout
  const wanted = line.step ?? Math.min(USUAL_STEP, steps.length)
  const step = steps.find((one, i) => one.id === wanted || i + 1 === wanted)
  if (!step) throw new UserError(`step: ${id} has steps 1 to ${steps.length}`)
  if (line.part !== undefined && !layout.parts.some((part) => part.id === line.part))
    throw new UserError(`part: this job of ${id} has no ${line.part}`)
  const due = step.goals.filter(({ goal }) => line.goal === undefined || goal === line.goal)
  const nextGoal = due.find(({ part }) => part === line.part) ?? due[0]
  if (!nextGoal)
    throw new UserError(`goal: that step has ${[...new Set(step.goals.map(({ goal }) => goal))].join(', ')}`)
  const goals = steps.flatMap((one) => one.goals)
  const typical = errorsOfStep({ ...step, goals: due }).find((one) => sitesOf(content, layout, one).length > 0)
  const code = line.error ?? (line.failures > 0 ? typical : undefined)
  const standing = {
    layout,
    kind: line.kind,
    ended: false,
    currentStep: step.id,
    attemptCount: line.failures,
    failureCount: line.failures,
    nextGoal,
    unmetGoals: goals.slice(goals.indexOf(nextGoal)),
    spare: [],
    request: null,
    lastFailure: null,
  }
  if (!code) return { ...standing, recentErrors: [] }

  const directions = ERRORS[code].directions ?? []
  const direction = directions.find((one) => line.direction === undefined || one === line.direction) ?? null
  if (line.direction !== undefined && !direction)
    throw new UserError(`direction: ${code} takes ${directions.join(', ') || 'none'}`)
  const sites = sitesOf(content, layout, code)
  const part = line.part ?? due.find((goal) => sites.includes(goal.part))?.part ?? sites[0] ?? nextGoal.part
  return { ...standing, recentErrors: [{ code, part, direction, distance: null, trend: null, passed: false }] }
}

/** Answers through the real turn path, with transcripts that last only as long as it does. */
export function createAsker(coach: Coach, scenarios: Scenario[]): (question: unknown) => Promise<Answer> {
  const conversations = new Map<string | number, TranscriptRow[]>()

  return async (question) => {
    const line = parseWith(lineSchema, question)
    const scenario = scenarios.find(({ id }) => line.scenario === undefined || id === line.scenario)
    if (!scenario)
      throw new UserError(`scenario: there is no ${line.scenario}; use ${scenarios.map(({ id }) => id).join(' or ')}`)
    const transcript = (line.conversation !== undefined && conversations.get(line.conversation)) || []
    if (line.conversation !== undefined) conversations.set(line.conversation, transcript)
    const context: CoachContext = {
      ...runContextFor(coach, scenario, line),
      mode: line.mode,
      assistance: line.assistance,
      persona: line.persona,
      tenantId: 'throwaway',
      tenant: settingsForGuests(NEW_TENANT, true),
      demoMode: true,
      escalation: 'none',
      history: transcript.slice(-HISTORY_LENGTH),
    }
    const commit = async ({ rows }: TurnRecord): Promise<void> => void transcript.push(...rows)
    const prompt = { trigger: 'message', text: line.text } as const
    const reply = (await takeTurn(coach, { commit }, { requestId: String(transcript.length), prompt, context })).at(-1)
    if (!reply) throw new Error('A typed message always gets a reply')
    const { messageClass, content: text, directness, tone, policyFlag, citedSources, mediaReferences } = reply
    return { class: messageClass, text, directness, tone, policyFlag, citations: citedSources, mediaReferences }
  }
}
