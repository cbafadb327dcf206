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
  // It has ended, and so is folded away.
  expect((await guest.reply({ trigger: 'hint' }, { requestId: 'first' })).content).toBe(said.content)
  expect(await guest.send(log)).toEqual({ ok: true, storedSeq: log.length, verdict: 'passed' })
  expect(site.actions()).toEqual(log)
  expect(guest.rows('agent_transcripts')).toHaveLength(1)
})

test('opening a run again on one connection takes in what another has stored meanwhile', async () => {
  const guest = await arrive()
  const first = guest.socket
  await guest.send(guest.trainee.doesSteps(1, 2).log)
  await guest.connect()
  await guest.send(guest.trainee.doesSteps(3, 4).log)
  const open = { header: guest.trainee.header, scenarioHash: guest.scenarioHash, drive: true }
  expect((await first.emitWithAck('run:open', open)).storedSeq).toBe(guest.trainee.log.length)
  const { log } = guest.trainee.doesSteps(5, 7)
  const answer = await first.emitWithAck('run:append', { runId: guest.runId, actions: log })
  expect(answer).toEqual({ ok: true, storedSeq: log.length, verdict: 'passed' })
})
