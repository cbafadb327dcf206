import { Mesh, type Object3D, ShaderMaterial, Texture } from 'three'

/** The last workshop's materials, emptied. They keep its programs, which the next would have to compile again. */
const retired = new Set<ShaderMaterial>()

function retire(material: ShaderMaterial): void {
  retired.add(material)
  for (const uniform of Object.values(material.uniforms)) {
    if (!(uniform.value instanceof Texture)) continue
    uniform.value.dispose()
    uniform.value = null
  }
}

export function retireAll(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh) || !(object.material instanceof ShaderMaterial)) return
    object.geometry.dispose()
    retire(object.material)
  })
}

/** For when the next workshop has been drawn, or has gone too. */
export function releaseRetired(): void {
  for (const material of retired) material.dispose()
  retired.clear()
}
