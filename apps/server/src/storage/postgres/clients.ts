import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { causeOf } from '../../content/documents.ts'
import { DatabaseDown } from '../group-commits.ts'
import { TYPES } from './values.ts'

export type Send = (sql: string, values?: unknown[]) => Promise<pg.QueryResult>

/** How long to wait for a connection or a lock, and to go on trying a database that has gone away. */
export const WAIT_MS = 5000
export const CONNECTIONS = 10
const STATEMENT_MS = 30_000
const RETRY_MS = 100

/** The connection broke, or none could be made. */
export class Unreachable extends DatabaseDown {}

/** A sign-in that fails on this side leaves its socket open, which holds the process and a place on the server. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config)
    this.connection.once('error', () => this.connection.stream.destroy())
  }
}

/** With `patient`, for migrations and copies, nothing that has begun is ever timed out. */
export function poolFor(url: string, patient: boolean): pg.Pool {
  const limits = {
    lock_timeout: WAIT_MS,
    statement_timeout: STATEMENT_MS,
    // A server that freezes while it holds the lock must not stop the others for good.
    idle_in_transaction_session_timeout: 2 * WAIT_MS,
    query_timeout: STATEMENT_MS + WAIT_MS,
  }
  const pool = new pg.Pool({
    ...{ Client, connectionString: url, types: TYPES, fallback_application_name: 'lockstep' },
    ...{ max: CONNECTIONS, connectionTimeoutMillis: WAIT_MS, keepAlive: true, keepAliveInitialDelayMillis: WAIT_MS },
    ...(!patient && limits),
  })
  // Unheard, these end the process. The query that meets a broken connection reports it.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  return pool
}

function explained(error: unknown): unknown {
  const code = error instanceof pg.DatabaseError ? (error.code ?? '') : null
  // Node gives a refusal from each address of a name as one error with no message.
  const message = causeOf(error instanceof AggregateError ? error.errors[0] : error)
  if (code === null && /^SASL.*password/.test(message)) return new DatabaseDown('it asks for a password')
  if (code === null || /^(08|57P|25P03|53300)/.test(code)) return new Unreachable(message, { cause: error })
  return code === '55P03' ? new DatabaseDown('database is locked', { cause: error }) : error
}

/** Lends `use` one connection, which is thrown away if it broke. */
export async function withClient<T>(pool: pg.Pool, use: (send: Send) => Promise<T>): Promise<T> {
  let broken = false
  const fail = (error: unknown): never => {
    const known = explained(error)
    broken ||= known instanceof Unreachable
    throw known
  }
  const client = await pool.connect().catch(fail)
  const send: Send = async (sql, values) =>
    broken ? fail(new Error('Connection lost')) : client.query(sql, values).catch(fail)
  try {
    return await use(send)
  } finally {
    client.release(broken)
  }
}

/** Rides out a restart of the database. */
export async function persist<T>(pool: pg.Pool, attempt: () => Promise<T>, forMs = WAIT_MS): Promise<T> {
  const deadline = performance.now() + forMs
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof Unreachable) || pool.ending || performance.now() > deadline) throw error
      await sleep(RETRY_MS)
    }
  }
}
