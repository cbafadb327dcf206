/** @module-tag long */
import { randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpackTrail } from '@lockstep/protocol/trail'
import pg from 'pg'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { followRun } from '../apps/sim/src/trail/follow-run.ts'
import { RunLink } from '../packages/coach-hud/src/run-link.ts'
import { pairsKiosk } from './support/devices.ts'
import { typed } from './support/guest.ts'
import { Pair } from './support/pair.ts'
import { HAS_POSTGRES, NEEDS_POSTGRES } from './support/postgres.ts'
import { ownMachine } from './support/scenario-files.ts'
import { School } from './support/school.ts'
import { Site } from './support/site.ts'
import { sitsDown } from './support/stored-runs.ts'
import { Trainee } from './support/trainee.ts'
import { takesSeat, Watcher } from './support/watcher.ts'
import { Wire } from './support/wire.ts'

const pair = new Pair()
let [east, west, school, links] = []
beforeAll(async () => {
  if (!HAS_POSTGRES) return
  ;[east, west] = (await pair.start()).sites
  links = await Promise.all([east.foundingLink(), west.foundingLink()])
  // The link that the other server printed.
  school = await School.open(Object.create(east, { foundingLink: { value: () => links[1] } }))
})
beforeEach((context) => context.skip(...NEEDS_POSTGRES))
afterAll(async () => {
  school?.close()
  await pair.remove()
})

const soon = (read) => expect.poll(read, { timeout: 30_000 })
const RECONNECTS = { reconnection: true, reconnectionDelay: 50, reconnectionDelayMax: 200 }
const CALL = { trigger: 'instructor' }

/** The same browser, when the balancer sends it to this server. */
const at = (site, { cookie, id } = {}) => Object.assign(school.visitor(), { site, id }, cookie && { cookie })

/** The replay page's own client. `isLevel` waits until it holds what someone who opened the run now would get. */
async function watches(staff, { runId }) {
  const { timeline, store, watch } = followRun(await staff.get(`/api/runs/${runId}`))
  onTestFinished(watch(staff.socket(RECONNECTS)))
  await soon(() => store.getState().link).toBe('live')
  const said = (lines) => lines.map(({ id, seq, content }) => [id, seq, content])
  async function isLevel() {
    const { file, conversation, trail, results } = await school.admin.get(`/api/runs/${runId}`)
    await soon(() => {
      const held = store.getState()
      return [held.link, timeline.actions, said(held.conversation), held.trail, held.results]
    }).toEqual(['live', file.actions, said(conversation), unpackTrail(trail), results])
  }
  return { store, isLevel }
}

test('once one server’s setup link is used, the other’s is dead', async () => {
  const again = { organisation: 'Other', name: 'Other', email: 'other@works.example' }
  await expect(at(east).follows(links[0], again)).rejects.toThrow('This link has been used')
})

test('an instructor on one server follows, messages, pauses and answers a trainee on the other', async () => {
  const { id, code } = await school.startsClass([])
  const instructor = school.admin
  const watcher = await Watcher.of(instructor, id)
  const { pin } = await instructor.post(`/api/classes/${id}/people`, { name: 'Far Trainee' })
  const person = at(west)
  await person.post('/api/sign-in/pin', { code, pin })
  const seat = await takesSeat(person)
  const run = await sitsDown(person)
  const tile = () => watcher.tile(person)
  await soon(tile).toMatchObject({ link: 'online', runId: run.runId, run: { step: { number: 1 } } })

  const replay = await watches(instructor, run)
  run.trainee.prepares().isolates()
  await run.sync()
  await soon(tile).toMatchObject({ run: { seq: run.trainee.log.length, step: { number: 3 } } })
  await run.reply(typed('what is a hasp for?'))
  await instructor.post(`/api/classes/${id}/messages`, { personId: person.id, text: 'Take your time' })
  await soon(() => seat.notices).toMatchObject([{ text: 'Take your time' }])
  expect(run.rows('messages')).toMatchObject([{ seq: run.trainee.log.length }])
  await replay.isLevel()
  expect(replay.store.getState().conversation.map(({ role }) => role)).toEqual(['trainee', 'coach', 'instructor'])
  await seat.dismisses(seat.notices[0].id)
  await soon(() => tile().unread).toBe(0)

  for (const paused of [true, false]) {
    await instructor.put(`/api/classes/${id}/pause`, { paused })
    await soon(() => seat.paused).toBe(paused)
  }
  await run.reply(CALL)
  await soon(() => watcher.waiting).toMatchObject([{ kind: 'help', runId: run.runId }])
  await instructor.post(`/api/escalations/${watcher.waiting[0].id}/acknowledge`)
  await soon(() => seat).toMatchObject({ calling: false, notices: [{ kind: 'acknowledged' }] })

  run.trainee.finishes()
  await run.sync()
  await soon(tile).toMatchObject({ run: { verdict: 'passed' } })
  await replay.isLevel()
  person.leave()
  await soon(() => tile().link).toBe('lost')
})

test('what a trainee does and says is not broadcast while nobody watches, and their words never are', async () => {
  const { id, trainees } = await school.startsClass(['Quiet Trainee'])
  const listener = new pg.Client(east.databaseUrl)
  await listener.connect()
  onTestFinished(() => listener.end())
  const heard = []
  listener.on('notification', ({ payload }) => heard.push(payload))
  await listener.query('listen "socket.io#/"')
  const about = (text) => heard.filter((payload) => payload.includes(text))
  const run = await sitsDown(at(west, trainees[0]))
  await soon(() => about(run.runId).join()).toContain('run-taken')

  heard.length = 0
  run.trainee.prepares()
  await run.sync()
  await run.reply(typed('what is a hasp for?'))
  // A server's letters keep their order, so this one follows all that it sent of the run.
  await at(west, school.admin).put(`/api/classes/${id}/pause`, { paused: false })
  await soon(() => about(id).join()).toContain('room:state')
  expect(about(run.runId)).toEqual([])

  const replay = await watches(school.admin, run)
  await soon(() => about('watch-known')).not.toEqual([])
  await run.reply(typed('what is a hasp for?'))
  await replay.isLevel()
  await soon(() => about('run-grew')).not.toEqual([])
  expect(heard.join()).not.toMatch(/hasp|Quiet/)
})

test('a tab on one server takes a run from a tab on the other, and what both send is stored once', async () => {
  const [person] = (await school.startsClass(['Doubled Trainee'])).trainees
  const first = await person.opens(new Trainee('practice').prepares())
  const told = once(first.socket, 'run:taken-over')
  const second = await at(west, person).opens(first.trainee)
  expect(await told).toEqual([{ runId: first.runId }])

  const stored = { ok: true, storedSeq: first.trainee.log.length, verdict: null }
  expect(await Promise.all([first.send(), second.send()])).toEqual([stored, stored])
  for (let turn = 0; turn < 5; turn++) {
    const request = { requestId: randomUUID() }
    const [one, other] = await Promise.all([first, second].map((tab) => tab.reply(typed('what is a tag?'), request)))
    expect(other.content).toBe(one.content)
  }
  expect(first.rows('agent_transcripts')).toHaveLength(10)

  const [shut, quit] = [new Trainee('practice').prepares().isolates(), new Trainee('practice').prepares().quits()]
  await second.send(shut.log)
  expect(await first.send(quit.log)).toMatchObject({ code: 'RUN_CONFLICT' })
  expect(first.rows('conflicting_actions')).toHaveLength(1)
  expect((await school.admin.get(`/api/runs/${first.runId}`)).file.actions).toEqual(shut.log)
})

test.each([
  ['as it happens', () => {}],
  ['though the servers cannot hear each other', () => expect(pair.deafen()).toHaveLength(2)],
])('signing out, revoking, taking over and all that is watched reach the other server %s', async (_, trouble) => {
  const { id, trainees } = await school.startsClass(['Leaving Trainee', 'Staying Trainee', 'Watched Trainee'])
  const [leaver, stayer, watched] = trainees
  const kiosk = await pairsKiosk(school)
  const uploads = await Object.assign(kiosk, { site: west }).uploadsFor(stayer.id, id)
  const [left, stayed] = [await takesSeat(at(west, leaver)), await takesSeat(at(west, stayer))]
  const [ousted, run] = [await sitsDown(at(west, stayer)), await sitsDown(at(west, watched))]
  const told = once(ousted.socket, 'run:taken-over')
  const [watcher, replay] = [await Watcher.of(school.admin, id), await watches(school.admin, run)]

  trouble()
  run.trainee.prepares()
  const [taker] = await Promise.all([
    stayer.opens(ousted.trainee),
    leaver.post('/api/sign-out'),
    school.admin.post(`${kiosk.path}/revocation`),
    school.admin.put(`/api/classes/${id}/pause`, { paused: true }),
    school.admin.post(`/api/classes/${id}/messages`, { personId: watched.id, text: 'Look up' }),
    run.sync(),
  ])
  const onTakerOusted = vi.fn()
  taker.socket.on('run:taken-over', onTakerOusted)
  await told
  await soon(() => [left.socket.connected, uploads.connected, stayed.paused]).toEqual([false, false, true])
  await soon(() => watcher.tile(watched)).toMatchObject({ link: 'online', run: { seq: run.trainee.log.length } })
  await soon(() => watcher.tile(leaver).link).toBe('out')
  await soon(() => run.rows('messages')).toHaveLength(1)
  await replay.isLevel()
  expect([stayed.socket.connected, onTakerOusted.mock.calls]).toEqual([true, []])
})

test('wrong PINs are counted together, and the database is not told who tried', async () => {
  const { code, trainees } = await school.startsClass(['Guessed Trainee'])
  const { pin } = trainees[0].card
  const wrong = pin.slice(0, -1) + ((Number(pin.at(-1)) + 1) % 10)
  const tries = (site, given) => at(site).post('/api/sign-in/pin', { code, pin: given })
  for (const site of [east, west, east, west, east]) await expect(tries(site, wrong)).rejects.toThrow('401')
  await expect(tries(west, pin)).rejects.toThrow('429')
  expect(JSON.stringify(east.sql('select * from guesses'))).not.toMatch(new RegExp(`${code}|127\\.0`))
})

test('a picture uploaded to one server comes from the other, whole or in ranges, until it is deleted', async () => {
  const picture = readFileSync(new URL('../assets/media/module-1/step-1.jpg', import.meta.url))
  const file = Buffer.concat([picture, randomBytes(600_000)])
  const details = { title: 'Our placard', description: 'The placard in bay four.', moduleId: 'module-1' }
  const query = new URLSearchParams({ ...details, stepId: new Trainee().scenario.steps[0].id })
  const { contentId, approvedUrl } = await school.admin.post(`/api/admin/media?${query}`, file)
  const fetches = (headers) => at(west, school.admin).fetch('GET', approvedUrl, undefined, headers)
  const holds = async (response, part) => [response.status, Buffer.from(await response.arrayBuffer()).equals(part)]

  const whole = await fetches()
  expect([whole.headers.get('content-type'), await holds(whole, file)]).toEqual(['image/jpeg', [200, true]])
  const middle = await fetches({ range: 'bytes=262000-524300' })
  expect(middle.headers.get('content-range')).toBe(`bytes 262000-524300/${file.length}`)
  expect(await holds(middle, file.subarray(262_000, 524_301))).toEqual([206, true])
  expect(await holds(await fetches({ range: 'bytes=-10' }), file.subarray(-10))).toEqual([206, true])
  expect((await fetches({ range: `bytes=${file.length}-` })).status).toBe(416)
  expect((await fetches({ 'if-none-match': whole.headers.get('etag') })).status).toBe(304)

  await at(west, school.admin).delete(`/api/admin/media/${contentId}`)
  expect([(await fetches()).status, east.sql('select file from media_pieces')]).toEqual([404, []])
})

test('a machine in one server’s folder is offered by both, until it is deleted', async () => {
  const file = join(west.dataDir, 'scenarios', 'bay-4.yaml')
  const own = async (site) => (await at(site).get('/api/catalogue')).scenarios.filter(({ id }) => id === 'bay-4-clamp')
  mkdirSync(join(west.dataDir, 'scenarios'))
  writeFileSync(file, ownMachine())
  const offered = await own(west)
  expect([offered, await own(east)]).toEqual([[expect.objectContaining({ title: 'Bay 4 clamp' })], offered])
  rmSync(file)
  expect([await own(west), await own(east)]).toEqual([[], []])
}, 120_000)

test('a server whose connection falls silent, with no word of it, makes another and catches up', async () => {
  const wire = await new Wire().plugInto(pair.postgres)
  const far = new Site({ DATABASE_URL: east.databaseUrl.replace(pair.postgres.port, new URL(wire.url).port) })
  onTestFinished(() => far.remove().then(() => wire.unplug()))
  const { id, trainees } = await school.startsClass(['Cut-off Trainee'])
  const seat = await takesSeat(at(await far.start(), trainees[0]))
  const listening = () => {
    const ports = east.sql("select client_port from pg_stat_activity where query like 'LISTEN %'")
    return [...wire.sockets].filter(({ localPort }) => ports.some(({ client_port }) => client_port === localPort))
  }
  await soon(() => listening().length).toBe(1)
  for (const paused of [true, false]) {
    await school.admin.put(`/api/classes/${id}/pause`, { paused })
    await soon(() => seat.paused).toBe(paused)
  }
  listening()[0].pause()
  await trainees[0].post('/api/sign-out')
  await soon(() => seat.socket.connected).toBe(false)
})

test('killing either server, or the database, loses nothing and interrupts no run', async () => {
  const { id, trainees } = await school.startsClass(['Steady Trainee', 'Many Tabs'])
  const person = at(await pair.balancer(west), trainees[0])
  const instructor = at(await pair.balancer(east), school.admin)
  const trainee = new Trainee('practice', { runId: randomUUID() })
  const { header, log } = trainee
  const { hash } = (await school.admin.get('/api/catalogue')).scenarios.find((one) => one.id === trainee.scenario.id)
  const socket = person.socket(RECONNECTS)
  const interruptions = []
  socket.on('run:taken-over', () => interruptions.push('taken over'))
  socket.on('connect_error', ({ message }) => socket.active || interruptions.push(message))
  const link = new RunLink(socket, { open: { header, scenarioHash: hash, drive: true }, log: async () => [...log] })
  onTestFinished(() => link.close())
  const watcher = await Watcher.of(instructor, id, RECONNECTS)
  watcher.socket.on('connect', () => watcher.catchUp().catch(() => watcher.socket.io.engine.close()))
  await soon(() => watcher.runs.has(header.runId)).toBe(true)
  const replay = await watches(instructor, header)
  const replies = []

  /** The fault comes while the step and a question are on their way, and the question is sent until it is answered. */
  async function doesStep(step, fault) {
    trainee.doesSteps(step, step)
    const request = { requestId: randomUUID(), seq: log.length, mode: 'TEXT', prompt: typed('what is a tag?') }
    const asked = vi.waitFor(() => link.ask(request), { timeout: 60_000, interval: 100 })
    await fault()
    replies.push((await asked).at(-1).content)
    await soon(() => watcher.runs.get(header.runId).seq).toBe(log.length)
    await soon(() => watcher.tile(person)).toMatchObject({ link: 'online', runId: header.runId })
    await replay.isLevel()
  }
  await doesStep(1, () => {})
  await doesStep(2, () => west.kill())
  await doesStep(3, () => west.start())
  // So many that the list of them, which a server that starts must be sent, is too long for one notification.
  await Promise.all(Array.from({ length: 70 }, () => once(at(west, trainees[1]).socket(), 'connect')))
  await doesStep(4, () => east.kill().then(() => east.start()))
  const newcomer = await Watcher.of(school.admin, id)
  await soon(() => newcomer.tile(trainees[1]).link).toBe('online')
  expect(east.sql('select id from socket_io_attachments')).not.toEqual([])
  await doesStep(5, () => pair.postgres.restart({ crash: true }))
  await doesStep(6, async () => {
    await pair.postgres.stop()
    // Nobody can be let in until it is back, and they must go on trying.
    const complaints = () => (east.stderr + west.stderr).split('could not be saved').length
    const before = complaints()
    socket.io.engine.close()
    await soon(complaints).toBeGreaterThan(before)
    await pair.postgres.start()
  })
  trainee.doesSteps(7, 7)
  link.push()
  await soon(() => watcher.tile(person).run.verdict).toBe('passed')
  await replay.isLevel()

  const { file, conversation } = await school.admin.get(`/api/runs/${header.runId}`)
  expect([file.actions, interruptions]).toEqual([log, []])
  expect(conversation.filter(({ role }) => role === 'coach').map(({ content }) => content)).toEqual(replies)
}, 180_000)
