import { DoubleSide, ShaderMaterial, type ShaderMaterialParameters, type Texture } from 'three'
import type { Surface } from '../modelling/piece.ts'
import { KEY_LIGHT } from './bake.ts'

/** Shared by every material. `exposure` dims the room for the energy view; `sharpen` is a mipmap bias. */
export const LOOK = { exposure: { value: 1 }, sharpen: { value: -0.5 } }

const PROJECT = 'gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.));'
/** A soft shoulder and a gamma of two. The room's light maps use the same curve. */
const DISPLAY = 'vec3 display(vec3 c) { return sqrt(1.12 * c * inversesqrt(1. + .62 * c * c)); }'

/**
 * Only visibility is baked. Direction is applied here, so a lever that turns is lit as it now lies. Vertices come in the
 * world's own space, since `Merged` has placed all that moves.
 */
const LIGHTING = /* glsl */ `
  attribute vec4 colour, finish;
  attribute vec2 shade;
  uniform float exposure;
  vec3 world, facing, albedo;
  vec3 light() {
    world = position;
    facing = normalize(normal);
    albedo = colour.rgb * colour.rgb;
    vec3 off = (world - vec3(.5, 1.5, .8)) / vec3(3., 2.4, 3.2);
    float pool = 1. / (1. + dot(off, off));
    float key = max(0., dot(facing, vec3(${KEY_LIGHT.join()}))) * shade.x * (.42 + .5 * pool);
    float room = (.56 + .17 * facing.y + max(.04 * facing.z, -.26 * facing.z)) * (.12 + .88 * shade.y * sqrt(shade.y)) * (.86 + .1 * pool);
    return mix(key * vec3(1.05, .98, .86) + room * vec3(.95, .99, 1.06), vec3(5.), finish.w) * exposure;
  }`

const REFLECTION = /* glsl */ `
  uniform sampler2D surroundings;
  float reflection(vec3 ray, float rough) {
    vec3 r = normalize(ray);
    vec2 seen = textureLod(surroundings, r.xz * inversesqrt(8.001 + 8. * r.y) + .5, 0.).rg;
    float root = mix(seen.r, seen.g, rough);
    return root * root * 4.;
  }`

function material(
  textures: Record<string, Texture>,
  shared: string,
  vertex: string,
  fragment: string,
  more: ShaderMaterialParameters = {},
): ShaderMaterial {
  const maps = Object.fromEntries(Object.entries(textures).map(([name, value]) => [name, { value }]))
  const head = `${shared}\n${DISPLAY}\n`
  return new ShaderMaterial({
    uniforms: { ...LOOK, ...maps },
    vertexShader: head + vertex,
    fragmentShader: `${head}uniform sampler2D map; uniform float sharpen;\n${fragment}`,
    ...more,
  })
}

const BLENDED = { transparent: true, depthWrite: false }
const TINTED = 'varying vec3 tint; varying vec2 place;'
const TINTED_VERTEX = `${LIGHTING} void main() { vec3 l = light(); tint = display(albedo * l); place = uv; ${PROJECT} }`

/** No lights and no shadow maps: a software renderer can afford one reflection and one grain sample a pixel. */
export function createMaterials(
  atlas: Texture,
  grain: Texture,
  surroundings: Texture,
): Record<Surface, ShaderMaterial> {
  return {
    solid: material(
      { surroundings, map: grain },
      'varying vec4 diffuse, shine; varying vec3 ray; varying vec2 place;',
      /* glsl */ `${LIGHTING}
      void main() {
        vec3 l = light();
        vec3 sight = normalize(world - cameraPosition);
        float rim = 1. - abs(dot(sight, facing));
        rim *= rim;
        rim *= rim;
        float haze = clamp(-world.z * .022, 0., .06);
        vec3 mirror = mix(vec3(finish.y * (.11 + .4 * rim)), albedo * (.95 + .5 * rim), finish.x);
        diffuse = vec4(mix(albedo * l * (1. - .8 * finish.x), vec3(.6 * exposure), haze), colour.a);
        shine = vec4(mirror * (.2 + .8 * shade.y) * exposure, finish.z);
        ray = reflect(sight, facing);
        place = uv;
        ${PROJECT}
      }`,
      /* glsl */ `${REFLECTION}
      void main() {
        float wear = 1. + (texture2D(map, place).r - .5) * diffuse.a * 1.2;
        gl_FragColor = vec4(display((diffuse.rgb + shine.rgb * reflection(ray, shine.a)) * wear), 1.);
      }`,
    ),
    print: material(
      { map: atlas },
      TINTED,
      TINTED_VERTEX,
      'void main() { gl_FragColor = vec4(texture2D(map, place, sharpen).rgb * tint, 1.); }',
    ),
    wire: material(
      {},
      TINTED,
      TINTED_VERTEX,
      /* glsl */ `void main() {
        vec2 pixel = fwidth(place);
        vec2 wire = clamp((.04 - abs(fract(place) - .5)) / pixel + .5, 0., 1.);
        wire = mix(wire, vec2(.09), smoothstep(.1, .5, pixel));
        gl_FragColor = vec4(tint, max(wire.x, wire.y));
      }`,
      { ...BLENDED, side: DoubleSide, forceSinglePass: true },
    ),
    glass: material(
      { surroundings },
      'varying vec4 body; varying vec3 ray;',
      `${LIGHTING} void main() { vec3 l = light(); body = vec4(albedo * l, colour.a); ray = reflect(world - cameraPosition, facing); ${PROJECT} }`,
      `${REFLECTION} void main() { float glint = reflection(ray, 0.); gl_FragColor = vec4(display(body.rgb + glint * .4), body.a + glint * .07); }`,
      BLENDED,
    ),
    shadow: material(
      {},
      'varying vec3 place;',
      `attribute vec4 colour; void main() { place = vec3(uv * 2. - 1., colour.a); ${PROJECT} }`,
      'void main() { gl_FragColor = vec4(.04, .05, .07, smoothstep(1., .1, length(place.xy)) * place.z); }',
      BLENDED,
    ),
  }
}

/** A wall, the floor or the ceiling: its surface times its light map. */
export function planeMaterial(map: Texture, light: Texture): ShaderMaterial {
  return material(
    { map, light },
    'varying vec4 place; varying vec3 tint;',
    `attribute vec2 lightPlace; attribute vec3 colour; uniform float exposure;
    void main() { place = vec4(uv, lightPlace); tint = colour * 1.25 * sqrt(exposure); ${PROJECT} }`,
    'uniform sampler2D light; void main() { gl_FragColor = vec4(texture2D(map, place.xy, sharpen).rgb * textureLod(light, place.zw, 0.).rgb * tint, 1.); }',
  )
}
