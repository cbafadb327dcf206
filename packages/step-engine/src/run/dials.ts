import { drift, dumpingValve, isSlow, levelOf } from '../plant/energy.ts'
import { DEMAND_MS, isDriven, speedOf } from '../plant/flow.ts'
import { flowOf, isHeldUp, readingOf } from '../plant/signs.ts'
import type { RunState } from './state.ts'

/** What can be seen and heard of the parts that change with time. */
export interface Dials {
  /** Bar, degrees or volts; 1 for a lit lamp; blades still in, for a window; millimetres, for a creep scale. */
  readings: Record<string, number>
  /** From 0 to 1, at each release, and at a self-venting valve while it vents. */
  flows: Record<string, number>
  /** From 0 to 1, for each motor. */
  speeds: Record<string, number>
  /** For each load, whether a hoist or oil pressure has its weight. */
  heldUp: Record<string, boolean>
  /** Nothing is changing fast enough to watch. */
  settled: boolean
  /** Nothing is changing at all. */
  steady: boolean
}

export function dialsOf({ machine, plant }: Pick<RunState, 'machine' | 'plant'>): Dials {
  const dials: Dials = { readings: {}, flows: {}, speeds: {}, heldUp: {}, settled: true, steady: true }
  for (const instrument of machine.instruments) {
    const reading = readingOf(machine, plant, instrument)
    dials.readings[instrument.id] = reading
    if (instrument.model === 'creep-scale' && reading > 0) dials.steady = false
  }
  for (const circuit of machine.circuitsById.values()) {
    for (const release of circuit.releases) dials.flows[release.id] = flowOf(machine, plant, release)
    const valve = dumpingValve(plant, circuit)
    if (valve) dials.flows[valve] = Math.sqrt(levelOf(plant, circuit) / circuit.supply)
    if (drift(machine, plant, circuit) !== 0) dials[isSlow(circuit) ? 'steady' : 'settled'] = false
  }
  for (const drive of machine.motors) {
    const speed = speedOf(machine, plant, drive)
    dials.speeds[drive.actuator.id] = speed
    if (speed > 0 && !isDriven(machine, plant, drive)) dials.settled = false
    if (plant.clockMs < DEMAND_MS && drive.selectors.some(({ id }) => plant.positions[id] === 'auto'))
      dials.steady = false
  }
  for (const [id, rigging] of machine.riggingsById) dials.heldUp[id] = isHeldUp(machine, plant, rigging)
  dials.steady &&= dials.settled
  return dials
}
