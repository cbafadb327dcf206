/** @module-tag long */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { lockstep } from '../../../../tests/support/command.ts'
import { HAS_POSTGRES, NEEDS_POSTGRES, Postgres } from '../../../../tests/support/postgres.ts'
import { queryNow } from '../../../../tests/support/query-now.ts'
import { Site } from '../../../../tests/support/site.ts'
import { expectWhole, siteFrom } from '../../../../tests/support/stored-sites.ts'
import { copyDatabase } from './copy.ts'
import { openDatabase } from './database.ts'
import { moveToPostgres } from './moving.ts'

const postgres = new Postgres()
beforeEach((context) => context.skip(...NEEDS_POSTGRES))
beforeAll(() => HAS_POSTGRES && postgres.start())
afterAll(() => postgres.remove())

const onSqlite = () => siteFrom('004', { DATABASE_URL: '' })
const tablesIn = (url) => queryNow(url, "select tablename from pg_tables where schemaname = 'public'")
const nothingMore = async () => {}

test('a site moves whole, and is then served from any folder, and never again from the old file', async () => {
  const old = await onSqlite()
  const { dataDir } = old
  const url = postgres.database()
  await expect(openDatabase(dataDir, { url })).rejects.toThrow(/empty database.*lockstep move-to-postgres/)
  const before = readFileSync(join(dataDir, 'lockstep.db'))

  const moved = await lockstep(['move-to-postgres', '--data', dataDir], { env: { DATABASE_URL: url } })
  expect(moved).toMatchObject({ status: 0, stdout: expect.stringMatching(/^runs\t5$/m) })
  expect(readFileSync(join(dataDir, 'lockstep.db')).equals(before)).toBe(true)
  await expect(openDatabase(dataDir)).rejects.toThrow(/has moved to PostgreSQL at 127.*set DATABASE_URL/)
  await expect(moveToPostgres(dataDir, postgres.database(), nothingMore)).rejects.toThrow(/has moved/)

  const site = new Site({ DATABASE_URL: url, LOCKSTEP_GUEST_DAYS: '0' })
  onTestFinished(() => site.remove())
  await expectWhole(await site.start(), old.answers)
  expect(existsSync(join(site.dataDir, 'lockstep.db'))).toBe(false)
})

test('a move that is refused or fails leaves both databases as they were', async () => {
  const site = await onSqlite()
  const { dataDir } = site
  const url = postgres.database()
  const move = (share = nothingMore) => moveToPostgres(dataDir, url, share)

  const served = await openDatabase(dataDir)
  await expect(move()).rejects.toThrow(/is in use; stop the server/)
  await served.close()
  queryNow(url, 'create table payroll (id int)')
  await expect(move()).rejects.toThrow(/is not empty/)
  queryNow(url, 'drop table payroll')
  await expect(move(() => Promise.reject(new Error('disk is full')))).rejects.toThrow(/Cannot copy.*disk is full/)
  // SQLite keeps whatever it is given. PostgreSQL would take these bytes, and give back text.
  site.sql("update notes set text = x'41'")
  await expect(move()).rejects.toThrow(/table notes: it did not read back/)
  await expect(openDatabase(join(dataDir, 'none'), { url, mustExist: true })).rejects.toThrow(/holds no Lockstep data/)

  expect(tablesIn(url)).toEqual([])
  await (await openDatabase(dataDir)).close()
})

test('a copy to PostgreSQL and back keeps every row in its order, and replaces only Lockstep’s tables', async () => {
  const [site, back] = [await onSqlite(), new Site({ DATABASE_URL: '' })]
  onTestFinished(() => back.remove())
  site.sql(`with recursive n(i) as (values (1) union all select i + 1 from n where i < 1200)
    insert into audit_trail (tenant_id, type, detail, created_at) select 'main', 'many', i || char(0, 1), 1 from n`)
  const [from, to] = [site, back].map(({ dataDir }) => ({ file: join(dataDir, 'lockstep.db') }))
  const url = postgres.database()
  await (await openDatabase(back.dataDir, { url })).close()
  queryNow(url, 'create table payroll as select 1 as id')

  await copyDatabase(from, { url }, { replace: true })
  expect(await copyDatabase({ url }, to)).toMatchObject({ version: '004-devices-and-late-runs', rows: { runs: 5 } })
  const contents = (one) =>
    one
      .tables()
      .map((table) => [table, table !== 'kysely_migration' && one.sql(`select * from ${table} order by rowid`)])
  expect(contents(back)).toEqual(contents(site))
  expect(queryNow(url, 'select id from payroll')).toEqual([{ id: 1 }])
})
