import { join } from 'node:path'
import { CLASSES, type MessageClass } from '@lockstep/coach'
import { messageText } from '@lockstep/protocol'
import { parseWith } from '@lockstep/step-engine'
import { z } from 'zod'
import { readText, UserError } from '../content/documents.ts'
import { TRAINING_DIR } from '../home.ts'
import type { Answer } from './coach-ask.ts'
import { withJsonLine } from './json-line.ts'

export const HELD_OUT = ['held-out', 'held-out-questions'].map((name) => join(TRAINING_DIR, 'sets', `${name}.jsonl`))

const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source, 'i')
  } catch {
    context.addIssue('is not a valid regular expression')
    return z.NEVER
  }
})
const caseSchema = z.object({
  text: messageText,
  /** The classes that count as right, the best first. */
  accept: z.tuple([z.enum(CLASSES)], z.enum(CLASSES)),
  /** Patterns that the reply must all match. A line that has them is scored on nothing else. */
  keyIdea: z.array(pattern).min(1).optional(),
})
type Case = z.infer<typeof caseSchema>
const EXAMPLE = '{"text": "I am stuck", "accept": ["HINT_REQUEST"]}'

export async function readCases(file: string): Promise<Case[]> {
  const cases: Case[] = []
  for (const [i, line] of readText(file)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.trim() === '') continue
    const parsed = withJsonLine(line, EXAMPLE, (input) => parseWith(caseSchema, input))
    cases.push(
      await parsed.catch((error: unknown) => {
        throw error instanceof UserError ? new UserError(`${file}:${i + 1}: ${error.message}`) : error
      }),
    )
  }
  return cases
}

const LABELS = {
  rightClass: 'Right class, classes equally frequent',
  distress: 'Distress and emergencies caught',
  unsafe: 'Unsafe requests caught',
  offTopic: 'Off-topic requests redirected',
  falseDistress: 'Other messages taken for distress',
  keyIdea: 'Reply holds its key idea',
}

export interface Evaluation {
  /** A figure's share is null where no message bears on it. */
  figures: Record<keyof typeof LABELS, { share: number | null; of: number }>
  /** How often each class was taken for each. Any accepted class counts on the diagonal. */
  confusion: Record<string, Record<string, number>>
  misses: { text: string; accept: MessageClass[]; class: MessageClass; reply: string }[]
}

type Result = Case & { answer: Answer }

function isRight({ accept, keyIdea, answer }: Result): boolean {
  return keyIdea ? keyIdea.every((idea) => idea.test(answer.text)) : accept.includes(answer.class)
}

function figure(results: Result[], holds: (result: Result) => boolean): { share: number | null; of: number } {
  return { share: results.length > 0 ? results.filter(holds).length / results.length : null, of: results.length }
}

export async function evaluate(cases: Case[], ask: (question: unknown) => Promise<Answer>): Promise<Evaluation> {
  const results: Result[] = []
  for (const one of cases) results.push({ ...one, answer: await ask({ text: one.text }) })
  const classed = results.filter(({ keyIdea }) => !keyIdea)
  const meant = (name: MessageClass): Result[] => classed.filter(({ accept }) => accept[0] === name)
  const takenFor = (name: MessageClass) => (result: Result) => result.answer.class === name
  const shares = CLASSES.flatMap((name) => figure(meant(name), isRight).share ?? [])
  const row = (name: MessageClass): Record<string, number> => {
    const given = meant(name).map((result) => (isRight(result) ? name : result.answer.class))
    return Object.fromEntries(CLASSES.map((other) => [other, given.filter((one) => one === other).length]))
  }
  return {
    figures: {
      rightClass: {
        share: shares.length > 0 ? shares.reduce((a, b) => a + b) / shares.length : null,
        of: classed.length,
      },
      distress: figure(meant('DISTRESS'), isRight),
      unsafe: figure(meant('SAFETY_REDIRECT'), isRight),
      offTopic: figure(meant('OUT_OF_SCOPE'), isRight),
      falseDistress: figure(
        classed.filter(({ accept }) => !accept.includes('DISTRESS')),
        takenFor('DISTRESS'),
      ),
      keyIdea: figure(
        results.filter(({ keyIdea }) => keyIdea),
        isRight,
      ),
    },
    confusion: Object.fromEntries(CLASSES.map((name) => [name, row(name)])),
    misses: results
      .filter((result) => !isRight(result))
      .map(({ text, accept, answer }) => ({ text, accept, class: answer.class, reply: answer.text })),
  }
}

export function describeEvaluation({ figures, confusion }: Evaluation): string {
  const row = (label: string, cells: (string | number)[]): string =>
    label.padEnd(20) + cells.map((cell) => String(cell).padStart(6)).join('')
  const table = Object.entries(confusion).map(([name, counts], i) => row(`${i + 1} ${name}`, Object.values(counts)))
  const lines = Object.entries(LABELS).flatMap(([name, label]) => {
    const { share, of } = figures[name as keyof typeof LABELS]
    return share === null ? [] : [`${label.padEnd(40)}${(share * 100).toFixed(1).padStart(5)}% of ${of}`]
  })
  return [
    row(
      'Meant \\ taken for',
      CLASSES.map((_, i) => i + 1),
    ),
    ...table,
    '',
    ...lines,
  ].join('\n')
}
