import type { PartOf, Point } from '@lockstep/step-engine'
import type { Vector3 } from 'three'
import { type Finish, IRON, matt, STEEL } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller, type Place } from '../../modelling/modeller.ts'
import { mm, near } from '../rig.ts'

type InLine = Pick<PartOf<'isolator'>, 'at' | 'lie'>

/** From the middle of a flanged valve to each of its faces, in millimetres. */
const HALF_LENGTH = 82

/** A valve is modelled upright. Laid level, its top is to the left. */
export const placeOf = ({ at, lie }: InLine): Place => ({ at: mm(at), turn: [0, 0, lie === 'level' ? 90 : 0] })

/** A point that is given for the valve upright, wherever that now lies. */
export const pointOn = ({ at, lie }: InLine, x: number, y: number, z: number): Vector3 =>
  lie === 'level' ? near(at, -y, x, z) : near(at, x, y, z)

export const flowThrough = (part: InLine): Vector3[] => BOTH_SIDES.map((end) => pointOn(part, 0, end * HALF_LENGTH, 0))

/** Looks down on what is low, as someone who stood before it would. */
export const riseTo = ([, height]: Point): number => Math.max(-0.08, Math.min(0.36, (1.55 - height) * 0.34))

/** Both ends: the valve's flange, a gasket, the pipe's flange, and the bolts through them. */
export function flanges(m: Modeller, finish: Finish): void {
  for (const side of BOTH_SIDES) {
    m.group({ turn: [0, 0, side < 0 ? 180 : 0] }, () => {
      const face = { at: [0, HALF_LENGTH, 0], sides: 26 } as const
      m.lathe('36,-34 40,-20 46,-17 73,-17 75,-15 75,-3 73,-1 0,-1', finish, face)
      m.lathe('52,-1 52,1', matt('#3b6f4f'), face)
      m.lathe('0,1 73,1 75,3 75,15 73,17 44,17 38,22 32,38 29,39', IRON, face)
      for (const x of [-42, 42]) {
        for (const z of [-42, 42]) {
          m.cylinder(6.5, 66, STEEL, { at: [x, HALF_LENGTH, z], sides: 6 })
          for (const y of [-23, 23]) m.hex(21, 12, STEEL, { at: [x, HALF_LENGTH + y, z], turn: [0, x + z + y, 0] })
        }
      }
    })
  }
}
