// Films the registry's videos, each with its captions and a poster: npm run videos -- [MODULE [STEP_ID…]]
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { loadCoachContent } from '../../apps/server/src/content/coach-content.ts'
import { findBrowser } from '../browser.ts'
import { ROOT } from '../run.ts'
import { webVtt } from './captions.ts'
import { requireFfmpeg, writePoster, writeVideo } from './encode.ts'
import { noteDuration, type Video, videosWanted } from './registry.ts'
import { withSourceSite } from './source-site.ts'

const SIZE = { width: 640, height: 360 }
const FPS = 12

/** Calls a function of apps/sim/src/filming/studio.ts in the page. */
function studio<T>(page: Page, name: string, ...given: (string | number)[]): Promise<T> {
  return page.evaluate(`import('/src/filming/studio.ts').then((studio) => studio.${name}(...${JSON.stringify(given)}))`)
}

async function film(page: Page, { moduleId, stepId, approvedUrl }: Video): Promise<void> {
  const pictures: Buffer[] = []
  const captions: string[] = []
  const advance = (): Promise<string | null> => studio(page, 'advance', 1000 / FPS)
  await studio(page, 'open', moduleId, stepId)
  await studio(page, 'begin', stepId)
  for (let caption = await advance(); caption !== null; caption = await advance()) {
    captions.push(caption)
    pictures.push(await page.screenshot({ caret: 'initial' }))
  }
  const path = join(ROOT, 'assets', approvedUrl.replace(/\.mp4$/, ''))
  writeVideo(`${path}.mp4`, pictures, FPS)
  writeFileSync(`${path}.vtt`, webVtt(captions, 1000 / FPS))
  // They all open on the same room, so the poster is the end of the first move.
  const [, firstMove = ''] = new Set(captions)
  writePoster(`${path}.jpg`, pictures[captions.lastIndexOf(firstMove)])
  noteDuration(approvedUrl, pictures.length / FPS)
  console.log(`assets${approvedUrl}: ${(pictures.length / FPS).toFixed(1)} s`)
}

const videos = videosWanted(loadCoachContent().media, process.argv.slice(2))
requireFfmpeg()
await withSourceSite(async (url) => {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    for (const video of videos) {
      const page = await browser.newPage({ viewport: SIZE })
      page.setDefaultTimeout(120_000)
      page.on('pageerror', console.error)
      await page.goto(`${url}?quality=high`)
      await film(page, video)
      // Leaving the page shuts its socket cleanly, where closing it would reset it.
      await page.goto('about:blank')
      await page.close()
    }
  } finally {
    await browser.close()
  }
})
