/**
 * Runs in the page, before the app. With no GPU, filling in pixels takes most of a test's time. This leaves that out,
 * and keeps the real shapes, shaders, camera, picking and input.
 */
export function leaveUndrawn() {
  const drawing = ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']
  for (const name of [...drawing, 'clear', 'blitFramebuffer', 'texSubImage2D', 'generateMipmap'])
    WebGL2RenderingContext.prototype[name] = () => {}

  // The bake gives each vertex its shade, which only a drawn picture shows.
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (request, ...rest) {
    const unlit = request?.[0] === 'light' ? ['light', { ...request[1], samples: 0 }] : request
    postMessage.call(this, unlit, ...rest)
  }

  // Two blank pictures are equal, so a test that compared them could not fail.
  const { toDataURL } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.toDataURL = function (...args) {
    if (this.dataset.picture) throw new Error('Nothing is drawn in this test. To read the picture, tag it @drawn.')
    return toDataURL.apply(this, args)
  }
}
