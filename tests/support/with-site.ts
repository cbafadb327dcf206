import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { Guest } from './guest.ts'
import { WarmSite } from './warm-site.ts'

/** One server for a test file, and a way for each test to bring its own guests. */
export function withSite() {
  const site = new WarmSite()
  beforeAll(() => site.start())
  afterAll(() => site.remove())
  return { site, arrive: (kind) => arriveAt(site, kind) }
}

export function arriveAt(site, kind) {
  const guest = new Guest(site, kind)
  onTestFinished(() => guest.leave())
  return guest.connect()
}
