import type { PartOf } from '@lockstep/step-engine'
import { BLACK_STEEL, matt, metal, RUBBER } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Place } from '../../modelling/modeller.ts'
import { boltCircle } from '../pipes/fittings.ts'
import { type Model, mm } from '../rig.ts'
import { carriedGuard } from './carried-guard.ts'

const LID = metal('#b9bfc5', 0.6, 0.35, 0.8)
/** How far the neck runs back from the lid, into whatever it is on. */
const NECK = 110

/** A bolted lid on a neck. It lies flat, or faces the trainee if it is taller than it is deep. */
export const hatch: Model<PartOf<'guard'>> = (site, part) => {
  const { m } = site
  const [width, height, depth] = mm(part.size ?? [0.36, 0.03, 0.36])
  const flat = height <= depth
  const r = width / 2
  const lying: Place = { turn: flat ? [0, 0, 0] : ALONG_Z, scale: [1, 1, (flat ? depth : height) / width] }
  const bolts = 2 * Math.max(3, Math.round(r / 35))
  m.fixed('machine', { at: mm(part.at) }, () =>
    m.group(lying, () => {
      m.lathe(`${r * 0.8},${-NECK} ${r * 0.8},-26 ${r},-26 ${r},-10 ${r * 0.82},-10`, LID, { sides: 28 })
      m.lathe(`${r * 0.82},-10 ${r * 0.82},-8 ${r * 0.74},-8 ${r * 0.74},-24`, RUBBER, { sides: 28 })
      m.lathe(`${r * 0.74},-24 0,-24`, matt('#101214'), { sides: 28 })
    }),
  )
  const lid = m.moving({ at: mm(part.at) }, () =>
    m.group(lying, () => {
      m.lathe(`0,-8 ${r},-8 ${r},6 ${r - 3},9 ${r * 0.78},9 ${r * 0.55},22 ${r * 0.25},29 0,30`, LID, { sides: 28 })
      boltCircle(m, bolts, r * 0.89, Math.min(19, r / 7), 14, 15)
      const grip = Math.min(55, r * 0.4)
      for (const side of BOTH_SIDES) {
        const x = side * r * 0.5
        m.hose(
          `${x},12,${-grip} ${x},56,${-grip * 0.9} ${x},64,0 ${x},56,${grip * 0.9} ${x},12,${grip}`,
          6,
          BLACK_STEEL,
          12,
        )
      }
    }),
  )
  return carriedGuard(site, part, lid, flat ? { lift: [0, 250, 0] } : { lift: [0, 0, 220], tilt: -Math.PI / 2 })
}
