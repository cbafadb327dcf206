import { Box3, Vector3 } from 'three'
import type { Cutting } from '../artwork/atlas.ts'
import { Batch, type Packed } from '../modelling/batch.ts'
import type { Order } from '../modelling/orders.ts'
import type { PieceOptions } from '../modelling/piece.ts'
import { type Triangles, trianglesOf } from '../modelling/triangles.ts'
import type { Fit } from '../room/fit.ts'
import { lightMap, samplesOf } from '../room/light-maps.ts'
import { bareConcrete, blockwork, roofSheet } from '../room/patterns.ts'
import type { Plane } from '../room/planes.ts'
import { bake, type Receiver } from './bake.ts'
import { grain, type Pixels, reflections } from './pixels.ts'
import { unshaded } from './unshaded.ts'

const ROOM_TEXEL = 0.013
/** The side of a light map's pixel in a sketch, in metres. */
const SKETCH_TEXEL = 0.2

export type Patterns = Record<'grain' | 'blockwork' | 'roofSheet' | 'concrete', Pixels>

interface Room {
  planes: readonly Plane[]
  lamps: Fit['lamps']
}

interface Lighting extends Room {
  pieces: readonly PieceOptions[]
  samples: number
}

/** Enough to draw and to work with: every shape, in a room where nothing casts a shadow. */
export interface Sketch {
  meshes: Packed[]
  lightMaps: Pixels[]
}

export interface Baked {
  /** For each vertex of each of the sketch's meshes, its share of the key light and of the room's. */
  shades: Float32Array[]
  lightMaps: Pixels[]
}

const withoutPlace = (name: string, value: unknown): unknown => (name === 'at' || name === 'turn' ? undefined : value)

function ownTexel(parts: Packed[]): number {
  const bounds = parts.reduce((box, { positions }) => box.union(new Box3().setFromArray(positions)), new Box3())
  const span = bounds.getSize(new Vector3()).length()
  return Math.max(0.001, span / 600, Math.min(span / 110, 0.003))
}

/** All the arithmetic that one workshop takes, vertex by vertex and pixel by pixel. It runs in a worker. */
export class Foundry {
  readonly #batches = new Map<string, Batch>()
  /** Half of a workshop is bolts, boxes and fittings that it has already. */
  readonly #made = new Map<string, Triangles>()
  #meshes: Packed[] = []

  reflections(): Pixels {
    return reflections()
  }

  patterns(): Patterns {
    return {
      grain: grain(),
      blockwork: blockwork(),
      roofSheet: roofSheet(),
      concrete: bareConcrete(),
    }
  }

  /** Makes these shapes and keeps them. Gives the bounds of the solid ones: the least corner, and then the greatest. */
  make(orders: readonly Order[], detail: number): Float64Array {
    const bounds = orders.flatMap((order) => {
      const key = `${order.piece} ${order.surface}`
      const batch = this.#batches.get(key) ?? new Batch(order)
      this.#batches.set(key, batch)
      const likeness = JSON.stringify([order.shape, order.from, detail], withoutPlace)
      const triangles = this.#made.get(likeness) ?? trianglesOf(order, detail)
      this.#made.set(likeness, triangles)
      const corners = batch.add(order, triangles)
      return order.isSolid ? corners : []
    })
    return new Float64Array(bounds)
  }

  /** Gives all that has been made. `cuttings` say where in the atlas each picture has gone. */
  sketch({ planes, lamps }: Room, cuttings: readonly Cutting[]): Sketch {
    this.#meshes = [...this.#batches.values()].map((batch) => batch.pack(cuttings)).sort((a, b) => a.piece - b.piece)
    this.#batches.clear()
    this.#made.clear()
    return {
      // What is sent is given away, and the bake still needs these.
      meshes: structuredClone(this.#meshes),
      lightMaps: planes
        .map((plane) => samplesOf({ ...plane, texel: SKETCH_TEXEL }))
        .map((plane) => lightMap(plane, unshaded(plane.columns * plane.rows), lamps)),
    }
  }

  /** Bakes the sketch's meshes, and the room's planes. */
  light({ planes, lamps, pieces, samples }: Lighting): Baked {
    const all = this.#meshes
    const shades = new Map<Receiver, Float32Array | undefined>()
    function shade(receivers: Receiver[], casters: Packed[], texel: number): void {
      const baked = bake({ casters: casters.filter(({ surface }) => surface === 'solid'), receivers, texel, samples })
      for (const [i, receiver] of receivers.entries()) shades.set(receiver, baked[i])
    }
    const shadeOf = (receiver: Receiver): Float32Array => shades.get(receiver) ?? new Float32Array()

    const sampled = planes.map(samplesOf)
    const inRoom = all.filter(({ piece }) => pieces[piece]?.shading === 'room')
    const casters = all.filter(({ piece }) => pieces[piece]?.casts)
    shade([...sampled, ...inRoom], casters, ROOM_TEXEL)
    for (const [i, { shading }] of pieces.entries()) {
      const parts = shading === 'own' ? all.filter(({ piece }) => piece === i) : []
      if (parts.length > 0) shade(parts, parts, ownTexel(parts))
    }
    return { shades: all.map(shadeOf), lightMaps: sampled.map((plane) => lightMap(plane, shadeOf(plane), lamps)) }
  }
}
