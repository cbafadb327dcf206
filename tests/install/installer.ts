import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { envForInstalls } from '../../bin/npm.js'
import { ROOT } from '../../scripts/run.ts'
import { tauOf } from '../browser/tau-panel.ts'
import { test as base } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'

/** A new terminal's: the system's Node and npm as they are configured, and nothing of this checkout's. */
export function installersEnv() {
  const isOurs = (dir) => dir.includes('node_modules') || dir === dirname(process.execPath)
  const ofThisRun =
    /^(npm_(package|lifecycle|config_loglevel)|LOCKSTEP_|DATABASE_URL$|NODE(_COMPILE_CACHE)?$|INIT_CWD$)/
  const kept = Object.entries(envForInstalls()).filter(([name]) => !ofThisRun.test(name))
  const path = process.env.PATH.split(delimiter).filter((dir) => !isOurs(dir))
  return { ...Object.fromEntries(kept), PATH: path.join(delimiter), npm_config_prefer_offline: 'true' }
}

/** What the command printed. It throws, with the command's own messages, if that fails. */
export async function runs(command, args, options = {}) {
  return (await promisify(execFile)(command, args, { cwd: ROOT, env: installersEnv(), ...options })).stdout.trim()
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  scratch: async ({}, use) => {
    const dir = mkdtempSync(join(tmpdir(), 'lockstep install '))
    chmodSync(dir, 0o777)
    await use(dir)
    rmSync(dir, { recursive: true, force: true })
  },
  /** Starts a server on a free port, and stops it before its folder is removed. */
  serves: async ({ scratch }, use) => {
    const servers = []
    await use(async (command, args, options) => {
      const child = spawn(command, [...args, '--port', '0'], { cwd: scratch, ...options })
      const ended = once(child, 'close')
      const server = { said: '', stop: () => child.kill() && ended }
      servers.push(server)
      child.stderr.on('data', (text) => {
        server.said += text
      })
      const [line] = await Promise.race([once(child.stdout, 'data'), ended])
      server.url = /https?:\S+/.exec(String(line))?.[0]
      if (!server.url) throw new Error(`The server did not start: ${server.said}`)
      return server
    })
    for (const server of servers) await server.stop()
  },
})

/** The main job: a guest misses to the right with the hasp, and the server's coach says so. */
export async function guestGetsHint(player, { url }) {
  const frames = []
  player.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))))
  await player.arrives(url)
  await player.doesSteps(1, 2)
  await player.missesWithHasp()
  await player.saved()
  const tau = tauOf(player)
  const hint = await tau.presses(tau.button('Hint'))
  await expect(hint).toContainText(/\bright\b/)
  // The browser can coach by itself too, which would hide a server that cannot.
  const shown = await hint.textContent()
  const sent = frames.flatMap((frame) => [...frame.matchAll(/"content":"([^"]{20})/g)].map(([, opening]) => opening))
  expect(sent.filter((opening) => shown.includes(opening))).not.toEqual([])
}
