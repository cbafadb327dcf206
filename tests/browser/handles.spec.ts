import { test } from '../support/fixtures.ts'
import { MachinePlayer } from '../support/machine-player.ts'
import { expect } from '../support/player.ts'

test.use({ deviceScaleFactor: 0.5 })

test('the pump’s knob, button, switch and handwheel are worked by hand', { tag: '@drawn' }, async ({
  player,
  site,
  page,
}) => {
  const trainee = new MachinePlayer(player, 'pump-skid', 'replace-seal')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await trainee.arrives(site.url)
  // Both pumps are running, and the rest of the picture is refined all the same.
  await player.still(/settled/)
  const picture = () => player.canvas.evaluate((canvas) => canvas.toDataURL())
  await expect.poll(picture).not.toBe(await picture())
  await page.emulateMedia({ reducedMotion: 'reduce' })
  // With reduced motion the pumps stand still, and the camera cuts where it would have flown.
  await expect.poll(async () => (await picture()) === (await player.still(/settled/).then(picture))).toBe(true)
  await player.canvas.evaluate((canvas) => {
    window.cameras = new Set()
    new MutationObserver(() => window.cameras.add(canvas.dataset.camera)).observe(canvas, { attributes: true })
  })

  await trainee.goesTo('SELECTOR')
  await player.still()
  // The camera is given as empty while it flies.
  const cameras = await page.evaluate(() => [...window.cameras])
  expect([cameras.length > 0, cameras.includes('')]).toEqual([true, false])
  for (const side of [-12, -12, 12]) await player.taps('SELECTOR', [side, 0, 20])
  await player.taps('E-STOP', [0, 0, 40])
  await player.presses('Wait 1 min')

  await trainee.goesTo('DS-101')
  await page.getByRole('button', { name: /by keys/ }).click()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')

  // One turn of the wheel is a third of its travel.
  await trainee.goesTo('V-102')
  await trainee.turns('V-102', 0, 30, 0)
  await expect(player.notices).toContainText('stopped short of shut')

  await player.saved()
  const actions = site.actions()
  expect(actions.filter(({ type }) => type === 'set').map(({ position }) => position)).toEqual([
    'off',
    'run',
    'off',
    'latched',
  ])
  const lastAngle = (id) => actions.findLast(({ type, part }) => type === 'turn' && part === id).angle
  expect(lastAngle('DS-101')).toBe(90)
  expect(Math.abs(lastAngle('V-102') - 30)).toBeLessThanOrEqual(1)
})
