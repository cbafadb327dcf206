import type { GoalType, RunKind } from '@lockstep/step-engine'
import type { Manner } from './bot.ts'
import { Dice } from './dice.ts'

export interface Task {
  scenarioId: string
  job: string
}

const CLAMP: Task = { scenarioId: 'clamp-station', job: 'clear-jam' }
const CONVEYOR: Task = { scenarioId: 'conveyor', job: 'clear-jam' }
const PUMP: Task = { scenarioId: 'pump-skid', job: 'replace-seal' }
const PRESS: Task = { scenarioId: 'hydraulic-press', job: 'day-shift' }

/** What the sample class has been set, oldest first. */
export const COURSE = {
  learn: { kind: 'learn', tasks: [CLAMP] },
  practice: { kind: 'practice', tasks: [CONVEYOR, PUMP] },
  exam: { kind: 'exam', tasks: [CONVEYOR] },
  today: { kind: 'practice', tasks: [CLAMP, PRESS] },
} satisfies Record<string, { kind: RunKind; tasks: Task[] }>

/** One run by one bot. */
export interface Lesson {
  set: keyof typeof COURSE
  task: number
  manner: Manner
}

export const CLASS_SIZE = 25
/** No bot plays this seat, so a newcomer can. */
export const SPARE_SEAT = CLASS_SIZE
const ABSENT_SEAT = 24
export const STUCK_SEAT = 7
export const PLAYING_SEATS = [2, 5, 9, 12, 16, 21]

/** Some lapses are in here more than once, so that the class has weaknesses in common. */
const LAPSES: Partial<Manner>[] = [
  ...(
    ['clear', 'clear', 'clear', 'keyKept', 'keyKept', 'told', 'tugged', 'reread', 'toolsOut'] satisfies GoalType[]
  ).map((forgets) => ({ forgets })),
  ...(['bleedOpen', 'bleedOpen', 'shut'] satisfies GoalType[]).map((reachesInAt) => ({ reachesInAt })),
]

const EXAM_LAPSES: Record<number, Partial<Manner>> = {
  3: { forgets: 'tried' },
  6: { forgets: 'tugged' },
  8: { reachesInAt: 'shut' },
  11: { forgets: 'clear' },
  14: { forgets: 'tagged' },
  18: { forgets: 'tried' },
}
/** Those who have sat the exam again. */
const SECOND_TRIES = [11]
const LAST_EXAMINED_SEAT = 20

const QUESTIONS: Record<number, string> = {
  1: 'Why do I need a hasp?',
  3: 'What torque do the coupling bolts need?',
  6: 'Why not just use the emergency stop?',
  8: 'How do I lock out a forklift battery charger?',
  13: 'Does our night shift use different padlocks?',
  15: 'What is a try-start for?',
  19: 'Who keeps the spare hasps at our plant?',
}

function mannerOf(seat: number, lesson: string): Manner {
  const weakness = new Dice(`seat ${seat}`).between(1, 10) / 10
  const dice = new Dice(`seat ${seat} ${lesson}`)
  const lapse = dice.chance(0.25 + weakness / 2) && dice.pick(LAPSES)
  return { clumsiness: 0.05 + weakness * 0.4, givesUp: dice.chance(0.2), ...lapse }
}

/** What the bot in this seat has done before the newcomer arrives. */
export function pastOf(seat: number): Lesson[] {
  if (seat === SPARE_SEAT || seat === ABSENT_SEAT) return []
  const asks = QUESTIONS[seat]
  const lessons: Lesson[] = [
    { set: 'learn', task: 0, manner: mannerOf(seat, 'learn') },
    { set: 'practice', task: 0, manner: { ...mannerOf(seat, 'conveyor'), ...(asks && { asks }) } },
  ]
  if (seat % 3 !== 0) lessons.push({ set: 'practice', task: 1, manner: mannerOf(seat, 'pump') })
  if (seat <= LAST_EXAMINED_SEAT && seat !== STUCK_SEAT)
    lessons.push({ set: 'exam', task: 0, manner: { clumsiness: 0.08, ...EXAM_LAPSES[seat] } })
  if (SECOND_TRIES.includes(seat)) lessons.push({ set: 'exam', task: 0, manner: { clumsiness: 0 } })
  if (seat % 3 === 1 && seat !== STUCK_SEAT) lessons.push({ set: 'today', task: 1, manner: mannerOf(seat, 'press') })
  if (seat === STUCK_SEAT) lessons.push({ set: 'today', task: 0, manner: { clumsiness: 0, stuckAt: 'hasped' } })
  return lessons
}
