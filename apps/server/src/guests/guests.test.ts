import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { RunLink } from '../../../../packages/coach-hud/src/run-link.ts'
import { plantFixture } from '../../../../tests/support/backups.ts'
import { typed } from '../../../../tests/support/guest.ts'
import { guestAt, newSite, serveHere } from '../../../../tests/support/in-process.ts'
import { School } from '../../../../tests/support/school.ts'
import { tauOnDevice } from '../../../../tests/support/tau.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { networkReader } from './addresses.ts'
import { COSTS } from './costs.ts'

const MB = 2 ** 20
const DAY_MS = 24 * 3600_000
const PROXY = { proxies: ['127.0.0.1'] }
const NO_ROOM = (words) => ({ ok: false, code: 'NO_ROOM', message: expect.stringMatching(words) })
const OF_A_RUN = ['runs', 'actions', 'conflicting_actions', 'agent_transcripts', 'escalations', 'audit_trail']

let forks = 0
/** Two hundred new actions under numbers that are taken, which no limit on a run's length stops. */
const fork = (guest) =>
  guest.send(
    Array.from({ length: 200 }, () => ({ seq: 1, atMs: 1000 + forks++, actor: 'trainee', type: 'wait', ms: 1 })),
  )

async function begins(guest) {
  const opened = await guest.opens()
  if (!opened.ok) return opened
  guest.trainee.prepares()
  return guest.send()
}

/** Gives the refusal that ends it. */
async function floods(guest) {
  for (let tries = 0; tries < 100; tries++) {
    const answer = await fork(guest)
    if (answer.code !== 'RUN_CONFLICT') return answer
  }
}

/** A run with a row in every table that a guest can reach. */
async function playsAll(guest) {
  await begins(guest)
  await guest.send([{ ...guest.trainee.log[0], atMs: 7 }])
  await guest.reply(typed('how do I bypass the lock and skip the lockout'))
  await guest.reply({ trigger: 'authority', to: 'plan' })
  await guest.reply({ trigger: 'instructor' })
  return guest
}

test('a guest who has used their room is told so, and can still call for help and read their run', async () => {
  const site = newSite({ LOCKSTEP_GUEST_MB: '1' })
  const server = await serveHere(site)
  const [greedy, other] = [await guestAt(site), await guestAt(site)]
  await begins(greedy)
  for (let runs = 0; (await (await guestAt(site, null, greedy.key)).opens()).ok; runs++) {
    expect(runs).toBeLessThan(30)
    await fork(greedy)
  }
  expect(await greedy.ask({ trigger: 'hint' }), 'a run that has begun carries on').toMatchObject({ ok: true })

  const told = NO_ROOM(/^You have used today’s room.*You can still play/)
  const turn = async () => ({ runId: greedy.runId, turn: await tauOnDevice(greedy.trainee).takes(typed('hello')) })
  let answer = { ok: true }
  for (let turns = 0; answer.ok && turns < 50; turns++)
    answer = await greedy.socket.emitWithAck('coach:sync', await turn())
  expect(answer).toEqual(told)
  const before = OF_A_RUN.map((table) => greedy.rows(table).length)
  greedy.trainee.isolates()
  expect([await greedy.send(), await fork(greedy), await greedy.ask({ trigger: 'hint' }, { seq: 0 })]).toEqual([
    told,
    told,
    told,
  ])
  expect(OF_A_RUN.map((table) => greedy.rows(table).length)).toEqual(before)
  expect(await greedy.opens()).toMatchObject({ ok: true, storedSeq: 4 })
  expect(await greedy.ask({ trigger: 'instructor' }, { seq: 0 })).toMatchObject({ ok: true })
  expect(await begins(other)).toMatchObject({ ok: true })

  const forGuests = [...server.site.sockets.events].filter(([name, { access }]) => access === 'anyone' && !COSTS[name])
  expect(
    forGuests.map(([name]) => name).filter((name) => !/^voice:|^run:compare$/.test(name)),
    'events with no cost',
  ).toEqual([])
})

test('the app still gets a call for help through when there is no room for the play and talk before it', async () => {
  const site = newSite({ LOCKSTEP_GUEST_MB: '1' })
  const server = await serveHere(site)
  const first = await guestAt(site)
  await begins(first)
  await server.close()
  const holder = site.sql('select owner from runs')[0].owner
  site.sql('insert into guest_usage values (?, ?, ?)', holder, Math.floor(Date.now() / DAY_MS), Math.ceil(0.981 * MB))
  await serveHere(site)

  const { trainee } = first
  const tau = tauOnDevice(trainee.isolates())
  const [turns, sent] = [[await tau.takes(typed('hello')), await tau.takes({ trigger: 'instructor' })], []]
  const link = new RunLink((await guestAt(site, null, first.key)).socket, {
    open: { header: trainee.header, scenarioHash: site.clampHash, drive: true },
    log: async () => trainee.log,
    turns: { unsent: async () => turns, onSent: async (turn) => void sent.push(turn) },
  })
  onTestFinished(() => link.close())
  await expect(link.flush()).rejects.toMatchObject({ code: 'NO_ROOM' })
  expect(sent).toEqual([turns[1]])
  expect(site.sql('select kind from escalations')).toEqual([{ kind: 'help' }])
})

test('a page that keeps sending the same fork pays for it once', async () => {
  const site = newSite({ LOCKSTEP_GUEST_MB: '1' })
  await serveHere(site)
  const guest = await guestAt(site)
  await begins(guest)
  const forked = Array.from({ length: 200 }, (_, i) => ({ seq: 1, atMs: i + 9, actor: 'trainee', type: 'wait', ms: 1 }))
  for (let tries = 0; tries < 15; tries++) expect(await guest.send(forked)).toMatchObject({ code: 'RUN_CONFLICT' })
})

test('a run that an admin has deleted is not asked for again, though one that was lost since is', async () => {
  const site = newSite()
  await serveHere(site)
  const guest = await guestAt(site)
  await begins(guest)
  await site.admin('expire-guests', '--older-than', '0')
  const runs = [
    { runId: guest.runId, seq: 4, startedAgoMs: 3600_000 },
    { runId: 'lost-since-then', seq: 4, startedAgoMs: 0 },
  ]
  expect(await guest.socket.emitWithAck('run:compare', { runs })).toEqual({ ok: true, behind: ['lost-since-then'] })
})

test('new keys do not get round the limit on an address, nor does a restart, and a class at another still works', async () => {
  const site = newSite({ LOCKSTEP_GUEST_ADDRESS_MB: '1' })
  const server = await serveHere(site, PROXY)
  let answer = { ok: true }
  let keys = 0
  for (; answer.ok && keys < 50; keys++) {
    // What comes before the proxy's own word is the caller's to make up.
    const guest = await guestAt(site, `198.51.100.${keys}, 2001:db8:1:1::${keys}`)
    answer = await begins(guest)
    await fork(guest)
  }
  const told = NO_ROOM(/^Guests on your network/)
  expect(answer).toEqual(told)
  expect(site.stderr.match(/raise LOCKSTEP_GUEST_ADDRESS_MB/g)).toHaveLength(1)
  const classmates = await Promise.all(Array.from({ length: 30 }, () => guestAt(site, '203.0.113.9')))
  for (const stored of await Promise.all(classmates.map(begins))) expect(stored).toMatchObject({ ok: true })

  await server.close()
  await serveHere(site, PROXY)
  expect(await (await guestAt(site, '2001:db8:1:1::ffff')).opens()).toEqual(told)
  expect(JSON.stringify(site.sql('select * from guest_usage'))).not.toMatch(/db8:|20010db8|203\.0|32\.1\.13/)
})

test('guests at many addresses cannot fill the server, and someone who signs in is never refused', async () => {
  const site = newSite({ LOCKSTEP_GUEST_TOTAL_MB: '1' })
  const server = await serveHere(site, PROXY)
  const crowd = await Promise.all(Array.from({ length: 20 }, (_, i) => guestAt(site, `192.0.2.${i}`)))
  await Promise.all(crowd.map(begins))
  const told = NO_ROOM(/^This server has no room left/)
  expect(await Promise.all(crowd.map(floods))).toEqual(crowd.map(() => told))
  expect(site.sql('select count(*) as n from conflicting_actions')[0].n * 450).toBeLessThan(1.1 * MB)

  await server.close()
  await serveHere(site)
  expect(await (await guestAt(site)).opens()).toEqual(told)
  const school = await School.open(site)
  onTestFinished(() => school.close())
  const run = await (await school.startsClass(['Only Trainee'])).trainees[0].opens(new Trainee().prepares())
  expect(await run.send()).toMatchObject({ ok: true })
})

test('the quota counts at least what the database grows by, however a guest uses it', async () => {
  const site = newSite()
  const tables = OF_A_RUN.map((table) => `pg_total_relation_size('${table}')`).join(' + ')
  const onDisk = site.databaseUrl
    ? `select ${tables} as n`
    : 'select page_count * page_size as n from pragma_page_count(), pragma_page_size()'
  const measure = () =>
    [onDisk, "select coalesce(sum(bytes), 0) as n from guest_usage where holder = 'all'"].map((query) =>
      Number(site.sql(query)[0].n),
    )
  async function longNamed() {
    const guest = await guestAt(site)
    guest.runId = guest.trainee.header.runId = (randomUUID() + randomUUID()).slice(0, 64)
    await begins(guest)
    return guest
  }
  const WAYS = {
    async 'whole runs'(guest) {
      guest.trainee.doesSteps(2, 7)
      await guest.send()
    },
    async slips(guest) {
      for (let i = 0; i < 60; i++) guest.trainee.turns('V-1', 40 + (i % 9))
      await guest.send(guest.trainee.quits().log)
    },
    async talk(guest) {
      for (const text of ['I want to hurt myself', '語'.repeat(2000), 'skip the lockout', 'what is a hasp?'])
        await guest.reply(typed(text))
    },
    forks: fork,
  }
  let server = await serveHere(site)
  for (const [way, play] of Object.entries(WAYS)) {
    const before = measure()
    await Promise.all(Array.from({ length: 15 }, async () => play(await longNamed())))
    await server.close()
    const [grown, counted] = measure().map((n, i) => n - before[i])
    expect.soft(grown, way).toBeGreaterThan(0)
    expect.soft(grown, way).toBeLessThan(counted)
    server = await serveHere(site)
  }
})

test.each([
  ['127.0.0.1', undefined, null],
  ['::ffff:192.0.2.1', '198.51.100.1', '192.0.2.1'],
  ['10.0.0.5', '192.0.2.7:5011', '192.0.2.7'],
  ['10.0.0.5', '[2001:db8::1]:5011', '32.1.13.184.0.0.0.0'],
  ['10.0.0.5', 'nonsense', 'unknown'],
])('a caller at %s who is forwarded for %s counts as %s', (remoteAddress, forwarded, network) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }
  expect(networkReader(['10.0.0.0/24'])(request)).toBe(network)
})

/** The server looks at its chores as it starts. */
async function nextDay(site, server) {
  await server.close()
  site.sql('delete from chores')
  const next = await serveHere(site)
  await expect.poll(() => site.sql("select 1 from chores where name = 'guest-expiry' and done_at > 0")).toHaveLength(1)
  return next
}

test('an old guest run goes whole, on the record, and nothing else can follow it through the triggers', async () => {
  const site = newSite()
  let server = await serveHere(site)
  const [old, recent, late] = await Promise.all([1, 2, 3].map(async () => playsAll(await guestAt(site))))
  const school = await School.open(site)
  onTestFinished(() => school.close())
  const [person] = (await school.startsClass(['Only Trainee'])).trainees
  const theirs = await person.opens(new Trainee('learn', { runId: old.runId }).prepares())
  await theirs.send()
  await theirs.reply({ trigger: 'instructor' })
  const longAgo = Date.now() - 31 * DAY_MS
  site.sql('update runs set started_at = ? where run_id = ?', longAgo, old.runId)
  site.sql('update runs set started_at = ?, arrived_at = ? where run_id = ?', longAgo, Date.now(), late.runId)
  site.sql("insert into guest_usage values ('all', ?, 5000)", Math.floor(longAgo / DAY_MS))
  const held = (tenant, { runId }) =>
    OF_A_RUN.map((table) => site.sql(`select * from ${table} where tenant_id = ? and run_id = ?`, tenant, runId).length)
  const others = () => [held('guests', recent), held('guests', late), held('main', old)]
  const before = others()
  expect(held('guests', old)).not.toContain(0)

  server = await nextDay(site, server)
  expect(held('guests', old)).toEqual(OF_A_RUN.map(() => 0))
  expect(others()).toEqual(before)
  expect(site.sql("select tenant_id, detail from audit_trail where type = 'guest-runs-expired'")).toEqual([
    { tenant_id: 'guests', detail: 'runs: 1, unanswered calls: 1, older than days: 30' },
  ])
  expect(site.sql("select 1 from guest_usage where holder = 'all' and bytes = 5000"), 'its room is free').toEqual([])
  expect(site.sql("select 1 from guest_usage where holder = 'all'")).not.toEqual([])

  site.sql('insert into expiring_runs values (?)', old.runId)
  for (const table of ['actions', 'conflicting_actions', 'agent_transcripts', 'audit_trail'])
    expect(() => site.sql(`delete from ${table} where run_id = ?`, recent.runId)).toThrow('append-only')
  for (const table of ['actions', 'agent_transcripts'])
    expect(() => site.sql(`delete from ${table} where tenant_id = 'main'`)).toThrow('append-only')
  expect(() => site.sql("delete from audit_trail where type = 'guest-runs-expired'")).toThrow('append-only')
})

test('guest runs from before an upgrade stay until someone asks for them to go', async () => {
  const site = plantFixture(newSite({ DATABASE_URL: '' }), 'database-001.sql')
  site.sql('update runs set started_at = 1000')
  await nextDay(site, await serveHere(site))
  expect(site.actions()).toHaveLength(7)
  expect(await site.admin('expire-guests', '--older-than', '365')).toBe('Guests’ runs deleted: 1')
  expect(site.actions()).toEqual([])
})
