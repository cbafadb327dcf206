import { loadScenarios } from '../../apps/server/src/content/assets.ts'
import { RECIPES } from '../../packages/step-engine/src/demonstration/recipes.ts'
import { Rehearsal } from '../../packages/step-engine/src/demonstration/rehearsal.ts'
import { Trainee } from './trainee.ts'

export const SHIPPED = Object.fromEntries(loadScenarios().scenarios.map(({ scenario }) => [scenario.id, scenario]))

/** Makes a recipe's moves on a trainee's own run, whatever comes of them. */
class Hands extends Rehearsal {
  constructor(trainee) {
    super(trainee.truth, { name: 'Guest', date: '25 Dec', job: 'Repair' })
    this.trainee = trainee
  }
  move(_purpose, _part, ...intents) {
    for (const intent of intents) this.trainee.does(intent)
    this.state = this.trainee.truth
  }
  waiting(ms) {
    return Array.from({ length: ms > 0 ? 4 : 0 }, () => ({ type: 'wait', ms: Math.ceil(ms / 4) }))
  }
}

const named = ({ goal, part }) => `${goal} ${part}`
/** A goal is written "shut V-101". Either word alone stands for every goal that has it. */
const fits = (goal, name) => [named(goal), goal.goal, goal.part].includes(name)

/** A trainee on any machine, who knows how each goal is met, and can be told to meet them in any order or not at all. */
export class Fitter extends Trainee {
  skipped = []

  get isWorking() {
    return this.view.status === 'running'
  }
  /** The first finding, with the harm that it did. */
  get outcome() {
    const { findings } = this.truth
    const finding = findings.find(({ grade }) => grade === 'critical') ?? findings[0]
    return finding && [finding.grade, finding.code, finding.harm].filter(Boolean).join(' ')
  }
  get ending() {
    return [this.verdict, ...this.findings].join(', ')
  }

  meets(...names) {
    for (const [goal, part] of names.map((name) => name.split(' '))) {
      if (this.isWorking) RECIPES[goal](new Hands(this), part, goal)
    }
    return this
  }
  skips(...names) {
    this.skipped = names
    return this
  }
  /** Follows the steps until this goal is next, or to the end. */
  worksUpTo(name) {
    for (let turns = 0; this.isWorking; turns++) {
      const { machine, progress } = this.truth
      const next = machine.scenario.steps
        .flatMap(({ goals }, i) => goals.filter((_, j) => !progress[i][j]))
        .find((goal) => fits(goal, name) || !this.skipped.some((skipped) => fits(goal, skipped)))
      if (!next || fits(next, name)) return this
      if (turns > 300) throw new Error(`Stuck at ${named(next)}, after ${this.lastError}`)
      this.meets(named(next))
    }
    if (name) throw new Error(`The run stopped before ${name}: ${this.findings}`)
    return this
  }
  finishes = () => this.skips().worksUpTo()
  locksOut = (part) => this.meets(...['shut', 'locked', 'keyKept', 'tagged', 'tugged'].map((goal) => `${goal} ${part}`))
  answers = (agree) => this.does({ type: 'answer', part: this.view.request.by, agree })
  probes = (on, pair) => this.does({ type: 'probe', device: 'METER', on, ...(pair && { pair }) })
}

export const onJob =
  (id, job) =>
  (faults = [], { kind = 'exam', scenario = SHIPPED[id], ...more } = {}) =>
    new Fitter(kind, { scenario, job, faults, ...more })

export const atClamp = onJob('clamp-station', 'clear-jam')
export const atPump = onJob('pump-skid', 'replace-seal')
export const atJam = onJob('conveyor', 'clear-jam')
export const atSplice = onJob('conveyor', 'replace-splice')
export const atDrive = onJob('conveyor', 'disconnect-motor')
export const onDays = onJob('hydraulic-press', 'day-shift')
export const onNights = onJob('hydraulic-press', 'night-shift')
export const inCrew = onJob('hydraulic-press', 'join-crew')

/** A small test scenario: a shipped one with some parts changed or added. */
export function altered(id, changes, more = {}) {
  const { parts } = SHIPPED[id]
  const added = Object.entries(changes).flatMap(([key, part]) => (part.kind ? [{ id: key, ...part }] : []))
  return {
    scenario: {
      ...SHIPPED[id],
      parts: [...parts.map((part) => ({ ...part, ...changes[part.id] })), ...added],
      ...more,
    },
  }
}
