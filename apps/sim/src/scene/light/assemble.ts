import { BufferAttribute, BufferGeometry, Mesh, type ShaderMaterial } from 'three'
import type { Packed } from '../modelling/batch.ts'
import type { Piece, Surface } from '../modelling/piece.ts'
import { Member, Merged } from './merged.ts'
import { unshaded } from './unshaded.ts'

/** Blended surfaces go over the walls, which go after the parts that hide so much of them. */
const DRAW_ORDER: Record<Surface, number> = { solid: 0, print: 0, shadow: 2, glass: 3, wire: 4 }

export function meshOf(made: Packed, material: ShaderMaterial, moves = false): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(made.positions, 3))
    .setAttribute('normal', new BufferAttribute(made.normals, 3))
    .setAttribute('uv', new BufferAttribute(made.uvs, 2))
    .setAttribute('colour', new BufferAttribute(made.colours, 4, true))
    .setAttribute('finish', new BufferAttribute(made.finishes, 4, true))
    .setAttribute('shade', new BufferAttribute(unshaded(made.positions.length / 3), 2))
    .setIndex(new BufferAttribute(made.indices, 1))
  const mesh = moves ? new Member(geometry, material) : new Mesh(geometry, material)
  mesh.name = made.surface
  mesh.matrixAutoUpdate = false
  mesh.renderOrder = DRAW_ORDER[made.surface]
  return mesh
}

function merge(meshes: Mesh[], materials: Record<Surface, ShaderMaterial>): Merged[] {
  return Object.values(materials).flatMap((material) => {
    const members = meshes.filter((mesh): mesh is Member => mesh instanceof Member && mesh.material === material)
    // What moves is mostly in front, so it goes first and saves shading what it hides.
    const renderOrder = (members[0]?.renderOrder ?? 0) - 0.5 * Number(!material.transparent)
    return members.length > 0 ? [Object.assign(new Merged(members, material), { renderOrder })] : []
  })
}

interface Assembly {
  /** What draws the moving pieces. */
  merged: Merged[]
  /** Takes the bake of each mesh. */
  shade(shades: readonly Float32Array[]): void
}

/** Gives each piece its meshes. */
export function assemble(pieces: Piece[], made: Packed[], materials: Record<Surface, ShaderMaterial>): Assembly {
  const meshes = made.map((one) => {
    const piece = pieces[one.piece]
    const mesh = meshOf(one, materials[one.surface], piece?.options.moves)
    piece?.body.add(mesh)
    return mesh
  })
  const merged = merge(meshes, materials)
  function shade(shades: readonly Float32Array[]): void {
    for (const [i, { geometry }] of meshes.entries()) {
      const attribute = geometry.getAttribute('shade')
      attribute.array.set(shades[i] ?? [])
      attribute.needsUpdate = true
    }
    for (const one of merged) one.reshade()
  }
  return { merged, shade }
}
