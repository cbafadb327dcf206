import { test as base } from './fixtures.ts'
import { PanelPlayer } from './panel-player.ts'
import { expect } from './player.ts'
import { School } from './school.ts'

export const TOUCH_SCREEN = { hasTouch: true, viewport: { width: 1280, height: 800 } }

// Refusals and falls are the subject here, so the browser's log of them fails nothing.
export const test = base.extend({
  school: async ({ site }, use) => {
    const school = await School.open(site)
    await use(school)
    school.close()
  },
  player: async ({ page }, use) => {
    const errors = []
    page.on('pageerror', (error) => /on purpose|dynamically imported/.test(error.message) || errors.push(error.stack))
    await page.clock.install()
    await use(new PanelPlayer(page))
    expect(errors).toEqual([])
  },
})

export const isHome = (page, name) => expect(page.getByRole('heading', { level: 1 })).toHaveText(name)

export async function practises(player, kind = 'Practice') {
  await player.presses('Free practice')
  await player.page.getByRole('radio', { name: kind }).check()
  await player.presses('Start AC-100: Clear the jam')
  await player.still()
}
