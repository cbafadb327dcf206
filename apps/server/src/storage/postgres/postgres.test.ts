/** @module-tag long */
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { sql } from 'kysely'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { scratchFolder, startCommand } from '../../../../../tests/support/command.ts'
import { freePort, HAS_POSTGRES, NEEDS_POSTGRES, Postgres } from '../../../../../tests/support/postgres.ts'
import { queryNow } from '../../../../../tests/support/query-now.ts'
import { openDatabase } from '../database.ts'
import { visit } from '../place.ts'
import { LATEST_VERSION, migrate } from '../versions.ts'

const dataDir = scratchFolder()
// Or the server would in the end close a connection that was left open.
const postgres = new Postgres({ settings: { authentication_timeout: 600 } })
let [url, one, other] = []

beforeEach((context) => context.skip(...NEEDS_POSTGRES))
beforeAll(async () => {
  if (!HAS_POSTGRES) return
  await postgres.start()
  // A locale that sorts and folds case as people do, unlike SQLite.
  queryNow(postgres.url, "create database english template template0 locale_provider icu icu_locale 'en'")
  url = new URL('english', postgres.url).href
  ;[one, other] = await Promise.all([openDatabase(dataDir, { url }), openDatabase(dataDir, { url })])
})
afterAll(async () => {
  await Promise.all([one?.close(), other?.close()])
  await postgres.remove()
})

/** The audit trail has no key, so nothing but the code under test keeps a row from being doubled. */
const note = (db, type, detail = '') =>
  db
    .insertInto('audit_trail')
    .values({ tenant_id: 'guests', type, detail, created_at: 2 ** 53 - 1 })
    .execute()
const noted = (db, type) => db.selectFrom('audit_trail').where('type', '=', type)
const details = async (db, type) =>
  (await noted(db, type).select('detail').orderBy('detail').execute()).map(({ detail }) => detail)

/** A write that has begun, and stays open until it is let go. */
async function holds(db, scope) {
  const [begun, gate] = [Promise.withResolvers(), Promise.withResolvers()]
  const done = db.write(() => {
    begun.resolve()
    return gate.promise
  }, scope)
  await begun.promise
  return () => Promise.all([gate.resolve(), done])
}
const waiters = () => queryNow(url, "select 1 from pg_locks where locktype = 'advisory' and not granted").length

test('text, numbers, order and matching come out as they do on SQLite', async () => {
  const sqlite = await openDatabase(dataDir)
  onTestFinished(() => sqlite.close())
  const texts = ['a\0b', '\x010', '\x01\0\x011', 'half \ud83d', 'Zed', 'éa', 'ÉA', 'apple', 'back\\slash', '🔒', '']
  async function answers({ read, write }) {
    await write((db) => Promise.all(texts.map((text) => note(db, 'text', text))))
    const count = async (...where) =>
      (
        await noted(read, 'text')
          .where(...where)
          .selectAll()
          .execute()
      ).length
    return {
      sorted: await details(read, 'text'),
      matches: await Promise.all([
        ...[count('detail', '=', 'a\0b'), count('detail', 'like', 'zED'), count('detail', 'like', 'É%')],
        ...[count('detail', 'like', '%k\\s%'), count('detail', 'in', []), count('detail', 'not in', [])],
      ]),
      figures: await noted(read, 'text')
        .select((eb) => [eb.fn.max('created_at').as('max'), eb(eb.fn.countAll(), '>', 1).as('many')])
        .select(({ fn }) => [fn.sum(fn('length', ['type'])).as('sum'), fn.avg(fn('length', ['type'])).as('avg')])
        .execute(),
    }
  }
  const found = await answers(one)
  expect(found).toEqual(await answers(sqlite))
  expect(found.sorted).toEqual(expect.arrayContaining(texts.map((text) => text.toWellFormed())))
  expect(found).toMatchObject({
    matches: [1, 1, 1, 1, 0, 11],
    figures: [{ max: 2 ** 53 - 1, many: 1, sum: 44, avg: 4 }],
  })
})

test('a table that is append-only cannot be truncated either', () => {
  for (const table of ['audit_trail', 'actions', 'agent_transcripts', 'record_entries', 'runs cascade'])
    expect(() => queryNow(url, `truncate ${table}`), table).toThrow(/append-only/)
})

describe('two servers', () => {
  test.for([
    ['no scope', [{}, {}]],
    ['one run', [{ run: 'a' }, { run: 'a' }]],
    ['a run and no scope', [{ run: 'a' }, {}]],
  ])('never take the same next number, writing with %s', async ([type, scopes]) => {
    const next = async (db) => note(db, type, String((await details(db, type)).length).padStart(2, '0'))
    const servers = [one, other].map(async ({ write }, i) => {
      for (let n = 0; n < 15; n++) await write(next, scopes[i])
    })
    await Promise.all(servers)
    expect((await details(one.read, type)).map(Number)).toEqual([...Array(30).keys()])
  })

  test('wait for each other over one run, and not over two', async () => {
    const letGo = await holds(one, { run: 'a' })
    await other.write((db) => note(db, 'apart', 'b'), { run: 'b' })
    const same = other.write((db) => note(db, 'apart', 'a'), { run: 'a' })
    await expect.poll(waiters, { timeout: 4000 }).toBe(1)
    expect(await details(other.read, 'apart')).toEqual(['b'])
    await Promise.all([letGo(), same])
    expect(await details(one.read, 'apart')).toEqual(['a', 'b'])
  })

  test('that start at once on old data migrate it once, and not at all if the backup fails', async () => {
    const url = postgres.database()
    await visit({ url }, ({ write }) => write((db) => migrate(db, '002-escalations-and-audit')))
    const fails = () => Promise.reject(new Error('no room'))
    await expect(openDatabase(dataDir, { url, beforeMigrating: fails })).rejects.toThrow('no room')
    const heard = []
    const open = () => openDatabase(dataDir, { url, beforeMigrating: async ({ from, to }) => heard.push([from, to]) })
    for (const db of await Promise.all([open(), open(), open()])) await db.close()
    expect(heard).toEqual([['002-escalations-and-audit', LATEST_VERSION]])
  })
})

describe('a write', () => {
  test('that fails takes none of its neighbours with it, and one that hides its failure is not called saved', async () => {
    const bad = (db) => sql`select 1 / 0`.execute(db)
    const hides = (db) => note(db, 'mixed', 'lost').then(() => bad(db).catch(() => {}))
    const works = [(db) => note(db, 'mixed', 'first'), bad, (db) => note(db, 'mixed', 'second'), hides]
    const results = await Promise.allSettled(works.map((work) => one.write(work)))
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'rejected'])
    expect(await details(one.read, 'mixed')).toEqual(['first', 'second'])
  })

  test.for(['commit', 'answer'])('is saved once when the network drops its %s', async (dropped) => {
    let cuts = 1
    const proxy = createServer((near) => {
      const far = connect(postgres.port, '127.0.0.1')
      const cut = () => [near, far].map((socket) => socket.destroy())
      let isCommitting = false
      for (const socket of [near, far]) socket.on('error', cut).on('close', cut)
      near.on('data', (bytes) => {
        isCommitting = bytes.includes('; commit\0') && cuts-- > 0
        return isCommitting && dropped === 'commit' ? cut() : far.write(bytes)
      })
      far.on('data', (bytes) => (isCommitting ? cut() : near.write(bytes)))
    }).listen(0, '127.0.0.1')
    await once(proxy, 'listening')
    const db = await openDatabase(dataDir, { url: url.replace(`:${postgres.port}`, `:${proxy.address().port}`) })
    onTestFinished(() => db.close().then(() => proxy.close()))
    await Promise.all(['a', 'b'].map((detail) => db.write((to) => note(to, dropped, detail))))
    expect([cuts < 1, await details(one.read, dropped)]).toEqual([true, ['a', 'b']])
  })

  test('is saved once if the database crashes in the middle of it, and closing waits for it', async () => {
    const db = await openDatabase(dataDir, { url })
    let crash = null
    const saved = db.write(async (to) => {
      await note(to, 'crash', 'a')
      crash ??= postgres.restart({ crash: true })
      await crash
      await note(to, 'crash', 'b')
    })
    await db.close()
    expect(await details(other.read, 'crash')).toEqual(['a', 'b'])
    await saved
  })
})

test('a database that is locked, absent or unfit is refused in words that hold no password', async () => {
  const closed = `127.0.0.1:${await freePort()}`
  const opening = (address) => openDatabase(dataDir, { url: address.replace('lockstep@', 'lockstep:hush@') })
  const later = postgres.database()
  queryNow(later, "create table kysely_migration as select '999-later' as name")
  queryNow(url, "create database latin template template0 encoding 'LATIN1'")
  const letGo = await holds(other)
  const tries = {
    'database is locked': one.write((db) => note(db, 'locked')),
    'ECONNREFUSED.*check DATABASE_URL': opening(`postgres://lockstep@${closed}/site?password=hush`),
    '"none" does not exist': opening(new URL('none', url).href),
    'must be UTF8': opening(new URL('latin', url).href),
    'written by a later Lockstep': opening(later),
    'must look like postgres://': opening('mysql://lockstep@127.0.0.1/site'),
    'in the password': opening(`postgres://${closed}?hush@127.0.0.1/site`),
    'percent-encoded': opening(`postgres://${closed}/hush@127.0.0.1/site`),
  }
  const messages = await Promise.all(Object.values(tries).map((tried) => tried.catch(({ message }) => message)))
  await letGo()
  expect(messages).toEqual(Object.keys(tries).map((words) => expect.stringMatching(words)))
  expect(messages.join()).not.toContain('hush')
  await one.write((db) => note(db, 'locked', 'free again'))
  expect(await details(one.read, 'locked')).toEqual(['free again'])
})

test('a password that is missing or wrong is said at once, and leaves no connection behind', async () => {
  const rules = join(postgres.folder, 'pg_hba.conf')
  writeFileSync(rules, `host all keeper 127.0.0.1/32 scram-sha-256\n${readFileSync(rules)}`)
  queryNow(url, "create role keeper login password 'a/b'")
  queryNow(url, 'create database kept owner keeper')
  await postgres.restart()
  const address = (password) => `postgres://keeper${password}@127.0.0.1:${postgres.port}/kept`
  const { ended, child } = startCommand(['admin', 'list', '--data', dataDir], { env: { DATABASE_URL: address('') } })
  onTestFinished(() => child.kill())
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('it asks for a password') })
  await expect(openDatabase(dataDir, { url: address(':wrong') })).rejects.toThrow('password authentication failed')
  await (await openDatabase(dataDir, { url: address(':a%2Fb') })).close()
})
