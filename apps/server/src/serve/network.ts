import type { IncomingMessage } from 'node:http'
import { TLSSocket } from 'node:tls'
import { Refusal } from '@lockstep/protocol'
import type { Network } from '@lockstep/protocol/network'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Identity } from '../tls/identity.ts'
import { isLoopback } from './addresses.ts'
import type { Site } from './site.ts'

/** What a device needs in order to come to trust the server. */
const OPEN_TO_PLAIN_HTTP = /^\/(trust\/?|authority\.crt|api\/network|healthz|readyz|icon\.svg|assets\/[\w.-]+)(\?|$)/

interface Setting {
  identity: Identity | null
  /** What devices open, when something stands between them and the server. */
  publicUrl: string | undefined
  /** The address that the server was given for itself, if any. */
  givenUrl(): string | null
}

/** Whether it was encrypted, or else never left this computer. */
function isPrivate({ socket }: IncomingMessage): boolean {
  return socket instanceof TLSSocket || socket.remoteAddress === socket.localAddress
}

function proxyOf({ headers, ips = [] }: FastifyRequest): Network['proxy'] {
  if (headers['x-forwarded-for'] === undefined) return 'none'
  return ips.length > 1 ? 'known' : 'unknown'
}

/** Many proxies put their own `Host` on a request, which the same-origin check would then refuse. */
function acceptPublicOrigin(app: FastifyInstance, { sockets }: Site, publicUrl: string): void {
  function restoreHost({ headers }: IncomingMessage): void {
    if (headers.origin === publicUrl) headers.host = new URL(publicUrl).host
  }
  app.addHook('onRequest', async ({ raw }) => restoreHost(raw))
  sockets.io.engine.use((request: IncomingMessage, _: unknown, next: () => void) => {
    restoreHost(request)
    next()
  })
}

/** Plain HTTP is sent on to HTTPS, except at localhost, which browsers treat as secure and a USB cable can reach. */
function steerPlainHttp(app: FastifyInstance, { sockets }: Site, { authority, hosts }: Identity): void {
  app.addHook('onRequest', async (request, reply) => {
    const { raw, method, originalUrl } = request
    const asked = URL.parse(`https://${request.headers.host}`)
    const isLocal = isLoopback(asked?.hostname ?? '')
    if (raw.socket instanceof TLSSocket || (isLocal && isPrivate(raw)) || OPEN_TO_PLAIN_HTTP.test(originalUrl)) return
    if (!asked || !originalUrl.startsWith('/') || !['GET', 'HEAD'].includes(method))
      throw new Refusal('NOT_ALLOWED', 'This server takes HTTPS; put https:// before its address')
    reply.header('cache-control', 'no-store')
    if (authority) return reply.redirect(`/trust?then=${encodeURIComponent(originalUrl)}`)
    // Any name that is not on the site's certificate would only lead to a warning.
    const [best = asked.hostname] = hosts()
    if (!hosts().includes(asked.hostname)) asked.hostname = best.includes(':') ? `[${best}]` : best
    return reply.redirect(asked.origin + originalUrl)
  })
  sockets.io.engine.use((request: IncomingMessage, _: unknown, next: (error?: Error) => void) =>
    next(isPrivate(request) ? undefined : new Error('This server takes HTTPS')),
  )
}

/** How requests reach the server. Its hooks must come before any route. */
export function addNetwork(app: FastifyInstance, site: Site, { identity, publicUrl, givenUrl }: Setting): void {
  if (identity) steerPlainHttp(app, site, identity)
  if (publicUrl) acceptPublicOrigin(app, site, publicUrl)

  let hasWarned = false
  app.addHook('onRequest', async (request) => {
    if (hasWarned || proxyOf(request) !== 'unknown') return
    hasWarned = true
    site.report(
      `Requests seem to come through a proxy at ${request.ip}. If that is yours, add --proxy ${request.ip}; ` +
        'until then, everyone behind it shares one limit on wrong sign-ins.',
    )
  })

  const authority = identity?.authority
  site.routes.get(
    '/api/network',
    'anyone',
    ({ request }): Network => ({
      now: Date.now(),
      host: request.headers.host ?? '',
      address: givenUrl(),
      authority: authority ? { name: authority.name, sha256: authority.sha256, sha1: authority.sha1 } : null,
      proxy: proxyOf(request),
    }),
  )
  site.routes.get('/authority.crt', 'anyone', ({ request, reply }) => {
    if (!authority) throw new Refusal('NOT_FOUND', 'This server has no authority of its own')
    // Safari offers to install only what is not an attachment, and Android only lets a saved file be installed.
    if (/Android|Oculus|Pico/i.test(request.headers['user-agent'] ?? ''))
      reply.type('application/octet-stream').header('content-disposition', 'attachment; filename="authority.crt"')
    else reply.type('application/x-x509-ca-cert')
    return Buffer.from(authority.pem)
  })
}
