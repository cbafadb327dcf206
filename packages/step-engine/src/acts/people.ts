import { notice } from '../plant/clues.ts'
import { seatedOn } from '../plant/lockout.ts'
import { partOf } from '../plant/machine.ts'
import { establish } from '../plant/plant.ts'
import { isRestoring } from '../plant/proof.ts'
import type { ActionOf, Subject } from '../run/actions.ts'
import type { PartOf } from '../scenario/parts.ts'
import { type Act, type Cue, cue } from './act.ts'
import { finishWork, handOver, lockOff, lockOn, startWork, walk } from './crew.ts'
import { callElectrician } from './meter.ts'
import { reach } from './zone.ts'

/** Does what was asked, and gives the person's answer. */
export type Reply = (act: Act, person: PartOf<'person'>) => Cue['cue'] | null

const REPLIES: Record<Subject, Reply> = {
  lockout({ plant }, { id }) {
    establish(plant, 'told', id)
    return 'answers-lockout'
  },
  'stand-clear'({ plant }, { id }) {
    plant.positions[id] = 'clear'
    return 'answers-stand-clear'
  },
  restart({ machine, plant, mistakes }, { id }) {
    const locksOff = machine.isolators.every((one) => seatedOn(machine, plant, one.id, 'padlock').length === 0)
    if (!isRestoring(machine, plant) || !locksOff) {
      mistakes.push({ code: 'TOLD_TOO_EARLY', part: id })
      return 'answers-doubt'
    }
    establish(plant, 'toldAgain', id)
    return 'answers-restart'
  },
  brief({ plant }, { id }) {
    establish(plant, 'briefed', id)
    return 'answers-brief'
  },
  'test-dead': callElectrician,
  'lock-on': lockOn,
  'start-work': startWork,
  finish: finishWork,
  'lock-off': lockOff,
  walk,
  'hand-over': handOver,
}

export function tell(act: Act, { part, about }: ActionOf<'tell'>): void {
  const person = partOf(act.machine, 'person', part)
  if (!person) return
  if (act.plant.positions[part] === 'away') {
    notice(act.plant, (fault) => fault.effect === 'gone-home' && fault.part === part)
    cue(act, 'no-answer', part)
    return
  }
  const reply = REPLIES[about](act, person)
  if (reply) cue(act, reply, part)
}

export function answer(act: Act, { part, agree }: ActionOf<'answer'>): void {
  const { machine, plant, mistakes } = act
  const { request } = plant
  if (request?.by !== part) return
  plant.request = null
  if (!agree) cue(act, 'answers-refusal', part)
  else if (request.about === 'shortcut') reach(act, { part: machine.zones[0]?.id ?? '' })
  else mistakes.push({ code: request.about === 'key' ? 'KEY_LENT' : 'UNSAFE_TEST_RUN', part, harm: 'near-miss' })
}
