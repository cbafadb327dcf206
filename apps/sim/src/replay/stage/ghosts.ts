import { Box3, Group, Vector3 } from 'three'
import type { Framing } from '../../scene/parts/rig.ts'
import { Ghost } from '../../scene/view/ghost.ts'
import type { Workshop } from '../../scene/workshop.ts'
import type { Playback } from '../player.ts'
import { deedAt, type Try } from '../story.ts'

type Shown = Pick<Try, 'aim' | 'failure'>

/** A miss stays in the picture for this long. */
const FRESH_MS = 2500
/** Room round the ghosts for their numbers, in metres. */
const MARGIN = 0.05

/** The device that has just been let go in the wrong place, if one has. */
export function freshMiss({ deeds, seq, atMs }: Playback): Shown[] {
  const deed = deedAt(deeds, seq)
  const isFresh = deed?.seq === seq && atMs - deed.atMs < FRESH_MS
  return isFresh && deed.miss?.ghost.placing ? [{ aim: deed.miss, failure: deed.failure }] : []
}

/** A ghost for each of several attempts. That of a hit is measured but not drawn, since the real thing is there. */
export class Ghosts {
  readonly object = new Group()
  readonly each: Ghost[] = []
  readonly #workshop: Workshop

  constructor(workshop: Workshop) {
    this.#workshop = workshop
  }

  show(tries: readonly Shown[]): void {
    while (this.each.length < tries.length) {
      const ghost = new Ghost(this.#workshop)
      this.each.push(ghost)
      this.object.add(ghost.object)
    }
    for (const [i, ghost] of this.each.entries()) {
      ghost.show(tries[i]?.aim?.ghost ?? null)
      ghost.object.visible = !!tries[i]?.failure
    }
  }

  /** Fills the picture with them, from where this framing looks. */
  closeOn(framing: Framing): Framing {
    const all = this.each.reduce((box, { bounds }) => (bounds ? box.union(bounds) : box), new Box3())
    if (all.isEmpty()) return framing
    const { x, y, z } = all.expandByScalar(MARGIN).getSize(new Vector3())
    return { ...framing, centre: all.getCenter(new Vector3()), size: [Math.max(x, z), y] }
  }
}
