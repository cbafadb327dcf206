import { Box2, type Box3, MathUtils, type PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three'
import type { Area } from '../../hud/free-area.tsx'
import type { Framing } from '../parts/rig.ts'

interface Shot {
  eye: Vector3
  aim: Vector3
  /** The logarithm of the focal length in pixels, so that a zoom is even. */
  zoom: number
  /** Where on the screen the lens's axis falls. */
  axis: Vector2
}

export interface ScreenPoint {
  clientX: number
  clientY: number
}

const FLIGHT_MS = 650
/** However small a thing looks, it takes a touch this wide. */
const FINGER_PX = 36
const UP = new Vector3(0, 1, 0)

function between(from: Shot, to: Shot, share: number): Shot {
  return {
    eye: from.eye.clone().lerp(to.eye, share),
    aim: from.aim.clone().lerp(to.aim, share),
    zoom: MathUtils.lerp(from.zoom, to.zoom, share),
    axis: from.axis.clone().lerp(to.axis, share),
  }
}

/** Frames one thing at a time inside the part of the window that the HUD leaves free. */
export class CameraRig {
  readonly camera: PerspectiveCamera
  /** How far the trainee has turned their head, in radians. */
  readonly look = new Vector2()
  #size = new Vector2(1, 1)
  #shot: Shot | null = null
  #from: Shot | null = null
  #goal = ''
  #departedAt = 0
  flying = false

  constructor(camera: PerspectiveCamera) {
    this.camera = camera
  }

  #shotOf({ centre, from, size: [width, height], level }: Framing, area: Area): Shot {
    const eye = centre.clone().add(new Vector3(...from))
    const sight = (level ? centre.clone().setY(eye.y) : centre.clone()).sub(eye)
    const pixelsPerMetre = Math.min(area.width / width, area.height / height)
    const axis = new Vector2(
      area.left + area.width / 2,
      area.top + area.height / 2 - (level ? from[1] * pixelsPerMetre : 0),
    )
    sight.applyAxisAngle(sight.clone().cross(UP).normalize(), this.look.y).applyAxisAngle(UP, this.look.x)
    return { eye, aim: eye.clone().add(sight), zoom: Math.log(pixelsPerMetre * sight.length()), axis }
  }

  /** Moves towards a framing, and says whether the camera is still on its way. */
  follow(
    framing: Framing,
    area: Area,
    size: { width: number; height: number },
    now: number,
    instant: boolean,
  ): boolean {
    const goal = JSON.stringify([framing, area])
    if (goal !== this.#goal) {
      if (!framing.level) this.look.set(0, 0)
      this.#goal = goal
      this.#from = this.#shot
      this.#departedAt = now
    }
    if (instant) this.#from = null
    const to = this.#shotOf(framing, area)
    const from = this.#from
    const share = from ? MathUtils.smoothstep(now - this.#departedAt, 0, FLIGHT_MS) : 1
    this.#shot = from && share < 1 ? between(from, to, share) : to
    this.#size.set(size.width, size.height)
    this.camera.position.copy(this.#shot.eye)
    this.camera.lookAt(this.#shot.aim)
    this.camera.updateMatrixWorld()
    this.shift(0, 0)
    this.flying = share < 1
    return this.flying
  }

  /** Moves the picture by a fraction of a pixel, or by more for a jolt. */
  shift(x: number, y: number): void {
    if (!this.#shot) return
    const { x: width, y: height } = this.#size
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / Math.exp(this.#shot.zoom)))
    this.camera.setViewOffset(
      width,
      height,
      width / 2 - this.#shot.axis.x + x,
      height / 2 - this.#shot.axis.y + y,
      width,
      height,
    )
  }

  turnHead(pixelsX: number, pixelsY: number): void {
    const focal = Math.exp(this.#shot?.zoom ?? 7)
    this.look.set(this.look.x + (pixelsX / focal) * 1.4, MathUtils.clamp(this.look.y + pixelsY / focal, -0.6, 0.6))
  }

  /** Null behind the camera. */
  toScreen(point: Vector3): Vector2 | null {
    const { x, y, z } = point.clone().project(this.camera)
    return z > 1 ? null : new Vector2(((x + 1) / 2) * this.#size.x, ((1 - y) / 2) * this.#size.y)
  }

  /** The patch of screen that a box covers. Null if it is empty, or any of it is behind the camera. */
  patchOf(box: Box3): Box2 | null {
    if (box.isEmpty()) return null
    const { min, max } = box
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) =>
      this.toScreen(new Vector3(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z)),
    )
    return corners.every((corner) => corner !== null) ? new Box2().setFromPoints(corners) : null
  }

  /** How weak a claim a box has on the pointer, or null if it has none: smaller and nearer wins. */
  claimOn({ clientX, clientY }: ScreenPoint, bounds: Box3): number | null {
    const box = this.patchOf(bounds)
    if (!box) return null
    const size = box.getSize(new Vector2()).max(new Vector2(FINGER_PX, FINGER_PX))
    const off = box.getCenter(new Vector2()).sub(new Vector2(clientX, clientY))
    return Math.abs(off.x) * 2 <= size.x && Math.abs(off.y) * 2 <= size.y ? size.x * size.y + off.lengthSq() * 4 : null
  }

  /** Where the pointer meets the work plane through `origin`, in millimetres from it. */
  onPlane({ clientX, clientY }: ScreenPoint, origin: Vector3): Vector3 {
    const caster = new Raycaster()
    caster.setFromCamera(new Vector2((clientX / this.#size.x) * 2 - 1, 1 - (clientY / this.#size.y) * 2), this.camera)
    const met =
      caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -origin.z), new Vector3()) ??
      caster.ray.at(3, new Vector3())
    return met.sub(origin).multiplyScalar(1000)
  }
}
