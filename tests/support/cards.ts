import { keyOf } from '../../apps/sim/src/hud/offers/offer.ts'

// `byCard` makes these intents by real clicks, with the part already chosen and nothing in the hand:
//
//   at its part             confirm, tell, set, press, tug, keys, record, reach, observe
//   where the device hangs  take, takeKey, pry, work, removal
//   at `on`                 probe
//   from anywhere           answer, report, wait, set (meter, gloves, arc gear), observe (pin, block, clamp, meter)
//   write                   on the tag in the hand or on the chosen part, or else on the top one in the kit, which is
//                           left in the hand
//
// It does not make turn, letGo, cancel or place, which are gestures. A wait is rounded up to whole minutes, unless it
// is short enough to sit through. Choosing a part observes it, so `observe` does no more where the card has no button.

const SAT_THROUGH_MS = 5000
const MINUTE_MS = 60_000

const button = (page, name) => page.getByRole('button', { name, exact: true })
const inKit = (page, id) => page.locator(`.kit [data-kit~="${id}"]`)
const offered = (page, intent) => page.locator(`[data-intent="${keyOf(intent)}"]`)

async function wait(page, { ms }) {
  if (ms <= SAT_THROUGH_MS) return page.waitForTimeout(ms)
  for (let waited = 0; waited < ms; waited += MINUTE_MS) await button(page, 'Wait 1 min').click()
}

async function report(page, { part, symptom }) {
  await button(page, 'Stop and report').click()
  await page.getByLabel('Which part?').selectOption(part)
  await page.locator(`input[name="symptom"][value="${symptom}"]`).check()
  await button(page, 'Report to the supervisor').click()
}

async function write(page, { device, name, date, job }) {
  const dialog = page.getByRole('dialog')
  const top = page.locator(`.kit [data-device="${device}"][aria-pressed="false"]:enabled`)
  if (!(await dialog.isVisible()) && (await top.isVisible())) await top.click()
  if (!(await dialog.isVisible())) await button(page, 'Write on the tag').click()
  for (const [field, words] of Object.entries({ name, date, job }))
    await dialog.locator(`input[name="${field}"]`).fill(words)
  await button(page, 'Finish writing').click()
}

async function withMeter(page, intent) {
  await inKit(page, intent.part).click()
  if (intent.type === 'set') await page.getByRole('dialog').locator(offered(page, intent)).click()
  await button(page, 'Close').click()
}

async function inspect(page, intent) {
  await inKit(page, intent.part).click()
  await offered(page, intent).click()
  await inKit(page, intent.part).click()
}

export async function byCard(page, intent, layout) {
  const whole = { wait, report, write }[intent.type]
  if (whole) return whole(page, intent)

  const part = layout.parts.find(({ id }) => id === intent.part)
  const target = offered(page, intent)
  if (part?.model === 'meter' && !(await target.isVisible())) return withMeter(page, intent)
  if (intent.type === 'observe' && part.kind === 'device') return inspect(page, intent)
  if (intent.type === 'observe' && !(await target.isVisible())) return

  const folded = page.locator('details:not([open])', { has: target })
  if (await folded.isVisible()) await folded.locator('summary').click()
  await target.click()
}
