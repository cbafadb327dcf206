import { EventEmitter } from 'node:events'
import { hostname } from 'node:os'
import { settingsForGuests } from '@lockstep/protocol'
import { Accounts } from '../accounts/accounts.ts'
import { invite } from '../accounts/invitations.ts'
import { secretOf } from '../accounts/secret.ts'
import { backUpFirst } from '../backup/before-upgrade.ts'
import { holdToServe } from '../backup/folder-lock.ts'
import { joinPeers } from '../cluster/join.ts'
import { startCoach } from '../coaching/start-coach.ts'
import { loadScenarios, type ScenarioFile } from '../content/assets.ts'
import type { Demo } from '../demo/demo.ts'
import { guestQuota } from '../guests/quota.ts'
import { GuestUsage } from '../guests/usage.ts'
import { NO_LOG } from '../operations/log.ts'
import { addMetrics } from '../operations/metrics-route.ts'
import { addReadiness } from '../operations/readiness.ts'
import { USUAL_OPERATIONS } from '../operations/settings.ts'
import { finishWork } from '../operations/shutdown.ts'
import { Traffic, wrapEvents } from '../operations/traffic.ts'
import { startUpkeep } from '../operations/upkeep.ts'
import { Draft } from '../scenarios/draft.ts'
import { Library } from '../scenarios/library.ts'
import { shelfOf } from '../scenarios/shared-shelf.ts'
import { openDatabase } from '../storage/database.ts'
import { FIRST_TENANT } from '../storage/ids.ts'
import { placeOf } from '../storage/place.ts'
import { Tenants } from '../storage/tenants.ts'
import type { Identity } from '../tls/identity.ts'
import { SpeechServices } from '../voice/speech-services.ts'
import { isEveryAddress, isLoopback, localUrl, roomHosts, roomUrls, urlOf } from './addresses.ts'
import { FEATURES } from './features.ts'
import { addFileRoutes } from './file-routes.ts'
import { addNetwork } from './network.ts'
import type { News } from './news.ts'
import type { ServerOptions } from './options.ts'
import { createRoutes } from './routes.ts'
import { addScenarioRoutes } from './scenario-routes.ts'
import type { Site } from './site.ts'
import { attachSockets } from './sockets.ts'
import { createWebApp, listen } from './web-app.ts'

export type { ServerOptions }

export interface RunningServer {
  /** What it listens on. With HTTPS, the best address that its certificate covers. */
  url: string
  /** Always plain HTTP, which needs no certificate on this computer. */
  localUrl: string
  /** What other devices can open at this moment, the best first. */
  readonly roomUrls: string[]
  /** Whether it listens on every network, and there is none. */
  readonly awaitsNetwork: boolean
  authority: Identity['authority']
  site: Site
  demo: Demo | null
  /** A new one-time link that makes the first admin. Null once there is one. */
  setupLink(): Promise<string | null>
  /** Answers what is under way first. Calling it again waits for the same end. */
  close(): Promise<void>
}

/** The certificate library is loaded only by a server that needs it. */
async function identityFor({ https, host, dataDir, report }: ServerOptions): Promise<Identity | null> {
  if (!https) return null
  const { openIdentity } = await import('../tls/open-identity.ts')
  return openIdentity(https, dataDir, { machine: () => ({ hostname: hostname(), addresses: roomHosts(host) }), report })
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const release = holdToServe(options.dataDir)
  // Or their threads and connections would keep a server that failed to start from ending.
  const opened: { close(): Promise<unknown> }[] = []
  return serveFolder(options, release, opened).catch(async (error: unknown) => {
    for (const one of opened.reverse()) await one.close().catch(() => {})
    release()
    throw error
  })
}

async function serveFolder(
  options: ServerOptions,
  release: () => void,
  opened: { close(): Promise<unknown> }[],
): Promise<RunningServer> {
  const { port, host, dataDir, scenariosDir, publicUrl, proxies, report } = options
  const { databaseUrl: url, operations = USUAL_OPERATIONS, log = NO_LOG } = options
  const identity = await identityFor(options)
  const { scenarios: shipped, problems } = loadScenarios(scenariosDir)
  for (const problem of problems) report(problem)
  const speech = new SpeechServices(options)
  const tau = await startCoach(options)
  opened.push(tau)
  const db = await openDatabase(dataDir, { url, beforeMigrating: backUpFirst(dataDir, report) })
  opened.push(db)
  const tenants = new Tenants(db)
  const keep = (scenario: ScenarioFile): Promise<void> => tenants.guests.keepScenario(scenario)
  const library = new Library(await shelfOf(db, { shipped, dataDir, report }))
  await library.offeredTo(tenants.guests)
  const news: News = new EventEmitter()
  const accounts = new Accounts(db, tenants, news, await secretOf(db, dataDir))
  const traffic = new Traffic(log)
  const stop = new AbortController()
  const guests = new GuestUsage(db, operations.guestMegabytes)
  await guests.load()
  const quota = guestQuota(guests, { proxies, secret: accounts.secret, report })

  const app = await createWebApp(options, identity, traffic)
  const site: Site = {
    routes: createRoutes(app, accounts, report),
    sockets: wrapEvents(attachSockets(app.server, { accounts, tenants, news, report }), traffic.wrap, quota),
    ...{ news, db, tenants, accounts, library, dataDir, speech, report },
    ...{ operations, log, stopping: stop.signal },
    coach: tau.coach,
    async settingsOf(tenant) {
      const settings = await tenant.settings()
      return tenant.isGuests ? settingsForGuests(settings, isLoopback(host) && !publicUrl && !proxies) : settings
    },
  }
  function bound(): number {
    const address = app.server.address()
    return typeof address === 'object' && address ? address.port : port
  }
  function forDevices(): string[] {
    if (publicUrl) return [publicUrl]
    return identity ? identity.hosts().map((one) => urlOf(one, bound(), 'https')) : roomUrls(host, bound())
  }
  const isGiven = Boolean(publicUrl || options.https?.names.length || options.https?.files.length)
  opened.push(site.sockets.peers)
  await joinPeers(site)
  addNetwork(app, site, { identity, publicUrl, givenUrl: () => (isGiven && forDevices()[0]) || null })
  await addFileRoutes(app, site)
  site.routes.get('/api/addresses', 'staff', forDevices)
  site.routes.get('/healthz', 'anyone', ({ reply }) => {
    // The plain page that explains trust asks for this over HTTPS, to learn whether it is still needed.
    reply.header('cross-origin-resource-policy', 'cross-origin')
    return { ok: true }
  })
  addReadiness(site)
  await addMetrics(site, traffic, guests)
  addScenarioRoutes(site, options.draftFile ? new Draft(options.draftFile, keep) : null)
  for (const add of FEATURES) add(site)
  const demo = options.demo ? (await import('../demo/demo.ts')).addDemo(site) : null

  let finishUpkeep: (() => Promise<unknown>) | undefined
  async function shutDown(): Promise<void> {
    stop.abort()
    demo?.stop()
    if (app.server.listening) await finishWork(site, traffic)
    await app.close()
    await Promise.all([finishUpkeep?.(), tau.close(), speech.close(), site.sockets.peers.close()])
    await db.close()
    release()
  }
  let closed: Promise<void> | undefined
  const close = (): Promise<void> => (closed ??= shutDown())
  // From here on, `close` sees to them.
  opened.length = 0
  await listen(app, options).catch(async (error: unknown) => {
    await close()
    throw error
  })
  finishUpkeep = startUpkeep(site, placeOf(dataDir, url), guests)
  void tau.settled.then((level) => level === 'encoder' && report('Tau is now using the encoder.'))
  const [best] = identity?.hosts() ?? []
  const secureUrl = best ? urlOf(best, bound(), 'https') : localUrl(host, bound(), 'https')
  const urls = { url: identity ? secureUrl : urlOf(host, bound()), localUrl: localUrl(host, bound()) }
  const setupLink = async (): Promise<string | null> => {
    if ((await tenants.list()).some(({ id }) => id === FIRST_TENANT)) return null
    return (
      urls.localUrl +
      (await tenants.get(FIRST_TENANT).write((rows) => invite(rows, null, { beside: db.kind === 'postgres' })))
    )
  }
  return {
    ...{ ...urls, site, demo, setupLink, close },
    authority: identity?.authority ?? null,
    get roomUrls() {
      return forDevices()
    },
    get awaitsNetwork() {
      return isEveryAddress(host) && forDevices().length === 0
    },
  }
}
