import { hash, timingSafeEqual } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import type { GuestUsage } from '../guests/usage.ts'
import type { Site } from '../serve/site.ts'
import type { Traffic } from './traffic.ts'

const digestOf = (text: string): Buffer => hash('sha256', text, 'buffer')

/** Without a token nothing is measured, and the library is not loaded. */
export async function addMetrics(site: Site, traffic: Traffic, guests: GuestUsage): Promise<void> {
  const token = site.operations.metricsToken
  const metrics = token ? (await import('./metrics.ts')).createMetrics(site, guests) : null
  traffic.meter = metrics
  site.routes.get('/metrics', 'anyone', ({ request, reply }) => {
    if (!token || !metrics) throw new Refusal('NOT_FOUND', 'Metrics are off until LOCKSTEP_METRICS_TOKEN is set')
    const given = request.headers.authorization?.replace(/^Bearer +/i, '') ?? ''
    if (!timingSafeEqual(digestOf(given), digestOf(token))) {
      reply.header('www-authenticate', 'Bearer')
      throw new Refusal('SIGN_IN', 'Send the metrics token as a bearer token')
    }
    reply.type(metrics.contentType)
    return metrics.text()
  })
}
