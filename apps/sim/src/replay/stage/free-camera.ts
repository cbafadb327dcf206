import { Box3, MathUtils, Vector3 } from 'three'
import type { Area } from '../../hud/free-area.tsx'
import type { Framing } from '../../scene/parts/rig.ts'
import { ROOM } from '../../scene/room/plan.ts'

/** The machine stands against a wall, so there is nothing to see from further round. In radians. */
const MOST_YAW = 1.25
const PITCH = { least: -0.35, most: 1.1 }
const RADIANS_A_PIXEL = 0.005
/** Metres across the picture. */
const SPAN = { least: 0.15, most: 14 }
const NEAREST = 0.5
const UP = new Vector3(0, 1, 0)
const LOOKED_AT = new Box3(new Vector3(ROOM.left, 0, 0), new Vector3(ROOM.right, ROOM.height - 0.5, ROOM.front - 2))
/** The room is deeper than its plan only where the overview stands further back. */
const standingRoom = (furthest: number): Box3 =>
  new Box3(
    new Vector3(ROOM.left + 0.4, 0.25, 0.4),
    new Vector3(ROOM.right - 0.3, ROOM.height - 0.9, Math.max(ROOM.front - 0.4, furthest)),
  )

/** A camera that goes round what it looks at, and never leaves the room. */
export class FreeCamera {
  readonly #room: Box3
  #framing: Framing

  constructor(overview: Framing) {
    this.#room = standingRoom(overview.centre.z + overview.from[2])
    this.#framing = overview
  }

  get framing(): Framing {
    const { centre, from } = this.#framing
    const eye = this.#room.clampPoint(new Vector3(...from).add(centre), new Vector3())
    return { ...this.#framing, from: eye.sub(centre).toArray() }
  }

  adopt(framing: Framing): void {
    this.#framing = framing
  }

  orbit(pixelsX: number, pixelsY: number): void {
    const [x, y, z] = this.#framing.from
    const yaw = MathUtils.clamp(Math.atan2(x, z) - pixelsX * RADIANS_A_PIXEL, -MOST_YAW, MOST_YAW)
    const pitch = MathUtils.clamp(Math.atan2(y, Math.hypot(x, z)) + pixelsY * RADIANS_A_PIXEL, PITCH.least, PITCH.most)
    const from = new Vector3(0, Math.sin(pitch), Math.cos(pitch)).applyAxisAngle(UP, yaw)
    this.#framing = { ...this.#framing, from: from.multiplyScalar(Math.hypot(x, y, z)).toArray(), level: false }
  }

  slide(pixelsX: number, pixelsY: number, area: Area): void {
    const { centre, from, size } = this.#framing
    const right = UP.clone()
      .cross(new Vector3(...from))
      .normalize()
    const metresAPixel = Math.max(size[0] / area.width, size[1] / area.height)
    const moved = centre
      .clone()
      .addScaledVector(right, -pixelsX * metresAPixel)
      .addScaledVector(UP, pixelsY * metresAPixel)
    this.#framing = { ...this.#framing, centre: LOOKED_AT.clampPoint(moved, moved) }
  }

  /** Above 1 is further away. */
  zoom(factor: number): void {
    const { from, size } = this.#framing
    const by = MathUtils.clamp(size[0] * factor, SPAN.least, SPAN.most) / size[0]
    const back = new Vector3(...from).multiplyScalar(by).clampLength(NEAREST, SPAN.most)
    this.#framing = { ...this.#framing, from: back.toArray(), size: [size[0] * by, size[1] * by] }
  }
}
