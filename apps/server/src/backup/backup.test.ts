import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { buffer } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { gunzipSync, gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { commandOn, plantFixture, rowsOf } from '../../../../tests/support/backups.ts'
import { scratchFolder } from '../../../../tests/support/command.ts'
import { guestAt, newSite, serveHere } from '../../../../tests/support/in-process.ts'
import { HAS_POSTGRES, NEEDS_POSTGRES, Postgres } from '../../../../tests/support/postgres.ts'
import { ownMachine } from '../../../../tests/support/scenario-files.ts'
import { School } from '../../../../tests/support/school.ts'
import { PRIVATE, stockClass, stockSchool } from '../../../../tests/support/secrets.ts'
import { recordOf } from '../../../../tests/support/signed.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { copyDatabase } from '../storage/copy.ts'
import { placeOf } from '../storage/place.ts'
import { writeArchive } from './archive.ts'
import { makeBackup } from './make-backup.ts'
import { restore } from './restore.ts'

const postgres = HAS_POSTGRES ? await new Postgres().start() : null
afterAll(() => postgres?.remove())

const KINDS = ['sqlite', 'postgres']
const scratch = scratchFolder()
let files = 0
const newPath = () => join(scratch, String(files++))
const siteOn = (kind, env) => newSite({ DATABASE_URL: kind === 'postgres' ? postgres.database() : '', ...env })
const placeOfSite = (site) => placeOf(site.dataDir, site.databaseUrl)
const restoreTo = (site, file) => restore(file, site.dataDir, placeOfSite(site))

async function backUp(site) {
  const file = newPath()
  await makeBackup({ dataDir: site.dataDir, place: placeOfSite(site), file })
  return file
}

async function schoolAt(site) {
  const school = await School.open(site)
  onTestFinished(() => school.close())
  return school
}

/** A class of bots, who each send an action or ask for a hint fifty times a second. */
async function underLoad(school, work) {
  const { trainees } = await school.startsClass(['Bot One', 'Bot Two'], 'Bots')
  const runs = await Promise.all(trainees.map((one) => one.opens(new Trainee('practice'))))
  for (let i = 0; i < 2; i++) runs.push(await guestAt(school.site))
  await Promise.all(runs.slice(2).map((guest) => guest.opens()))
  const acknowledged = new Map(runs.map(({ runId }) => [runId, 0]))
  let isOver = false
  async function play(run) {
    for (let move = 1; !isOver && move < 15_000; move++) {
      const { storedSeq } = await run.send(run.trainee.reads(move % 2 ? 'PG-1' : 'PLACARD').log.slice(-1))
      expect(storedSeq).toBe(run.trainee.log.length)
      acknowledged.set(run.runId, storedSeq)
      await setTimeout(20)
      if (move % 50 === 1 && move < 1000) await run.reply({ trigger: 'hint' })
    }
  }
  const playing = Promise.all(runs.map(play))
  await expect.poll(() => Math.min(...acknowledged.values()), { timeout: 30_000 }).toBeGreaterThan(5)
  const before = new Map(acknowledged)
  const result = await work().finally(() => {
    isOver = true
  })
  await playing
  return { result, runs, before }
}

/** Each database keeps these in its own way, or they change with no record changing. */
const NOT_RECORDS = /^(kysely_|socket_io|commit_receipts|chores|guest_usage|site_s|media_pieces)/
const BY_BOTS = ['actions', 'action_bundles', 'agent_transcripts', 'hints']

test.for(KINDS)(
  'a backup of %s, taken under load, restores to the same records on either database',
  { timeout: 180_000 },
  async (kind, { skip }) => {
    if (kind === 'postgres') skip(...NEEDS_POSTGRES)
    const site = siteOn(kind)
    for (const folder of ['scenarios', 'tls']) mkdirSync(join(site.dataDir, folder))
    writeFileSync(join(site.dataDir, 'scenarios/own.yaml'), ownMachine(['bay-4-clamp', 'yard-clamp']))
    writeFileSync(join(site.dataDir, 'tls/authority.key'), 'a key')
    await serveHere(site)
    const school = await schoolAt(site)
    await stockSchool(school)
    const { crew, owner, ids } = await stockClass(school)
    const seenBy = (admin) =>
      Promise.all([recordOf(admin, owner), admin.get(`/api/runs/${ids.runId}`), admin.get('/api/catalogue')])
    const seen = await seenBy(school.admin)
    expect(seen[2].scenarios.map(({ id }) => id)).toEqual(expect.arrayContaining(['bay-4-clamp', 'yard-clamp']))

    const folder = `${newPath()}/`
    const { result, runs, before } = await underLoad(school, () => commandOn(site, 'backup', folder))
    const file = result.stdout.trim()
    expect(result).toMatchObject({ status: 0, stderr: '' })
    expect([readdirSync(folder), statSync(file).mode & 0o777]).toEqual([[basename(file)], 0o600])
    const tables = site.tables().filter((name) => !NOT_RECORDS.test(name))
    const live = rowsOf(site, tables)
    expect((await school.admin.get('/api/admin/backups')).lastAt).toBeGreaterThan(Date.now() - 180_000)

    const copies = []
    for (const to of HAS_POSTGRES ? KINDS : ['sqlite']) {
      const copy = siteOn(to)
      await restoreTo(copy, file)
      const restored = rowsOf(copy, tables)
      copies.push(restored)
      for (const table of tables.filter((name) => !BY_BOTS.includes(name)))
        expect(restored[table], table).toEqual(live[table])
      expect(restored.agent_transcripts.filter((row) => !live.agent_transcripts.includes(row))).toEqual([])
      expect(readFileSync(join(copy.dataDir, 'tls/authority.key'), 'utf8')).toBe('a key')

      // On PostgreSQL, a server with an empty folder must find the whole site.
      const served = to === 'postgres' ? newSite({ DATABASE_URL: copy.databaseUrl }) : copy
      const server = await serveHere(served)
      const there = new School(served)
      expect(await seenBy(Object.assign(there.visitor(), { cookie: school.admin.cookie }))).toEqual(seen)
      const trainee = there.visitor()
      await trainee.post('/api/sign-in/pin', { code: crew.code, pin: owner.card.pin })
      expect(await (await trainee.fetch('GET', `/media/own/${ids.contentId}/${ids.file}`)).text()).toContain(PRIVATE)
      let missed = 0
      for (const { runId, trainee, visitor } of runs) {
        const log = await server.site.tenants.get(visitor ? 'main' : 'guests').actions(runId)
        expect(log.length).toBeGreaterThanOrEqual(before.get(runId))
        expect(log).toEqual(trainee.log.slice(0, log.length))
        missed += trainee.log.length - log.length
      }
      expect(missed, 'actions that were taken while the backup was being written').toBeGreaterThan(0)
      await server.close()
    }
    expect(copies.at(-1)).toEqual(copies[0])
  },
)

test.for(KINDS)(
  'a restore on %s waits for the server to stop, keeps what it replaces, and names who was erased since',
  async (kind, { skip }) => {
    if (kind === 'postgres') skip(...NEEDS_POSTGRES)
    const site = siteOn(kind)
    const server = await serveHere(site)
    const school = await schoolAt(site)
    const [leaver] = (await school.startsClass(['Early Leaver'])).trainees
    const file = await backUp(site)
    const erasure = `/api/admin/people/${leaver.id}/erasure`
    await school.admin.post(erasure, { stamp: (await school.admin.get(erasure)).stamp })
    await school.startsClass(['Late Joiner'])
    const namesIn = (one) =>
      one.sql("select name from people where name like '% Leaver' or name like '% Joiner'").map(({ name }) => name)

    await expect(restoreTo(site, file)).rejects.toThrow(/is in use, so nothing was restored; stop/)
    if (kind === 'postgres')
      await expect(restoreTo(newSite({ DATABASE_URL: site.databaseUrl }), file)).rejects.toThrow(
        /PostgreSQL .* is in use/,
      )
    await server.close()
    const { status, stdout, stderr } = await commandOn(site, 'restore', file)
    expect({ status, stdout, stderr }).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^Restored the backup of 20/),
      stderr: expect.stringContaining(`Erase them again:\n  ${leaver.id}\n`),
    })
    expect(namesIn(site)).toEqual(['Early Leaver'])

    const aside = /is in (\S+)\. Delete/.exec(stderr)[1]
    const replaced = siteOn('sqlite')
    if (kind === 'sqlite') expect(namesIn({ sql: replaced.sql.bind({ dataDir: aside }) })).toEqual(['Late Joiner'])
    else {
      await restoreTo(
        replaced,
        join(
          aside,
          readdirSync(aside).find((name) => name.endsWith('.tar.gz')),
        ),
      )
      expect(namesIn(replaced)).toEqual(['Late Joiner'])
    }
  },
)

test('a backup that is damaged, cut short, foreign or from a later release is refused, and changes nothing', async () => {
  const site = plantFixture(siteOn('sqlite'), 'database-001.sql')
  writeFileSync(join(site.dataDir, 'secret.key'), 'k'.repeat(64))
  const sound = await backUp(site)
  const bytes = readFileSync(sound)
  const database = join(site.dataDir, 'lockstep.db')
  const label = {
    madeAt: new Date().toISOString(),
    release: '9.0.0',
    schema: '001-runs-and-transcripts',
    from: 'sqlite',
  }
  const written = (content) => {
    const file = newPath()
    writeFileSync(file, content)
    return file
  }
  async function archive(change, entries = { 'lockstep.db': database }) {
    const file = newPath()
    await writeArchive(file, { ...label, ...change }, new Map(Object.entries(entries)))
    return file
  }
  const edited = gunzipSync(bytes)
  edited.write('x', edited.indexOf('k'.repeat(64)))
  const other = pack()
  other.entry({ name: 'notes.txt' }, 'hello')
  other.finalize()

  const REFUSED = [
    [newPath(), /no such file/],
    [written('name,id\n'), /not a Lockstep backup/],
    [written(gzipSync(await buffer(other))), /not a Lockstep backup/],
    ...[0, 200, bytes.length >> 1, bytes.length - 4].map((end) => [written(bytes.subarray(0, end)), /cut short/]),
    [written(Buffer.from(bytes).fill(7, 2000, 2010)), /is damaged/],
    [written(gzipSync(edited)), /checksums do not match/],
    [await archive({ formatVersion: 2 }), /later Lockstep; upgrade/],
    [await archive({ schema: '999-holograms' }), /later Lockstep; upgrade/],
    [await archive({}, {}), /database is damaged/],
    [
      await archive({}, { 'lockstep.db': written(readFileSync(database).fill(9, 8192, 16_384)) }),
      /database is damaged/,
    ],
    [await archive({}, { 'media/../../escaped': database }), /no part of a site/],
  ]
  const state = () => [
    readdirSync(site.dataDir).filter((name) => name !== 'in-use.lock'),
    readFileSync(database).toString('hex'),
  ]
  const before = state()
  for (const [file, why] of REFUSED) await expect.soft(restoreTo(site, file)).rejects.toThrow(why)
  expect(state()).toEqual(before)

  const open = new DatabaseSync(database)
  open.exec('pragma journal_mode = wal; select * from runs')
  await expect(restoreTo(site, sound), 'an earlier release is serving it').rejects.toThrow(/lockstep.db is in use/)
  open.close()
  await expect(makeBackup({ dataDir: site.dataDir, place: placeOfSite(site), file: sound })).rejects.toThrow(
    /there already/,
  )

  writeFileSync(database, 'what a failing disk left')
  await restoreTo(site, sound)
  expect(site.sql('select * from actions')).toHaveLength(7)
})

test('an upgrade begins with a backup of the old data, and does not begin without one', async () => {
  const site = plantFixture(siteOn('sqlite'), 'database-004.sql')
  const tables = site.tables()
  const before = rowsOf(site, tables)
  writeFileSync(join(site.dataDir, 'backups'), '')
  await expect(serveHere(site)).rejects.toThrow(
    /was not upgraded, because its backup failed.*part of its path is a file/,
  )
  expect(rowsOf(site, tables)).toEqual(before)

  const next = plantFixture(siteOn('sqlite'), 'database-004.sql')
  const { status, stderr } = await commandOn(next, 'admin', 'list')
  const [, file] = /backup from before is (\S+before-\d{3}\S+)\n$/.exec(stderr)
  expect([status, next.tables()]).toEqual([0, expect.arrayContaining(['chores'])])
  await restoreTo(next, file)
  expect([next.tables().sort(), rowsOf(next, tables)]).toEqual([tables.toSorted(), before])
})

test('an upgrade that keeps failing does not pile up backups', async () => {
  const site = plantFixture(siteOn('sqlite'), 'database-004.sql')
  site.sql('create table guest_usage (in_the_way text)')
  await expect(serveHere(site)).rejects.toThrow('guest_usage')
  expect(site.stderr).toContain('backup from before is')
  expect(readdirSync(join(site.dataDir, 'backups'))).toEqual([])
})

test('an erasure during a backup holds up no write, and its log is emptied once the backup ends', async () => {
  const site = siteOn('sqlite')
  const { guests } = (await serveHere(site)).site.tenants
  await expect.poll(() => site.sql("select 1 from chores where name = 'guest-expiry' and done_at > 0")).toHaveLength(1)
  const logSize = () => statSync(join(site.dataDir, 'lockstep.db-wal')).size
  const backup = new DatabaseSync(join(site.dataDir, 'lockstep.db'))
  backup.exec('begin; select * from tenants')
  const writes = () => guests.write((rows) => rows.audit({ type: 'guest-runs-expired', detail: '', actorId: null }))
  await writes()
  const emptied = guests.emptyJournal()
  await writes()
  expect(logSize()).toBeGreaterThan(0)
  backup.close()
  await emptied
  await expect.poll(logSize).toBe(0)
})

test('on PostgreSQL too, the backup before an upgrade holds the old data', async ({ skip }) => {
  skip(...NEEDS_POSTGRES)
  const [old, site] = [plantFixture(siteOn('sqlite'), 'database-004.sql'), siteOn('postgres')]
  const tables = old.tables().filter((name) => !NOT_RECORDS.test(name))
  const before = rowsOf(old, tables)
  await copyDatabase(placeOfSite(old), placeOfSite(site))
  await serveHere(site)
  const copy = siteOn('sqlite')
  await restoreTo(copy, /backup from before is (\S+)/.exec(site.stderr)[1])
  expect([copy.tables().includes('chores'), rowsOf(copy, tables)]).toEqual([false, before])
})

test('a site makes one backup a day between its servers, keeps the latest, and shows a failure to its own admin alone', async () => {
  const disk = newPath()
  const folder = join(disk, 'lockstep')
  const site = siteOn(HAS_POSTGRES ? 'postgres' : 'sqlite', { LOCKSTEP_BACKUP_DIR: folder, LOCKSTEP_BACKUP_KEEP: '2' })
  const chore = () => site.sql("select * from chores where name = 'daily-backup' and claimed_at is null")[0]
  const PATIENT = { timeout: 50_000 }
  const first = await serveHere(site)
  await expect
    .poll(chore, PATIENT)
    .toMatchObject({ done_at: null, failure: expect.stringContaining('connect its disk') })
  expect(site.stderr).toContain(`The daily backup failed: Cannot back up to ${folder}`)
  const school = await schoolAt(site)
  expect(await school.admin.get('/api/admin/backups')).toMatchObject({
    lastAt: null,
    daily: { folder, kept: 2 },
    failure: { cause: chore().failure },
  })
  expect(await (await School.open(site, 'Rival Works')).admin.get('/api/admin/backups')).toBeNull()
  await first.close()

  const OTHERS = ['lockstep-backup-2020-01-01T000000Z.tar.gz', 'lockstep-daily-2020-01-02T000000Z.tar.gz']
  mkdirSync(join(folder, '.lockstep-unfinished-x'), { recursive: true })
  utimesSync(join(folder, '.lockstep-unfinished-x'), 0, 0)
  for (const name of [...OTHERS, 'lockstep-daily-2020-01-01T000000Z.tar.gz']) writeFileSync(join(folder, name), '')
  // As if it had been off since yesterday evening, when it died in the middle of one.
  const yesterday = new Date().setHours(0, 0, 0, 0) - 3600_000
  site.sql('update chores set done_at = ?, claimed_at = ?', yesterday, yesterday)
  const made = []
  const log = { info: (line) => made.push(line), isLevelEnabled: () => false }
  const servers = await Promise.all([serveHere(site, { log }), serveHere(site, { log })])
  await expect.poll(chore, PATIENT).toMatchObject({ failure: null })
  expect((await school.admin.get('/api/admin/backups')).lastAt).toBeGreaterThan(yesterday)
  await Promise.all(servers.map((server) => server.close()))
  await (await serveHere(site, { log })).close()
  expect(made).toEqual([expect.stringMatching(/^Backed up to /)])
  expect(readdirSync(folder).sort()).toEqual([...OTHERS, basename(made[0])])
})
