import { z } from 'zod'
import { addressVariable, keyVariable, onlyVariables, variablesFrom } from '../../models/service-variables.ts'

export interface Service {
  /** How its variables begin. */
  prefix: 'LOCKSTEP_STT' | 'LOCKSTEP_TTS'
  url: string
  key: string | undefined
  model: string
  withinMs: number
}

/** Short, because the trainee waits this long before the next service is even asked. */
const DEFAULT_SECONDS = 3
const SECONDS = 'must be a number of seconds from 0.5 to 10'

const model = z.string('is not set; name the model to use')
const timeout = z.coerce.number(SECONDS).min(0.5, SECONDS).max(10, SECONDS).default(DEFAULT_SECONDS)

const hearing = onlyVariables({
  LOCKSTEP_STT_URL: addressVariable('LOCKSTEP_STT_KEY'),
  LOCKSTEP_STT_MODEL: model,
  LOCKSTEP_STT_KEY: keyVariable.optional(),
  LOCKSTEP_STT_TIMEOUT: timeout,
}).transform(
  (given): Service => ({
    prefix: 'LOCKSTEP_STT',
    url: given.LOCKSTEP_STT_URL,
    key: given.LOCKSTEP_STT_KEY,
    model: given.LOCKSTEP_STT_MODEL,
    withinMs: Math.round(given.LOCKSTEP_STT_TIMEOUT * 1000),
  }),
)

const speaking = onlyVariables({
  LOCKSTEP_TTS_URL: addressVariable('LOCKSTEP_TTS_KEY'),
  LOCKSTEP_TTS_MODEL: model,
  LOCKSTEP_TTS_VOICE: z.string('is not set; name one of the voices that the service has'),
  LOCKSTEP_TTS_KEY: keyVariable.optional(),
  LOCKSTEP_TTS_TIMEOUT: timeout,
}).transform((given): Service & { voice: string } => ({
  prefix: 'LOCKSTEP_TTS',
  url: given.LOCKSTEP_TTS_URL,
  key: given.LOCKSTEP_TTS_KEY,
  model: given.LOCKSTEP_TTS_MODEL,
  voice: given.LOCKSTEP_TTS_VOICE,
  withinMs: Math.round(given.LOCKSTEP_TTS_TIMEOUT * 1000),
}))

export const SPEECH_VARIABLES = [hearing, speaking].flatMap((schema) => Object.keys(schema.in.shape))

export const hearingSettingsFrom = (env: NodeJS.ProcessEnv) => variablesFrom(env, 'LOCKSTEP_STT_', hearing)
export const speakingSettingsFrom = (env: NodeJS.ProcessEnv) => variablesFrom(env, 'LOCKSTEP_TTS_', speaking)
