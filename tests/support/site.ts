import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { promisify } from 'node:util'
import { unbundle } from '../../apps/server/src/storage/action-log.ts'
import { BUNDLE, SOURCE, whyStale } from '../../bin/bundle.js'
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
  }

  get databaseUrl() {
    return this.env.DATABASE_URL || undefined
  }

  async start(...flags) {
    const args = [MAIN, 'serve', '--port', String(this.port), '--data', this.dataDir, '--no-download', ...flags]
    this.process = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'pipe'] })
    this.stderr = ''
    this.process.stderr.on('data', (text) => {
      this.stderr += text
    })
    const [line] = await Promise.race([once(this.process.stdout, 'data'), once(this.process, 'exit')])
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

  /** On PostgreSQL, `rowid` is where a row lies, which gives the order of rows that were only ever added. */
  sql(query, ...values) {
    if (this.databaseUrl) {
      let place = 0
      return queryNow(this.databaseUrl, query.replace(/\?/g, () => `$${++place}`).replace(/\browid\b/g, 'ctid'), values)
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

  tables() {
    const query = this.databaseUrl
      ? "select tablename as name from pg_tables where schemaname = 'public'"
      : "select name from sqlite_master where type = 'table'"
    return this.sql(query).map(({ name }) => name)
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
