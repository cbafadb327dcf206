import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'

const askBox = (page) => page.getByRole('textbox', { name: 'Ask Tau' })

test('four misses with the hasp: each hint names the latest, and only the third turns direct', async ({
  player,
  site,
}) => {
  const hintAfter = async (miss) => {
    await expect(player.page.getByText('Tau is thinking…')).toBeHidden()
    const before = await player.replies.count()
    await miss()
    await expect(player.replies).toHaveCount(before + 1)
    return player.replies.last()
  }
  await player.arrives(site.url)
  await player.doesSteps(1, 1)
  await player.goesTo('V-1')
  await expect(await hintAfter(() => player.turns('V-1', 0, 40))).toContainText('stopped short')
  await hintAfter(() => player.turns('V-1', 40, 70))
  await hintAfter(() => player.turns('V-1', 70, 96))

  const misses = [
    [0, 70, 'too high', 'nudge'],
    [75, 0, 'too far right', 'nudge'],
    [5, -50, 'too low', 'direct'],
    [-45, 5, 'too far left', 'direct'],
  ]
  for (const [i, [x, y, direction, directness]] of misses.entries()) {
    const hint = await hintAfter(() => player.offersHasp(x, y))
    await expect(hint).toContainText(direction)
    await expect(hint).toHaveAttribute('data-directness', directness)
    expect(/lock hole|small hole/.test(await hint.textContent())).toBe(directness === 'direct')
    await expect(hint).not.toContainText(/\d/)
    await expect(player.step).toHaveText(`Step 3 · Apply the hasp · attempt ${i + 2}`)
    await expect(player.card).toContainText('In your hand: Hasp')
  }
  await player.offersHasp(0, 0)
  await expect(player.step).toHaveText('Step 4 · Lock and tag')
})

test('switching mode keeps the hasp in hand, the needle falling, the canvas and the conversation', async ({
  player,
  site,
}) => {
  await player.arrives(site.url)
  const canvas = await player.canvas.elementHandle()
  await player.doesSteps(1, 2)
  await expect(player.replies).toHaveCount(2)
  const said = await player.replies.allTextContents()

  await player.presses('Hasp')
  await player.presses('Media')
  await player.presses('Hint')
  const diagram = player.replies.last().getByRole('img', { name: /lock hole/ })
  await expect.poll(() => diagram.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  await expect(player.card).toContainText('In your hand: Hasp')
  await player.drags([await player.atHole(0, 0)])
  await player.doesSteps(4, 4)

  // Part open, so that the fall outlasts the switch on any machine.
  await player.goesTo('BV-1')
  await player.turns('BV-1', 90, 72)
  const needle = async () => Number(/near ([\d.]+) bar/.exec(await player.card.textContent())?.[1])
  await expect.poll(needle).toBeLessThan(6)
  await player.presses('Text')
  await expect(player.button('Text')).toHaveAttribute('aria-pressed', 'true')
  const atSwitch = await needle()
  await expect.poll(needle).toBeLessThan(atSwitch)

  expect(await canvas.evaluate((element) => element === document.querySelector('canvas'))).toBe(true)
  expect((await player.replies.allTextContents()).slice(0, 2)).toEqual(said)
  await expect(player.replies.getByRole('img', { name: /lock hole/ })).toHaveCount(1)
  await player.saved()
  expect(site.actions().map(({ type }) => type)).not.toContain('pause')
})

test('with the transcript write failing no reply shows, and the text is kept for a retry', async ({
  player,
  site,
  page,
}) => {
  await player.arrives(site.url, { kind: 'Practice' })
  await player.saved()
  site.breakTranscripts()
  const text = '<img src=x onerror=alert(1)> **stuck**'
  await askBox(page).fill(text)
  await askBox(page).press('Enter')
  await expect(page.getByRole('alert')).toContainText('could not be saved')
  await expect(page.getByRole('log').getByRole('article')).toHaveCount(0)
  await expect(askBox(page)).toHaveValue(text)

  site.mendTranscripts()
  await player.presses('Try again')
  await expect(player.replies).toHaveCount(1)
  await expect(askBox(page)).toHaveValue('')
  await expect(page.getByRole('article', { name: 'You' })).toHaveText(text)
  expect(site.sql('select content from agent_transcripts order by line')).toEqual([
    { content: text },
    { content: await player.replies.textContent() },
  ])
})

test('typing to Tau works no control, and a tenant without guided media has no toggle', async ({
  player,
  site,
  page,
}) => {
  site.switchGuidedMediaOff()
  await player.arrives(site.url, { kind: 'Practice' })
  await player.goesTo('V-1')
  await player.presses('Hasp')
  await player.saved()
  const before = site.actions()
  await askBox(page).pressSequentially('how many cm')
  for (const key of ['ArrowLeft', 'ArrowUp', 'Escape', 'ArrowRight', 'End', 'Space', 'Enter'])
    await askBox(page).press(key)
  await expect(player.replies).toContainText('I don’t give out measurements')
  await expect(player.card).toContainText('In your hand: Hasp')
  expect(site.actions()).toEqual(before)
  await expect(player.button('Media')).toHaveCount(0)
})
