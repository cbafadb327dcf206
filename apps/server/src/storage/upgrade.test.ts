import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { NEW_TENANT } from '@lockstep/protocol'
import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { pairsKiosk } from '../../../../tests/support/devices.ts'
import { Guest, typed } from '../../../../tests/support/guest.ts'
import { PASSWORD, School } from '../../../../tests/support/school.ts'
import { recordOf } from '../../../../tests/support/signed.ts'
import { expectWhole, siteFrom } from '../../../../tests/support/stored-sites.ts'
import { openDatabase } from './database.ts'
import { MIGRATIONS } from './migrations.ts'
import { withFile } from './snapshot.ts'
import { migrate } from './versions.ts'

test('a database from the first release opens whole, and its conversation carries on', async () => {
  const site = await siteFrom('001')
  const contents = () => ['runs', 'actions', 'agent_transcripts'].map((table) => site.sql(`select * from ${table}`))
  const before = contents()

  await site.start()
  const guest = Object.assign(new Guest(site, 'learn', 'old-run'), {
    key: 'a'.repeat(32),
    scenarioHash: before[0][0].scenario_hash,
  })
  onTestFinished(() => guest.leave())
  const { storedSeq, conversation, tenant } = (await guest.connect()).opened
  expect(contents()).toMatchObject(before)
  expect([storedSeq, tenant.contacts]).toEqual([7, NEW_TENANT.contacts])
  expect(conversation).toMatchObject(
    before[2].map(({ role, content }) => ({ role, content, offers: [], cue: null, authority: 'ask' })),
  )
  expect(conversation[2].mediaReferences).toMatchObject([{ citation: 'Where the hasp goes', topics: [] }])

  expect(await guest.reply({ trigger: 'hint' }, { requestId: 'old-1' })).toEqual(conversation[2])
  expect(await guest.reply({ trigger: 'hint' })).toMatchObject({ directness: 'nudge' })
  await guest.reply(typed('I want to kill myself'))
  expect(guest.rows('escalations')).toMatchObject([{ kind: 'distress', line: 5 }])
})

test('a classroom’s database opens whole: its passwords, cards, exam and record hold, and it can pair a device', async () => {
  const site = await siteFrom('003')
  writeFileSync(join(site.dataDir, 'secret.key'), 'the key of a fixture, which guards nothing')
  const tables = site.tables().filter((name) => !['kysely_migration', 'commit_receipts'].includes(name))
  const contents = () => Object.fromEntries(tables.map((name) => [name, site.sql(`select * from ${name}`)]))
  const before = contents()

  await site.start()
  // Starting adds today's scenarios, after the old one.
  const { scenarios, ...after } = contents()
  expect({ ...after, scenarios: scenarios.slice(0, 1) }).toMatchObject(before)

  const school = new School(site)
  const [admin, trainee] = [school.visitor(), school.visitor()]
  await admin.post('/api/sign-in/password', { email: 'admin@northfieldworks.example', password: PASSWORD })
  await trainee.post('/api/sign-in/card', { token: 'PGN7KK.1.UbeIj9aTnbfhldAQtHX1fw' })
  await trainee.post('/api/sign-in/pin', { code: 'PGN7KK', pin: '01983319' })
  expect(trainee.me).toMatchObject({ person: { name: 'First Trainee', number: '007' }, class: { name: 'Monday crew' } })
  expect(await trainee.get('/api/me/assignments')).toMatchObject([{ kind: 'exam', tasks: [{ status: 'passed' }] }])

  const { runs, entries } = await recordOf(admin, trainee)
  expect(runs).toMatchObject([{ verdict: 'passed', counts: true }])
  expect(entries).toMatchObject([{ kind: 'hands-on', passed: true, signer: { name: 'Site Admin' } }])
  const replay = await admin.get(`/api/runs/${runs[0].runId}`)
  expect([replay.verdict, replay.differs, replay.file.actions.length]).toEqual(['passed', false, 74])
  expect(JSON.stringify(replay.conversation)).toContain('What is a hasp?')
  expect(await admin.get('/api/escalations')).toMatchObject([{ kind: 'help', person: { id: trainee.id } }])

  const kiosk = await pairsKiosk(Object.assign(school, { admin }))
  expect((await kiosk.reports()).verifiers.seats).toMatchObject([{ classId: trainee.me.class.id, seat: 1 }])
})

/** From the fourth on, each version has a fixture, and beside it the answers that its release gave. */
const RECORDED = Object.keys(MIGRATIONS).slice(3)

test.for(RECORDED)(
  'a database at %s gives the verdicts, transcripts and records that it gave then',
  async (version) => {
    const site = await siteFrom(version.slice(0, 3))
    await expectWhole(await site.start(), site.answers)
  },
)

test.for(RECORDED)('migrating SQLite to %s makes the schema that its release made', async (version) => {
  const schema = 'select name, sql from sqlite_master order by name'
  const made = await withFile(':memory:', (db) => migrate(db, version).then(() => sql.raw(schema).execute(db)))
  expect(made.rows).toEqual((await siteFrom(version.slice(0, 3), { DATABASE_URL: '' })).sql(schema))
})

test('servers that start at once on one SQLite file make or migrate it once', async () => {
  const old = await siteFrom('003', { DATABASE_URL: '' })
  const heard = []
  for (const dataDir of [join(old.dataDir, 'new'), old.dataDir]) {
    const open = () => openDatabase(dataDir, { beforeMigrating: async ({ from }) => heard.push(from) })
    for (const db of await Promise.all([open(), open(), open()])) await db.close()
  }
  expect(heard).toEqual(['003-classroom'])
  expect(old.sql('select name from kysely_migration')).toHaveLength(Object.keys(MIGRATIONS).length)
})
