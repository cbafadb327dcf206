import { test } from '../support/fixtures.ts'
import { MachinePlayer } from '../support/machine-player.ts'
import { expect } from '../support/player.ts'

const JOBS = [
  ['pump-skid', 'replace-seal'],
  ['conveyor', 'clear-jam'],
  ['conveyor', 'replace-splice'],
  ['conveyor', 'disconnect-motor'],
  ['hydraulic-press', 'day-shift'],
  ['hydraulic-press', 'night-shift'],
  ['hydraulic-press', 'join-crew'],
]

for (const [machine, job] of JOBS) {
  test(`a trainee passes ${machine}, ${job}, by real input`, async ({ player, site }) => {
    const trainee = new MachinePlayer(player, machine, job)
    await trainee.arrives(site.url)
    await trainee.doesTheJob()
    await expect(player.outcome.getByRole('heading', { level: 2 })).toHaveText('Passed')
    await player.saved()
    const [run] = site.sql('select * from runs')
    expect([run.verdict, JSON.parse(run.findings)]).toEqual(['passed', []])
  })
}
