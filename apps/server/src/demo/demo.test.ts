import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { sampleTrail, unpackTrail } from '@lockstep/protocol/trail'
import { replay, verdictOf } from '@lockstep/step-engine'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { assigns, fails } from '../../../../tests/support/assigned.ts'
import { Guest, typed } from '../../../../tests/support/guest.ts'
import { demoLinesOf, sampleAdminOf } from '../../../../tests/support/sample.ts'
import { School, Visitor } from '../../../../tests/support/school.ts'
import { Site } from '../../../../tests/support/site.ts'

const site = new Site()
const SLOWLY = { timeout: 30_000, interval: 200 }
const TABLES = [
  ...['people', 'classes', 'assignments', 'runs', 'agent_transcripts', 'trails', 'slips', 'hints'],
  ...['unanswered_questions', 'escalations', 'notes', 'record_entries'],
]

let [school, group, before, filled] = []

const countsOfSample = () =>
  Object.fromEntries(
    TABLES.map((table) => [table, site.sql(`select count(*) as n from ${table} where tenant_id = 'sample'`)[0].n]),
  )

/** All that the real tenant is told about its people and their runs. */
async function reports() {
  const ofClass = ['insight', 'assignments', 'records', 'records.csv'].map((part) => `classes/${group.id}/${part}`)
  const paths = [...ofClass, 'classes', 'records', 'due', 'escalations', 'admin/people', 'records.csv', 'due.csv']
  const texts = {}
  for (const path of paths) {
    const response = await school.admin.fetch('GET', `/api/${path}`)
    expect([path, response.status]).toEqual([path, 200])
    texts[path] = await response.text()
  }
  return texts
}

async function restart() {
  await site.kill()
  await site.start('--demo')
}

beforeAll(async () => {
  school = await School.open(await site.start())
  group = await school.startsClass()
  await fails(group.trainees[0], await assigns(school.admin, group))
  before = await reports()

  // It is cut off in the middle of the bots' first runs.
  await restart()
  await vi.waitUntil(() => countsOfSample().slips > 0, { ...SLOWLY, interval: 20 })
  await restart()
  await demoLinesOf(site)
  filled = countsOfSample()
}, 240_000)

afterAll(() => {
  school?.close()
  return site.remove()
})

test('a start that was cut off is finished, and another adds nothing', async () => {
  expect(Object.values(filled)).not.toContain(0)
  expect(filled).toMatchObject({ people: 27, classes: 1, assignments: 6, escalations: 1, notes: 1, record_entries: 17 })
  const twice = "select 1 from runs where tenant_id = 'sample' group by owner, assignment_id, task having count(*) > 1"
  expect(site.sql(twice)).toEqual([])
  expect(site.sql("select 1 from runs where tenant_id = 'sample' and verdict is null")).toHaveLength(1)

  const { link } = await demoLinesOf(site)
  await restart()
  await demoLinesOf(site)
  expect(countsOfSample()).toEqual(filled)
  expect((await fetch(link)).status).toBe(404)
})

test('the link shows a newcomer a marked class whose runs the engine scores the same again', async () => {
  const { admin, classId } = await sampleAdminOf(site)
  expect(admin.me).toMatchObject({ tenant: { sample: true }, person: { role: 'admin' } })
  const { jobs, commonest, hints, questions, progress } = await admin.get(`/api/classes/${classId}/insight`)
  expect([jobs.length, commonest.length]).toEqual([4, 3])
  expect(hints.some(({ succeeded }) => succeeded > 0) && questions.total > 0).toBe(true)
  const exams = progress.flatMap(({ exams }) => exams)
  expect(exams.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(['passed', 'failed']))

  for (const { runId, verdict } of exams) {
    const { file, trail } = await admin.get(`/api/runs/${runId}`)
    expect(verdictOf(replay(file.scenario, file, file.actions))).toBe(verdict)
    const placed = file.actions.find(({ type }) => type === 'place')
    if (placed) expect(sampleTrail(unpackTrail(trail), placed.atMs - 1).hand.held).toBe(placed.device)
  }
  expect(await admin.get('/api/escalations')).toMatchObject([{ kind: 'help', acknowledged: null }])

  const { code, pin } = await demoLinesOf(site)
  const newcomer = new Visitor(site)
  await newcomer.post('/api/sign-in/pin', { code, pin })
  expect(await newcomer.get('/api/me/assignments')).toHaveLength(4)
})

test('bots play live, and stop while the room is paused', async () => {
  const { admin, classId } = await sampleAdminOf(site)
  const socket = admin.socket()
  const moving = new Set()
  socket.on('class:run', ({ run }) => run.seq > 0 && !run.verdict && moving.add(run.personId))
  await socket.emitWithAck('class:watch', { classId })
  await vi.waitUntil(() => moving.size >= 5, SLOWLY)

  await admin.put(`/api/classes/${classId}/pause`, { paused: true })
  // What was due before the pause still arrives. After that, none of eight bots moves for a few seconds.
  await vi.waitUntil(async () => {
    moving.clear()
    await sleep(3000)
    return moving.size === 0
  }, SLOWLY)
  await admin.put(`/api/classes/${classId}/pause`, { paused: false })
  await vi.waitUntil(() => moving.size > 0, SLOWLY)
  admin.leave()
})

test('neither guests’ runs nor the sample class appear in a real tenant’s reports', async () => {
  const guest = new Guest(site, 'practice')
  // On a classroom laptop, a guest's tab has the cookie of whoever is signed in.
  const [trainee] = group.trainees
  guest.visitor = {
    cookie: trainee.cookie,
    socket: () => trainee.socket({ auth: { protocolVersion: 1, guestKey: guest.key } }),
  }
  await guest.connect()
  guest.trainee.prepares().sets('GUARD', 'removed')
  await guest.send()
  for (const prompt of [typed('What torque do the coupling bolts need?'), { trigger: 'instructor' }])
    await guest.reply(prompt)
  guest.trainee.quits()
  expect(await guest.send()).toMatchObject({ verdict: 'failed' })

  expect(before['records.csv']).toContain('First Trainee')
  expect(await reports()).toEqual(before)
  expect(JSON.stringify(await school.admin.get('/api/admin/audit'))).not.toMatch(new RegExp(`Sample|${guest.runId}`))
  const [{ run_id }] = site.sql("select run_id from runs where tenant_id = 'sample'")
  for (const id of [run_id, guest.runId]) await expect(school.admin.get(`/api/runs/${id}`)).rejects.toThrow('404')
})

test('the server closes quietly while bots are playing, and has no such link without the flag', async () => {
  const { link } = await demoLinesOf(site)
  const said = site.stderr
  site.process.kill('SIGTERM')
  await once(site.process, 'close')
  expect(site.stderr).toBe(said)
  await site.start()
  expect((await fetch(link)).status).toBe(404)
})
