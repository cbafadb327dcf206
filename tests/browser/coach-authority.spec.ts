import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { tauOf } from './tau-panel.ts'

const outlineOf = (page, id) => page.locator(`[data-outline="${id}"]`)

test('a trainee plans with Tau, asks where the valve is, and sees what went wrong', async ({ player, site, page }) => {
  const tau = tauOf(player)
  await player.arrives(site.url)
  // So that a slow machine's stalls add no replies of their own.
  await tau.chooses('On request')
  await expect(await tau.presses(tau.switchTo('What went wrong?'))).toContainText('nothing to replay')

  await tau.presses(tau.switchTo('Plan it with me'))
  await expect(tau.switchTo('Plan it with me')).toHaveAttribute('aria-current', 'true')
  await expect(await tau.presses(tau.offer('Electricity'))).toContainText('does not match the placard')
  await expect(outlineOf(page, 'PLACARD')).toBeInViewport()
  await tau.presses(tau.offer('Compressed air'))
  await tau.says('in the receiver')
  await expect(await tau.presses(tau.offer('Bleed the stored air'))).toContainText('too early')
  for (const move of ['Tell the operator', 'Stop the machine', 'Isolate at V-1']) await tau.presses(tau.offer(move))
  await expect(outlineOf(page, 'V-1')).toBeInViewport()
  for (const move of ['Lock and tag it', 'Bleed the stored air', 'Prove it cannot start'])
    await tau.presses(tau.offer(move))
  await expect(player.replies.last()).toContainText('Now carry it out')
  await expect(tau.authority).toHaveText('Your coach')
  await expect(page.locator('[data-outline]:visible')).toHaveCount(0)
  expect(site.actions()).toEqual([])

  await player.stepsBack()
  await player.doesSteps(1, 1)
  await tau.presses(tau.button('Hint'))
  await tau.offer('Where is it?').click()
  await expect(player.card.getByRole('heading')).toHaveText('Ball valve V-1')
  await expect(outlineOf(page, 'V-1')).toBeInViewport()

  await player.turns('V-1', 0, 94)
  await player.offersHasp(0, 70)
  await expect(await tau.presses(tau.switchTo('What went wrong?'))).toContainText('too high')
  await expect(outlineOf(page, 'ghost')).toBeInViewport()
  await tau.presses(tau.offer('Back to questions'))
  await expect(outlineOf(page, 'ghost')).toBeHidden()
})

test('Show me starts only on Proceed, stops when told, and changes nothing but the record', async ({
  player,
  site,
  page,
}) => {
  const tau = tauOf(player)
  const banner = page.getByRole('region', { name: /^Demonstration on a copy/ })
  async function startsIt() {
    await expect(await tau.presses(tau.switchTo('Show me'))).toContainText('show this step as assisted')
    await tau.offer('Proceed').dblclick()
    await expect(banner).toBeVisible()
  }
  async function isOver(words) {
    await expect(player.replies.last()).toContainText(words)
    await expect(banner).toBeHidden()
    await expect(tau.authority).toHaveText('Your coach')
  }
  await player.arrives(site.url)
  await tau.presses(tau.switchTo('Show me'))
  await tau.says('go ahead')
  await expect(tau.offer('Proceed')).toBeVisible()
  await expect(banner).toBeHidden()
  await tau.presses(tau.offer('Cancel'))
  await isOver('as you left it')
  expect(site.actions()).toEqual([])

  await startsIt()
  await expect(tau.switchTo('Plan it with me')).toBeDisabled()
  await banner.getByRole('button', { name: 'Stop' }).click()
  await isOver('Stopped.')

  await startsIt()
  await page.reload()
  await isOver('Stopped.')
  await player.still()

  await startsIt()
  await isOver('Now it is your turn')
  await expect(player.step).toHaveText(/^Step 1 · [^·]+$/)
  await player.saved()
  const kept = site.actions().filter(({ type }) => !['pause', 'resume'].includes(type))
  expect(kept).toMatchObject(Array(3).fill({ type: 'assisted', step: 'LOTO_STEP_01' }))

  await player.presses('Menu')
  await player.presses('End the run now, unfinished')
  await expect(player.outcome).toContainText('Tau showed you: Step 1,')
})
