import { createHmac } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import { GUESS_WINDOW_MINUTES } from '@lockstep/protocol/accounts'
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible'
import type { Site } from '../serve/site.ts'

const WINDOW_SECONDS = GUESS_WINDOW_MINUTES * 60

/** Runs a sign-in, which gives null for a wrong guess. Only wrong guesses count. */
export type GuessLimit = <T>(account: string, address: string, attempt: () => Promise<T | null>) => Promise<T | null>

/** Where several servers count together, and what sets this limit apart from the others there. */
interface Shared {
  site: Pick<Site, 'db' | 'accounts'>
  name: string
}

function counterOf(points: number, shared?: Shared): RateLimiterAbstract {
  const limit = { points, duration: WINDOW_SECONDS }
  const storeClient = shared?.site.db.pool
  if (!storeClient) return new RateLimiterMemory(limit)
  return new RateLimiterPostgres({ ...limit, storeClient, storeType: 'pool', tableName: 'guesses', tableCreated: true })
}

/** Keyed, so that the database holds no e-mail or network address of someone who only tried. */
function keyOf(text: string, shared?: Shared): string {
  return shared
    ? createHmac('sha256', shared.site.accounts.secret).update(`guess ${shared.name} ${text}`).digest('hex')
    : text
}

export function createGuessLimit(
  most: { byAccount: number; byAddress: number },
  mend: string,
  shared?: Shared,
): GuessLimit {
  const [accounts, addresses] = [counterOf(most.byAccount, shared), counterOf(most.byAddress, shared)]
  const refuse = (refused: unknown): never => {
    if (!(refused instanceof RateLimiterRes)) throw refused
    const minutes = Math.ceil(refused.msBeforeNext / 60_000)
    throw new Refusal('TOO_MANY_REQUESTS', `Too many wrong tries. Wait ${minutes} min, or ${mend}.`)
  }
  return async (who, whence, attempt) => {
    const [account, address] = [keyOf(`account ${who}`, shared), keyOf(`address ${whence}`, shared)]
    // Counted first and given back on success, so that guesses sent together cannot all slip in.
    await addresses.consume(address).catch(refuse)
    await accounts.consume(account).catch(async (refused: unknown) => {
      // Someone who hammers at one locked account must not use up the room's share.
      await addresses.reward(address)
      refuse(refused)
    })
    const result = await attempt()
    if (result !== null) await Promise.all([accounts.delete(account), addresses.reward(address)])
    return result
  }
}
