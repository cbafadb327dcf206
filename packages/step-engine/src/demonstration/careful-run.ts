import { isMet } from '../grading/goals.ts'
import { withCompanions } from '../plant/faults.ts'
import { devicesOn } from '../plant/lockout.ts'
import { partOf, reachOf } from '../plant/machine.ts'
import type { Action, Intent } from '../run/actions.ts'
import { RULES_VERSION, type RunHeader } from '../run/header.ts'
import { reduce } from '../run/reduce.ts'
import { symptomsOf } from '../run/report.ts'
import { type RunState, startRun } from '../run/state.ts'
import { EFFECTS } from '../scenario/fault-effects.ts'
import type { Goal } from '../scenario/goal-types.ts'
import { narrowTo } from '../scenario/job.ts'
import { isChoosable, isSwitch } from '../scenario/models.ts'
import { OPEN, type Part, SHUT } from '../scenario/parts.ts'
import type { Fault, Scenario } from '../scenario/schema.ts'
import { takingOff } from './kit.ts'
import { EASE_MS, handsOn, TURN_MS } from './moves.ts'
import { RECIPES } from './recipes.ts'
import { CannotShow, type Purpose, Rehearsal } from './rehearsal.ts'

/** One thing that the careful trainee did, and the goal that it was working on. */
export interface Deed {
  goal: Goal | null
  purpose: Purpose
  part: string
  before: RunState
  actions: Action[]
}

export interface CarefulRun {
  start: RunState
  state: RunState
  deeds: Deed[]
  /** Why the run could go no further, and at which goal. Null once it has ended. */
  stuck: { goal: Goal | null; reason: string } | null
}

const WRITING = { name: 'Trainee', date: 'Today', job: 'Lockout' }
/** A fault can send a trainee back over earlier goals, but not for ever. */
const MOST_ROUNDS = 4
const MOST_SLICES = 4
/** About as long as it takes to walk to a bleed and size it up. */
const WALK_MS = 30_000

/** A clue has come to light in the middle of a move. */
class Noticed extends Error {}

/** Follows the steps on the real, faulty machine, and stops as soon as it sees a clue. */
class CarefulTrainee extends Rehearsal {
  readonly deeds: Deed[] = []
  goal: Goal | null = null
  #heeded = 0
  #responding = false

  override move(purpose: Purpose, part: string, ...intents: Intent[]): void {
    const deed: Deed = { goal: this.goal, purpose, part, before: this.state, actions: [] }
    this.deeds.push(deed)
    for (const intent of intents) {
      const action: Action = { seq: this.state.seq + 1, atMs: this.state.atMs, actor: 'trainee', ...intent }
      deed.actions.push(action)
      this.state = reduce(this.state, action).state
      const last = this.state.attempts.at(-1)
      const failure = last?.seq === action.seq && last.failure
      const graded = this.state.findings.at(-1)?.seq === action.seq
      if (!graded && !this.#responding && this.plant.cluesSeen.length > this.#heeded && !this.plant.grip)
        throw new Noticed()
      if (failure) throw new CannotShow(`"${intent.type}" at ${part} would be ${failure.code}`)
    }
  }

  override waiting(ms: number): Intent[] {
    const count = Math.min(MOST_SLICES, ms)
    return Array.from({ length: count }, () => ({ type: 'wait', ms: Math.ceil(ms / count) }))
  }

  /** Nobody opens a bleed without a look at the gauge beside it. */
  approach(release: string): void {
    const gauges =
      this.machine.circuitsById.get(partOf(this.machine, 'release', release)?.from ?? '')?.instruments ?? []
    const looks = gauges.map(({ id }): Intent => ({ type: 'observe', part: id }))
    if (gauges[0]) this.move('watch', gauges[0].id, { type: 'wait', ms: WALK_MS }, ...looks)
  }

  /** Reports each clue that is new, and does what the report calls for. */
  respond(): void {
    this.#responding = true
    while (this.#heeded < this.plant.cluesSeen.length && !this.state.ending) {
      const id = this.plant.cluesSeen[this.#heeded++]
      const fault = this.state.draw.faults.find((one) => one.id === id)
      if (!fault) continue
      const intent = reportOf(this.machine.scenario, fault)
      if (!intent) throw new CannotShow(`nothing that a trainee can go to lets them report ${fault.id}`)
      this.move('report', intent.part, intent)
      if (fault.afterReport === 'trace' || fault.effect === 'unseated')
        handsOn(() => this.#reopen(fault.part))(this, fault.part, 'shut')
    }
    const { request } = this.plant
    if (request) this.move('refuse', request.by, { type: 'answer', part: request.by, agree: false })
    this.#responding = false
  }

  /** Puts an isolator back as it was found, to be shut again or left alone. */
  #reopen(part: string): void {
    const { machine } = this
    const isolator = machine.parts.get(part)
    if (this.state.ending || !isolator || this.plant.angles[part] !== SHUT) return
    for (const { id } of isSwitch(isolator) ? [] : machine.releases) {
      if (reachOf(machine, id).ids.has(part) && this.plant.angles[id] !== SHUT) RECIPES.bleedShut(this, id, 'bleedShut')
    }
    for (const { id } of machine.people) if (this.plant.positions[id] === 'in-zone') RECIPES.clear(this, id, 'clear')
    this.move('takeBack', part, ...takingOff(this, devicesOn(machine, this.plant, part)))
    this.move(
      'energised',
      part,
      ...this.turning(
        part,
        OPEN,
        isSwitch(isolator) ? TURN_MS : 2 * Math.max(EASE_MS, machine.scenario.thresholds.easeMs),
      ),
    )
  }
}

const isReportable = (part: Part): boolean => isChoosable(part) || part.kind === 'device'

/** A report of this fault that the page lets a trainee make, if there is one. */
export function reportOf({ parts }: Scenario, fault: Fault): Extract<Intent, { type: 'report' }> | undefined {
  for (const id of [fault.part, ...fault.showsAt]) {
    const part = parts.find((one) => one.id === id)
    const symptom =
      part && isReportable(part) && symptomsOf(part).find((one) => EFFECTS[fault.effect].symptoms.includes(one))
    if (symptom) return { type: 'report', part: id, symptom }
  }
  return undefined
}

function nextGoal({ machine, progress }: RunState): Goal | null {
  for (const [i, { goals }] of machine.scenario.steps.entries()) {
    const goal = goals.find((_, j) => !progress[i]?.[j])
    if (goal) return goal
  }
  return null
}

/** Plays one job by its steps, with these faults, as a trainee who heeds every clue would. */
export function playCarefully(scenario: Scenario, job: string, faultIds: readonly string[] = []): CarefulRun {
  const narrowed = narrowTo(scenario, job)
  const faults = withCompanions(
    narrowed,
    narrowed.faults.filter(({ id }) => faultIds.includes(id)),
  )
  const header: RunHeader = { runId: 'careful', rulesVersion: RULES_VERSION, job, kind: 'practice', seed: 0 }
  const start = startRun(scenario, header, { faults, shortcut: false })
  const trainee = new CarefulTrainee(start, WRITING)
  const result = (reason: string | null): CarefulRun => ({
    start,
    state: trainee.state,
    deeds: trainee.deeds,
    stuck: reason === null ? null : { goal: trainee.goal, reason },
  })
  let turns = start.progress.flat().length * MOST_ROUNDS
  while (!trainee.state.ending) {
    const goal = nextGoal(trainee.state)
    trainee.goal = goal
    if (!goal || turns-- === 0) return result('the steps undo each other')
    try {
      try {
        if (goal.goal === 'bleedOpen') trainee.approach(goal.part)
        RECIPES[goal.goal](trainee, goal.part, goal.goal)
        if (nextGoal(trainee.state) === goal && !isMet(trainee.machine, trainee.plant, goal))
          return result(`"${goal.goal}" cannot be met at ${goal.part} from here`)
      } catch (error) {
        if (!(error instanceof Noticed)) throw error
      }
      trainee.respond()
    } catch (error) {
      if (error instanceof CannotShow) return result(error.message)
      throw error
    }
  }
  return result(null)
}
