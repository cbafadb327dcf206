import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { School } from '../../support/school.ts'
import { Site } from '../../support/site.ts'

const CLASS_SIZE = 25
const CLASSES_AT_ONCE = 8

const probed = (addedMs) => ({
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${new URL('probe.ts', import.meta.url)}`,
  LOCKSTEP_BENCH_COMMIT_MS: String(addedMs),
})

/** `lockstep serve`, on a copy of another site's folder. */
export function copyOf({ dataDir }, addedMs = 0) {
  const site = new Site(probed(addedMs))
  cpSync(dataDir, site.dataDir, { recursive: true })
  return site
}

export class BareSite extends Site {
  constructor({ addedMs = 0, alone = false } = {}) {
    super(probed(addedMs))
    this.alone = alone
  }

  async start() {
    const program = join(import.meta.dirname, 'bare-server.ts')
    const args = [program, join(this.dataDir, 'lockstep.db'), this.port, this.alone ? 'alone' : 'shared']
    this.process = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] })
    const [line] = await Promise.race([once(this.process.stdout, 'data'), once(this.process, 'exit')])
    this.url = String(line).trim()
    this.port = Number(new URL(this.url).port)
    return this
  }
}

/** The processor time of all the server's threads so far, and the most memory that it has held. */
export async function usageOf(site) {
  site.process.kill('SIGUSR2')
  for (;;) {
    const [text] = await once(site.process.stdout, 'data')
    const usage = JSON.parse(/^usage (.*)/m.exec(text)?.[1] ?? 'null')
    if (usage) return { cpuUs: usage.userCPUTime + usage.systemCPUTime, peakMB: (usage.maxRSS * 1024) / 1e6 }
  }
}

/** A stopped site, with classes of 25 who have each signed in by PIN. */
export async function enrolled(count) {
  const site = await new Site().start()
  try {
    const school = await School.open(site)
    const people = []
    let seated = 0
    async function fillClasses() {
      while (seated < count) {
        const names = Array.from({ length: Math.min(CLASS_SIZE, count - seated) }, () => `Trainee ${++seated}`)
        const { trainees } = await school.startsClass(names, `Class of ${names[0]}`)
        people.push(...trainees.map(({ id, cookie }) => ({ id, cookie })))
      }
    }
    await Promise.all(Array.from({ length: CLASSES_AT_ONCE }, fillClasses))
    const { scenarios } = await school.admin.get('/api/catalogue')
    await site.kill()
    return { site, people, hashes: Object.fromEntries(scenarios.map(({ id, hash }) => [id, hash])) }
  } catch (error) {
    await site.remove()
    throw error
  }
}

/** Runs a measurement on a site, and removes the site however that ends. */
export async function using(site, measure) {
  try {
    return await measure(await site.start())
  } finally {
    await site.remove()
  }
}
