import type { Modeller, Place } from '../../modelling/modeller.ts'
import type { Frame } from '../rig.ts'

const STAGES = ['due', 'open', 'done'] as const
export type Stage = (typeof STAGES)[number]

/** Models a job at each stage, and gives what shows the right one. What is no part of this job looks sound. */
export function workStages(m: Modeller, zone: string, place: Place, build: (stage: Stage) => void) {
  const pieces = STAGES.map((stage) => ({ stage, piece: m.moving(place, () => build(stage)) }))
  return ({ view }: Frame): void => {
    const now = view.positions[zone] ?? 'done'
    for (const { stage, piece } of pieces) piece.visible = stage === now
  }
}
