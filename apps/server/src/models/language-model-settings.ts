import type { LanguageModel } from '@lockstep/coach'
import { z } from 'zod'
import { addressVariable, keyVariable, onlyVariables, variablesFrom } from './service-variables.ts'

const PROVIDERS = ['openai-compatible', 'anthropic', 'gemini'] as const

/** Named here because the SDK would otherwise follow an ANTHROPIC_BASE_URL that was set for another program. */
const HOSTED_AT = {
  'openai-compatible': '',
  anthropic: 'https://api.anthropic.com/v1',
  gemini: 'https://generativelanguage.googleapis.com/v1beta',
}

const variables = {
  LOCKSTEP_LLM_PROVIDER: z.enum(PROVIDERS, `must be one of ${PROVIDERS.join(', ')}`),
  LOCKSTEP_LLM_MODEL: z.string('is not set; name the model to use'),
  LOCKSTEP_LLM_URL: addressVariable('LOCKSTEP_LLM_KEY').optional(),
  LOCKSTEP_LLM_KEY: keyVariable.optional(),
}

export const LANGUAGE_MODEL_VARIABLES = Object.keys(variables)

const settingsSchema = onlyVariables(variables)
  .superRefine((settings, context) => {
    const needed = settings.LOCKSTEP_LLM_PROVIDER === 'openai-compatible' ? 'LOCKSTEP_LLM_URL' : 'LOCKSTEP_LLM_KEY'
    const message = `is not set, and ${settings.LOCKSTEP_LLM_PROVIDER} needs it`
    if (!settings[needed]) context.addIssue({ code: 'custom', path: [needed], message })
  })
  .transform((settings) => ({
    provider: settings.LOCKSTEP_LLM_PROVIDER,
    model: settings.LOCKSTEP_LLM_MODEL,
    baseURL: settings.LOCKSTEP_LLM_URL ?? HOSTED_AT[settings.LOCKSTEP_LLM_PROVIDER],
    apiKey: settings.LOCKSTEP_LLM_KEY,
  }))
export type LanguageModelSettings = z.infer<typeof settingsSchema>

/** No model unless these variables name one. A key that happens to be set for another program is never used. */
export function languageModelSettingsFrom(env: NodeJS.ProcessEnv): LanguageModelSettings | undefined {
  return variablesFrom(env, 'LOCKSTEP_LLM_', settingsSchema)
}

/** The SDK is loaded only when there is a model to use. */
export async function languageModelFrom(
  env: NodeJS.ProcessEnv,
  report: (message: string) => void,
): Promise<LanguageModel | undefined> {
  const settings = languageModelSettingsFrom(env)
  return settings && (await import('./language-model.ts')).createLanguageModel(settings, report)
}
