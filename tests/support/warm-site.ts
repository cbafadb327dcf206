import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { NODE_FLAGS } from '../../bin/bundle.js'
import { Site } from './site.ts'

const CLOSE_WITHIN_MS = 3000

/** The host that the last site left, and the environment that it has. */
let spare = null

const isAlive = (child) => child?.exitCode === null && child.signalCode === null
const hold = (child, how) => [child, child.channel, child.stderr].map((one) => one?.[how]())

function takeHost(env) {
  const { host, env: had } = spare ?? {}
  spare = null
  if (isAlive(host) && had === JSON.stringify(env)) return host
  host?.kill('SIGKILL')
  const stdio = ['ignore', 'ignore', 'pipe', 'ipc']
  return fork(join(import.meta.dirname, 'warm-host.ts'), { env, execArgv: NODE_FLAGS, stdio })
}

/**
 * The same server with a new data folder, in a process that is handed on to the next test. Starting one is otherwise
 * a sixth of what the tests cost. Killing it is as real as ever, and with flags it is the command itself.
 */
export class WarmSite extends Site {
  #hostEnv = null

  async start(...flags) {
    this.#hostEnv = null
    if (flags.length > 0) return super.start(...flags)
    const { DATABASE_URL: _, ...env } = this.env
    this.process = takeHost(env)
    hold(this.process, 'ref')
    this.listen()
    const { port, dataDir, databaseUrl } = this
    this.process.send({ port, dataDir, databaseUrl, modelsDir: env.LOCKSTEP_MODELS })
    const [url] = await Promise.race([once(this.process, 'message'), once(this.process, 'exit')])
    this.#hostEnv = JSON.stringify(env)
    return this.isAt(url)
  }

  async remove() {
    const host = this.process
    if (this.#hostEnv && isAlive(host)) {
      host.send('close', () => {})
      const closed = once(host, 'message', { signal: AbortSignal.timeout(CLOSE_WITHIN_MS) })
      if (await closed.catch(() => false)) {
        spare?.host.kill('SIGKILL')
        spare = { host, env: this.#hostEnv }
        host.removeAllListeners('exit')
        hold(host, 'unref')
        this.process = null
      }
    }
    await super.remove()
  }
}
