import { once } from 'node:events'
import { io } from 'socket.io-client'
import { onTestFinished } from 'vitest'
import { operationsFrom } from '../../apps/server/src/operations/settings.ts'
import { startServer } from '../../apps/server/src/serve/server.ts'
import { Guest } from './guest.ts'
import { Site } from './site.ts'

/** A site that is removed after the test. */
export function newSite(env = {}) {
  const site = new Site(env)
  onTestFinished(() => site.remove())
  return site
}

/** Serves a site from the test's own process, which is quicker than the command. What it reports goes in `stderr`. */
export async function serveHere(site, options = {}) {
  const { dataDir, databaseUrl, env } = site
  site.stderr = ''
  const report = (message) => {
    site.stderr += `${message}\n`
  }
  const settings = { dataDir, databaseUrl, operations: operationsFrom(env), report, ...options }
  const server = await startServer({ port: 0, host: '127.0.0.1', ...settings })
  onTestFinished(() => server.close())
  site.url = server.url
  site.foundingLink = async () => (await server.setupLink()) ?? site.admin('new-tenant', '--url', site.url)
  return server
}

/** A guest whose run is not open yet, and whom a proxy says is at `address`. */
export async function guestAt(site, address, key) {
  const guest = Object.assign(new Guest(site), key && { key })
  const socket = io(site.url, {
    auth: { protocolVersion: 1, guestKey: guest.key },
    extraHeaders: address ? { 'x-forwarded-for': address } : {},
    ...{ transports: ['websocket'], forceNew: true, reconnection: false },
  })
  onTestFinished(() => void socket.close())
  await once(socket, 'connect')
  site.clampHash ??= (await (await fetch(`${site.url}/api/catalogue`)).json()).scenarios.find(
    ({ id }) => id === 'clamp-station',
  ).hash
  const open = { header: guest.trainee.header, scenarioHash: site.clampHash, drive: true }
  return Object.assign(guest, { socket, opens: () => socket.emitWithAck('run:open', open) })
}
