import { progressOf } from '../grading/goals.ts'
import { type Machine, retrace } from '../plant/machine.ts'
import { draftOf, establish, forget, type Plant } from '../plant/plant.ts'
import { cancelVerification } from '../plant/proof.ts'
import { EFFECTS, type Symptom } from '../scenario/fault-effects.ts'
import type { Part, PartKind, PartModel } from '../scenario/parts.ts'
import type { Fault } from '../scenario/schema.ts'
import type { ActionOf } from './actions.ts'
import type { RunState, Transition } from './state.ts'

const FLUID: Symptom[] = ['keeps-flowing', 'pressure-returns', 'no-flow', 'stays-up', 'reads-zero']
const SWITCH: Symptom[] = ['still-live', 'wrong-machine', 'could-start', 'missing']

/** A model's entry comes before its kind's. */
const OFFERED: Partial<Record<PartKind | PartModel, Symptom[]>> = {
  isolator: [...FLUID, 'wrong-machine', 'missing'],
  disconnect: SWITCH,
  breaker: SWITCH,
  store: FLUID,
  release: [...FLUID, 'stiff'],
  gauge: FLUID,
  instrument: ['stays-up', 'still-live', 'reads-zero'],
  'creep-scale': ['creeping'],
  'test-point': ['still-live', 'reads-zero'],
  'proving-unit': ['reads-zero'],
  meter: ['reads-zero', 'wrong-setting', 'still-live'],
  load: ['creeping'],
  support: ['creeping', 'missing'],
  control: ['could-start', 'wrong-machine', 'wrong-setting'],
  zone: ['could-start', 'wrong-machine', 'still-live', 'creeping', 'not-recorded', 'no-lock'],
  guard: ['could-start', 'wrong-machine'],
  box: ['missing', 'no-lock', 'no-answer'],
  'group-log': ['not-recorded', 'no-lock'],
  person: ['pressed', 'no-lock', 'no-answer'],
}

/** What can be reported of a part. It goes by the sort of part alone, so the list hints at no fault. */
export function symptomsOf(part: Part): Symptom[] {
  const own = ('model' in part && OFFERED[part.model]) || OFFERED[part.kind] || []
  return part.kind === 'person' ? own : [...own, 'damaged']
}

/** Has the faulty part changed, or the wrong record put right. Whatever relied on it has to be done again. */
function mend(machine: Machine, draft: Plant, fault: Fault): void {
  const { part, effect } = fault
  draft.faults = draft.faults.filter((other) => other !== fault)
  if (effect === 'unrecorded') forget(draft, 'finished', part)
  else if (effect === 'key-missing') cancelVerification(machine, draft, part)
  else if (effect === 'damaged') draft.positions[part] = 'sound'
  else if (effect === 'broken-lead') {
    for (const fact of ['proved', 'readZero'] as const) forget(draft, fact)
    draft.meter = null
  } else if (effect === 'stuck-at-zero') {
    draft.positions[part] = 'replaced'
    // The replacement was proved on a live supply before it was fitted.
    establish(draft, 'seenCharged', part)
  } else if (effect === 'creeps') draft.levels = { ...draft.levels, [part]: 0 }
}

function follow({ machine, plant }: RunState, fault: Fault): Pick<RunState, 'machine' | 'plant' | 'progress'> {
  const { part, other = part, effect, afterReport } = fault
  const draft = draftOf(plant)
  let traced = machine
  if (afterReport === 'replace-part') mend(machine, draft, fault)
  if (afterReport === 'trace') {
    traced = retrace(machine, part, other)
    draft.faults = draft.faults.filter((one) => one !== fault)
    draft.traced = { ...draft.traced, [part]: other, [other]: part }
    for (const id of [part, other]) {
      draft.positions[id] = 'traced'
      cancelVerification(traced, draft, id)
    }
  }
  if (effect === 'no-lock' && draft.positions[part] === 'approaching') draft.positions[part] = 'clear'
  if (draft.request?.by === part) draft.request = null
  return { machine: traced, plant: draft, progress: progressOf(traced, draft) }
}

export function report(before: RunState, { part, symptom, seq }: ActionOf<'report'>): Transition {
  const { faults, cured, cluesSeen } = before.plant
  const fitting = [...faults, ...cured].filter(
    ({ id, effect, showsAt, other, part: faulty }) =>
      cluesSeen.includes(id) &&
      [faulty, other, ...showsAt].includes(part) &&
      EFFECTS[effect].symptoms.includes(symptom),
  )
  const fault = fitting.find(({ id }) => !before.reports.some((one) => one.fault === id)) ?? fitting[0]
  const state = {
    ...before,
    ...(fault && follow(before, fault)),
    reports: [...before.reports, { seq, part, symptom, fault: fault?.id ?? null }],
  }
  if (fault?.afterReport === 'end-run') state.ending = 'reported'
  const outcome = (fault && state.machine.scenario.messages.en.faults[fault.id]?.outcome) ?? null
  return { state, events: [{ type: 'reported', outcome }] }
}
