import { io } from 'socket.io-client'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { RunLink } from '../../../../packages/coach-hud/src/run-link.ts'
import { Site } from '../../../../tests/support/site.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'

const site = new Site()
const sockets = []
let scenarioHash = ''
let runs = 0

beforeAll(async () => {
  await site.start()
  scenarioHash = (await (await fetch(`${site.url}/api/catalogue`)).json()).scenarios[0].hash
})
afterEach(() => {
  for (const socket of sockets.splice(0)) socket.close()
})
afterAll(() => site.remove())

function dial(auth = {}, more = {}) {
  const options = { transports: ['websocket'], forceNew: true, reconnectionDelay: 50, ...more }
  sockets.push(io(site.url, { auth: { protocolVersion: 1, guestKey: 'a'.repeat(32), ...auth }, ...options }))
  return sockets.at(-1)
}
const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve))
const stored = (runId) =>
  site.sql('select action from actions where run_id = ? order by seq', runId).map(({ action }) => JSON.parse(action))

async function begin(kind = 'learn') {
  const runId = `run-${++runs}`
  const [trainee, socket] = [new Trainee(kind, { runId }), dial()]
  const open = { header: trainee.header, scenarioHash, drive: true }
  expect(await socket.emitWithAck('run:open', open)).toMatchObject({ ok: true, storedSeq: 0 })
  return {
    runId,
    trainee,
    socket,
    open,
    send: (actions = trainee.log) => socket.emitWithAck('run:append', { runId, actions }),
    ask: (more) =>
      socket.emitWithAck('coach:ask', {
        requestId: 'q1',
        runId,
        seq: trainee.log.length,
        mode: 'TEXT',
        prompt: { trigger: 'hint' },
        ...more,
      }),
  }
}

test('overlapping and repeated batches are stored once, and the server gives the verdict itself', async () => {
  const { trainee, send, runId } = await begin('practice')
  const { log } = trainee.startsStep(5).reachesIn().rewinds().doesSteps(5, 7)
  await Promise.all([send(log.slice(0, 10)), send(log.slice(0, 10)), send(log.slice(5, 20))])
  expect(await send(log.slice(15))).toEqual({ ok: true, storedSeq: log.length, verdict: 'passed' })
  expect(stored(runId)).toEqual(log)
  const [run] = site.sql('select * from runs where run_id = ?', runId)
  expect([run.verdict, JSON.parse(run.findings), JSON.parse(run.attempts)]).toEqual([
    'passed',
    trainee.truth.findings,
    trainee.truth.attempts,
  ])
})

test('a gap is refused, and a different action under a stored number is set aside, not dropped', async () => {
  const { trainee, send, runId } = await begin()
  const { log } = trainee.prepares()
  expect(await send(log.slice(2))).toMatchObject({ code: 'ACTIONS_MISSING' })
  await send()
  expect(await send([{ ...log[1], part: 'V-2' }])).toMatchObject({
    code: 'RUN_CONFLICT',
    message: expect.stringContaining('action 2'),
  })
  expect(site.sql('select seq from conflicting_actions where run_id = ?', runId)).toEqual([{ seq: 2 }])
  expect(stored(runId)).toEqual(log)
})

test('a backlog of many batches drains through a killed server with nothing lost or doubled', async () => {
  const { trainee, socket, open, runId } = await begin()
  for (let i = 0; i < 6000; i++) trainee.reads('PG-1')
  const drained = Promise.withResolvers()
  const link = new RunLink(socket, { open, log: async () => trainee.log, onStored: drained.resolve })
  link.push()
  await expect.poll(() => stored(runId).length, { interval: 1 }).toBeGreaterThan(0)
  await site.kill()
  await site.start()
  expect(await drained.promise).toBe(6000)
  link.close()
  expect(stored(runId)).toEqual(trainee.log)
})

test('a hint follows the stored run, is committed with its context, and is answered once', async () => {
  const { trainee, send, ask, runId } = await begin()
  trainee.startsStep(3).places('HASP', 'V-1', { x: 50 })
  expect(await ask()).toMatchObject({ code: 'ACTIONS_MISSING' })
  await send()
  const [first, resent] = await Promise.all([ask(), ask()])
  expect(first.lines).toMatchObject([
    { role: 'coach', directness: 'nudge', content: expect.stringContaining('too far right') },
  ])
  expect(resent).toEqual(first)
  expect(JSON.stringify(first)).not.toMatch(/HINT_REQUEST|tone/)
  const rows = site.sql('select content, details from agent_transcripts where run_id = ?', runId)
  expect(rows.map(({ content, details }) => ({ content, ...JSON.parse(details) }))).toMatchObject([
    {
      content: first.lines[0].content,
      agentMode: 'TEXT',
      simulationContext: { activeModuleId: 'module-1', activeStepId: 'LOTO_STEP_03', attemptCount: 1 },
      demoMode: true,
      author: 'authored',
    },
  ])
})

test('a failed transcript write gives no reply, and does not take other writes down with it', async () => {
  const [asker, other] = [await begin(), await begin()]
  site.breakTranscripts()
  const prompt = { trigger: 'message', text: "stuck'); drop table runs; --\u0000" }
  const [refused, appended] = await Promise.all([asker.ask({ prompt }), other.send(other.trainee.prepares().log)])
  site.mendTranscripts()
  expect(refused).toEqual({ ok: false, code: 'NOT_SAVED', message: expect.any(String) })
  expect(appended.ok).toBe(true)
  await expect.poll(() => site.stderr).toContain('disk is full')
  expect((await asker.ask({ prompt })).lines).toMatchObject([
    { role: 'trainee', content: prompt.text },
    { role: 'coach' },
  ])
  expect((await asker.socket.emitWithAck('run:open', asker.open)).conversation[0].content).toBe(prompt.text)
})

test('Tau speaks unasked only in learn, and helps nobody in an exam', async () => {
  const unasked = { prompt: { trigger: 'failure' } }
  expect((await (await begin('learn')).ask(unasked)).lines).toHaveLength(1)
  expect((await (await begin('practice')).ask(unasked)).lines).toEqual([])
  expect((await (await begin('exam')).ask()).lines).toMatchObject([{ directness: null }])
})

test('a mode that the tenant lacks is refused', async () => {
  site.switchGuidedMediaOff()
  expect(await (await begin()).ask({ mode: 'GUIDED_MEDIA' })).toMatchObject({ code: 'AGENT_MODE_NOT_AVAILABLE' })
})

test('each broken message gets an error that names the cause, and the server stays up', async () => {
  const { socket, runId, open, send, trainee } = await begin()
  const action = { seq: 1, atMs: 0, actor: 'trainee', type: 'observe', part: 'V-1' }
  const question = { requestId: 'q', runId, seq: 0, mode: 'TEXT' }
  for (const [event, message, cause] of [
    ['run:append', null, /expected object/],
    ['run:append', 'hello', /expected object/],
    ['run:append', { runId }, /actions: is missing/],
    ['run:append', { runId, actions: [{ ...action, type: 'explode' }] }, /actions\[0\]\.type/],
    ['run:append', { runId, actions: [{ ...action, part: 'V-9' }] }, /has no part V-9/],
    ['run:append', { runId, actions: [{ ...action, type: 'turn', part: 'PG-1', angle: 3 }] }, /PG-1 is not one/],
    ['run:append', { runId, actions: [action, { ...action, seq: 5 }] }, /seq is 5, but 2 comes next/],
    ['run:append', { runId, actions: Array(201).fill(action) }, /more than 200/],
    ['run:append', { runId: 'nobody', actions: [action] }, /not open/],
    ['run:open', { ...open, scenarioHash: '0'.repeat(64) }, /never served/],
    ['run:open', { ...open, header: { ...open.header, job: 'paint' } }, /has no job paint/],
    ['run:open', { ...open, tenantId: 'other' }, /tenantId/],
    ['coach:ask', { ...question, prompt: { trigger: 'message', text: 'x'.repeat(2001) } }, /over 2000 characters/],
    ['coach:ask', { ...question, prompt: { trigger: 'message', text: '  ' } }, /is empty/],
    ['run:explode', {}, /no event run:explode/],
  ]) {
    expect(await socket.emitWithAck(event, message)).toMatchObject({ ok: false, message: expect.stringMatching(cause) })
  }
  socket.emit('run:append')
  socket.emit('coach:ask', 1, 2, 3)
  expect(stored(runId)).toEqual([])
  expect(await send(trainee.prepares().log)).toMatchObject({ ok: true, storedSeq: 4 })
  expect((await fetch(`${site.url}/healthz`)).status).toBe(200)
})

test('another protocol version, or a page from another site, cannot connect', async () => {
  expect((await next(dial({ protocolVersion: 2 }), 'connect_error')).message).toMatch(/protocolVersion: must be 1/)
  const foreign = dial({}, { extraHeaders: { origin: 'http://other.invalid' }, reconnection: false })
  await next(foreign, 'connect_error')
  expect(foreign.connected).toBe(false)
})

test('another guest cannot open a run, and its owner’s second tab takes it over', async () => {
  const { socket, open, runId } = await begin()
  expect(await dial({ guestKey: 'b'.repeat(32) }).emitWithAck('run:open', open)).toMatchObject({ code: 'RUN_CONFLICT' })
  const told = next(socket, 'run:taken-over')
  await dial().emitWithAck('run:open', open)
  expect(await told).toEqual({ runId })
})

test('the database itself keeps actions and transcripts append-only', () => {
  for (const table of ['actions', 'agent_transcripts']) {
    expect(() => site.sql(`delete from ${table}`)).toThrow(/append-only/)
    expect(() => site.sql(`update ${table} set run_id = run_id`)).toThrow(/append-only/)
  }
})

test('every approved diagram is served', async () => {
  for (let step = 1; step <= 7; step++) {
    const response = await fetch(`${site.url}/media/module-1/step-${step}.svg`)
    expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/svg+xml'])
  }
})
