import { Refusal, type RefusalCode } from '@lockstep/protocol'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Accounts, Caller } from '../accounts/accounts.ts'
import type { PairedDevice } from '../devices/credential.ts'
import { type Access, isSameOrigin, requireAccess } from './access.ts'
import { refusalOf } from './refusals.ts'

type NamesIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | NamesIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never

export interface Call<Path = string> {
  caller: Caller | null
  params: Record<NamesIn<Path>, string>
  query: unknown
  /** Parsed JSON, or a Buffer if it was sent as `application/octet-stream`. */
  body: unknown
  request: FastifyRequest
  reply: FastifyReply
}

/** A paired device calls by its own cookie, whoever is signed in on it. */
type RouteAccess = Access | 'device'

type Handler<Path, A> = (
  call: Call<Path> & (A extends 'anyone' ? unknown : A extends 'device' ? PairedDevice : Caller),
) => unknown
type Add = <Path extends string, A extends RouteAccess>(
  path: Path,
  access: A,
  handler: Handler<Path, A>,
  limits?: { megabytes: number },
) => void

export interface ListedRoute {
  method: string
  path: string
  /** Null if it was added behind this module's back. */
  access: RouteAccess | null
}

export interface Routes extends Record<'get' | 'post' | 'put' | 'patch' | 'delete', Add> {
  /** For a plugin whose routes only hand out public files. */
  public(register: () => PromiseLike<unknown>): Promise<void>
  list: readonly ListedRoute[]
}

const STATUS: Partial<Record<RefusalCode, number>> = {
  SIGN_IN: 401,
  NOT_PAIRED: 401,
  NOT_ALLOWED: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  TOO_MANY_REQUESTS: 429,
  NOT_SAVED: 500,
  NO_ROOM: 507,
}

/** Fastify's own complaints, about a body that it could not take. */
function refusalOfBody({ statusCode = 500, message }: FastifyError, { routeOptions }: FastifyRequest): Refusal | null {
  if (statusCode === 413)
    return new Refusal('TOO_LARGE', `This is over the limit of ${routeOptions.bodyLimit / 2 ** 20} MB`)
  return statusCode === 400 || statusCode === 415 ? new Refusal('BAD_MESSAGE', message) : null
}

export function createRoutes(app: FastifyInstance, accounts: Accounts, report: (message: string) => void): Routes {
  const list: ListedRoute[] = []
  const admitted = new WeakMap<FastifyRequest, Pick<Call, 'caller'>>()
  let rule: RouteAccess | null = null

  app.addHook('onRoute', ({ method, url }) => {
    for (const one of [method].flat()) list.push({ method: one, path: url, access: rule })
  })
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) => done(null, body))
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const byBody = refusalOfBody(error, request)
    if (!byBody && error.statusCode && error.statusCode < 500) return reply.send(error)
    const { code, message } = byBody ?? refusalOf(error, report)
    return reply
      .removeHeader('content-disposition')
      .type('application/json')
      .code(STATUS[code] ?? 400)
      .send({ code, message })
  })

  async function admit(access: RouteAccess, cookie: string | undefined): Promise<Pick<Call, 'caller'>> {
    if (access === 'device') return { ...(await accounts.requirePaired(cookie)), caller: null }
    const caller = await accounts.callerOf(cookie)
    requireAccess(access, caller)
    return { ...caller, caller }
  }

  const adder =
    (method: string): Add =>
    (url, access, handler, { megabytes } = { megabytes: 1 }) => {
      rule = access
      app.route({
        method,
        url,
        bodyLimit: megabytes * 2 ** 20,
        // Before the body is read, so that a stranger cannot make the server hold an upload.
        async onRequest(request, reply) {
          reply.header('cache-control', 'no-store')
          if (method !== 'GET' && !isSameOrigin(request.headers))
            throw new Refusal('NOT_ALLOWED', 'This request came from another site')
          admitted.set(request, await admit(access, request.headers.cookie))
        },
        async handler(request, reply) {
          const { params, query, body } = request
          const result = await handler({ ...admitted.get(request), params, query, body, request, reply } as never)
          return result === undefined ? {} : result
        },
      })
      rule = null
    }

  return {
    get: adder('GET'),
    post: adder('POST'),
    put: adder('PUT'),
    patch: adder('PATCH'),
    delete: adder('DELETE'),
    async public(register) {
      rule = 'anyone'
      await register()
      rule = null
    },
    list,
  }
}
