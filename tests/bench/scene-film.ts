/**
 * Runs in the app's page, and watches three through its hook for developer tools. `window.film(name, action)` notes every
 * frame that is drawn during the action, and sends them to `baselines/bare.ts` with their meshes, materials and textures.
 */
export function installFilming() {
  let renderer = null
  window.__THREE_DEVTOOLS__ = {
    dispatchEvent({ detail }) {
      if (detail?.isWebGLRenderer) renderer = detail
    },
  }
  const pick = (from, names) => Object.fromEntries(names.split(' ').map((name) => [name, from[name]]))
  const placeIn = (list, item) => (list.includes(item) ? list.indexOf(item) : list.push(item) - 1)

  function copyTexture(texture) {
    const { width, height, data } = texture.image
    const pixels = data ?? new Uint8Array(texture.image.getContext('2d').getImageData(0, 0, width, height).data)
    const settings = pick(texture, 'wrapS wrapT minFilter magFilter generateMipmaps flipY anisotropy')
    return { image: { data: pixels, width, height }, ...settings }
  }
  function copyMaterial(material, textures) {
    const uniforms = Object.entries(material.uniforms).map(([name, { value }]) => [
      name,
      value?.isTexture ? { texture: placeIn(textures, value) } : { value },
    ])
    return {
      ...pick(material, 'transparent depthWrite side forceSinglePass'),
      shaders: pick(material, 'vertexShader fragmentShader'),
      uniforms: Object.fromEntries(uniforms),
    }
  }
  function copyMesh(mesh, materials) {
    const attributes = Object.entries(mesh.geometry.attributes).map(([name, attribute]) => [
      name,
      pick(attribute, 'array itemSize normalized'),
    ])
    return {
      attributes: Object.fromEntries(attributes),
      index: mesh.geometry.index?.array ?? null,
      material: placeIn(materials, mesh.material),
      renderOrder: mesh.renderOrder,
      isLoose: 'wanted' in mesh,
    }
  }

  window.film = async (name, action) => {
    const [meshes, materials, textures, frames] = [[], [], [], []]
    const { render } = renderer
    renderer.render = (scene, camera) => {
      render.call(renderer, scene, camera)
      const poses = {}
      // The loose pieces are taken one by one, in place of the meshes that draw them together.
      scene.traverseVisible((mesh) => {
        if (mesh.isMesh && !mesh.reshade && (mesh.wanted ?? mesh.layers.test(camera.layers)))
          poses[placeIn(meshes, mesh)] = mesh.matrixWorld.toArray()
      })
      const scissor = renderer.getScissor({ copy: (patch) => patch.toArray() })
      frames.push({ eye: camera.matrixWorld.toArray(), lens: camera.projectionMatrix.toArray(), scissor, poses })
    }
    await action()
    renderer.render = render
    const film = {
      frames,
      meshes: meshes.map((mesh) => copyMesh(mesh, materials)),
      materials: materials.map((material) => copyMaterial(material, textures)),
      textures: textures.map(copyTexture),
    }
    new BroadcastChannel('films').postMessage({ [name]: film })
  }
}
