import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from '../support/axe.ts'
import { NO_WEBGL, test } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { Site } from '../support/site.ts'
import { tauOf } from './tau-panel.ts'

test.use({
  ...NO_WEBGL,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = new Site({ LOCKSTEP_GUEST_TOTAL_MB: '0' })
    await use(site)
    await site.remove()
  },
})

test('a guest on a full server is told so, plays on, and is still coached', async ({ player, site, page }) => {
  await site.start()
  await player.arrives(site.url)
  const told = page.getByRole('alert').filter({ hasText: 'This server has no room left' })
  await expect(told).toContainText('You can still play')
  await player.prepares()
  const tau = tauOf(player)
  await expect(await tau.presses(tau.button('Hint'))).toContainText(/V-1|valve/)
  await expect(told).toBeVisible()
  await expectAccessible(page, 'a run that the server has no room for')
  expect(site.sql('select * from runs')).toEqual([])
})

test('an admin sees that the daily backup has failed, and then how old the last one is', async ({
  site,
  page,
  context,
}) => {
  const disk = join(site.dataDir, 'drive')
  const serves = async (done) => {
    await site.start('--backups', join(disk, 'lockstep'))
    await expect
      .poll(() => site.sql(`select 1 from chores where name = 'daily-backup' and ${done} > 0`))
      .toHaveLength(1)
  }
  await serves('failed_at')
  await (await School.open(site)).admin.lends(context)
  await page.goto(`${site.url}/console.html#/admin`)
  await page.getByRole('link', { name: 'The daily backup failed. This server has no backup yet.' }).click()
  const card = page.getByRole('region', { name: 'Backups' })
  await expect(card).toContainText('connect its disk')
  await expectAccessible(page, 'a backup that has failed')

  await site.kill()
  mkdirSync(disk)
  await serves('done_at')
  site.sql('update chores set done_at = done_at - ?', 3.5 * 3600_000)
  await page.reload()
  await expect(card).toContainText('Last backup: 3 hours ago')
  await expect(card).not.toContainText('failed')
})
