import helmet from '@fastify/helmet'
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify'
import { causeOf, UserError } from '../content/documents.ts'
import type { Traffic } from '../operations/traffic.ts'
import type { Identity } from '../tls/identity.ts'
import { createSecureServer } from '../tls/secure-server.ts'
import { withShortAddresses } from './file-routes.ts'
import type { ServerOptions } from './options.ts'

/** The HTTP server, with its security headers and no route yet. */
export async function createWebApp(
  { proxies, report }: ServerOptions,
  identity: Identity | null,
  traffic: Traffic,
): Promise<FastifyInstance> {
  const serving: FastifyServerOptions = {
    forceCloseConnections: true,
    trustProxy: proxies ?? false,
    rewriteUrl: ({ url = '/' }) => withShortAddresses(url),
    ...(identity && { serverFactory: (handler) => createSecureServer(identity, handler, report) }),
  }
  const app = Fastify(serving)
  traffic.watch(app)
  await app.register(helmet, {
    // A training room often has plain HTTP, where upgraded requests would all fail.
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
    },
    strictTransportSecurity: false,
  })
  return app
}

export async function listen(app: FastifyInstance, { port, host }: ServerOptions): Promise<void> {
  try {
    // After a restart everyone comes back at once, and one who finds this queue full waits ever longer to try again.
    await app.listen({ port, host, backlog: 8192 })
  } catch (error) {
    throw new UserError(
      causeOf(error).includes('EADDRINUSE')
        ? `Port ${port} is already in use; choose another with --port`
        : `Cannot listen on ${host} port ${port}: ${causeOf(error)}; check --host and --port`,
    )
  }
}
