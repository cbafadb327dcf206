import { gzipSync } from 'node:zlib'
import { coldLoad } from './cold-load.ts'
import { withMeteredPage } from './meter.ts'
import { row } from './rows.ts'

function download() {
  return withMeteredPage(async (player, site) => {
    const { page } = player
    const urls = new Set()
    page.context().on('request', (request) => urls.add(request.url()))
    const began = performance.now()
    await page.goto(`${site.url}/?quality=low`)
    await player.button('Practise as guest').and(page.locator(':enabled')).waitFor()
    const startPageMs = performance.now() - began
    await player.presses('Practise as guest')
    await page.locator('canvas[data-camera]').waitFor()
    const firstFrameMs = performance.now() - began
    const needed = [...urls]

    // Fetched again here, so that a worker's download counts like the page's own.
    const sizes = { served: 0, gzipped: 0, plain: 0 }
    for (const url of needed) {
      const response = await fetch(url, { headers: { 'accept-encoding': 'br' } })
      const body = await response.bytes()
      sizes.served += Number(response.headers.get('content-length') ?? body.length)
      sizes.gzipped += Math.min(body.length, gzipSync(body, { level: 9 }).length)
      sizes.plain += body.length
    }
    return [
      row(
        'Download before the first interactive frame, kB as served (baseline: uncompressed)',
        sizes.served / 1000,
        sizes.plain / 1000,
        600,
      ),
      row('The same with gzip only, kB (baseline: uncompressed)', sizes.gzipped / 1000, sizes.plain / 1000, 600),
      row('First interactive frame, ms (baseline: the start page alone)', firstFrameMs, startPageMs),
    ]
  })
}

export async function load() {
  return [...(await download()), ...(await coldLoad())]
}
