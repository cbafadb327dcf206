import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Matrix4,
  Mesh,
  type Object3D,
  type ShaderMaterial,
} from 'three'

/** One surface of a piece that moves. It is posed, hidden and measured like any mesh, but a `Merged` draws it. */
export class Member extends Mesh<BufferGeometry, ShaderMaterial> {
  /** False while it has no part in the patch that is being redrawn. */
  wanted = true

  constructor(geometry: BufferGeometry, material: ShaderMaterial) {
    super(geometry, material)
    this.layers.disableAll()
  }
}

interface Slot {
  member: Member
  firstVertex: number
  /** The pose that its vertices were last written in. */
  pose: Matrix4 | null
  shown: boolean
  mirrored: boolean
}

const isShown = (object: Object3D | null): boolean => !object || (object.visible && isShown(object.parent))

function joined(members: readonly Member[], name: string): BufferAttribute {
  const sources = members.map(({ geometry }) => geometry.getAttribute(name))
  const { itemSize = 1, normalized = false, array } = sources[0] ?? {}
  const length = sources.reduce((sum, source) => sum + source.array.length, 0)
  const all = array instanceof Uint8Array ? new Uint8Array(length) : new Float32Array(length)
  let offset = 0
  for (const source of sources) {
    all.set(source.array, offset)
    offset += source.array.length
  }
  return new BufferAttribute(all, itemSize, normalized)
}

/**
 * Draws every moving piece of one surface in one call. A piece's vertices are rewritten only when it has moved, which
 * costs a software renderer less than looking up a matrix for each vertex would. It must follow its members in the
 * scene, so that their poses are worked out before its own.
 */
export class Merged extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly #slots: Slot[] = []
  readonly #positions: BufferAttribute
  readonly #normals: BufferAttribute
  readonly #indices: BufferAttribute

  constructor(members: readonly Member[], material: ShaderMaterial) {
    super(new BufferGeometry(), material)
    let [vertices, indices] = [0, 0]
    for (const member of members) {
      this.#slots.push({ member, firstVertex: vertices, pose: null, shown: false, mirrored: false })
      vertices += member.geometry.getAttribute('position').count
      indices += member.geometry.index?.count ?? 0
    }
    this.#positions = joined(members, 'position').setUsage(DynamicDrawUsage)
    this.#normals = joined(members, 'normal').setUsage(DynamicDrawUsage)
    this.#indices = new BufferAttribute(new Uint32Array(indices), 1).setUsage(DynamicDrawUsage)
    for (const name of ['uv', 'colour', 'finish', 'shade']) this.geometry.setAttribute(name, joined(members, name))
    this.geometry
      .setAttribute('position', this.#positions)
      .setAttribute('normal', this.#normals)
      .setIndex(this.#indices)
    this.frustumCulled = this.visible = this.matrixAutoUpdate = false
  }

  /** Takes up its members' new shade. */
  reshade(): void {
    const shade = this.geometry.getAttribute('shade')
    for (const { member, firstVertex } of this.#slots)
      shade.array.set(member.geometry.getAttribute('shade').array, firstVertex * 2)
    shade.needsUpdate = true
  }

  #write(slot: Slot, name: 'position' | 'normal', target: BufferAttribute): void {
    const from = slot.member.geometry.getAttribute(name).array
    const [a = 1, b = 0, c = 0, , d = 0, e = 1, f = 0, , g = 0, h = 0, k = 1, , ...origin] =
      slot.member.matrixWorld.elements
    const [x0 = 0, y0 = 0, z0 = 0] = name === 'position' ? origin : []
    const [to, start] = [target.array, slot.firstVertex * 3]
    for (let i = 0; i < from.length; i += 3) {
      const x = from[i] as number
      const y = from[i + 1] as number
      const z = from[i + 2] as number
      to[start + i] = a * x + d * y + g * z + x0
      to[start + i + 1] = b * x + e * y + h * z + y0
      to[start + i + 2] = c * x + f * y + k * z + z0
    }
    target.addUpdateRange(start, from.length)
    target.needsUpdate = true
  }

  /** Lists the triangles of the pieces that are on show, so that the rest cost nothing. */
  #list(): void {
    const to = this.#indices.array
    let count = 0
    for (const { member, firstVertex, shown, mirrored } of this.#slots) {
      const from = (shown && member.geometry.index?.array) || []
      // Read backwards, a mirrored piece's triangles face outwards again.
      for (let i = 0; i < from.length; i++)
        to[count++] = firstVertex + (from[mirrored ? from.length - 1 - i : i] as number)
    }
    this.geometry.setDrawRange(0, count)
    this.visible = count > 0
    this.#indices.clearUpdateRanges()
    this.#indices.addUpdateRange(0, count)
    this.#indices.needsUpdate = true
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    let relist = false
    for (const slot of this.#slots) {
      const { member, shown, mirrored } = slot
      slot.shown = member.wanted && isShown(member)
      if (slot.shown && !slot.pose?.equals(member.matrixWorld)) {
        slot.pose = (slot.pose ?? new Matrix4()).copy(member.matrixWorld)
        slot.mirrored = slot.pose.determinant() < 0
        this.#write(slot, 'position', this.#positions)
        this.#write(slot, 'normal', this.#normals)
      }
      relist ||= slot.shown !== shown || slot.mirrored !== mirrored
    }
    if (relist) this.#list()
  }
}
