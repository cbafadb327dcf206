import { resolve } from 'node:path'
import { closest, distance } from 'fastest-levenshtein'
import { z } from 'zod'
import { causeOf, UserError } from '../content/documents.ts'
import { LANGUAGE_MODEL_VARIABLES, languageModelSettingsFrom } from '../models/language-model-settings.ts'
import { keyVariable, variablesFrom } from '../models/service-variables.ts'
import { nameOf } from '../storage/place.ts'
import { hearingSettingsFrom, SPEECH_VARIABLES, speakingSettingsFrom } from '../voice/endpoint/settings.ts'

function whole(least: number, most: number, usual: number) {
  const mend = `must be a whole number from ${least} to ${most}`
  return z
    .string()
    .regex(/^\d+$/, mend)
    .transform(Number)
    .pipe(z.number().min(least, mend).max(most, mend))
    .default(usual)
}

const oneOf = <const T extends [string, ...string[]]>(...values: T) =>
  z.enum(values, `must be one of ${values.join(', ')}`)

const MOST_MEGABYTES = 10_000_000

const variables = z.object({
  LOCKSTEP_BACKUP_DIR: z.string().optional(),
  LOCKSTEP_BACKUP_KEEP: whole(1, 3650, 14),
  LOCKSTEP_GUEST_DAYS: whole(0, 3650, 30),
  LOCKSTEP_GUEST_MB: whole(1, MOST_MEGABYTES, 20),
  LOCKSTEP_GUEST_ADDRESS_MB: whole(1, MOST_MEGABYTES, 250),
  LOCKSTEP_GUEST_TOTAL_MB: whole(0, MOST_MEGABYTES, 10_000),
  LOCKSTEP_LOG_FORMAT: oneOf('auto', 'text', 'json').default('auto'),
  LOCKSTEP_LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error').default('info'),
  LOCKSTEP_METRICS_TOKEN: keyVariable.min(16, 'must have 16 characters or more').optional(),
  LOCKSTEP_DRAIN_SECONDS: whole(0, 60, 0),
})

/** What each is when it is not set. */
export const DEFAULTS = variables.parse({})

const operationsOf = (given: typeof DEFAULTS) => ({
  backupDir: given.LOCKSTEP_BACKUP_DIR && resolve(given.LOCKSTEP_BACKUP_DIR),
  backupsKept: given.LOCKSTEP_BACKUP_KEEP,
  /** How long a guest's run is kept from when the server first had it. 0 is for ever. */
  guestDays: given.LOCKSTEP_GUEST_DAYS,
  guestMegabytes: {
    guest: given.LOCKSTEP_GUEST_MB,
    address: given.LOCKSTEP_GUEST_ADDRESS_MB,
    total: given.LOCKSTEP_GUEST_TOTAL_MB,
  },
  logFormat: given.LOCKSTEP_LOG_FORMAT,
  logLevel: given.LOCKSTEP_LOG_LEVEL,
  metricsToken: given.LOCKSTEP_METRICS_TOKEN,
  drainMs: given.LOCKSTEP_DRAIN_SECONDS * 1000,
})
export type Operations = ReturnType<typeof operationsOf>

export const USUAL_OPERATIONS = operationsOf(DEFAULTS)

/** Every variable that `serve` reads. */
export const VARIABLES = [
  ...Object.keys(variables.shape),
  ...LANGUAGE_MODEL_VARIABLES,
  ...SPEECH_VARIABLES,
  ...['DATABASE_URL', 'LOCKSTEP_DATA', 'LOCKSTEP_MODELS', 'LOCKSTEP_CERT_PASSPHRASE', 'HF_ENDPOINT', 'XDG_CACHE_HOME'],
]

const FOR_DEVELOPERS = /^LOCKSTEP_(TEST_.*|BENCH_.*|BROWSER|LEFT_OUT|SOAK_RUNS|VR_MACHINE)$/

function checkDatabaseUrl({ DATABASE_URL }: NodeJS.ProcessEnv): void {
  if (DATABASE_URL) nameOf({ url: DATABASE_URL })
}

/** Names all that is wrong at once, and quotes no value. */
export function operationsFrom(env: NodeJS.ProcessEnv): Operations {
  const own = (): typeof DEFAULTS => variablesFrom(env, 'LOCKSTEP_', variables) ?? DEFAULTS
  const checks = [own, checkDatabaseUrl, languageModelSettingsFrom, hearingSettingsFrom, speakingSettingsFrom]
  const problems = checks.flatMap((check) => {
    try {
      check(env)
      return []
    } catch (error) {
      return [causeOf(error)]
    }
  })
  if (problems.length > 0) throw new UserError(problems.join('\n'))
  return operationsOf(own())
}

/** These stop nothing, since a container's platform can set variables that are named after the service. */
export function hintsAbout(env: NodeJS.ProcessEnv): string[] {
  const unknown = Object.keys(env).filter(
    (name) => /^LOCKSTEP_/i.test(name) && !VARIABLES.includes(name) && !FOR_DEVELOPERS.test(name),
  )
  return unknown.map((name) => {
    const bare = (one: string): string => one.toUpperCase().replace('LOCKSTEP_', '')
    const near = closest(bare(name), VARIABLES.map(bare))
    const meant =
      distance(bare(name), near) <= Math.max(2, near.length / 3) && VARIABLES.find((one) => bare(one) === near)
    return `${name} is not a setting, and does nothing. ${meant ? `Did you mean ${meant}?` : 'See docs/operations.md.'}`
  })
}

/** The values that no log may hold. */
export function secretsIn(env: NodeJS.ProcessEnv): string[] {
  const keys = VARIABLES.filter((name) => /_(KEY|TOKEN|PASSPHRASE)$/.test(name)).map((name) => env[name]?.trim())
  return [...keys, URL.parse(env.DATABASE_URL ?? '')?.password].flatMap((secret) => secret || [])
}
