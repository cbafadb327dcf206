import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']

/** The builder would send axe's megabyte of source twice for each check. A document needs it once. */
async function builderFor(page) {
  const loaded = await Promise.all(page.frames().map((frame) => frame.evaluate(() => 'axe' in window)))
  return new AxeBuilder({ page, axeSource: loaded.every(Boolean) ? ';' : undefined })
}

/** Soft, so that one test can report on many screens. */
export async function expectAccessible(page, screen) {
  const { violations } = await (await builderFor(page))
    .options({ resultTypes: ['violations'] })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  )
  expect.soft(found, screen).toEqual([])
}
