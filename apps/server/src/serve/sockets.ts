import { createHash } from 'node:crypto'
import type { Server as HttpServer } from 'node:http'
import { type Answer, handshakeSchema, Refusal } from '@lockstep/protocol'
import { parseWith } from '@lockstep/step-engine'
import PQueue from 'p-queue'
import { Server, type Socket } from 'socket.io'
import type { Caller } from '../accounts/accounts.ts'
import { Peers } from '../cluster/peers.ts'
import { causeOf } from '../content/documents.ts'
import { asUpload, requireMayUpload } from '../devices/uploads.ts'
import type { OpenRun } from '../runs/open-run.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { type Access, isSameOrigin, requireAccess } from './access.ts'
import { addCutOffs } from './cut-offs.ts'
import { refusalOf } from './refusals.ts'
import type { Site } from './site.ts'

/** After a restart, everyone at once would make every answer too late, and each would then ask again. */
const ARRIVING_AT_ONCE = 32

/** One connection. */
export interface Client {
  socket: Socket
  /** Null for a guest, and for a device that uploads. */
  caller: Caller | null
  tenant: TenantStore
  /** Whose runs it may open: a person's id, or the hash of a guest's key. */
  owner: string
  /** The class that its new runs belong to. */
  classId: string | null
  /** Set if it is a paired device that uploads for the owner, who may be long gone. */
  deviceId: string | null
  runs: Map<string, OpenRun>
}

/** Nothing that a client sends is believed until a schema has parsed it. */
type Handler<A> = (message: unknown, client: A extends 'anyone' ? Client : Client & Caller) => Promise<object>

export interface Sockets {
  /** With several servers, a broadcast reaches them all, unless it is `io.local`'s. */
  io: Server
  peers: Peers
  on<A extends Access>(event: string, access: A, handler: Handler<A>): void
  events: ReadonlyMap<string, { access: Access }>
}

/** So that those who cannot be let in while the database is away do not all come straight back. */
const TURN_AWAY_MS = 1000

type Needs = Pick<Site, 'accounts' | 'tenants' | 'news' | 'report'>

async function clientOf(socket: Socket, { accounts, tenants }: Needs): Promise<Client> {
  const { guestKey, personId = '', viaDevice } = parseWith(handshakeSchema, socket.handshake.auth)
  const { cookie } = socket.handshake.headers
  const nobody = { socket, caller: null, classId: null, deviceId: null, runs: new Map() }
  if (guestKey !== undefined) {
    const owner = createHash('sha256').update(guestKey).digest('hex')
    return { ...nobody, tenant: tenants.guests, owner }
  }
  if (viaDevice) {
    const paired = await accounts.requirePaired(cookie)
    await requireMayUpload(paired, personId, viaDevice.classId)
    return { ...nobody, ...viaDevice, tenant: paired.tenant, owner: personId, deviceId: paired.device.id }
  }
  const caller = await accounts.callerOf(cookie)
  // A tab left open must not put its runs under whoever has signed in since.
  if (!caller || caller.person.id !== personId) throw new Refusal('SIGN_IN', 'Sign in first')
  return { ...nobody, ...caller, caller, owner: personId, classId: caller.session.classId }
}

export function attachSockets(http: HttpServer, needs: Needs): Sockets {
  const { news, report } = needs
  const events = new Map<string, { access: Access; handler: Handler<'anyone'> }>()
  const io = new Server(http, {
    serveClient: false,
    // Sockets ignore CORS, so a page from another site is turned away here.
    allowRequest: ({ headers }, decide) =>
      decide(isSameOrigin(headers) ? null : 'another origin', isSameOrigin(headers)),
  })

  // Its long polls and upgrades are answered before Fastify, and so miss helmet's headers.
  io.engine.on('headers', (headers: Record<string, string>) =>
    Object.assign(headers, { 'content-security-policy': "default-src 'none'", 'x-content-type-options': 'nosniff' }),
  )

  async function handle(event: unknown, message: unknown, client: Client): Promise<object> {
    const known = events.get(String(event))
    if (!known)
      throw new Refusal(
        'BAD_MESSAGE',
        `There is no event ${String(event).slice(0, 40)}; use ${[...events.keys()].join(', ')}`,
      )
    if (client.deviceId) return asUpload(String(event), message, () => known.handler(message, client))
    requireAccess(known.access, client.caller)
    return known.handler(message, client)
  }

  const arrivals = new PQueue({ concurrency: ARRIVING_AT_ONCE })
  io.use((socket, next) => {
    const arrival = arrivals.add(async () => (socket.conn.readyState === 'open' ? clientOf(socket, needs) : null))
    arrival.then(
      (client) => {
        if (!client) return
        socket.data.client = client
        next()
      },
      (error: unknown) => {
        const { code } = refusalOf(error, report)
        // A client that is refused gives up, and one whose transport closes tries again.
        if (code === 'NOT_SAVED') setTimeout(() => socket.conn.close(), TURN_AWAY_MS).unref()
        else next(Object.assign(new Error(causeOf(error)), { data: { code } }))
      },
    )
  })
  io.on('connection', (socket) => {
    const client: Client = socket.data.client
    socket.onAny((event: unknown, ...args: unknown[]) => {
      const last = args.at(-1)
      const reply = (result: Answer<object>): void => {
        if (typeof last === 'function') last(result)
      }
      handle(event, typeof args[0] === 'function' ? undefined : args[0], client).then(
        (result) => reply({ ok: true, ...result }),
        (error: unknown) => {
          const { code, message } = refusalOf(error, report)
          reply({ ok: false, code, message })
        },
      )
    })
    news.emit('connected', { client })
  })

  const peers = new Peers(report)
  addCutOffs({ io, peers }, needs, (socket) => clientOf(socket, needs))

  return {
    io,
    peers,
    events,
    on: (event, access, handler) => events.set(event, { access, handler: handler as Handler<'anyone'> }),
  }
}
