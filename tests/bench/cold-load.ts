import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as wait } from 'node:timers/promises'
import { brotliCompressSync } from 'node:zlib'
import { chromium } from '@playwright/test'
import { findBrowser } from '../../scripts/browser.ts'
import { Site } from '../support/site.ts'
import { clamp } from '../support/trainee.ts'
import { buildBaseline } from './baseline-page.ts'
import { VIEWPORT } from './meter.ts'
import { percentile, row } from './rows.ts'
import { slowLink } from './slow-link.ts'

const BITS_A_SECOND = 10_000_000
const PAIRS = 5
/** A browser that has just opened is still busy with itself. */
const OPENING_MS = 1500

/**
 * Runs in the page. It presses `button` as soon as it can be pressed. Once `ready` is on the page it waits for each frame's
 * pixels and taps the point `at`, until a tap brings up `handled`. `window.interactive` gives the time of that frame.
 */
function watchLoad({ button, ready, at, handled }) {
  const { promise, resolve } = Promise.withResolvers()
  window.interactive = promise
  const pressing = new MutationObserver(() => {
    const found = document.querySelector(button)
    if (!found) return
    pressing.disconnect()
    found.click()
  })
  if (button) pressing.observe(document, { subtree: true, childList: true, attributes: true })

  function pixelOf({ dataset }) {
    if (!at) return { clientX: innerWidth / 2, clientY: innerHeight / 2 }
    if (!dataset.camera) return null
    const { x, y, w } = new DOMMatrix(dataset.camera.split(',').map(Number)).transformPoint(new DOMPoint(...at))
    return { clientX: ((1 + x / w) / 2) * innerWidth, clientY: ((1 - y / w) / 2) * innerHeight }
  }
  async function tryFrame(gl, triangles) {
    const pixel = document.querySelector(ready) && pixelOf(gl.canvas)
    if (!pixel) return
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
    const ms = performance.now()
    const under = document.elementFromPoint(pixel.clientX, pixel.clientY)
    for (const type of ['pointerdown', 'pointerup'])
      under.dispatchEvent(new PointerEvent(type, { ...pixel, bubbles: true, isPrimary: true, pointerId: 1 }))
    await new Promise((later) => setTimeout(later))
    if (document.querySelector(handled)) resolve({ ms, triangles })
  }
  let triangles = 0
  const { drawElements } = WebGL2RenderingContext.prototype
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    if (triangles === 0)
      queueMicrotask(() => {
        tryFrame(this, triangles)
        triangles = 0
      })
    triangles += args[1] / 3
    drawElements.apply(this, args)
  }
}

export const CUBE = { path: '/cube.html', ready: 'canvas', handled: '[data-handled]' }
export const APP = {
  path: '/',
  button: '.start-guest:enabled',
  ready: '.run',
  at: clamp.parts.find(({ id }) => id === 'V-1').at,
  handled: '.part-card',
}

/** In a new browser, so that no file, compiled script or shader is left from before. */
export async function loadCold(port, { path, ...watched }) {
  const link = await slowLink(port, BITS_A_SECOND)
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    const page = await browser.newPage({ viewport: VIEWPORT })
    await page.addInitScript(watchLoad, watched)
    await wait(OPENING_MS)
    await page.goto(link.url + path, { waitUntil: 'commit' })
    const lost = wait(60_000, null, { ref: false })
    const first = await Promise.race([page.evaluate(() => window.interactive), lost])
    if (!first) throw new Error(`${path} could not be handled within a minute`)
    return first
  } finally {
    await browser.close()
    link.close()
  }
}

/** From memory, and compressed as the app is. */
export async function serveCube() {
  const files = await buildBaseline('cube')
  for (const file of files.values()) file.body = brotliCompressSync(file.body)
  const server = createServer(({ url }, answer) => {
    const file = files.get(url)
    if (file) answer.writeHead(200, { 'content-type': file.contentType, 'content-encoding': 'br' }).end(file.body)
    else answer.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

export async function coldLoad() {
  const cube = await serveCube()
  const site = await new Site().start()
  const sides = [
    { port: site.port, page: APP, times: [] },
    { port: cube.address().port, page: CUBE, times: [] },
  ]
  try {
    // The first pair only warms the server and the disk.
    for (let pair = 0; pair <= PAIRS; pair++) {
      for (const { port, page, times } of pair % 2 ? sides.toReversed() : sides) {
        const { ms } = await loadCold(port, page)
        if (pair > 0) times.push(ms)
      }
    }
  } finally {
    cube.close()
    await site.remove()
  }
  const [ours, baseline] = sides.map(({ times }) => percentile(times, 0.5))
  const name =
    'Cold load to the first interactive frame at 10 Mbit/s, median ms (baseline: one cube in React Three Fiber)'
  return [row(name, ours, baseline, Math.round(2 * baseline))]
}
