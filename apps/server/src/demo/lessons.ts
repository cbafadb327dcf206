import type { NewAssignment } from '@lockstep/protocol/assignments'
import type { GoalType } from '@lockstep/step-engine'
import type { Manner } from './bot.ts'
import { Dice } from './dice.ts'

const CLAMP = { scenarioId: 'clamp-station', job: 'clear-jam' }
const CONVEYOR = { scenarioId: 'conveyor', job: 'clear-jam', sound: true }
const PUMP = { scenarioId: 'pump-skid', job: 'replace-seal', fault: 'gauge-stuck' }
const PRESS = { scenarioId: 'hydraulic-press', job: 'day-shift', sound: true }

/** What the sample class has been set, and how many days ago. */
export const COURSE = {
  learn: { kind: 'learn', tasks: [CLAMP], daysAgo: 3 },
  practice: { kind: 'practice', tasks: [CONVEYOR, PUMP], daysAgo: 2 },
  exam: { kind: 'exam', tasks: [CONVEYOR], runsAllowed: 1, daysAgo: 1 },
  today: { kind: 'practice', tasks: [{ ...CLAMP, sound: true }, PRESS], daysAgo: 0 },
} satisfies Record<string, NewAssignment & { daysAgo: number }>
export type Sitting = keyof typeof COURSE

/** A bot's first run at one task. */
export interface Lesson {
  sitting: Sitting
  task: number
  manner: Manner
  /** If it fails, it is given a retest, which it sits like this. */
  retest?: Manner
}

export const CLASS_SIZE = 25
/** No bot plays this seat, so a newcomer can. */
export const SPARE_SEAT = CLASS_SIZE
const ABSENT_SEAT = 24
const STUCK_SEAT = 7
/** Those after it have not come today. */
export const LAST_PRESENT_SEAT = 22
export const PLAYING_SEATS = [2, 5, 9, 12, 15, 18, 20, 21]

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
const RETESTED_SEAT = 11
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

/** Each seat is as clumsy in every lesson, and has its own lapse in each. */
export function mannerOf(seat: number, lesson: string): Manner {
  const weakness = new Dice(`seat ${seat}`).between(1, 10) / 10
  const dice = new Dice(`seat ${seat} ${lesson}`)
  const lapse = dice.chance(0.25 + weakness / 2) && dice.pick(LAPSES)
  return { luck: `${seat} ${lesson}`, clumsiness: 0.05 + weakness * 0.4, givesUp: dice.chance(0.2), ...lapse }
}

/** What the bot in this seat has done before the newcomer arrives. */
export function pastOf(seat: number): Lesson[] {
  if (seat >= ABSENT_SEAT) return []
  const asks = QUESTIONS[seat]
  const careful = { luck: `${seat}`, clumsiness: 0 }
  const lessons: Lesson[] = [
    { sitting: 'learn', task: 0, manner: mannerOf(seat, 'learn') },
    { sitting: 'practice', task: 0, manner: { ...mannerOf(seat, 'conveyor'), ...(asks && { asks }) } },
  ]
  if (seat % 4 !== 0) lessons.push({ sitting: 'practice', task: 1, manner: mannerOf(seat, 'pump') })
  if (seat <= LAST_EXAMINED_SEAT && seat !== STUCK_SEAT) {
    const retest = seat === RETESTED_SEAT && { retest: careful }
    lessons.push({
      sitting: 'exam',
      task: 0,
      manner: { ...careful, clumsiness: 0.08, ...EXAM_LAPSES[seat] },
      ...retest,
    })
  }
  if (seat === STUCK_SEAT) lessons.push({ sitting: 'today', task: 0, manner: { ...careful, stuckAt: 'hasped' } })
  else if (seat <= LAST_PRESENT_SEAT && !PLAYING_SEATS.includes(seat))
    lessons.push({ sitting: 'today', task: seat % 3 === 1 ? 1 : 0, manner: mannerOf(seat, 'today') })
  return lessons
}
