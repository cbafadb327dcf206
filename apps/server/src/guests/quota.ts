import { createHmac, hash } from 'node:crypto'
import { allowanceOf, coachRequestSchema, openRunSchema, Refusal } from '@lockstep/protocol'
import { parseWith } from '@lockstep/step-engine'
import { LRUCache } from 'lru-cache'
import type { Handle, Wrap } from '../operations/traffic.ts'
import type { Client } from '../serve/sockets.ts'
import { networkReader } from './addresses.ts'
import { COSTS, costOfConflict } from './costs.ts'
import type { GuestUsage, Payer } from './usage.ts'

/** How much of a limit may be used up. So a run that has begun can end, and a call for help is the last to be refused. */
const SHARE = { newRun: 0.9, play: 0.98, help: 1 }
const WARN_EVERY_MS = 3600_000

const TOLD = {
  guest: 'You have used today’s room for a guest.',
  address: 'Guests on your network have used today’s room.',
  total: 'This server has no room left for guests.',
}
const REPORTED = {
  address:
    'Guests at one address have used their room for today. If they are a class, raise LOCKSTEP_GUEST_ADDRESS_MB.',
  total: 'Guests have used all their room, so their new runs are not stored. See LOCKSTEP_GUEST_TOTAL_MB.',
}

/** Only a guest who is near a limit pays for this closer look. Null for what stores nothing. */
async function shareFor(event: string, message: unknown, { tenant }: Client): Promise<number | null> {
  if (event === 'run:open')
    return (await tenant.run(parseWith(openRunSchema, message).header.runId)) ? null : SHARE.newRun
  if (event === 'coach:sync')
    return (message as { turn?: { escalation?: unknown } } | null)?.turn?.escalation ? SHARE.help : SHARE.play
  const isCall = event === 'coach:ask' && allowanceOf(parseWith(coachRequestSchema, message).prompt) === 'help'
  return isCall ? SHARE.help : SHARE.play
}

interface Options {
  proxies: string[] | undefined
  /** Addresses are stored only as hashes under this. */
  secret: string
  report(message: string): void
}

export function guestQuota(usage: GuestUsage, { proxies, secret, report }: Options): Wrap {
  const networkOf = networkReader(proxies)
  const payers = new WeakMap<Client, Payer>()
  const forks = new LRUCache<string, true>({ max: 10_000 })
  const warnedAt = { address: 0, total: 0 }

  function payerOf(client: Client): Payer {
    let payer = payers.get(client)
    if (!payer) {
      const network = networkOf(client.socket.request)
      const address = network && createHmac('sha256', secret).update(`guest address ${network}`).digest('hex')
      payer = { guest: client.owner, address }
      payers.set(client, payer)
    }
    return payer
  }

  /** A page keeps sending a log that has forked, and the same actions are set aside only once. */
  function isNewFork(payer: Payer, message: unknown): boolean {
    const key = hash('sha256', payer.guest + JSON.stringify(message))
    const isNew = !forks.has(key)
    forks.set(key, true)
    return isNew
  }

  function requireRoom(payer: Payer, share: number | null): void {
    const limit = share !== null && usage.reached(payer, share)
    if (!limit) return
    if (limit !== 'guest' && Date.now() - warnedAt[limit] > WARN_EVERY_MS) {
      warnedAt[limit] = Date.now()
      report(REPORTED[limit])
    }
    throw new Refusal('NO_ROOM', `${TOLD[limit]} You can still play.`)
  }

  return (event, handle): Handle => {
    const cost = COSTS[event]
    if (!cost) return handle
    return async (message, client) => {
      if (!client.tenant.isGuests) return handle(message, client)
      const payer = payerOf(client)
      if (usage.reached(payer, SHARE.newRun)) requireRoom(payer, await shareFor(event, message, client))
      const held = cost.held(message)
      let spent = 0
      usage.add(payer, held)
      try {
        const answer = await handle(message, client)
        spent = cost.settled(message as never, answer as never, client)
        return answer
      } catch (error) {
        if (error instanceof Refusal && error.code === 'RUN_CONFLICT' && isNewFork(payer, message))
          spent = costOfConflict(event, message)
        throw error
      } finally {
        usage.add(payer, spent - held)
      }
    }
  }
}
