import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { testDatabase } from '../../../../tests/support/site.ts'
import { clamp, Trainee } from '../../../../tests/support/trainee.ts'
import { openDatabase } from './database.ts'
import { actionRows } from './tenant-store.ts'
import { Tenants } from './tenants.ts'

const HASH = 'a'.repeat(64)
const dataDir = mkdtempSync(join(tmpdir(), 'lockstep-'))
const db = await openDatabase(dataDir, { url: testDatabase() })
const tenants = new Tenants(db)
const store = tenants.get('works')
await store.keepScenario({ hash: HASH, scenario: clamp })
const { log, header } = new Trainee('practice').doesSteps(1, 2)

afterAll(async () => {
  await db.close()
  rmSync(dataDir, { recursive: true, force: true })
})

let started = 0
async function startRun() {
  const runId = `run-${++started}`
  await store.addRun({ header: { ...header, runId }, owner: 'someone', scenarioHash: HASH, classId: null }, clamp.id)
  return runId
}
const add = (rows, runId, seq) => rows.insert('actions', actionRows(runId, [log[seq - 1]]))
const stored = async (runId) => (await store.actions(runId)).map(({ seq }) => seq)
const lastIn = async (rows, runId) =>
  (await rows.select('actions').select('seq').where('run_id', '=', runId).execute()).length

test('of writes that share a commit, each that fails is refused whole, and the rest are stored once', async () => {
  const runs = await Promise.all(Array.from({ length: 12 }, startRun))
  const outcomes = await Promise.allSettled(
    runs.map((runId, i) =>
      store.writeToRun(runId, async (rows) => {
        await add(rows, runId, 1)
        if (i % 2 === 0) await lastIn(rows, runId)
        if (i === 7) throw new Error('it changed its mind')
        await add(rows, runId, i === 3 || i === 4 ? 1 : 2)
      }),
    ),
  )
  const fails = (i) => [3, 4, 7].includes(i)
  expect(outcomes.map(({ status }) => status)).toEqual(runs.map((_, i) => (fails(i) ? 'rejected' : 'fulfilled')))
  expect(outcomes[3].reason.message).toMatch(/unique/i)
  expect(await Promise.all(runs.map(stored))).toEqual(runs.map((_, i) => (fails(i) ? [] : [1, 2])))
})

test('writes to one run, and those that name none, each see all that came before them', async () => {
  const [runId, other] = await Promise.all([startRun(), startRun()])
  const next = (id) => async (rows) => add(rows, id, (await lastIn(rows, id)) + 1)
  await Promise.all([
    store.writeToRun(runId, next(runId)),
    store.writeToRun(other, next(other)),
    store.writeToRun(runId, next(runId)),
    store.write(next(runId)),
    store.writeToRun(runId, next(runId)),
  ])
  expect([await stored(runId), await stored(other)]).toEqual([[1, 2, 3, 4], [1]])
})

test('what a failed write goes on to send is not stored', async () => {
  const runId = await startRun()
  const rolledBack = Promise.withResolvers()
  let straggler = null
  const failed = store.write((rows) => {
    straggler = rolledBack.promise.then(() => add(rows, runId, 2))
    return Promise.all([add(rows, runId, 1), add(rows, runId, 1), add(rows, runId, 3), straggler])
  })
  await expect(failed).rejects.toThrow(/unique/i)
  rolledBack.resolve()
  await expect(straggler).rejects.toThrow()
  expect(await stored(runId)).toEqual([])
})

test('a read does not wait for an open write, and sees it only once it is committed', async () => {
  const runId = await startRun()
  const [inside, release] = [Promise.withResolvers(), Promise.withResolvers()]
  const written = store.write(async (rows) => {
    await add(rows, runId, 1)
    inside.resolve()
    await release.promise
  })
  await inside.promise
  expect(await stored(runId)).toEqual([])
  release.resolve()
  await written
  expect(await stored(runId)).toEqual([1])
})

test('a query that was built for one tenant gives another none of its rows', async () => {
  const runId = await startRun()
  await store.writeToRun(runId, (rows) => add(rows, runId, 1))
  const ask = (one) => Promise.all([one.scenario(HASH), one.run(runId), one.actions(runId)])
  expect(await ask(store)).toMatchObject([{ id: clamp.id }, { owner: 'someone' }, [log[0]]])
  expect(await ask(tenants.get('rival'))).toEqual([undefined, undefined, []])
  expect(await store.scenario(HASH)).toBe(await store.scenario(HASH))
})

test('a guest’s run keeps 1,000 conflicting actions at most', async () => {
  const { guests } = tenants
  await guests.keepScenario({ hash: HASH, scenario: clamp })
  await guests.addRun({ header, owner: 'guest', scenarioHash: HASH, classId: null }, clamp.id)
  for (let atMs = 0; atMs < 3; atMs++)
    await guests.keepConflicting(
      header.runId,
      Array.from({ length: 400 }, (_, i) => ({ ...log[0], seq: i + 1, atMs })),
    )
  expect(await guests.read.select('conflicting_actions').select('seq').execute()).toHaveLength(1000)
})
