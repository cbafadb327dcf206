import { expectAccessible } from '../support/axe.ts'
import { PanelMachinePlayer } from '../support/panel-machine-player.ts'
import { NO_WEBGL, test } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'

test.use(NO_WEBGL)

async function expectCleanPass(player, site) {
  await expect(player.outcome.getByRole('heading', { name: 'Passed' })).toBeFocused()
  await player.saved()
  const [run] = site.sql('select * from runs')
  expect([run.verdict, JSON.parse(run.findings)]).toEqual(['passed', []])
}

/** Keeps what a screen reader would be told without asking: whatever is added to a live region. */
function listen() {
  window.heard = []
  const LIVE = '[aria-live="polite"], [role="status"], [role="alert"], [role="log"]'
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const region = (target.closest ? target : target.parentElement)?.closest(LIVE)
      for (const node of type === 'characterData' ? [target] : addedNodes)
        if (region && node.textContent.trim())
          window.heard.push({ words: node.textContent.trim(), by: region.className, at: performance.now() })
    }
  }).observe(document, { subtree: true, childList: true, characterData: true })
}

test('with WebGL off, a guest passes through the Parts panel by keys and roles alone', async ({
  player,
  site,
  page,
}) => {
  const fetched = []
  page.on('request', (request) => fetched.push(request.url()))
  await page.addInitScript(listen)
  const heard = () => page.evaluate(() => window.heard)

  /** Tabs the short way to a control, as someone who knows the screen does, and fails if Tab never gets there. */
  async function tabsTo(control) {
    const element = await control.elementHandle()
    for (let tabs = 0; ; tabs++) {
      const key = await element.evaluate((to) => {
        const from = document.activeElement
        if (from === to) return null
        return from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab'
      })
      if (!key) return
      expect(tabs, `Tab never reached ${control}`).toBeLessThan(45)
      await page.keyboard.press(key)
    }
  }
  player.activates = async (control) => {
    await expect(control).toBeEnabled()
    await tabsTo(control)
    await page.keyboard.press('Enter')
    await expect(page.locator(':focus'), `the focus after ${control}`).toHaveCount(1)
  }
  player.writes = async (name, words) => {
    await tabsTo(page.getByRole('textbox', { name, exact: true }))
    await page.keyboard.type(words)
  }

  await page.goto(site.url)
  await expect(page.getByText('WebGL 2 is missing or turned off')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Check this device' })).toHaveAttribute('href', '/check')
  await player.presses('Practise as guest')
  await expect(page.getByRole('heading', { level: 1, name: /^AC-100 Clear the jam/ })).toBeFocused()
  await player.doesSteps(1, 1)

  await player.goesTo('V-2')
  const heading = player.card.getByRole('heading')
  await expect(heading).toBeFocused()
  await expect(heading).toHaveAccessibleDescription(/in line with the pipe.*It leads to: Blow gun/i)
  await page.keyboard.press('Escape')
  await expect(player.parts.getByRole('button', { name: /^Ball valve V-2/ })).toBeFocused()

  await player.doesSteps(2, 2)
  await player.missesWithHasp()
  await player.missesWithHasp()
  await player.doesSteps(3, 7)
  await expectCleanPass(player, site)

  const all = await heard()
  const said = all.map(({ words }) => words)
  expect(said.filter((words) => /^The hasp.*too far right/.test(words))).toHaveLength(2)
  expect(said.join('\n')).toMatch(/hangs straight.*\[Air hissing\].*Needle near.*\[The hiss dies away\].*No thump/s)
  const readings = all.filter(({ words, by }) => by.includes('changes') && words.includes('Needle'))
  // The needle passes a dozen marks as it falls, and a dozen more as the air comes back.
  expect(readings.length).toBeLessThan(9)
  expect(fetched.filter((url) => /stage-|three|bake/.test(url))).toEqual([])
  expect(fetched.filter((url) => /built-in.*\.bin/.test(url))).not.toEqual([])
})

/** A unit test makes the same choices through every job. */
for (const [machine, job] of [
  ['pump-skid', 'replace-seal'],
  ['conveyor', 'disconnect-motor'],
  ['hydraulic-press', 'join-crew'],
]) {
  const tag = machine === 'hydraulic-press' ? [] : ['@long']
  test(`the Parts panel passes ${machine}, ${job}`, { tag }, async ({ player, site, page }) => {
    const trainee = new PanelMachinePlayer(player, machine, job)
    const checked = new Set()
    await trainee.arrives(site.url)
    await trainee.doesTheJob(async ({ part }) => {
      const { kind } = trainee.part(part)
      if (!['test-point', 'box'].includes(kind) || checked.has(kind)) return
      checked.add(kind)
      await expectAccessible(page, `at a ${kind}`)
    })
    await expectCleanPass(player, site)
  })
}
