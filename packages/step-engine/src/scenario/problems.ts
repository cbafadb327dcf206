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

export function parseWith<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.code === 'invalid_type' && issue.input === undefined ? 'is missing' : undefined),
  })
  if (result.success) return result.data
  throw new InputError(
    result.error.issues.map((issue) => ({
      path: issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path,
      message: issue.message,
    })),
  )
}
