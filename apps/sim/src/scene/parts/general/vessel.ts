import type { PartOf } from '@lockstep/step-engine'
import { machinePlate } from '../../artwork/signs.ts'
import { metal, STEEL } from '../../modelling/finishes.ts'
import type { Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { points, steps } from '../../modelling/shapes.ts'
import { markingOf } from '../equipment-tags.ts'
import { sharedFraming } from '../framing.ts'
import { boltCircle, flange } from '../pipes/fittings.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'

const SHELL = metal('#c6ccd1', 0.45, 0.2, 0.85)
const JACKET = metal('#adb4ba', 0.7, 0.35, 0.8)

/** A dished bottom and a wall, from the centre of the bottom up to `top`. */
function bowl(radius: number, bottom: number, dish: number, top: number): Vec3[] {
  const knuckle = bottom + dish
  return [
    ...steps(6, (s): Vec3 => [radius * Math.sin((s * Math.PI) / 2), knuckle - dish * Math.cos((s * Math.PI) / 2), 0]),
    ...steps(6, (s): Vec3 => [radius, knuckle + (top - knuckle) * s, 0]).slice(1),
  ]
}

/** Four legs on pads, from the jacket's knuckle down to the floor. */
function legs(m: Modeller, radius: number, top: number, floor: number): void {
  const leg = Math.max(14, radius * 0.075)
  for (const turn of [45, 135, 225, 315]) {
    m.group({ turn: [0, turn, 0] }, () => {
      m.cylinder(leg, top - floor, JACKET, { at: [0, (top + floor) / 2, radius], bevel: leg / 2 })
      m.box([leg * 3.4, leg * 5, 12], JACKET, { at: [0, top - leg, radius - 3] })
      m.lathe('2.2,0 2.2,0.3 1,0.7 0,0.7', STEEL, { at: [0, floor, radius], scale: leg })
    })
  }
}

/** A jacketed tank with a flat, bolted top that can carry a motor and a hatch. `at` is the middle of the tank. */
export const vessel: Model<PartOf<'store'>> = ({ m, layout }, part) => {
  const { id, at } = part
  const [width, height, depth] = mm(part.size ?? [0.9, 0.9, 0.9])
  const [r, top] = [width / 2, height / 2]
  const [inner, dish, shoulder] = [r * 0.91, Math.min(r * 0.45, height * 0.3), height * 0.26]
  m.fixed('machine', { at: mm(at), scale: [1, 1, depth / width] }, () => {
    m.lathe([...bowl(r, -top, dish, shoulder), [inner, shoulder + r * 0.07, 0]], JACKET, { sides: 36 })
    const lid = `${inner},${shoulder} ${inner},${top - 34} ${r},${top - 34} ${r},${top - 19} ${r - 4},${top - 17} ${r},${top - 15} ${r},${top}`
    m.lathe([...points(lid), ...steps(4, (s): Vec3 => [(r - 3) * (1 - s), top, 0])], SHELL, { sides: 36 })
    for (const y of [dish - top, shoulder - 8])
      m.lathe(`${r},-5 ${r + 2.5},0 ${r},5`, SHELL, { at: [0, y, 0], sides: 36 })
    boltCircle(m, 16, r * 0.957, Math.min(19, r / 18), 56, top - 17)
    flange(m, Math.min(30, r / 6), SHELL, { at: [0, -top - 38, 0], turn: [180, 0, 0] })
    legs(m, r, dish * 1.5 - top, -mm(at)[1])
    m.print(machinePlate(id, markingOf(layout, id)), Math.min(420, r), { at: [0, height * 0.1, 0], wrap: ['y', r + 2] })
  })
  return {
    bounds: boxAround(near(at), [width, height, depth]),
    framing: () => sharedFraming(layout, part),
    flow: [near(at, 0, top), near(at, 0, -top)],
  }
}
