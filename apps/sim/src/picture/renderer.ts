export const rendererOf = (gl: WebGLRenderingContext | WebGL2RenderingContext): string =>
  String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER))

export const isSoftware = (renderer: string): boolean => /swiftshader|llvmpipe|software|basic render/i.test(renderer)

let probed: string | null | undefined

/** The name of what draws WebGL 2 in this browser, or null if nothing does. */
export function probeRenderer(): string | null {
  if (probed !== undefined) return probed
  const gl = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('webgl2', {
    antialias: false,
  })
  probed = gl && rendererOf(gl)
  // A browser allows few contexts at once, and the scene makes its own.
  gl?.getExtension('WEBGL_lose_context')?.loseContext()
  return probed
}
