import { once } from 'node:events'
import { afterAll, describe, expect, test } from 'vitest'
import { startServer } from '../apps/server/src/serve/server.ts'
import { assigns, CLAMP_JAM } from './support/assigned.ts'
import { pairsKiosk } from './support/devices.ts'
import { Guest, typed } from './support/guest.ts'
import { School } from './support/school.ts'
import { PERSONAL, PRIVATE, stockClass, stockSchool, toldBy } from './support/secrets.ts'
import { Site } from './support/site.ts'
import { tauOnDevice } from './support/tau.ts'

/** Who may use what. Anything else is for staff, or for admins if it is under /api/admin. */
const RULES = {
  anyone: [
    ...['GET /*', 'GET /media/*', 'GET /healthz', 'GET /schema/scenario.json', 'GET /demo/:token'],
    ...['GET /api/catalogue', 'GET /api/scenarios/:hash', 'GET /procedure/:hash/:job'],
    ...['GET /api/me', 'GET /api/invitations/:token', 'POST /api/invitations/:token'],
    ...['POST /api/sign-in/card', 'POST /api/sign-in/password', 'POST /api/sign-in/pin', 'POST /api/sign-out'],
    ...['POST /api/device/pair'],
    ...['GET /readyz', 'GET /metrics'],
    ...['GET /api/network', 'GET /authority.crt'],
    ...['run:open', 'run:append', 'run:compare', 'coach:ask', 'coach:sync'],
    ...['voice:open', 'voice:close', 'voice:hear', 'voice:say'],
  ],
  device: ['POST /api/device/contact', 'GET /api/device/catalogue', 'GET /api/device/scenarios/:hash'],
  'signed-in': [
    ...['GET /api/me/runs', 'GET /media/own/:contentId/:file', 'run:trail'],
    ...['', '/file', '/notes', '/resume'].map((part) => `GET /api/runs/:runId${part}`),
  ],
  trainee: ['GET /api/me/assignments', 'POST /api/assignments/:assignmentId/runs', 'room:join', 'room:dismiss'],
  admin: ['POST /api/staff'],
}
/** All that a device may send for someone. */
const UPLOADS = ['run:open', 'run:append', 'run:trail', 'coach:sync']
const ROLES = {
  anyone: [undefined, 'trainee', 'instructor', 'admin'],
  'signed-in': ['trainee', 'instructor', 'admin'],
  trainee: ['trainee'],
  staff: ['instructor', 'admin'],
  admin: ['admin'],
}
const ruleOf = (name) =>
  Object.keys(RULES).find((rule) => RULES[rule].includes(name.replace('HEAD', 'GET'))) ??
  (name.includes(' /api/admin/') ? 'admin' : 'staff')
const admits = (name, visitor) =>
  ruleOf(name) === 'device' ? !!visitor.deviceId : ROLES[ruleOf(name)].includes(visitor.me?.person.role)
const statusFor = (name, visitor) => (visitor.me && ruleOf(name) !== 'device' ? 403 : 401)

// In this process, so that the list of routes is the server's own.
const site = new Site()
const server = await startServer({ ...site, databaseUrl: site.databaseUrl, host: '127.0.0.1', demo: true, report() {} })
const setupLink = await server.setupLink()
Object.assign(site, { url: server.url, stderr: `${setupLink}\n` })
const routes = server.site.routes.list.map(({ method, path, access }) => ({ name: `${method} ${path}`, access }))
const events = [...server.site.sockets.events].map(([name, { access }]) => ({ name, access }))

const ours = await School.open(site, `${PRIVATE} Works`)
const theirs = await School.open(site, 'Rival Works')
const schoolIds = await stockSchool(ours)
await ours.admin.post('/api/admin/readiness')
await ours.admin.patch('/api/admin/settings', { flags: { aiAgentGuidedMedia: true, aiAgentLiveConversational: true } })
const held = await stockClass(ours)
const rivalClass = await theirs.startsClass(['Rival Trainee'])
const instructor = await ours.hires()
const guest = ours.visitor()
const [kiosk, rivalKiosk] = [await pairsKiosk(ours), await pairsKiosk(theirs)]
const guestRun = new Guest(site)
const STRANGERS = {
  'a guest': guest,
  'a classmate': held.classmate,
  'another tenant’s trainee': rivalClass.trainees[0],
  'another tenant’s instructor': await theirs.hires(),
  'another tenant’s device': rivalKiosk,
  'another tenant’s admin': theirs.admin,
}

afterAll(async () => {
  for (const school of [ours, theirs]) school.close()
  guestRun.leave()
  await server.close()
  await site.remove()
})

/** Parameters that a trainee shares with the rest of their tenant. */
const SHARED = /:hash|:contentId/
const namesOurs = (name) => /:(?!token)/.test(name)

const QUERIES = { 'checklist.html': CLAMP_JAM, slips: { code: held.finding.code, severity: held.finding.grade } }

function request(visitor, name, ids) {
  const [method, pattern] = name.split(' ')
  const values = { ...schoolIds, ...ids, token: 'not-a-link' }
  const path = pattern.replace('*', '').replace(/:(\w+)/g, (_, key) => {
    if (!(key in values)) throw new Error(`Nothing here stands for :${key} in ${name}`)
    return values[key]
  })
  const query = new URLSearchParams(QUERIES[path.split('/').at(-1)])
  return visitor.fetch(method, `${path}?${query}`, ['GET', 'HEAD'].includes(method) ? undefined : {})
}

/** Every row of ours, in every table. */
function everythingOfOurs() {
  const tables = site.tables('tenant_id')
  const rows = tables.map((name) => [name, site.sql(`select * from ${name} where tenant_id = 'main'`)])
  return { ...Object.fromEntries(rows), tenants: site.sql("select * from tenants where id = 'main'") }
}

const secretsFrom = (visitor) =>
  new RegExp([PERSONAL, held.owner.id, ...(visitor.me?.tenant.id === 'main' ? [] : [PRIVATE])].join('|'), 'i')

test('every route and socket event has an access rule, and it is the one written here', () => {
  const all = [...routes, ...events]
  expect(all).toEqual(all.map(({ name }) => ({ name, access: ruleOf(name) })))
  expect(all.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.values(RULES).flat()))
})

describe('every route', () => {
  const sweep = routes.map(({ name }) => name).filter((name) => name !== 'POST /api/sign-out')

  test.each(Object.entries(STRANGERS))('gives %s nothing of ours, and changes nothing', async (_, visitor) => {
    const before = everythingOfOurs()
    for (const name of sweep) {
      const response = await request(visitor, name, held.ids)
      expect.soft(await toldBy(response), name).not.toMatch(secretsFrom(visitor))
      const isShared = visitor === held.classmate && SHARED.test(name)
      if (!admits(name, visitor)) expect.soft(response.status, name).toBe(statusFor(name, visitor))
      else if (namesOurs(name)) expect.soft(response.status, name).toBe(isShared ? 200 : 404)
      else expect.soft(response.status, name).toBeLessThan(500)
    }
    expect(everythingOfOurs()).toEqual(before)
  })

  test.each([
    ['a trainee', held.owner],
    ['an instructor', instructor],
    ['a device', kiosk],
  ])('refuses %s of our own what is above their role', async (_, visitor) => {
    const refused = sweep.filter((name) => !admits(name, visitor))
    expect(refused.length).toBeGreaterThan(20)
    for (const name of refused)
      expect.soft((await request(visitor, name, held.ids)).status, name).toBe(statusFor(name, visitor))
  })

  test('refuses our ids when they come with another tenant’s own class or run', async () => {
    const { admin } = theirs
    const [{ id: personId }] = rivalClass.trainees
    const before = everythingOfOurs()
    const mixed = sweep.filter((name) => /:classId.*:personId/.test(name))
    expect(mixed).not.toEqual([])
    for (const name of mixed)
      expect.soft((await request(admin, name, { ...held.ids, classId: rivalClass.id })).status, name).toBe(404)

    const base = `/api/classes/${rivalClass.id}`
    const entry = { kind: 'override', ...CLAMP_JAM, passed: true, reason: 'Seen on the day' }
    const tries = (personId, supervisorId) => [
      admin.post(`${base}/messages`, { personId, text: 'Hello' }),
      admin.post(`${base}/records`, { personIds: [personId], entry }),
      assigns(admin, rivalClass, { personId }),
      assigns(admin, rivalClass, { supervisorId }),
    ]
    await Promise.all(tries(personId, admin.id))
    const ourMachine = { tasks: [{ scenarioId: schoolIds.scenarioId, job: schoolIds.job }] }
    const ends = await Promise.allSettled([
      ...tries(held.owner.id, instructor.id),
      assigns(admin, rivalClass, ourMachine),
      admin.patch(rivalKiosk.path, { classIds: [held.ids.classId] }),
    ])
    expect(ends.map(({ reason }) => reason?.message)).toEqual(ends.map(() => expect.stringMatching(/^40[04]/)))
    expect(everythingOfOurs()).toEqual(before)
  })
})

describe('every socket event', async () => {
  const { playing, ids } = held
  const { runId } = playing
  const [{ id: noticeId }] = site.sql('select id from messages where person_id = ?', held.owner.id)
  const watch = { runId, seq: 0, line: 0, trailMs: -1 }
  const greeting = await playing.reply({ trigger: 'voice', line: 'greeting' })
  /** A sound message that names something of ours, or null if the event names nothing. */
  const MESSAGES = {
    'run:open': { header: playing.trainee.header, scenarioHash: playing.scenarioHash, drive: false },
    'run:append': { runId, actions: playing.trainee.log.slice(0, 1) },
    'coach:ask': { runId, requestId: 'asked-once', seq: playing.trainee.log.length, mode: 'TEXT', prompt: typed('Hi') },
    'coach:sync': { runId, turn: await tauOnDevice(playing.trainee).takes(typed('Hi')) },
    'voice:open': { runId },
    'voice:hear': { runId, clip: Buffer.alloc(3200) },
    'voice:say': { runId, requestId: greeting.requestId, sentence: 0 },
    'voice:close': { runId },
    'run:trail': { runId, trail: { names: [], steps: [] } },
    'run:watch': watch,
    'run:unwatch': { runId },
    'class:watch': { classId: ids.classId },
    'room:dismiss': { noticeId },
    'run:compare': { runs: [{ runId, seq: 1, startedAgoMs: 0 }] },
    ...{ 'class:unwatch': null, 'room:join': null, 'calls:watch': null, 'clock:read': null },
  }

  async function listens(visitor) {
    const upload = { personId: rivalClass.trainees[0].id, viaDevice: { classId: rivalClass.id } }
    const auth =
      visitor === guest ? { guestKey: guestRun.key } : visitor === rivalKiosk ? upload : { personId: visitor.id }
    const socket = visitor.socket({ auth: { protocolVersion: 1, ...auth } })
    const heard = []
    socket.onAny((...news) => heard.push(news))
    await once(socket, 'connect')
    return { visitor, socket, heard, send: (name) => socket.emitWithAck(name, MESSAGES[name] ?? {}) }
  }

  test('is tried here', () => expect(Object.keys(MESSAGES).sort()).toEqual(events.map(({ name }) => name).sort()))

  test('gives strangers nothing, then or later, while our own instructor hears it all', async () => {
    const strangers = await Promise.all(Object.values(STRANGERS).map(listens))
    const before = everythingOfOurs()
    // run:open comes last, for in another tenant our run's id opens a new run of their own.
    for (const name of Object.keys(MESSAGES).toReversed()) {
      for (const { visitor, send } of strangers) {
        const answer = await send(name)
        const about = `${name} from ${visitor.me?.person.name}`
        expect.soft(JSON.stringify(answer), about).not.toMatch(secretsFrom(visitor))
        const isAdmitted = visitor === rivalKiosk ? UPLOADS.includes(name) : admits(name, visitor)
        if (!isAdmitted) expect.soft(answer.code, about).toBe(visitor === guest ? 'SIGN_IN' : 'NOT_ALLOWED')
        else if (name === 'run:open' && answer.ok)
          expect.soft(answer, about).toMatchObject({ storedSeq: 0, conversation: [] })
        // It answers for anyone else's run as for one that is not here.
        else if (name === 'run:compare') expect.soft(answer, about).toEqual({ ok: true, behind: [runId] })
        else if (MESSAGES[name]) expect.soft(String(answer.code), about).toMatch(/NOT_FOUND|UNKNOWN_RUN|RUN_CONFLICT/)
      }
    }
    expect(everythingOfOurs()).toEqual(before)

    expect(await strangers.at(-1).send('run:watch')).toMatchObject({ ok: true, actions: [] })

    const staff = await listens(instructor)
    for (const name of ['class:watch', 'calls:watch', 'run:watch']) await staff.send(name)
    await playing.reply(typed(`${PERSONAL}, and what is a tag?`))
    playing.trainee.quits()
    await playing.sendAll()
    await instructor.post(`/api/classes/${ids.classId}/messages`, { personId: held.owner.id, text: PERSONAL })
    await instructor.post(`/api/escalations/${ids.escalationId}/acknowledge`)
    await expect.poll(() => JSON.stringify(staff.heard)).toContain('and what is a tag?')
    for (const { visitor, send, heard } of strangers) {
      // Its answer comes after whatever was sent to this socket before it.
      await send('clock:read')
      expect.soft(JSON.stringify(heard)).not.toMatch(secretsFrom(visitor))
      expect.soft(JSON.stringify(heard)).not.toContain(runId)
    }
  })

  test('takes those same messages from the people whose they are', async () => {
    const [owner, staff] = await Promise.all([held.owner, instructor].map(listens))
    for (const name of Object.keys(MESSAGES))
      expect.soft(await (admits(name, held.owner) ? owner : staff).send(name), name).toMatchObject({ ok: true })
  })
})

// Without this, a wrong id would make every 404 above pass.
test('every route finds those same things for the people whose they are', async () => {
  const named = routes.map(({ name }) => name).filter(namesOurs)
  let told = ''
  for (const name of named) {
    const isRead = /^(GET|HEAD)/.test(name)
    const { owner, ids } = isRead ? held : await stockClass(ours)
    const response = await request(
      [owner, ours.admin, kiosk].find((visitor) => admits(name, visitor)),
      name,
      ids,
    )
    told += await toldBy(response)
    expect.soft(isRead ? [200] : [200, 400, 409], name).toContain(response.status)
  }
  for (const secret of [PERSONAL, PRIVATE]) expect(told).toContain(secret)
}, 180_000)
