import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import helmet from '@fastify/helmet'
import files from '@fastify/static'
import { mediaOfTenant } from '@lockstep/coach'
import {
  type Catalogue,
  companionsOf,
  forBrowser,
  listingOf,
  PROTOCOL_VERSION,
  settingsForGuests,
} from '@lockstep/protocol'
import Fastify from 'fastify'
import { startCoach } from '../coaching/start-coach.ts'
import { ASSETS_DIR, loadScenarios, type ScenarioFile } from '../content/assets.ts'
import { causeOf, UserError } from '../content/documents.ts'
import { Draft } from '../scenarios/draft.ts'
import { ScenarioShelf } from '../scenarios/shelf.ts'
import { openDatabase } from '../storage/database.ts'
import { GUEST_TENANT } from '../storage/migrations.ts'
import { TenantStore } from '../storage/tenant-store.ts'
import { addScenarioRoutes } from './scenario-routes.ts'
import { attachSockets } from './sockets.ts'

const APP_DIR = fileURLToPath(new URL('../../../sim/dist', import.meta.url))

export interface ServerOptions {
  port: number
  host: string
  dataDir: string
  scenariosDir?: string
  /** A scenario file to preview. It is offered first, sound or not. */
  draftFile?: string
  coachDir?: string
  /** Where the encoder is kept. Without it, Tau stays at the built-in level. */
  modelsDir?: string
  /** Fetch the encoder in the background if it is not there. */
  download?: boolean
  /** Told of anything that whoever runs the server should mend. */
  report: (message: string) => void
}

export interface RunningServer {
  url: string
  close(): Promise<void>
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/i.test(host)
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, dataDir, scenariosDir, report } = options
  const { scenarios: shipped, problems } = loadScenarios(scenariosDir)
  for (const problem of problems) report(problem)
  const tau = await startCoach(options)
  const db = await openDatabase(dataDir).catch(async (error: unknown) => {
    await tau.close()
    throw error
  })
  const guests = new TenantStore(db, GUEST_TENANT)
  await Promise.all(shipped.map((scenario) => guests.keepScenario(scenario)))
  const keep = (scenario: ScenarioFile): Promise<void> => guests.keepScenario(scenario)
  const shelf = new ScenarioShelf({ shipped, dataDir, report, keep })
  const draft = options.draftFile ? new Draft(options.draftFile, keep) : null
  await shelf.scenarios()

  const settings = async () => settingsForGuests(await guests.settings(), isLoopback(host))

  const app = Fastify({ forceCloseConnections: true })
  await app.register(helmet, {
    // A training room often has plain HTTP, where upgraded requests would all fail.
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
    },
    strictTransportSecurity: false,
  })
  const media = mediaOfTenant(tau.coach.content.media, guests.tenantId)
  // Only videos have companions. A shared diagram must not open the poster of another tenant's video of its name.
  const companions = media.flatMap((entry) => (entry.contentType === 'VIDEO' ? Object.values(companionsOf(entry)) : []))
  const approved = new Set([...media.map(({ approvedUrl }) => approvedUrl), ...companions])
  await app.register(files, {
    root: join(ASSETS_DIR, 'media'),
    prefix: '/media/',
    decorateReply: false,
    allowedPath: (path) => approved.has(`/media${path}`),
  })
  if (existsSync(APP_DIR)) await app.register(files, { root: APP_DIR, preCompressed: true })
  else app.get('/', (_, reply) => reply.code(503).send('The app has not been built. Run: npm run build'))
  app.get('/healthz', () => ({ ok: true }))
  app.get('/api/catalogue', async (_, reply): Promise<Catalogue> => {
    reply.header('cache-control', 'no-store')
    const tenant = forBrowser(await settings())
    const drafted = (await draft?.status())?.listing
    const others = (await shelf.scenarios()).map(listingOf).filter(({ id }) => id !== drafted?.id)
    return { protocolVersion: PROTOCOL_VERSION, tenant, scenarios: drafted ? [drafted, ...others] : others }
  })
  addScenarioRoutes(app, guests, draft)
  const io = attachSockets(app.server, { guests, settings, coach: tau.coach, report })

  const close = async (): Promise<void> => {
    // Closing the transport, unlike a disconnect, leaves clients trying to come back.
    io.engine.close()
    await app.close()
    await tau.close()
    await db.close()
  }
  try {
    await app.listen({ port, host })
  } catch (error) {
    await close()
    const taken = causeOf(error).includes('EADDRINUSE')
    throw new UserError(
      taken
        ? `Port ${port} is already in use; choose another with --port`
        : `Cannot listen on ${host} port ${port}: ${causeOf(error)}; check --host and --port`,
    )
  }
  void tau.settled.then((level) => level === 'encoder' && report('Tau is now using the encoder.'))
  const address = app.server.address()
  const bound = typeof address === 'object' && address ? address.port : port
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`, close }
}
