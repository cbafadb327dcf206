import type { Layout } from '@lockstep/step-engine'
import { Box3, type Texture } from 'three'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { Atlas } from './artwork/atlas.ts'
import { FONT } from './artwork/pen.ts'
import { assemble } from './light/assemble.ts'
import { FoundryLink } from './light/foundry-link.ts'
import { createMaterials } from './light/materials.ts'
import { releaseRetired, retireAll } from './light/retired.ts'
import { plainGrey, repaint, textureOf } from './light/textures.ts'
import { Foundation } from './modelling/joints.ts'
import { Modeller } from './modelling/modeller.ts'
import { loadKit } from './parts/kit.ts'
import { pipework } from './parts/pipework.ts'
import type { Framing, Rig } from './parts/rig.ts'
import { building } from './room/building.ts'
import { boxAt, fitRoom } from './room/fit.ts'
import { furniture } from './room/furniture.ts'
import { patternSurfaces, plainSurfaces, planeMesh, roomPlanes } from './room/planes.ts'
import { overviewOf } from './view/overview.ts'
import type { Tier } from './view/quality.ts'

/** The room with one scenario's parts in it, ready to pose. It is a sketch until it has been finished. */
export interface Workshop {
  layout: Layout
  root: Foundation
  rigs: ReadonlyMap<string, Rig>
  overview: Framing
  /** The textures that are seen at a slant, and so gain from better filtering. */
  pictures: Texture[]
  /** Bakes the shadows and lays on the patterns, which take longer than all the rest. Only the first call counts. */
  finish(): Promise<void>
  finished: StoreApi<boolean>
}

/** Has the foundry make what has been modelled since it was last asked, and gives the bounds of what is solid. */
async function make(m: Modeller, foundry: FoundryLink, { detail }: Tier): Promise<Box3[]> {
  const corners = await foundry.ask('make', m.takeOrders(), detail)
  return Array.from({ length: corners.length / 6 }, (_, i) => {
    const box = new Box3()
    box.min.fromArray(corners, i * 6)
    box.max.fromArray(corners, i * 6 + 3)
    return box
  })
}

async function build(layout: Layout, tier: Tier, foundry: FoundryLink): Promise<Workshop> {
  // A font that fails to load leaves the signs in the fallback, which is no reason to have no room.
  const fonts = Promise.allSettled([500, 600, 700].map((weight) => document.fonts.load(`${weight} 20px ${FONT}`)))
  const atlas = new Atlas()
  const m = new Modeller(atlas, tier.detail)
  const rigs = new Map<string, Rig>()
  const modelled = Promise.all([loadKit(layout), fonts]).then(([modelPart]) => {
    for (const part of layout.parts) rigs.set(part.id, modelPart({ m, layout, rigs }, part))
    const parts = make(m, foundry, tier)
    pipework({ m, layout, rigs })
    return Promise.all([parts, make(m, foundry, tier)])
  })
  const [reflections, [machine, pipes]] = await Promise.all([foundry.ask('reflections'), modelled])
  // Pipes and cables run off round the building, so the overview does not try to take them in.
  const overview = overviewOf(layout, [...machine, ...(layout.structure ?? []).map(({ at, size }) => boxAt(at, size))])
  const fit = fitRoom(layout, [...machine, ...pipes], overview.centre.z + overview.from[2])
  building(m, fit)
  furniture(m, fit)
  const furnished = foundry.ask('make', m.takeOrders(), tier.detail)
  const room = { planes: roomPlanes(fit), lamps: fit.lamps }
  const sketched = foundry.ask('sketch', room, atlas.layOut())
  atlas.drawAll()
  const surfaces = plainSurfaces(fit)
  const [sketch] = await Promise.all([sketched, furnished])

  const grain = plainGrey(128)
  const lightMaps = sketch.lightMaps.map(textureOf)
  const materials = createMaterials(atlas.texture, grain, textureOf(reflections))
  const { merged, shade } = assemble(m.pieces, sketch.meshes, materials)
  const root = new Foundation()
  root.add(...m.pieces.flatMap(({ mount }) => (mount.parent ? [] : [mount])), ...merged)
  root.add(
    ...room.planes.flatMap((plane, i) => (lightMaps[i] ? planeMesh(plane, lightMaps[i], surfaces[plane.kind], i) : [])),
  )

  const finished = createStore(() => false)
  async function finish(): Promise<void> {
    const pieces = m.pieces.map(({ options }) => options)
    const [patterns, baked] = await Promise.all([
      foundry.ask('patterns'),
      foundry.ask('light', { ...room, pieces, samples: tier.lightSamples }),
    ])
    foundry.close()
    shade(baked.shades)
    for (const [i, pixels] of baked.lightMaps.entries()) if (lightMaps[i]) repaint(lightMaps[i], pixels)
    repaint(grain, patterns.grain)
    patternSurfaces(surfaces, fit, patterns)
    finished.setState(true)
  }
  let finishing: Promise<void> | undefined
  const pictures = [atlas.texture, ...Object.values(surfaces)]
  return { layout, root, rigs, overview, pictures, finished, finish: () => (finishing ??= finish()) }
}

/** Aborting `wanted` stops the work, the finishing too, and rejects. */
export function buildWorkshop(layout: Layout, tier: Tier, wanted = new AbortController().signal): Promise<Workshop> {
  const foundry = new FoundryLink(wanted)
  const building = build(layout, tier, foundry)
  building.catch(() => foundry.close())
  return building
}

export function disposeWorkshop({ root }: Workshop): void {
  releaseRetired()
  retireAll(root)
}
