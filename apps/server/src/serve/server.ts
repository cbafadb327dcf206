import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import helmet from '@fastify/helmet'
import files from '@fastify/static'
import { type Catalogue, PROTOCOL_VERSION } from '@lockstep/protocol'
import Fastify from 'fastify'
import { ASSETS_DIR, loadCoachContent, loadScenarios } from '../content/assets.ts'
import { causeOf, UserError } from '../content/documents.ts'
import { openDatabase } from '../storage/database.ts'
import { GUEST_TENANT } from '../storage/migrations.ts'
import { TenantStore } from '../storage/tenant-store.ts'
import { attachSockets } from './sockets.ts'

const APP_DIR = fileURLToPath(new URL('../../../sim/dist', import.meta.url))

export interface ServerOptions {
  port: number
  host: string
  dataDir: string
  scenariosDir?: string
  /** Told of anything that whoever runs the server should mend. */
  report: (message: string) => void
}

export interface RunningServer {
  url: string
  close(): Promise<void>
}

export async function startServer({
  port,
  host,
  dataDir,
  scenariosDir,
  report,
}: ServerOptions): Promise<RunningServer> {
  const content = loadCoachContent()
  const { scenarios, problems } = loadScenarios(scenariosDir)
  for (const problem of problems) report(problem)
  const db = await openDatabase(dataDir)
  const guests = new TenantStore(db, GUEST_TENANT)
  await Promise.all(scenarios.map((scenario) => guests.keepScenario(scenario)))

  const app = Fastify({ forceCloseConnections: true })
  await app.register(helmet, {
    // A training room often has plain HTTP, where upgraded requests would all fail.
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
    },
    strictTransportSecurity: false,
  })
  await app.register(files, { root: join(ASSETS_DIR, 'media'), prefix: '/media/', decorateReply: false })
  if (existsSync(APP_DIR)) await app.register(files, { root: APP_DIR, preCompressed: true })
  else app.get('/', (_, reply) => reply.code(503).send('The app has not been built. Run: npm run build'))
  app.get('/healthz', () => ({ ok: true }))
  app.get('/api/catalogue', async (_, reply): Promise<Catalogue> => {
    reply.header('cache-control', 'no-store')
    const tenant = await guests.settings()
    return {
      protocolVersion: PROTOCOL_VERSION,
      tenant,
      scenarios: scenarios.map(({ hash, scenario }) => ({ hash, scenario })),
    }
  })
  const io = attachSockets(app.server, { guests, content, report })

  const close = async (): Promise<void> => {
    // Closing the transport, unlike a disconnect, leaves clients trying to come back.
    io.engine.close()
    await app.close()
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
  const address = app.server.address()
  const bound = typeof address === 'object' && address ? address.port : port
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`, close }
}
