import {
  Box2,
  Mesh,
  NearestFilter,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { LOOK } from '../light/materials.ts'
import type { CameraRig } from './camera-rig.ts'
import { Damage } from './damage.ts'

/** The usual eight-sample pattern, in sixteenths of a pixel. */
const JITTER = [
  [1, -3],
  [-1, 3],
  [5, 1],
  [-3, -5],
  [-5, 5],
  [-7, -1],
  [3, 7],
  [7, -7],
] as const

/** Draws a moving picture as cheaply as the tier allows, and then refines it where it comes to rest. */
export class Painter {
  readonly #renderer: WebGLRenderer
  readonly #target: WebGLRenderTarget
  readonly #share = { value: 1 }
  readonly #overlay: Mesh<PlaneGeometry, ShaderMaterial>
  readonly #damage = new Damage()
  /** All that has been drawn since the picture last settled. */
  readonly #rough = new Box2()
  #passes = 0

  constructor(renderer: WebGLRenderer, multisamples: number) {
    this.#renderer = renderer
    this.#target = new WebGLRenderTarget(1, 1, {
      minFilter: NearestFilter,
      magFilter: NearestFilter,
      samples: multisamples,
    })
    this.#overlay = new Mesh(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({
        uniforms: { picture: { value: this.#target.texture }, share: this.#share },
        vertexShader: 'void main() { gl_Position = vec4(position.xy, 0., 1.); }',
        fragmentShader: `uniform sampler2D picture; uniform float share;
          void main() { gl_FragColor = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, share); }`,
        transparent: true,
        depthTest: false,
      }),
    )
    this.#overlay.frustumCulled = false
  }

  get settled(): boolean {
    return this.#passes >= this.#passesWanted
  }

  get #passesWanted(): number {
    return this.#target.samples > 0 ? JITTER.length / 2 : JITTER.length
  }

  /** Draws one patch of the picture: straight to the canvas, or mixed into it by `share`. */
  #draw(scene: Scene, rig: CameraRig, patch: Box2, share: number | null): void {
    const renderer = this.#renderer
    const [ratio, size] = [renderer.getPixelRatio(), renderer.getDrawingBufferSize(new Vector2())]
    const from = patch.min.clone().multiplyScalar(ratio).floor().clamp(new Vector2(), size)
    const to = patch.max.clone().multiplyScalar(ratio).ceil().clamp(new Vector2(), size)
    const scissor = new Vector4(from.x, size.y - to.y, to.x - from.x, to.y - from.y)
    this.#damage.cullTo(patch)
    renderer.setScissor(scissor.clone().divideScalar(ratio))
    renderer.setScissorTest(true)
    if (share === null) {
      renderer.render(scene, rig.camera)
      return
    }
    this.#target.setSize(size.x, size.y)
    this.#target.scissor.copy(scissor)
    this.#target.scissorTest = true
    renderer.setRenderTarget(this.#target)
    renderer.render(scene, rig.camera)
    renderer.setRenderTarget(null)
    this.#share.value = share
    renderer.autoClear = false
    renderer.render(this.#overlay, rig.camera)
    renderer.autoClear = true
  }

  /** Redraws whatever has changed, and says whether anything had. `setting` is as for `Damage.measure`. */
  drawChanges(scene: Scene, rig: CameraRig, setting: string): boolean {
    const patch = this.#damage.measure(scene, rig, setting)
    if (patch.isEmpty()) return false
    if (this.settled) this.#rough.makeEmpty()
    this.#rough.union(patch)
    this.#passes = 0
    LOOK.sharpen.value = -0.5
    this.#draw(scene, rig, patch, this.#target.samples > 0 ? 1 : null)
    return true
  }

  /** Moves a running motor on, in a picture that stays settled. What spins gains nothing from being refined. */
  drawRunning(scene: Scene, rig: CameraRig, setting: string): void {
    const patch = this.#damage.measure(scene, rig, setting)
    if (!patch.isEmpty()) this.#draw(scene, rig, patch, this.#target.samples > 0 ? 1 : null)
  }

  /** Averages in one more jittered picture. One to a frame, so that any input can cut in. */
  refine(scene: Scene, rig: CameraRig): void {
    const [x, y] = JITTER[this.#passes++] ?? [0, 0]
    const sixteenth = 1 / 16 / this.#renderer.getPixelRatio()
    LOOK.sharpen.value = -1
    rig.shift(x * sixteenth, y * sixteenth)
    this.#draw(scene, rig, this.#rough, 1 / (this.#passes + 1))
    rig.shift(0, 0)
  }

  /** The canvas has lost its picture. */
  forget(): void {
    this.#damage.forget()
  }

  dispose(): void {
    this.#target.dispose()
    this.#overlay.geometry.dispose()
    this.#overlay.material.dispose()
  }
}
