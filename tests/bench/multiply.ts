import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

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
export const SHAPES = {
  'one class': { tables: OF_RUNS, ids: RUN_IDS },
  'many classes': { tables: [...OF_RUNS, ...OF_PEOPLE], ids: [...RUN_IDS, ...PEOPLE_IDS] },
}

/** Copies a site's rows, a day earlier each time, until there are enough runs. Bots really played them. */
export function multiply(site, { tables, ids }, runs) {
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
  for (let n = 1; count() < runs; n++) for (const copier of copiers) copier.run(n)
  db.exec("update assignments set closed_at = created_at where id like '%-%' and class_id not like '%-%'; commit")
  db.close()
}
