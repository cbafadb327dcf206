import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { seedFor } from '../support/trainee.ts'

const arrives = (player, site, kind, ...faults) =>
  player.arrives(site.url, { kind, seed: seedFor(kind.toLowerCase(), faults) })

async function expectVerdict(player, site, verdict) {
  await expect(player.outcome.getByRole('heading', { level: 2 })).toHaveText(verdict)
  await player.saved()
  expect(site.sql('select verdict from runs')).toEqual([{ verdict: verdict.toLowerCase() }])
}

test.describe('reaching in with V-1 shut and the receiver charged', () => {
  async function reachesIn(player, site, kind) {
    await arrives(player, site, kind)
    await player.doesSteps(1, 2)
    await player.goesTo('JAWS')
    await player.presses('Reach in by hand')
  }

  test('is stopped in learn', async ({ player, site }) => {
    await reachesIn(player, site, 'Learn')
    await expect(player.notices).toContainText(
      'Stopped before it happened. You went in with pressure still trapped inside.',
    )
    await expect(player.replies.last()).toContainText(/(Keep|Stay) out/)
    await expect(player.outcome).toBeHidden()
  })

  test('happens in practice, shows the energy, and can be rewound', async ({ player, site, page }) => {
    await reachesIn(player, site, 'Practice')
    await expect(player.outcome).toContainText('The jaws slammed shut')
    await expect(player.outcome).toContainText('29 CFR 1910.147(d)(5)(i)')
    await expect(page.getByText('Air receiver: LIVE')).toBeInViewport()
    await player.presses('Rewind to just before')
    await expect(page.getByText('Air receiver: LIVE')).toBeHidden()
    await player.goesTo('V-1')
    await player.fitsHasp()
    await expect(player.step).toContainText('Step 4')
  })

  test('fails an exam, which shows no steps and offers no hint', async ({ player, site, page }) => {
    await reachesIn(player, site, 'Exam')
    await expectVerdict(player, site, 'Failed')
    await expect(player.outcome).toContainText('Critical')
    await expect(page.getByRole('list', { name: 'Steps' }).getByRole('listitem')).toHaveCount(0)
    await expect(player.button('Hint')).toHaveCount(0)
  })
})

test('V-1 passes: the bleed never stops, and reporting it passes', async ({ player, site }) => {
  await arrives(player, site, 'Practice', 'valve-passes')
  await player.doesSteps(1, 4)
  await player.opensBleed()
  await expect(player.card).toContainText('Needle just off zero')
  await expect(player.card).toContainText('Air is hissing out')
  await player.turns('BV-1', 0, 94)
  await expect(player.card).toContainText(/Needle near [1-5]/)
  await player.reports('Ball valve V-1', 'The pressure comes back by itself')
  await expectVerdict(player, site, 'Passed')
  await expect(player.outcome).toContainText('You found it: V-1 was passing air.')
})

test('BV-1 is blocked: no hiss, and reporting it passes an exam', { tag: '@long' }, async ({ player, site }) => {
  await arrives(player, site, 'Exam', 'bleed-blocked')
  await player.doesSteps(1, 4)
  await player.opensBleed()
  await expect(player.card).toContainText('in line with the pipe. No sound.')
  await expect(player.card).toContainText('Needle near 6 bar')
  await player.reports('Bleed valve BV-1', 'It is open, but nothing comes out')
  await expectVerdict(player, site, 'Passed')
})

test('PG-1 is stuck: reporting it brings a test gauge, and the run goes on to a pass', { tag: '@long' }, async ({
  player,
  site,
}) => {
  await arrives(player, site, 'Practice', 'gauge-stuck')
  await player.goesTo('PG-1')
  await expect(player.card).toContainText('Needle at zero')
  await player.reports('Gauge PG-1', 'It reads zero when it should not')
  await expect(player.card).toContainText('Test gauge fitted. Needle near 6 bar')
  await player.stepsBack()
  await player.doesSteps(1, 7)
  await expectVerdict(player, site, 'Passed')
})
