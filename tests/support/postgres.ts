import { execFile, execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { queryNow } from './query-now.ts'

/** Debian keeps the server's programs off the path, in a folder for each version. */
function findPrograms() {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : []
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((one) => join(debian, one, 'bin'))]
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))))
}

const PROGRAMS = findPrograms()

/** For `context.skip(...NEEDS_POSTGRES)`. */
export const NEEDS_POSTGRES = [!PROGRAMS, 'PostgreSQL is not installed.']
export const HAS_POSTGRES = Boolean(PROGRAMS)
/** Whether every site of this run of the tests is on PostgreSQL. */
export const ON_POSTGRES = process.env.LOCKSTEP_TEST_DATABASE === 'postgres'

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {}
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])))
  return { uid, gid }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await promisify(server.close.bind(server))()
  return port
}

/** A new database beside the one at `url`, which is empty unless it is copied from a `template`. */
export function newDatabase(url, template = 'template0') {
  const name = `site_${randomUUID().replaceAll('-', '')}`
  queryNow(url, `create database ${name} template ${template}`)
  return new URL(name, url).href
}

export function dropDatabase(url) {
  queryNow(new URL('postgres', url).href, `drop database if exists ${new URL(url).pathname.slice(1)} with (force)`)
}

/** A throwaway PostgreSQL on loopback. With `fsync`, it commits as a real one does. */
export class Postgres {
  #user = unprivileged()

  constructor({ fsync = false, settings = {} } = {}) {
    const quick = { fsync: 'off', full_page_writes: 'off' }
    const small = { shared_buffers: '32MB', max_connections: 200, unix_socket_directories: '' }
    this.settings = { ...small, ...(!fsync && quick), ...settings, listen_addresses: '127.0.0.1' }
  }

  /** The address of the database that every cluster has. */
  get url() {
    return `postgres://lockstep@127.0.0.1:${this.port}/postgres`
  }

  async #create() {
    this.folder = mkdtempSync(join(tmpdir(), 'lockstep-postgres-'))
    if (this.#user.uid) chownSync(this.folder, this.#user.uid, this.#user.gid)
    const flags = ['--no-sync', '--auth=trust', '--username=lockstep', '--encoding=UTF8', '--locale=C', this.folder]
    await promisify(execFile)(join(PROGRAMS, 'initdb'), flags, { ...this.#user, cwd: this.folder })
    this.port = await freePort()
  }

  /** After a `stop`, it comes back on the same port with the same data. */
  async start() {
    if (!this.folder) await this.#create()
    const settings = Object.entries({ ...this.settings, port: this.port }).map(([name, value]) => `--${name}=${value}`)
    const options = { ...this.#user, cwd: this.folder, stdio: ['ignore', 'ignore', 'pipe'] }
    const server = spawn(join(PROGRAMS, 'postgres'), ['-D', this.folder, ...settings], options)
    this.process = server
    const quit = () => server.kill('SIGQUIT')
    process.once('exit', quit)
    server.once('exit', () => process.off('exit', quit))
    let log = ''
    await new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error(`PostgreSQL did not start: ${log}`)))
      server.stderr.on('data', (text) => {
        log = (log + text).slice(-4000)
        if (log.includes('ready to accept connections')) resolve()
      })
    })
    return this
  }

  /** With `crash`, it writes nothing more, and must recover from its log. */
  async stop({ crash = false } = {}) {
    if (!this.process || this.process.exitCode !== null || this.process.signalCode !== null) return
    this.process.kill(crash ? 'SIGQUIT' : 'SIGINT')
    await once(this.process, 'exit')
  }

  async restart(how) {
    await this.stop(how)
    return this.start()
  }

  /** The address of a new, empty database. */
  database() {
    return newDatabase(this.url)
  }

  async remove() {
    await this.stop({ crash: true })
    if (this.folder) rmSync(this.folder, { recursive: true, force: true })
  }
}
