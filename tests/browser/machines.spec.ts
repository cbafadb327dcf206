import { cpSync } from 'node:fs'
import { readScenario } from '../../apps/server/src/content/assets.ts'
import { test } from '../support/fixtures.ts'
import { MachinePlayer } from '../support/machine-player.ts'
import { expect } from '../support/player.ts'
import { MIXER } from '../support/scenario-files.ts'
import { tauOf } from './tau-panel.ts'

// These runs are long, and a software renderer's time goes by the pixel.
test.use({ deviceScaleFactor: 0.25 })

/** One job on each machine. The `frame` benchmark plays them all. */
const JOBS = [
  ['pump-skid', 'replace-seal'],
  ['conveyor', 'disconnect-motor'],
  ['hydraulic-press', 'day-shift'],
]

async function expectCleanPass(player, site) {
  await expect(player.outcome.getByRole('heading', { level: 2 })).toHaveText('Passed')
  await player.saved()
  const [run] = site.sql('select * from runs')
  expect([run.verdict, JSON.parse(run.findings)]).toEqual(['passed', []])
}

for (const [machine, job] of JOBS) {
  test(`a trainee passes ${machine}, ${job}, by real input`, { tag: '@long' }, async ({ player, site }) => {
    const trainee = new MachinePlayer(player, machine, job)
    await trainee.arrives(site.url)
    await trainee.doesTheJob()
    await expectCleanPass(player, site)
  })
}

test('the guide’s mixer, dropped into a running site, is coached and passed with a stuck gauge', {
  tag: '@long',
}, async ({ player, site }) => {
  cpSync(MIXER, `${site.dataDir}/scenarios/mixer.yaml`)
  const { scenario } = readScenario(MIXER)
  const trainee = new MachinePlayer(player, 'mixer', 'change-scraper', { scenario, faults: ['gauge-stuck'] })
  const tau = tauOf(player)
  await trainee.arrives(site.url)
  await tau.says('why are the paddles still going round')
  await expect(player.replies.last()).toContainText('The paddles are heavy')
  await trainee.doesTheJob(async ({ purpose, part }) => {
    if (purpose !== 'shut' || part !== 'V-1') return
    await tau.replyTo(() => player.presses('Hint'))
    await expect(player.replies.last()).toContainText(/\?.*(kit|V-1)/s)
  })
  await expectCleanPass(player, site)
  await expect(player.outcome).toContainText('PG-1 is stuck at zero')
})
