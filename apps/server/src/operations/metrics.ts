import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import { backupStatus } from '../backup/status.ts'
import type { GuestUsage } from '../guests/usage.ts'
import type { Site } from '../serve/site.ts'
import type { Meter } from './traffic.ts'
import { within } from './within.ts'

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5]
const READ_WITHIN_MS = 2000

export interface Metrics extends Meter {
  contentType: string
  text(): Promise<string>
}

export function createMetrics(site: Site, guests: GuestUsage): Metrics {
  const registry = new Registry()
  collectDefaultMetrics({ register: registry })
  const timed = (name: string, help: string, labelNames: string[]): Histogram =>
    new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [registry] })
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers: [registry] })

  const requests = timed('lockstep_request_seconds', 'Time to answer over HTTP', ['method', 'route', 'status'])
  const messages = timed('lockstep_message_seconds', 'Time to answer a socket message', ['event', 'outcome'])
  const connections = gauge('lockstep_connections', 'Sockets open on this server')
  const databaseUp = gauge('lockstep_database_up', '1 if the database answered this scrape')
  const guestBytes = gauge('lockstep_guest_bytes', 'What guests have stored, as the quota counts it')
  const guestLimit = gauge('lockstep_guest_limit_bytes', 'What all guests together may store')
  const backedUp = gauge('lockstep_backup_timestamp_seconds', 'When the last backup was made, or 0')
  const backupFailing = gauge('lockstep_backup_failing', '1 if the last daily backup failed')
  guestLimit.set(guests.limits.total)

  async function readDatabase(): Promise<void> {
    const { lastAt, failure } = await backupStatus(site)
    backedUp.set((lastAt ?? 0) / 1000)
    backupFailing.set(failure ? 1 : 0)
  }

  return {
    request: (method, route, status, ms) =>
      requests.observe({ method, route, status: `${Math.floor(status / 100)}xx` }, ms / 1000),
    message: (event, outcome, ms) => messages.observe({ event, outcome }, ms / 1000),
    contentType: registry.contentType,
    async text() {
      databaseUp.set(Number(await within(READ_WITHIN_MS, readDatabase())))
      connections.set(site.sockets.io.sockets.sockets.size)
      guestBytes.set(guests.total)
      return registry.metrics()
    },
  }
}
