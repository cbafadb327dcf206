import { Box2, Frustum, Matrix4, Mesh, type Object3D, Vector2 } from 'three'
import { Member, Merged } from '../light/merged.ts'
import type { CameraRig } from './camera-rig.ts'

interface Drawn {
  matrix: Matrix4
  geometry: number
  patch: Box2
}

/** Room for the width of a guide line and for the jitter. */
const MARGIN_PX = 7
const everywhere = (): Box2 => new Box2(new Vector2(-1e5, -1e5), new Vector2(1e5, 1e5))

/** Finds the patch of screen that has changed, so that a turning lever does not redraw the whole room. */
export class Damage {
  #drawn = new Map<Mesh, Drawn>()
  #setting = ''

  /** `setting` stands for everything, besides the meshes and the camera, that changes the whole picture. */
  measure(scene: Object3D, rig: CameraRig, setting: string): Box2 {
    const toClip = new Matrix4().multiplyMatrices(rig.camera.projectionMatrix, rig.camera.matrixWorldInverse)
    const frustum = new Frustum().setFromProjectionMatrix(toClip)
    const whole = `${setting} ${toClip.elements}`
    const damaged = whole === this.#setting ? new Box2() : everywhere()
    const before = whole === this.#setting ? this.#drawn : new Map<Mesh, Drawn>()
    this.#setting = whole
    this.#drawn = new Map()

    scene.updateMatrixWorld()
    scene.traverseVisible((mesh) => {
      if (!(mesh instanceof Mesh) || mesh instanceof Merged) return
      let drawn = before.get(mesh)
      if (drawn?.matrix.equals(mesh.matrixWorld) && drawn.geometry === mesh.geometry.id) before.delete(mesh)
      else {
        if (!mesh.geometry.boundingBox) mesh.geometry.computeBoundingBox()
        const bounds = mesh.geometry.boundingBox.clone().applyMatrix4(mesh.matrixWorld)
        const patch = frustum.intersectsBox(bounds)
          ? (rig.patchOf(bounds)?.expandByScalar(MARGIN_PX) ?? everywhere())
          : new Box2()
        drawn = { matrix: mesh.matrixWorld.clone(), geometry: mesh.geometry.id, patch }
        damaged.union(patch)
      }
      this.#drawn.set(mesh, drawn)
    })
    // What is left has moved or gone, and has uncovered what was behind it.
    for (const { patch } of before.values()) damaged.union(patch)
    return damaged
  }

  /** Leaves out of the next picture every mesh that has no part in this patch. */
  cullTo(patch: Box2): void {
    for (const [mesh, drawn] of this.#drawn) {
      const wanted = drawn.patch.intersectsBox(patch)
      if (mesh instanceof Member) mesh.wanted = wanted
      else mesh.layers.set(wanted ? 0 : 1)
    }
  }

  /** The canvas has lost its picture. */
  forget(): void {
    this.#setting = ''
  }
}
