import type { PartKind, PartModel } from './parts.ts'

export const SYMPTOMS = [
  'keeps-flowing',
  'pressure-returns',
  'no-flow',
  'stays-up',
  'reads-zero',
  'still-live',
  'wrong-machine',
  'could-start',
  'wrong-setting',
  'stiff',
  'creeping',
  'missing',
  'no-lock',
  'no-answer',
  'not-recorded',
  'pressed',
  'damaged',
] as const
export type Symptom = (typeof SYMPTOMS)[number]

const VALVES = ['ball-valve', 'plain-ball-valve', 'gate-valve', 'dump-valve'] as const

/** What can go wrong: the sorts of part that it can happen to, and the words that report it. */
const TABLE = {
  passes: { parts: VALVES, symptoms: ['keeps-flowing', 'pressure-returns', 'stays-up'] },
  unseated: { parts: VALVES, symptoms: ['keeps-flowing', 'pressure-returns', 'stays-up'] },
  blocked: { parts: ['release'], symptoms: ['no-flow', 'stays-up'] },
  binds: { parts: ['release'], symptoms: ['stiff', 'stays-up', 'damaged'] },
  'stuck-at-zero': { parts: ['gauge'], symptoms: ['reads-zero'] },
  'holds-charge': { parts: ['store'], symptoms: ['stays-up', 'still-live'] },
  swapped: { parts: ['isolator'], symptoms: ['wrong-machine', 'still-live', 'could-start'] },
  'blade-stuck': { parts: ['disconnect'], symptoms: ['still-live', 'damaged'] },
  'idle-in-auto': { parts: ['hand-off-auto'], symptoms: ['could-start', 'wrong-setting'] },
  latched: { parts: ['e-stop'], symptoms: ['wrong-setting'] },
  covered: { parts: ['photo-eye'], symptoms: ['could-start'] },
  'broken-lead': { parts: ['meter'], symptoms: ['reads-zero', 'damaged'] },
  'left-on-ac': { parts: ['meter'], symptoms: ['wrong-setting', 'reads-zero'] },
  damaged: { parts: ['blocking-pin', 'safety-block', 'belt-clamp'], symptoms: ['damaged'] },
  creeps: { parts: ['ram'], symptoms: ['creeping'] },
  'key-missing': { parts: ['isolator'], symptoms: ['missing'] },
  'no-lock': { parts: ['fitter'], symptoms: ['no-lock'] },
  'gone-home': { parts: ['fitter', 'electrician'], symptoms: ['no-answer', 'missing'] },
  unrecorded: { parts: ['zone'], symptoms: ['not-recorded'] },
  'asks-stroke': { parts: ['person'], symptoms: ['pressed'] },
  'asks-key': { parts: ['person'], symptoms: ['pressed'] },
} as const satisfies Record<string, { parts: readonly (PartKind | PartModel)[]; symptoms: readonly Symptom[] }>

export type Effect = keyof typeof TABLE
export const EFFECTS: Record<Effect, { parts: readonly string[]; symptoms: readonly Symptom[] }> = TABLE
export const EFFECT_NAMES = Object.keys(TABLE) as [Effect, ...Effect[]]
