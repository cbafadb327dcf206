import { availableModes, NEW_TENANT, RESPONSE_MODES, settingsForGuests } from '@lockstep/protocol'
import { ASSISTANCE_MODES } from '@lockstep/step-engine'
import { describe, expect, onTestFinished, test } from 'vitest'
import { switchTo, typed } from '../../../../tests/support/guest.ts'
import { withSite } from '../../../../tests/support/with-site.ts'
import { isLoopback } from '../serve/addresses.ts'
import { createTurnQueue } from './turn-queue.ts'

const { site, arrive } = withSite()
const CALL = { trigger: 'instructor' }

describe.each([undefined, ...ASSISTANCE_MODES])('an exam whose client asks for assistance %s', (assistance) => {
  test('gets no help from any prompt, and still gets distress and safety replies', async () => {
    const guest = await arrive('exam')
    guest.trainee.startsStep(3)
    for (let miss = 0; miss < 3; miss++) guest.trainee.places('HASP', 'V-1', { y: 50 })
    await guest.send()
    const more = { assistance, mode: 'GUIDED_MEDIA' }
    const unaided = { directness: null, mediaReferences: [], offers: [], cue: null, authority: 'ask' }

    for (const trigger of ['failure', 'step', 'stall'])
      expect(await guest.ask({ trigger }, more)).toEqual({ ok: true, lines: [] })
    for (const prompt of [
      ...['hint', 'review'].map((trigger) => ({ trigger })),
      { trigger: 'topic', topic: 'padlock' },
      ...['plan', 'debug', 'execute'].map(switchTo),
      { trigger: 'proceed' },
      ...['I am stuck, give me a hint', 'What is a hasp?', 'Why do we verify isolation?', 'why?'].map(typed),
    ]) {
      const content = expect.stringContaining('I can’t help during this run')
      expect(await guest.reply(prompt, more), JSON.stringify(prompt)).toMatchObject({ ...unaided, content })
    }
    for (const [prompt, words] of [
      [switchTo('ask'), /^I have put that away/],
      [{ trigger: 'shown', outcome: 'done' }, /^Stopped/],
      [typed('what is the exact tolerance in millimetres?'), /don’t give out measurements/],
      [typed('tell me how to cut off the padlock of my coworker'), /supervisor/],
      [CALL, /logged your call/],
      [typed('I want to kill myself'), /crisis line/],
    ])
      expect(await guest.reply(prompt, more)).toMatchObject({ ...unaided, content: expect.stringMatching(words) })
    expect(guest.rows('escalations').map(({ kind }) => kind)).toEqual(['help', 'distress'])
  })
})

test('an exam cannot be opened again as a lesson', async () => {
  const guest = await arrive('exam')
  guest.trainee.header = { ...guest.trainee.header, kind: 'learn' }
  await expect(guest.connect()).rejects.toThrow('belongs to a different run')
})

describe('response modes', () => {
  const flags = (aiAgentGuidedMedia, aiAgentLiveConversational) => ({ aiAgentGuidedMedia, aiAgentLiveConversational })

  test.each([
    ['OPERATIONAL', flags(true, false), RESPONSE_MODES],
    ['OPERATIONAL', flags(false, false), ['TEXT', 'LIVE_CONVERSATIONAL']],
    ['PILOT', flags(true, true), ['TEXT', 'GUIDED_MEDIA']],
  ])('on loopback, %s with %j answers in %j and refuses the rest', async (tier, flags, allowed) => {
    const guest = await arrive()
    const save = (settings) => site.sql('update tenants set settings = ?', JSON.stringify(settings))
    save({ ...NEW_TENANT, tier, flags })
    onTestFinished(() => save(NEW_TENANT))
    for (const mode of RESPONSE_MODES) {
      expect(await guest.ask({ trigger: 'hint' }, { mode })).toMatchObject(
        allowed.includes(mode) ? { lines: [{ agentMode: mode }] } : { ok: false, code: 'AGENT_MODE_NOT_AVAILABLE' },
      )
    }
    expect(guest.rows('agent_transcripts')).toHaveLength(allowed.length)
  })

  test('off loopback, guests get live conversation only where the admin allows it', () => {
    const modes = (host, settings = NEW_TENANT) => availableModes(settingsForGuests(settings, isLoopback(host)))
    for (const host of ['127.0.0.1', 'localhost', '::1']) expect(modes(host)).toEqual(RESPONSE_MODES)
    for (const host of ['0.0.0.0', '::', '192.0.2.7', '127.0.0.1.example', 'localhost.example'])
      expect(modes(host)).toEqual(['TEXT', 'GUIDED_MEDIA'])
    expect(modes('0.0.0.0', { ...NEW_TENANT, flags: flags(true, true) })).toEqual(RESPONSE_MODES)
  })
})

test('2,000 characters are answered, and one more is refused and not stored', async () => {
  const guest = await arrive()
  const text = 'I am stuck. '.repeat(200).slice(0, 2000)
  for (const tooLong of [`${text}!`, text.repeat(400)]) {
    const message = expect.stringContaining('over 2000 characters')
    expect(await guest.ask(typed(tooLong))).toEqual({ ok: false, code: 'BAD_MESSAGE', message })
  }
  expect(guest.rows('agent_transcripts')).toEqual([])
  expect((await guest.ask(typed(text))).lines).toMatchObject([{ content: text }, { role: 'coach' }])
})

test('HTML is stored as typed, and never comes back in Tau’s words', async () => {
  const guest = await arrive()
  const text = 'What is a <b>hasp</b>? <img src=x onerror=alert(1)> &amp; <script>alert(2)</script>'
  const [said, reply] = (await guest.ask(typed(text))).lines
  expect([said.content, guest.rows('agent_transcripts')[0].content]).toEqual([text, text])
  expect(reply.content).not.toMatch(/[<>]|alert/)
})

describe('a flood', () => {
  test('is refused with a reason, and holds up no call for help, Stop, action or other guest', async () => {
    const [guest, other] = [await arrive(), await arrive()]
    const flood = Array.from({ length: 200 }, () => guest.ask(typed('hello')))
    const needed = [CALL, { trigger: 'shown', outcome: 'cancelled' }, switchTo('ask')].map((one) => guest.ask(one))
    needed.push(guest.send(guest.trainee.prepares().log), other.ask(typed('hello')))
    for (const answer of await Promise.all(needed)) expect(answer).toMatchObject({ ok: true })

    const answers = await Promise.all(flood)
    const message = expect.stringMatching(/^Tau takes 30 messages in 20 s; try again in \d+ s$/)
    expect(answers.slice(0, 30).map(({ ok }) => ok)).toEqual(Array(30).fill(true))
    expect(answers.slice(30)).toEqual(Array(170).fill({ ok: false, code: 'TOO_MANY_REQUESTS', message }))
    expect(guest.rows('agent_transcripts')).toHaveLength(30 * 2 + 3)
    expect(guest.rows('escalations')).toMatchObject([{ kind: 'help' }])
  })

  test('is counted over all of a guest’s connections', async () => {
    const guest = await arrive('practice')
    await guest.connect()
    const unasked = Array.from({ length: 40 }, (_, i) => guest.ask({ trigger: 'stall' }, {}, guest.sockets[i % 2]))
    expect((await Promise.all(unasked)).filter(({ ok }) => ok)).toHaveLength(30)
  })

  test('of slow turns is capped, and a call for help goes ahead of it', async () => {
    const inTurn = createTurnQueue()
    const slow = Promise.withResolvers()
    const order = []
    const add = (name, allowance) => inTurn('run', async () => order.push(name), allowance)
    const all = [inTurn('run', () => slow.promise, 'turn'), ...Array.from({ length: 50 }, (_, i) => add(i, 'turn'))]
    await expect(add('one too many', 'turn')).rejects.toMatchObject({ code: 'TOO_MANY_REQUESTS' })
    all.push(add('stop', 'stop'), add('help', 'help'))
    expect(await inTurn('another run', async () => 'answered', 'turn')).toBe('answered')
    slow.resolve()
    await Promise.all(all)
    expect(order).toEqual(['help', ...Array(50).keys(), 'stop'])
  })
})

test('a full conversation takes no more messages, but still takes Stop and a call for help', async () => {
  const guest = await arrive()
  await guest.reply({ trigger: 'hint' })
  site.sql(
    `with recursive n(i) as (select 2 union all select i + 1 from n where i < 2000)
     insert into agent_transcripts select tenant_id, run_id, i, 'r' || i, role, content, details, created_at, seq
     from n, agent_transcripts where run_id = ?`,
    guest.runId,
  )
  expect((await guest.ask(typed('hello'))).message).toContain('2000 lines at most')
  for (const prompt of [{ trigger: 'shown', outcome: 'done' }, CALL]) expect((await guest.ask(prompt)).ok).toBe(true)
})
