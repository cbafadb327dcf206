import {
  Mesh,
  NearestFilter,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { LOOK } from '../light/materials.ts'
import type { CameraRig } from './camera-rig.ts'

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

  #blend(scene: Scene, rig: CameraRig, share: number): void {
    const renderer = this.#renderer
    const { x, y } = renderer.getDrawingBufferSize(new Vector2())
    this.#target.setSize(x, y)
    renderer.setRenderTarget(this.#target)
    renderer.render(scene, rig.camera)
    renderer.setRenderTarget(null)
    this.#share.value = share
    renderer.autoClear = false
    renderer.render(this.#overlay, rig.camera)
    renderer.autoClear = true
  }

  drawMoving(scene: Scene, rig: CameraRig): void {
    this.#passes = 0
    LOOK.sharpen.value = -0.5
    if (this.#target.samples > 0) this.#blend(scene, rig, 1)
    else this.#renderer.render(scene, rig.camera)
  }

  /** Averages in one more jittered picture. One to a frame, so that any input can cut in. */
  refine(scene: Scene, rig: CameraRig): void {
    const [x, y] = JITTER[this.#passes++] ?? [0, 0]
    const sixteenth = 1 / 16 / this.#renderer.getPixelRatio()
    LOOK.sharpen.value = -1
    rig.shift(x * sixteenth, y * sixteenth)
    this.#blend(scene, rig, 1 / (this.#passes + 1))
    rig.shift(0, 0)
  }

  dispose(): void {
    this.#target.dispose()
    this.#overlay.geometry.dispose()
    this.#overlay.material.dispose()
  }
}
