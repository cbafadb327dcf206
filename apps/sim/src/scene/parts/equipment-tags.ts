import { isSwitch, type Layout, type Part, type PlacedPart, type Point } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import { equipmentTag } from '../artwork/signs.ts'
import { GALVANISED, STEEL, WHITE } from '../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import { nearestOn } from './pipes/route.ts'
import { mm, type Site } from './rig.ts'

const [WIDTH, HEIGHT] = [114, 68]
/** A tag further than this from any pipe, and from its part, is taken to be on the machine's own face. */
const REACH = 320

export function markingOf(layout: Layout, id: string): string {
  return layout.words.parts[id]?.plate ?? layout.words.parts[id]?.name ?? id
}

/** What a tag hangs from, unless it is screwed to the wall or to the machine. */
function anchorOf({ pipework, structure = [] }: Layout, part: PlacedPart, tag: Vector3): Vector3 | undefined {
  const onStructure = structure.some(
    ({ at, size }) =>
      new Box3().setFromCenterAndSize(new Vector3(...mm(at)), new Vector3(...mm(size))).distanceToPoint(tag) < 15,
  )
  if (tag.z < 20 || onStructure) return undefined
  const own = new Vector3(...mm(part.at))
  // These are placed by their front face, which a bracket must not cross.
  if (isSwitch(part) || part.kind === 'control') own.z -= 40
  const pipe = nearestOn(pipework, tag)?.at
  const anchor = pipe && pipe.distanceTo(tag) < own.distanceTo(tag) ? pipe : own
  return anchor.distanceTo(tag) < REACH ? anchor : undefined
}

/** A loop of wire from something overhead, or else a bracket from behind. `to` is measured from the tag. */
function hanger(m: Modeller, to: Vector3): void {
  if (to.y > HEIGHT / 2 && Math.abs(to.x) < to.y * 0.6) {
    for (const side of BOTH_SIDES) m.rod([[side * 40, HEIGHT / 2 - 2, 1], to], 1, STEEL, 4)
    return
  }
  m.block([WIDTH + 6, HEIGHT + 6, 2], GALVANISED, [0, 0, -1])
  m.rod([[0, 0, -6], to], 4, GALVANISED, 6)
}

/** A valve must be told from its neighbours, so one with no place for its tag has it above and to the right. */
function plateOf(part: Part): Point | undefined {
  if (!('at' in part)) return undefined
  const [x, y, z] = part.at
  return part.plate ?? (part.kind === 'isolator' && !isSwitch(part) ? [x + 0.2, y + 0.14, z] : undefined)
}

/** The equipment tag of each part that has one. */
export function equipmentTags({ m, layout }: Site): void {
  for (const part of layout.parts) {
    const plate = plateOf(part)
    if (!plate || !('at' in part)) continue
    const at = mm(plate)
    const anchor = anchorOf(layout, part, new Vector3(...at))
    m.group({ at }, () => {
      m.block([WIDTH, HEIGHT, 3], WHITE, [0, 0, 1.5])
      m.print(equipmentTag(part.id, markingOf(layout, part.id)), 110, { at: [0, 0, 3.6] })
      if (anchor) hanger(m, anchor.sub(new Vector3(...at)))
    })
  }
}
