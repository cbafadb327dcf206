import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { promisify } from 'node:util'
import { unbundle } from '../../apps/server/src/storage/action-log.ts'
import { BUNDLE, NODE_FLAGS, SOURCE, whyStale } from '../../bin/bundle.js'
import { ROOT } from '../../scripts/run.ts'
import { dropDatabase, newDatabase, ON_POSTGRES } from './postgres.ts'
import { queryNow } from './query-now.ts'

/** As `bin/lockstep.js` chooses. The test runners bundle the server before they begin. */
export const MAIN = join(ROOT, whyStale(ROOT) ? SOURCE : BUNDLE)
/** Saves each of the many commands that the tests start from compiling the same TypeScript again. */
const NODE_COMPILE_CACHE = join(ROOT, 'node_modules/.cache/compiled')

/** The developer's own database, models, hub and endpoints play no part in a test unless it names them. */
export function isolatedEnv(more = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(LOCKSTEP_(LLM|STT|TTS)_|DATABASE_URL$)/.test(name),
  )
  const nowhere = { LOCKSTEP_MODELS: join(tmpdir(), 'lockstep-no-models'), HF_ENDPOINT: 'no-hub' }
  return { ...Object.fromEntries(inherited), NODE_COMPILE_CACHE, ...nowhere, ...more }
}

/** A new database if this run of the tests is on PostgreSQL. It lasts as long as the run. */
export const testDatabase = () => (ON_POSTGRES ? newDatabase(process.env.LOCKSTEP_TEST_POSTGRES) : undefined)

/** PostgreSQL puts a row on any page that has room, so its transaction and command come before its place. */
const AS_WRITTEN = ['xmin::text::bigint', 'cmin::text::bigint', 'ctid']
const withoutRowid = (query) =>
  query
    .replace(/order by rowid( desc)?/g, (_, way = '') => `order by ${AS_WRITTEN.map((key) => key + way).join()}`)
    .replace(/\browid\b/g, 'ctid')

const databases = new Map()

/** A command that is given a site's data folder is given its database too. */
export function databaseEnv(args, cwd = '.') {
  const url = args.includes('--data') && databases.get(resolve(cwd, args[args.indexOf('--data') + 1] ?? ''))
  return url ? { DATABASE_URL: url } : {}
}

/**
 * A real `lockstep serve` on loopback, with a data folder of its own. Its database is the run's kind, unless `env` has
 * a `DATABASE_URL`, which is empty for SQLite.
 */
export class Site {
  dataDir = mkdtempSync(join(tmpdir(), 'lockstep-'))
  port = 0
  #ownDatabase

  constructor(env = {}) {
    this.#ownDatabase = 'DATABASE_URL' in env ? undefined : testDatabase()
    this.env = isolatedEnv({ ...(this.#ownDatabase && { DATABASE_URL: this.#ownDatabase }), ...env })
    databases.set(this.dataDir, this.#ownDatabase)
  }

  get databaseUrl() {
    return this.env.DATABASE_URL || undefined
  }

  async start(...flags) {
    const args = [MAIN, 'serve', '--port', String(this.port), '--data', this.dataDir, '--no-download', ...flags]
    this.process = spawn(process.execPath, [...NODE_FLAGS, ...args], {
      env: this.env,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    this.listen()
    const [line] = await Promise.race([once(this.process.stdout, 'data'), once(this.process, 'exit')])
    return this.isAt(line)
  }

  listen() {
    this.stderr = ''
    this.process.stderr.removeAllListeners('data').on('data', (text) => {
      this.stderr += text
    })
  }

  isAt(line) {
    this.url = /https?:\S+/.exec(String(line))?.[0]
    if (!this.url) throw new Error(`The server did not start: ${this.stderr}`)
    this.port = Number(new URL(this.url).port)
    return this
  }

  /** What `lockstep admin …` prints for this site. */
  async admin(...args) {
    const command = [MAIN, 'admin', ...args, '--data', this.dataDir]
    return (await promisify(execFile)(process.execPath, command, { env: this.env })).stdout.trim()
  }

  /** A one-time link that founds a tenant. */
  async foundingLink() {
    if (this.sql("select 1 from tenants where id = 'main'").length > 0)
      return this.admin('new-tenant', '--url', this.url)
    const printed = () => /https?:\S+welcome\S+(?=\n)/.exec(this.stderr)?.[0]
    while (!printed()) await once(this.process.stderr, 'data')
    return printed()
  }

  async kill() {
    if (!this.process || this.process.exitCode !== null || this.process.signalCode !== null) return
    this.process.kill('SIGKILL')
    await once(this.process, 'exit')
  }

  async remove() {
    await this.kill()
    rmSync(this.dataDir, { recursive: true, force: true })
    if (this.#ownDatabase) dropDatabase(this.#ownDatabase)
  }

  /** On PostgreSQL too, `order by rowid` gives the order of rows that were only ever added. */
  sql(query, ...values) {
    if (this.databaseUrl) {
      let place = 0
      return queryNow(this.databaseUrl, withoutRowid(query.replace(/\?/g, () => `$${++place}`)), values)
    }
    const db = new DatabaseSync(join(this.dataDir, 'lockstep.db'), { timeout: 5000 })
    try {
      return db.prepare(query).all(...values)
    } finally {
      db.close()
    }
  }

  actions() {
    const rows = this.sql(`select run_id, seq, action, null as bundle from actions
      union all select run_id, first_seq, null, actions from action_bundles order by run_id, seq`)
    return rows.flatMap(({ seq, action, bundle }) =>
      bundle ? unbundle(seq, bundle).map((one) => one.action) : [JSON.parse(action)],
    )
  }

  /** All of them, or those that have a column. */
  tables(column = '%') {
    const query = this.databaseUrl
      ? `select distinct table_name as name from information_schema.columns
        where table_schema = 'public' and column_name like ?`
      : "select distinct t.name from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table' and c.name like ?"
    return this.sql(query, column).map(({ name }) => name)
  }

  /** The bytes of each file at the top of the data folder, by name, and on PostgreSQL each table's rows too. */
  stored() {
    const files = readdirSync(this.dataDir, { withFileTypes: true }).filter((one) => one.isFile())
    const asText = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString('latin1') : value)
    const textOf = (table) => this.sql(`select * from ${table}`).flatMap(Object.values).map(asText).join()
    return [
      ...files.map(({ name }) => [name, readFileSync(join(this.dataDir, name), 'latin1')]),
      ...(this.databaseUrl ? this.tables() : []).map((table) => [table, textOf(table)]),
    ]
  }

  breakTranscripts(table = 'agent_transcripts') {
    this.sql(
      this.databaseUrl
        ? `create function broken() returns trigger language plpgsql as $$ begin raise 'disk is full'; end $$;
          create trigger broken before insert on ${table} for each row execute function broken()`
        : `create trigger broken before insert on ${table} begin select raise(abort, 'disk is full'); end`,
    )
  }

  mendTranscripts() {
    this.sql(this.databaseUrl ? 'drop function broken cascade' : 'drop trigger broken')
  }

  /** Sets one of every tenant's settings, such as `flags.aiAgent`. */
  setSetting(path, value) {
    const [changed, where] = this.databaseUrl
      ? ['jsonb_set(settings::jsonb, ?, ?)', path.split('.')]
      : ['json_set(settings, ?, json(?))', `$.${path}`]
    this.sql(`update tenants set settings = ${changed}`, where, JSON.stringify(value))
  }

  switchGuidedMediaOff() {
    this.setSetting('flags.aiAgentGuidedMedia', false)
  }
}
