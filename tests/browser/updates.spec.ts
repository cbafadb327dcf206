import { execFile } from 'node:child_process'
import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT, tool } from '../../scripts/run.ts'
import { Front } from '../support/front.ts'
import { attractOf, opensKiosk } from '../support/kiosk.ts'
import { isReady, statusOf } from '../support/offline.ts'
import { NO_WEBGL, test } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'

test.use({ ...NO_WEBGL, serviceWorkers: 'allow' })
// In one worker, so that the second build is made once.
test.describe.configure({ mode: 'default' })

const idOf = (dir) => JSON.parse(readFileSync(join(dir, 'build.json'), 'utf8')).build
const buildOf = (page) => page.locator('meta[name=build]')
const next = mkdtempSync(join(tmpdir(), 'lockstep-build-'))
const hasNext = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting)
const scriptsKeptBy = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')))
    const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1))
    return paths.filter((path) => path.endsWith('.js')).sort()
  })

// Left unminified, so that no script has the name that it has in the site's own build.
test.beforeAll(() =>
  promisify(execFile)(process.execPath, [tool('vite'), 'build', 'apps/sim', '--outDir', next, '--minify', 'false'], {
    cwd: ROOT,
  }),
)
test.afterAll(() => rmSync(next, { recursive: true, force: true }))

test('a run ends on the build that it began on, and a kiosk then takes the next by itself', { tag: '@long' }, async ({
  player,
  site,
  page,
}) => {
  const [before, after] = [idOf(join(ROOT, 'apps/sim/dist')), idOf(next)]
  expect(after).not.toBe(before)
  const front = await new Front().standsBefore(site)
  const school = await School.open(site)
  await page.clock.install()
  await opensKiosk(page, school, { url: front.url, idleMinutes: 60 })
  await player.presses('Practise as guest')
  await isReady(page)
  await player.presses('Start AC-100: Clear the jam')
  await player.readsPlacard()

  front.build = next
  await page.clock.fastForward('05:00')
  await expect.poll(() => hasNext(page), { timeout: 120_000 }).toBe(true)
  // A reload fetches every lazy part of the old build again, and the server has none of them.
  await page.reload()
  await expect(buildOf(page)).toHaveAttribute('content', before)
  await site.kill()
  await player.goesTo('V-1')
  await player.presses('Menu')
  await player.presses('End the run now, unfinished')
  await expect(player.outcome).toContainText('Incomplete')
  await expect(buildOf(page)).toHaveAttribute('content', before)

  await page.clock.fastForward('01:01:00')
  await expect(buildOf(page)).toHaveAttribute('content', after, { timeout: 120_000 })
  await expect(attractOf(page)).toBeVisible()
  await site.start()
  await expect
    .poll(() => site.sql('select build, verdict from runs'))
    .toEqual([{ build: before, verdict: 'incomplete' }])
  await expect.poll(async () => (await school.admin.get('/api/admin/devices')).devices[0].contact.build).toBe(after)
  school.close()
  front.close()
})

test('a kiosk that nobody touches finds a new build', { tag: '@long' }, async ({ site, page }) => {
  const front = await new Front().standsBefore(site)
  const school = await School.open(site)
  await page.clock.install()
  await opensKiosk(page, school, { url: front.url })
  await isReady(page)
  front.build = next
  await page.clock.fastForward('05:00')
  await expect(buildOf(page)).toHaveAttribute('content', idOf(next), { timeout: 120_000 })
  await expect.poll(() => scriptsKeptBy(page)).toEqual(globSync('assets/*.js', { cwd: next }).sort())
  await expect(attractOf(page)).toBeVisible()
  school.close()
  front.close()
})

test('a laptop is offered the update, which waits for a run in another tab', { tag: '@long' }, async ({
  player,
  site,
  page,
  context,
}) => {
  const front = await new Front().standsBefore(site)
  await page.goto(front.url)
  await isReady(page)
  await player.presses('Practise as guest')
  await player.still()
  front.build = next
  const other = await context.newPage()
  await other.goto(front.url)
  const update = other.getByRole('button', { name: 'Update now' })
  await update.click({ timeout: 120_000 })
  await expect(statusOf(other)).toContainText('A run is open in another tab')
  await player.readsPlacard()
  await page.close()
  await update.click()
  await expect(buildOf(other)).toHaveAttribute('content', idOf(next), { timeout: 120_000 })
  front.close()
})

test('a page that the proxy cannot get opens from the device, so that a kiosk has a way back', {
  tag: '@long',
}, async ({ site, page }) => {
  const front = await new Front().standsBefore(site)
  const school = await School.open(site)
  await opensKiosk(page, school, { url: front.url })
  await page.getByRole('button', { name: 'Practise as guest' }).click()
  await isReady(page)
  await site.kill()
  await page.goto(`${front.url}/replay.html#/any`)
  await expect(page.getByRole('link', { name: 'Back to training' })).toBeVisible()
  school.close()
  front.close()
})
