import { cpSync } from 'node:fs'
import { sampleAdminOf } from '../support/sample.ts'
import { Site } from '../support/site.ts'
import { multiply, SHAPES } from './multiply.ts'
import { row } from './rows.ts'

const RUNS = 10_000
const CALLS = 5
const TARGET_MS = 300

async function watch(admin, classId) {
  const answer = await admin.socket().emitWithAck('class:watch', { classId })
  if (!answer.ok) throw new Error(answer.message)
  admin.leave()
  return answer.runs
}

/** Each gives a list, which must not be empty. */
const QUERIES = {
  insight: async (admin, id) => (await admin.get(`/api/classes/${id}/insight`)).findings,
  assignments: (admin, id) => admin.get(`/api/classes/${id}/assignments`),
  'live class': watch,
  records: async (admin, id) => (await admin.get(`/api/classes/${id}/records`)).people,
  'due list': (admin) => admin.get('/api/due'),
}

/** The slowest of a few calls. Each query has a server that has just started, so its first call finds nothing cached. */
async function slowestOn(site, admin, classId) {
  const slowest = {}
  admin.site = site
  for (const [name, query] of Object.entries(QUERIES)) {
    await site.start()
    // The console asks this before anything else.
    await admin.get('/api/me')
    for (let call = 0; call < CALLS; call++) {
      const began = performance.now()
      if ((await query(admin, classId)).length === 0) throw new Error(`The ${name} query gave nothing`)
      slowest[name] = Math.max(slowest[name] ?? 0, performance.now() - began)
    }
    await site.kill()
  }
  return slowest
}

/** The baseline is the same query on the sample class as it comes, with about a hundred runs. */
export async function classQueries() {
  const sample = new Site()
  const sites = [sample]
  try {
    const { admin, classId } = await sampleAdminOf(await sample.start('--demo'))
    await sample.kill()
    const baseline = await slowestOn(sample, admin, classId)
    const rows = []
    for (const [shape, copying] of Object.entries(SHAPES)) {
      const site = new Site()
      sites.push(site)
      cpSync(sample.dataDir, site.dataDir, { recursive: true })
      multiply(site, copying, RUNS)
      for (const [name, ms] of Object.entries(await slowestOn(site, admin, classId)))
        rows.push(row(`${name}, 10,000 runs in ${shape}: slowest ms`, ms, baseline[name], TARGET_MS, { under: true }))
    }
    return rows
  } finally {
    for (const site of sites) await site.remove()
  }
}
