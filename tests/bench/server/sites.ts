import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { addPerson } from '../../../apps/server/src/accounts/people.ts'
import { addClass, enrol } from '../../../apps/server/src/classes/classes.ts'
import { startServer } from '../../../apps/server/src/serve/server.ts'
import { FIRST_TENANT } from '../../../apps/server/src/storage/ids.ts'
import { Visitor } from '../../support/school.ts'
import { Site } from '../../support/site.ts'

const CLASS_SIZE = 25
const ON_SQLITE = { DATABASE_URL: '' }

const probed = (addedMs) => ({
  ...ON_SQLITE,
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
    if (usage) return { cpuUs: usage.userCPUTime + usage.systemCPUTime, peakMB: usage.peakBytes / 1e6 }
  }
}

async function seatClass({ tenants, accounts }, first, size) {
  const { id: classId, ids } = await tenants.get(FIRST_TENANT).write(async (rows) => {
    const { id } = await addClass(rows, `Class ${first / CLASS_SIZE + 1}`)
    const ids = []
    for (let i = 1; i <= size; i++)
      ids.push((await addPerson(rows, { role: 'trainee', name: `Trainee ${first + i}` })).id)
    await enrol(rows, id, ids)
    return { id, ids }
  })
  const auth = await accounts.auth()
  const cookieFor = async (id) => (await auth.admit(id, classId)).map((header) => header.split(';')[0]).join('; ')
  return Promise.all(ids.map(async (id) => ({ id, cookie: await cookieFor(id) })))
}

/** A stopped site, with classes of 25 who are all signed in. The routes would take a minute over it. */
export async function enrolled(count) {
  const site = new Site(ON_SQLITE)
  const server = await startServer({ port: 0, host: '127.0.0.1', dataDir: site.dataDir, report: console.error })
  try {
    const founder = { organisation: 'Northfield Works', name: 'Site Admin', email: 'admin@works.example' }
    const admin = await new Visitor(server).follows(await server.setupLink(), founder)
    const { scenarios } = await admin.get('/api/catalogue')
    const people = []
    while (people.length < count)
      people.push(...(await seatClass(server.site, people.length, Math.min(CLASS_SIZE, count - people.length))))
    return { site, people, hashes: Object.fromEntries(scenarios.map(({ id, hash }) => [id, hash])) }
  } finally {
    await server.close()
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
