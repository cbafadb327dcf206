import { Camera, Scene, type WebGLRenderer } from 'three'
import type { Surface } from '../modelling/piece.ts'
import { planeMesh } from '../room/planes.ts'
import { meshOf } from './assemble.ts'
import { createMaterials } from './materials.ts'
import { retireAll } from './retired.ts'
import { plainGrey } from './textures.ts'

/** A triangle that covers the screen. */
const triangle = (surface: Surface): Parameters<typeof meshOf>[0] => ({
  piece: 0,
  surface,
  positions: Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0),
  normals: new Float32Array(9).fill(1),
  uvs: new Float32Array(6),
  colours: new Uint8Array(12),
  finishes: new Uint8Array(12),
  indices: Uint32Array.of(0, 1, 2),
})

/** Has the shaders compiled while the first workshop is being made. A driver ends that work only when it draws. */
export async function warmUp(renderer: WebGLRenderer): Promise<void> {
  const [scene, camera, grey] = [new Scene(), new Camera(), plainGrey(0)]
  for (const [surface, material] of Object.entries(createMaterials(grey, grey, grey)))
    scene.add(meshOf(triangle(surface as Surface), material))
  scene.add(
    planeMesh({ kind: 'floor', corner: [-1, -1, 0], across: [2, 0, 0], up: [0, 2, 0], texel: 1 }, grey, grey, 0),
  )
  await renderer.compileAsync(scene, camera)
  // Once the real picture is there, this would only spoil a pixel of it.
  if (renderer.info.memory.geometries === 0) {
    renderer.setScissor(0, 0, 1, 1)
    renderer.setScissorTest(true)
    renderer.render(scene, camera)
    renderer.setScissorTest(false)
  }
  retireAll(scene)
}
