import type { z } from 'zod'

export interface Problem {
  path: readonly PropertyKey[]
  message: string
}

const MOST_LISTED = 10

export function describeProblem({ path, message }: Problem): string {
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')
  return place ? `${place.replace(/^\./, '')}: ${message}` : message
}

/** A document or message that cannot be used. Each problem says where, and what to mend. */
export class InputError extends Error {
  readonly problems: readonly Problem[]

  constructor(problems: readonly Problem[]) {
    const listed = problems.slice(0, MOST_LISTED)
    super(listed.map(describeProblem).join('\n'))
    this.name = 'InputError'
    this.problems = listed
  }
}

function typeMessage(expected: string, input: unknown): string | undefined {
  if (input === undefined) return 'is missing'
  if (input === null && expected !== 'object') return 'is empty; give it a value, in quotes if it starts with #'
  if (expected === 'string' && typeof input !== 'object') return `${input} must be text; put it in quotes`
  if (expected === 'boolean') return 'must be true or false'
  if (expected !== 'number' || typeof input !== 'string' || input.length > 40) return undefined
  if (/^-?\d+,\d+$/.test(input)) return `${input} has a decimal comma; write a point, and no thousands separator`
  return `"${input}" must be a number, with no unit and no quotes`
}

function messageOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') return typeMessage(issue.expected, issue.input)
  const def = issue.inst && 'def' in issue.inst ? issue.inst.def : undefined
  if (issue.code !== 'unrecognized_keys' || typeof def !== 'object' || !def || !('shape' in def)) return undefined
  return `is not a key here, and may be misspelt; the keys are ${Object.keys(def.shape ?? {}).join(', ')}`
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const { path, message } = issue
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => ({ path: [...path, key], message }))
  return [{ path, message: (issue.code === 'invalid_key' && issue.issues[0]?.message) || message }]
}

export function parseWith<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { error: messageOf })
  if (result.success) return result.data
  // A misspelt key leaves the right one missing too, so it is listed first.
  const isStray = ({ code }: z.core.$ZodIssue): number => Number(code === 'unrecognized_keys')
  throw new InputError(result.error.issues.toSorted((a, b) => isStray(b) - isStray(a)).flatMap(problemsOf))
}
