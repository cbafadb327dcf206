import { type Layout, listOf, ofKind, type PartOf } from '@lockstep/step-engine'
import { paint } from '../../modelling/finishes.ts'

/**
 * A pump set in millimetres. Its `at` is the floor below its coupling, and its shaft runs along x at `shaft` high.
 * The rest are measured from the coupling: the seal and cover, the two flange faces, and the baseplate's top.
 */
export const PUMP = {
  shaft: 640,
  seal: 430,
  suction: 740,
  discharge: { x: 580, y: 270 },
  base: -200,
} as const

export const CASING = paint('#23745c', 0.45)

/** The guard of this model over one of a pump's zones, if the scenario has one. */
export function guardOf({ parts }: Layout, pump: string, model: PartOf<'guard'>['model']): PartOf<'guard'> | undefined {
  const zones = ofKind(parts, 'zone').filter(({ from }) => listOf(from).includes(pump))
  return ofKind(parts, 'guard').find((guard) => guard.model === model && zones.some(({ id }) => id === guard.covers))
}

/** The actuator whose shaft runs through a zone. */
export function driverOf({ parts }: Layout, { from }: PartOf<'zone'>): string {
  return ofKind(parts, 'actuator').find(({ id }) => listOf(from).includes(id))?.id ?? ''
}
