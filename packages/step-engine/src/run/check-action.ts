import type { Machine } from '../plant/machine.ts'
import type { Setting } from '../plant/plant.ts'
import { DEAD_TESTS, isHolder, isProp, isTool } from '../scenario/models.ts'
import type { Part, PartKind, PartModel, PartOf } from '../scenario/parts.ts'
import { isOneOf } from '../scenario/references.ts'
import type { Job } from '../scenario/schema.ts'
import type { Action, Subject } from './actions.ts'

const SETTINGS_OF: Partial<Record<PartKind | PartModel, readonly Setting[]>> = {
  selector: ['off', 'run'],
  'hand-off-auto': ['run', 'off', 'auto'],
  'e-stop': ['latched', 'reset'],
  regulator: ['set', 'down'],
  'wall-switch': ['set', 'down'],
  guard: ['fitted', 'removed'],
  lift: ['raised', 'lowered'],
  'block-seat': ['tight', 'slack'],
  meter: ['off', 'ac', 'dc'],
  gloves: ['worn', 'stowed'],
  'arc-gear': ['worn', 'stowed'],
}

/** The positions that a part can be set to. */
export function settingsOf(part: Part): readonly Setting[] {
  return ('model' in part && SETTINGS_OF[part.model]) || SETTINGS_OF[part.kind] || []
}

/** What can be said to this person on this job. */
export function subjectsOf({ group }: Job, { id, model }: PartOf<'person'>): Subject[] {
  if (model === 'operator') return ['lockout', 'stand-clear', 'restart']
  const testing: Subject[] = model === 'electrician' ? ['test-dead'] : []
  if (!group || model === 'supervisor') return ['lockout', 'restart', ...testing]
  if (group.role === 'worker') return id === group.lead ? ['walk'] : []
  if (id === group.lead) return group.role === 'primary' ? ['walk', 'hand-over'] : ['walk', 'hand-over', 'lock-off']
  if (group.already?.includes(id) && !group.crew.includes(id)) return ['lock-off']
  return ['brief', ...testing, 'lock-on', 'start-work', 'finish', 'stand-clear', 'lock-off']
}

const VALVES = ['isolator', 'release']

/** The kinds or models that each action's part or device must be; anything else takes any part. */
const TAKES: Partial<Record<Action['type'], string[]>> = {
  confirm: ['release', 'box'],
  tell: ['person'],
  answer: ['person'],
  press: ['start-button', 'override', 'stroke-button', 'horn'],
  turn: VALVES,
  letGo: VALVES,
  cancel: VALVES,
  tug: ['isolator'],
  place: ['device'],
  take: ['device'],
  takeKey: ['padlock'],
  removal: ['padlock'],
  write: ['tag'],
  pry: ['pry-bar'],
  work: ['spanner'],
  probe: ['meter'],
  keys: ['box'],
  record: ['group-log'],
  reach: ['zone'],
}

/** The sorts of part that a device can be offered to, rightly or wrongly. */
export function canOffer(device: Part, target: Part): boolean {
  if (isTool(device)) return target.kind === 'zone'
  if (isProp(device)) return target.kind === 'support'
  if (isHolder(device)) return target.kind === 'isolator'
  if (!isOneOf(device, ['padlock', 'tag'])) return false
  if (target.kind === 'box') return isOneOf(device, ['padlock'])
  return target.kind === 'isolator' || isHolder(target) || ('secure' in target && target.secure !== undefined)
}

function targetProblem(part: Part, target: Part, action: Extract<Action, { on: string }>): string | null {
  if (action.type === 'place') return canOffer(part, target) ? null : `${part.id} cannot be put on ${target.id}`
  if (isOneOf(target, ['proving-unit'])) return null
  if (target.kind !== 'test-point') return `"probe" needs a test-point or proving-unit, and ${target.id} is not one`
  const { pairs } = DEAD_TESTS[target.model]
  return action.pair && pairs.includes(action.pair) ? null : `${target.id} is probed at ${pairs.join(' or ')}`
}

/** Why no client could have made this action on this machine, or null if one could. */
export function actionProblem(machine: Machine, action: Action): string | null {
  if (action.type === 'assisted' && action.step && !machine.follows.has(action.step))
    return `${machine.scenario.id} has no step ${action.step}`
  const id = 'part' in action ? action.part : 'device' in action ? action.device : null
  if (id === null) return null
  const part = machine.parts.get(id)
  if (!part) return `${machine.scenario.id} has no part ${id}`
  const sorts = TAKES[action.type]
  if (sorts && !isOneOf(part, sorts)) return `"${action.type}" needs a ${sorts.join(' or ')}, and ${id} is not one`
  if (action.type === 'set' && !settingsOf(part).includes(action.position))
    return `${id} cannot be set to ${action.position}`
  if (action.type === 'tell' && part.kind === 'person' && !subjectsOf(machine.job, part).includes(action.about))
    return `${id} cannot be told "${action.about}" on this job`
  if (!('on' in action)) return null
  const target = machine.parts.get(action.on)
  return target ? targetProblem(part, target, action) : `${machine.scenario.id} has no part ${action.on}`
}
