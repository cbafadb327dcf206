import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { clamp, Trainee } from '../../../../tests/support/trainee.ts'
import { withSite } from '../../../../tests/support/with-site.ts'
import { foldAway } from './fold-away.ts'

const { site, arrive } = withSite()

test('a folded run holds none of its bulk, and comes back the same whether it is next read or changed', () => {
  const { truth: state, log } = new Trainee('practice').startsStep(3).reachesIn().rewinds()
  const whole = { scenario: clamp, state, log, transcript: [{ content: 'Which valve?' }] }
  const run = { ...whole }
  foldAway(run)
  foldAway(run)
  const held = Object.values(Object.getOwnPropertyDescriptors(run)).flatMap(({ value }) => value ?? [])
  expect(held).toEqual([clamp])
  expect({ ...run }).toEqual(whole)
  foldAway(run)
  run.state = 'later'
  expect({ ...run }).toEqual({ ...whole, state: 'later' })
})

test('a run can be carried on after another was opened on the same connection', async () => {
  const guest = await arrive()
  guest.trainee.startsStep(3)
  await guest.send()
  const said = await guest.reply({ trigger: 'hint' }, { requestId: 'first' })
  const header = { ...guest.trainee.header, runId: randomUUID() }
  const opened = await guest.socket.emitWithAck('run:open', { header, scenarioHash: guest.scenarioHash, drive: true })
  expect(opened.ok).toBe(true)

  expect((await guest.reply({ trigger: 'hint' }, { requestId: 'first' })).content).toBe(said.content)
  const { log } = guest.trainee.doesSteps(3, 7)
  expect(await guest.send()).toEqual({ ok: true, storedSeq: log.length, verdict: 'passed' })
  expect(site.actions()).toEqual(log)
  expect(guest.rows('agent_transcripts')).toHaveLength(1)
})
