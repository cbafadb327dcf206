import { execFile, spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as after } from 'node:timers/promises'
import { promisify } from 'node:util'
import pg from 'pg'

export const CAN_FILL_DISK = spawnSync('prlimit', ['--version']).status === 0

/** While it lasts, the kernel refuses each write of the process to any file. */
const limitFiles = (pid, bytes, user) => promisify(execFile)('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`], user)

/** Each way of breaking the database gives back the way to mend it. */
export function sqliteOf(site) {
  return {
    async lock() {
      const db = new DatabaseSync(join(site.dataDir, 'lockstep.db'), { timeout: 30_000 })
      db.exec('begin immediate')
      return () => db.close()
    },
    async fillDisk() {
      const from = site.stderr.length
      await limitFiles(site.process.pid, 0)
      return {
        hasFailed: () => /disk I\/O error|disk is full/.test(site.stderr.slice(from)),
        mend: () => limitFiles(site.process.pid, 'unlimited'),
      }
    },
  }
}

export function postgresOf(site, postgres) {
  /** It may still be recovering from the last fault. */
  async function connect() {
    for (let tries = 1; ; tries++) {
      const client = new pg.Client(site.databaseUrl).on('error', () => {})
      try {
        await client.connect()
        return client
      } catch (error) {
        if (tries === 600) throw error
        await after(100)
      }
    }
  }
  return {
    stop: (how) => postgres.stop(how),
    start: () => postgres.start(),
    async lock() {
      const client = await connect()
      await client.query('begin; lock table actions in exclusive mode')
      return () => client.end()
    },
    /** With no room for its log, PostgreSQL stops every connection and recovers, as on a disk that is really full. */
    async fillDisk() {
      const client = await connect()
      const { rows } = await client.query('select pid from pg_stat_activity where pid != pg_backend_pid()')
      await client.end()
      const { uid, gid } = statSync(postgres.folder)
      const limitAll = (bytes) => Promise.allSettled(rows.map(({ pid }) => limitFiles(pid, bytes, { uid, gid })))
      let log = ''
      const note = (text) => {
        log += text
      }
      postgres.process.stderr.on('data', note)
      await limitAll(0)
      return {
        hasFailed: () => log.includes('File too large'),
        async mend() {
          postgres.process.stderr.off('data', note)
          // After a panic those processes are gone, and their ids are not to be used.
          if (!log.includes('PANIC')) await limitAll('unlimited')
          await (await connect()).end()
        },
      }
    },
  }
}
