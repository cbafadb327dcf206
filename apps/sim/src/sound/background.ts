import { energyOf, type Layout, partsById, type TraineeView } from '@lockstep/step-engine'

/** The sounds that go on for as long as something flows or turns. */
export interface Background {
  hiss: number
  splash: number
  /** The slowest motor that is turning, so that one can be heard to coast beside another that runs on. */
  speed: number
  load: number
}

export const SILENCE: Background = { hiss: 0, splash: 0, speed: 0, load: 0 }

export function backgroundOf({ parts }: Layout, { dials, status }: TraineeView): Background {
  if (status !== 'running') return SILENCE
  const heard = { ...SILENCE }
  for (const [id, flow] of Object.entries(dials.flows)) {
    const part = flow > 0 && partsById(parts).get(id)
    if (!part) continue
    const isGas =
      ('model' in part && part.model === 'gas-valve') || ['pneumatic', 'steam'].includes(energyOf(parts, part))
    heard[isGas ? 'hiss' : 'splash'] = Math.max(heard[isGas ? 'hiss' : 'splash'], flow)
  }
  const turning = Object.values(dials.speeds).filter((speed) => speed > 0)
  return { ...heard, speed: turning.length > 0 ? Math.min(...turning) : 0, load: turning.reduce((a, b) => a + b, 0) }
}
