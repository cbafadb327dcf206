import { type CoachContent, type CoachContext, HISTORY_LENGTH, type TranscriptRow, takeTurn } from '@lockstep/coach'
import { assistance, messageText, NEW_TENANT, Refusal, responseMode } from '@lockstep/protocol'
import {
  ERROR_CODES,
  ERRORS,
  errorsOfStep,
  goalOfError,
  InputError,
  layoutOf,
  parseWith,
  RUN_KINDS,
  type Scenario,
  type Standing,
} from '@lockstep/step-engine'
import { z } from 'zod'
import { causeOf, UserError } from '../content/documents.ts'

const lineSchema = z.object({
  text: messageText,
  scenario: z.string().default('clamp-station'),
  step: z.int().min(1).default(3),
  failures: z.int().min(0).default(0),
  error: z.enum(ERROR_CODES).optional(),
  direction: z.string().optional(),
  kind: z.enum(RUN_KINDS).default('learn'),
  mode: responseMode.default('TEXT'),
  assistance: assistance.default('on-request'),
  persona: z.enum(['supportive', 'strict']).default('supportive'),
  conversation: z.union([z.string(), z.number()]).optional(),
})
type Line = z.infer<typeof lineSchema>

/** Where a trainee would stand who had failed this often on this step. */
function standingFor({ id, steps }: Scenario, line: Line): Standing {
  const step = steps[line.step - 1]
  if (!step) throw new UserError(`step: ${id} has steps 1 to ${steps.length}`)
  const code = line.error ?? (line.failures > 0 ? errorsOfStep(step)[0] : undefined)
  const standing = {
    currentStep: step.id,
    attemptCount: line.failures,
    failureCount: line.failures,
    nextGoal: step.goals[0] ?? null,
  }
  if (!code) return { ...standing, recentErrors: [] }

  const directions = ERRORS[code].directions ?? []
  const direction = directions.find((one) => line.direction === undefined || one === line.direction) ?? null
  if (line.direction !== undefined && !direction)
    throw new UserError(`direction: ${code} takes ${directions.join(', ') || 'none'}`)
  const part = goalOfError([step], code, '')?.goal.part ?? ''
  return { ...standing, recentErrors: [{ code, part, direction, distance: null, trend: null, passed: false }] }
}

/** Answers JSON Lines through the real turn path, with transcripts that last only as long as it does. */
export function createAsker(content: CoachContent, scenarios: Scenario[]): (json: string) => Promise<object> {
  const conversations = new Map<string | number, TranscriptRow[]>()

  async function ask(line: Line): Promise<object> {
    const scenario = scenarios.find(({ id }) => id === line.scenario)
    if (!scenario)
      throw new UserError(`scenario: there is no ${line.scenario}; use ${scenarios.map(({ id }) => id).join(' or ')}`)
    const transcript = (line.conversation !== undefined && conversations.get(line.conversation)) || []
    if (line.conversation !== undefined) conversations.set(line.conversation, transcript)
    const context: CoachContext = {
      ...standingFor(scenario, line),
      layout: layoutOf(scenario),
      kind: line.kind,
      ended: false,
      mode: line.mode,
      assistance: line.assistance,
      persona: line.persona,
      tenantId: 'throwaway',
      tenant: NEW_TENANT,
      demoMode: true,
      history: transcript.slice(-HISTORY_LENGTH),
    }
    const commit = async (rows: TranscriptRow[]): Promise<void> => void transcript.push(...rows)
    const turn = {
      requestId: String(transcript.length),
      prompt: { trigger: 'message', text: line.text } as const,
      context,
    }
    const reply = (await takeTurn(content, { commit }, turn)).at(-1)
    if (!reply) throw new Error('A typed message always gets a reply')
    const { messageClass, content: text, directness, tone, policyFlag, citedSources, mediaReferences } = reply
    return { class: messageClass, text, directness, tone, policyFlag, citations: citedSources, mediaReferences }
  }

  return async (json) => {
    try {
      return await ask(parseWith(lineSchema, JSON.parse(json)))
    } catch (error) {
      if (error instanceof SyntaxError)
        throw new UserError(`this is not valid JSON; write one object a line, such as {"text": "I am stuck"}`)
      if (error instanceof Refusal) throw new UserError(`${error.code}: ${error.message}`)
      throw error instanceof InputError ? new UserError(causeOf(error)) : error
    }
  }
}
