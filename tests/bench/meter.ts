import { chromium } from '@playwright/test'
import { findBrowser } from '../../scripts/browser.ts'
import { Player } from '../support/player.ts'
import { Site } from '../support/site.ts'

export const VIEWPORT = { width: 1280, height: 720 }

/** Counts from outside the app: at WebGL's own calls, and at React's hook for developer tools. */
function installMeter() {
  const meter = { frames: 0, commits: 0, calls: 0, triangles: 0, frameMs: [], timing: false }
  window.meter = meter
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => meter.commits++,
  }
  let frame = null
  let camera = ''
  for (const [name, countAt, copiesAt] of [
    ['drawElements', 1],
    ['drawArrays', 2],
    ['drawElementsInstanced', 1, 4],
    ['drawArraysInstanced', 2, 3],
  ]) {
    const draw = WebGL2RenderingContext.prototype[name]
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (!frame) {
        frame = { calls: 0, triangles: 0, began: performance.now() }
        queueMicrotask(() => {
          meter.frames++
          meter.calls = Math.max(meter.calls, frame.calls)
          meter.triangles = Math.max(meter.triangles, frame.triangles)
          // Only a frame in which the camera moved is a whole one.
          const moved = this.canvas.dataset.camera !== camera
          camera = this.canvas.dataset.camera
          if (meter.timing && moved) {
            this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4))
            meter.frameMs.push(performance.now() - frame.began)
          }
          frame = null
        })
      }
      frame.calls++
      frame.triangles += (args[countAt] / 3) * (args[copiesAt] ?? 1)
      return draw.apply(this, args)
    }
  }
}

export async function withPage(work, options = {}) {
  const site = await new Site().start()
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, ...options })
    page.setDefaultTimeout(120_000)
    return await work(new Player(page), site)
  } finally {
    await browser.close()
    await site.remove()
  }
}

export function withMeteredPage(work, options) {
  return withPage(async (player, site) => {
    await player.page.addInitScript(installMeter)
    return work(player, site)
  }, options)
}
