import type { Layout } from '@lockstep/step-engine'
import { Box3, Group, Mesh, ShaderMaterial, Texture, Vector3 } from 'three'
import { Atlas } from './artwork/atlas.ts'
import { FONT } from './artwork/pen.ts'
import { assemble } from './light/assemble.ts'
import { createMaterials } from './light/materials.ts'
import { Modeller } from './modelling/modeller.ts'
import { loadKit } from './parts/kit.ts'
import { pipework } from './parts/pipework.ts'
import type { Framing, Rig } from './parts/rig.ts'
import { building } from './room/building.ts'
import { furniture } from './room/furniture.ts'
import { planeMesh, roomPlanes, roomSurfaces } from './room/planes.ts'
import type { Tier } from './view/quality.ts'

/** The room with one scenario's parts in it, lit and ready to pose. */
export interface Workshop {
  layout: Layout
  root: Group
  rigs: ReadonlyMap<string, Rig>
  overview: Framing
  /** The textures that are seen at a slant, and so gain from better filtering. */
  pictures: Texture[]
}

const EYE_HEIGHT = 1.62

/** From where someone would stand to see every part at once. */
function overviewOf({ parts }: Layout): Framing {
  const places = parts.flatMap((part) => ('at' in part ? [part.at, ...('clearAt' in part ? [part.clearAt] : [])] : []))
  const bounds = new Box3().setFromPoints(places.map((at) => new Vector3(...at)))
  const centre = bounds.getCenter(new Vector3()).setY(1.38).setZ(0.45)
  return {
    centre,
    from: [0.55, EYE_HEIGHT - centre.y, 3.95],
    size: [bounds.max.x - bounds.min.x + 0.6, 2.3],
    level: true,
  }
}

export async function buildWorkshop(layout: Layout, tier: Tier): Promise<Workshop> {
  // A font that fails to load leaves the signs in the fallback, which is no reason to have no room.
  const fonts = Promise.allSettled([500, 600, 700].map((weight) => document.fonts.load(`${weight} 20px ${FONT}`)))
  const [modelPart] = await Promise.all([loadKit(layout), fonts])
  const atlas = new Atlas()
  const m = new Modeller(atlas, tier.detail)
  const rigs = new Map<string, Rig>()
  for (const part of layout.parts) rigs.set(part.id, modelPart({ m, layout, rigs }, part))
  pipework({ m, layout, rigs })
  building(m)
  furniture(m)

  const planes = roomPlanes()
  const baking = assemble(m.pieces, planes, createMaterials(atlas.texture), tier.lightSamples)
  const surfaces = roomSurfaces()
  const shades = await baking
  const root = new Group()
  root.add(...m.pieces.flatMap(({ mount }) => (mount.parent ? [] : [mount])))
  root.add(...planes.map((plane, i) => planeMesh(plane, shades[i] ?? new Float32Array(), surfaces[plane.kind], i)))
  return { layout, root, rigs, overview: overviewOf(layout), pictures: [atlas.texture, ...Object.values(surfaces)] }
}

export function disposeWorkshop({ root }: Workshop): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh) || !(object.material instanceof ShaderMaterial)) return
    object.geometry.dispose()
    object.material.dispose()
    for (const { value } of Object.values(object.material.uniforms)) if (value instanceof Texture) value.dispose()
  })
}
