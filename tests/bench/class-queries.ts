import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { sampleAdminOf } from '../support/sample.ts'
import { Site } from '../support/site.ts'
import { row } from './rows.ts'

const RUNS = 10_000
const CALLS = 5
const TARGET_MS = 300
const DAY_MS = 24 * 3_600_000

const OF_RUNS = [
  ...['assignments', 'runs', 'actions', 'action_bundles', 'agent_transcripts', 'trails'],
  ...['slips', 'hints', 'unanswered_questions'],
]
const OF_PEOPLE = ['classes', 'people', 'enrolments', 'record_entries']
const RUN_IDS = ['run_id', 'assignment_id', 'retest_of', 'from_run_id', 'assignments.id']
const PEOPLE_IDS = ['owner', 'person_id', 'class_id', 'people.id', 'classes.id', 'code', 'number']
const DATES = ['created_at', 'started_at', 'ended_at', 'received_at']

/** The worst case for a class's own queries, and the worst for the tenant's. */
const SHAPES = {
  'one class': { tables: OF_RUNS, ids: RUN_IDS },
  'many classes': { tables: [...OF_RUNS, ...OF_PEOPLE], ids: [...RUN_IDS, ...PEOPLE_IDS] },
}

/** Copies the sample class's rows, a day earlier each time, until there are enough runs. Bots really played them. */
function multiply(site, { tables, ids }) {
  const db = new DatabaseSync(join(site.dataDir, 'lockstep.db'))
  const count = () => db.prepare('select count(*) as runs from runs').get().runs
  const copiers = tables.map((table) => {
    const { last } = db.prepare(`select max(rowid) as last from ${table}`).get()
    const values = db
      .prepare(`select name from pragma_table_info('${table}')`)
      .all()
      .map(({ name }) => {
        const isId = (ids.includes(name) || ids.includes(`${table}.${name}`)) && `${table}.${name}` !== 'slips.code'
        return isId
          ? `${name} || '-' || (select n from copy)`
          : DATES.includes(name)
            ? `${name} - (select n from copy) * ${DAY_MS}`
            : name
      })
    const only = table === 'people' ? "and role = 'trainee'" : ''
    return db.prepare(
      `with copy as (select cast(? as integer) as n) insert into ${table} select ${values} from ${table} where rowid <= ${last ?? 0} ${only}`,
    )
  })
  db.exec('begin')
  for (let n = 1; count() < RUNS; n++) for (const copier of copiers) copier.run(n)
  db.exec("update assignments set closed_at = created_at where id like '%-%' and class_id not like '%-%'; commit")
  db.close()
}

async function watch(admin, classId) {
  const answer = await admin.socket().emitWithAck('class:watch', { classId })
  if (!answer.ok) throw new Error(answer.message)
  admin.leave()
  return answer.runs
}

/** Each gives a list, which must not be empty. */
const QUERIES = {
  insight: async (admin, id) => (await admin.get(`/api/classes/${id}/insight`)).findings,
  assignments: (admin, id) => admin.get(`/api/classes/${id}/assignments`),
  'live class': watch,
  records: async (admin, id) => (await admin.get(`/api/classes/${id}/records`)).people,
  'due list': (admin) => admin.get('/api/due'),
}

/** The slowest of a few calls. Each query has a server that has just started, so its first call finds nothing cached. */
async function slowestOn(site, admin, classId) {
  const slowest = {}
  admin.site = site
  for (const [name, query] of Object.entries(QUERIES)) {
    await site.start()
    // The console asks this before anything else.
    await admin.get('/api/me')
    for (let call = 0; call < CALLS; call++) {
      const began = performance.now()
      if ((await query(admin, classId)).length === 0) throw new Error(`The ${name} query gave nothing`)
      slowest[name] = Math.max(slowest[name] ?? 0, performance.now() - began)
    }
    await site.kill()
  }
  return slowest
}

/** The baseline is the same query on the sample class as it comes, with about a hundred runs. */
export async function classQueries() {
  const sample = new Site()
  const sites = [sample]
  try {
    const { admin, classId } = await sampleAdminOf(await sample.start('--demo'))
    await sample.kill()
    const baseline = await slowestOn(sample, admin, classId)
    const rows = []
    for (const [shape, copying] of Object.entries(SHAPES)) {
      const site = new Site()
      sites.push(site)
      cpSync(sample.dataDir, site.dataDir, { recursive: true })
      multiply(site, copying)
      for (const [name, ms] of Object.entries(await slowestOn(site, admin, classId)))
        rows.push(row(`${name}, 10,000 runs in ${shape}: slowest ms`, ms, baseline[name], TARGET_MS, { under: true }))
    }
    return rows
  } finally {
    for (const site of sites) await site.remove()
  }
}
