// Draws a drag that was filmed in the app, with nothing to work out: each frame's poses, culling and patch are given.
import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  DataTexture,
  DirectionalLight,
  HemisphereLight,
  LinearSRGBColorSpace,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  Scene,
  ShaderMaterial,
  WebGLRenderer,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

const canvas = document.querySelector('canvas')
const context = canvas.getContext('webgl2', { antialias: false, preserveDrawingBuffer: true })
const renderer = new WebGLRenderer({ canvas, context })
renderer.outputColorSpace = LinearSRGBColorSpace
renderer.setSize(innerWidth, innerHeight)
renderer.setScissorTest(true)
const camera = Object.assign(new Camera(), { matrixAutoUpdate: false })

function textureOf({ image: { data, width, height }, ...settings }) {
  return Object.assign(new DataTexture(data, width, height), settings, { needsUpdate: true })
}

function ownMaterial({ uniforms, shaders, ...settings }, textures) {
  const values = Object.entries(uniforms).map(([name, { texture, value }]) => [
    name,
    { value: textures[texture] ?? value },
  ])
  return new ShaderMaterial({ ...settings, ...shaders, uniforms: Object.fromEntries(values) })
}

/** The same colours and patterns. It has no light maps, reflections or shadows, which would only slow it down. */
function pbrMaterial({ uniforms, shaders, ...settings }, textures) {
  const map = textures[uniforms.map?.texture] ?? null
  return new MeshStandardMaterial({ ...settings, map, vertexColors: true, opacity: settings.transparent ? 0.3 : 1 })
}

function geometryOf({ attributes, index }, isPbr) {
  const geometry = new BufferGeometry().setIndex(index && new BufferAttribute(index, 1))
  for (const [name, { array, itemSize, normalized }] of Object.entries(attributes))
    geometry.setAttribute(
      isPbr && name === 'colour' ? 'color' : name,
      new BufferAttribute(array.slice(), itemSize, normalized),
    )
  if (isPbr && !attributes.normal) geometry.computeVertexNormals()
  return geometry
}

/** Gives what draws each frame of the film. */
function stage(film, isPbr) {
  const scene = new Scene()
  const textures = film.textures.map(textureOf)
  const materials = film.materials.map((one) => (isPbr ? pbrMaterial : ownMaterial)(one, textures))
  const add = (geometry, material, renderOrder) => {
    const mesh = Object.assign(new Mesh(geometry, material), {
      renderOrder,
      matrixAutoUpdate: false,
      frustumCulled: false,
    })
    scene.add(mesh)
    return mesh
  }
  const separate = new Map()
  const lyingStill = materials.map(() => [])
  for (const [i, { material, renderOrder, isLoose, ...shape }] of film.meshes.entries()) {
    const geometry = geometryOf(shape, isPbr)
    const [first, ...later] = film.frames.flatMap(({ poses }) => (poses[i] ? new Matrix4().fromArray(poses[i]) : []))
    if (isLoose && first.determinant() > 0 && later.every((pose) => pose.equals(first)))
      lyingStill[material].push(geometry.applyMatrix4(first))
    else separate.set(i, add(geometry, materials[material], renderOrder - (isLoose ? 0.5 : 0)))
  }
  for (const [i, geometries] of lyingStill.entries())
    if (geometries.length > 0) add(mergeGeometries(geometries), materials[i], -0.5)
  if (isPbr) {
    const key = new DirectionalLight(0xffffff, 2)
    key.position.set(-0.42, 0.68, 0.66)
    scene.add(key, new HemisphereLight(0xffffff, 0x999999, 2))
  }

  return (count) => {
    const { eye, lens, scissor, poses } = film.frames[count % film.frames.length]
    camera.matrix.fromArray(eye)
    camera.updateMatrixWorld(true)
    camera.projectionMatrix.fromArray(lens)
    for (const [i, mesh] of separate) {
      mesh.visible = i in poses
      if (mesh.visible) mesh.matrix.fromArray(poses[i])
    }
    renderer.setScissor(...scissor)
    renderer.render(scene, camera)
  }
}

const films = {}
const staged = {}
new BroadcastChannel('films').onmessage = ({ data }) => Object.assign(films, data)
let draw = null
let moves = 0
addEventListener('pointermove', () => requestAnimationFrame(() => draw(moves++)))

/** False until the film has arrived. */
window.shows = (name, isPbr) => {
  if (!films[name]) return false
  staged[`${name} ${isPbr}`] ??= stage(films[name], isPbr)
  draw = staged[`${name} ${isPbr}`]
  moves = 0
  return true
}
