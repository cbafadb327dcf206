import { progressOf } from '../grading/goals.ts'
import { draftOf, establish, has, type Plant, soundOf } from '../plant/plant.ts'
import { FAULTY_POSITIONS } from '../plant/start.ts'
import { replay } from '../run/reduce.ts'
import type { RunFile } from '../run/run-file.ts'
import { type RunState, startRun } from '../run/state.ts'

/**
 * The run as its last action left it, on a machine with nothing wrong. Handles, devices and ticks are the trainee's.
 * Its levels are a sound machine's, since the true ones would carry a fault's traces into the copy.
 */
export function soundCopy(file: RunFile): RunState {
  const start = startRun(file.scenario, file, { faults: [], shortcut: false })
  const run = replay(file.scenario, file, file.actions)
  const { machine, paused, halted, ending } = run
  const plant: Plant = { ...draftOf(soundOf(run.plant)), cured: [], cluesSeen: [], grip: null, request: null }
  // Whatever a fault moved before the trainee has seen it goes back.
  for (const { id, part, effect } of run.plant.faults) {
    if (run.plant.cluesSeen.includes(id) || !FAULTY_POSITIONS[effect]) continue
    const sound = start.plant.positions[part]
    if (sound) plant.positions[part] = sound
    else delete plant.positions[part]
  }
  // What a stuck gauge kept from someone who did look, a sound one would have shown.
  for (const { id } of machine.instruments.filter((gauge) => has(plant, 'noted', gauge.id))) {
    establish(plant, 'seenCharged', id)
    if (has(plant, 'readSafe', id)) establish(plant, 'needleFell', id)
  }
  return { ...start, machine, paused, halted, ending, plant, progress: progressOf(machine, plant) }
}
