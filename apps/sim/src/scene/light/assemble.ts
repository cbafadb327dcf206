import { Box3, BufferAttribute, BufferGeometry, Mesh, type ShaderMaterial, Vector3 } from 'three'
import type { Batch, Piece, Surface } from '../modelling/piece.ts'
import type { BakeJob, Caster, Receiver } from './bake.ts'

const ROOM_TEXEL = 0.013
/** Blended surfaces go over the walls, which go after the parts that hide so much of them. */
const DRAW_ORDER: Record<Surface, number> = { solid: 0, print: 0, shadow: 2, glass: 3, wire: 4 }

interface Baked extends Caster, Receiver {
  piece: Piece
  surface: Surface
  batch: Batch
}

function bakeInWorker(jobs: BakeJob[]): Promise<Float32Array[][]> {
  const worker = new Worker(new URL('./bake-worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Float32Array[][]>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Float32Array[][]>) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.postMessage(jobs)
  }).finally(() => worker.terminate())
}

function ownTexel(parts: Baked[]): number {
  const bounds = parts.reduce((box, { positions }) => box.union(new Box3().setFromArray(positions)), new Box3())
  const span = bounds.getSize(new Vector3()).length()
  return Math.max(0.001, span / 600, Math.min(span / 110, 0.003))
}

function meshOf(
  { positions, normals, indices, batch, surface }: Baked,
  shade: Float32Array,
  material: ShaderMaterial,
): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(new Float32Array(batch.uvs), 2))
    .setAttribute('colour', new BufferAttribute(new Uint8Array(batch.colours), 4, true))
    .setAttribute('finish', new BufferAttribute(new Uint8Array(batch.finishes), 4, true))
    .setAttribute('shade', new BufferAttribute(shade, 2))
    .setIndex(new BufferAttribute(indices, 1))
  const mesh = new Mesh(geometry, material)
  mesh.name = surface
  mesh.renderOrder = DRAW_ORDER[surface]
  return mesh
}

/** Bakes the pieces and gives each its meshes. Returns the shade on each of the room's planes. */
export async function assemble(
  pieces: Piece[],
  planes: Receiver[],
  materials: Record<Surface, ShaderMaterial>,
  samples: number,
): Promise<Float32Array[]> {
  const all = pieces.flatMap((piece) =>
    [...piece.batches].map(([surface, batch]): Baked => {
      const [positions, normals] = [new Float32Array(batch.positions), new Float32Array(batch.normals)]
      return { piece, surface, batch, positions, normals, indices: new Uint32Array(batch.indices) }
    }),
  )
  const job = (casters: Baked[], receivers: Receiver[], texel: number): BakeJob => ({
    casters: casters
      .filter(({ surface }) => surface === 'solid')
      .map(({ positions, indices }) => ({ positions, indices })),
    receivers: receivers.map(({ positions, normals }) => ({ positions, normals })),
    texel,
    samples,
  })
  const inRoom = all.filter(({ piece }) => piece.options.shading === 'room')
  const alone = pieces
    .filter(({ options }) => options.shading === 'own')
    .map((piece) => all.filter((baked) => baked.piece === piece))
  const casters = all.filter(({ piece }) => piece.options.casts)
  const jobs = [
    job(casters, [...planes, ...inRoom], ROOM_TEXEL),
    ...alone.map((parts) => job(parts, parts, ownTexel(parts))),
  ]

  const shades = (await bakeInWorker(jobs)).flat()
  const onPlanes = shades.splice(0, planes.length)
  for (const [i, baked] of [...inRoom, ...alone.flat()].entries()) {
    baked.piece.body.add(meshOf(baked, shades[i] ?? new Float32Array(), materials[baked.surface]))
    baked.piece.batches.clear()
  }
  return onPlanes
}
