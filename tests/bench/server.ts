import { percentile, row } from './rows.ts'
import { Crowd } from './server/crowd.ts'
import { growthRows } from './server/growth.ts'
import { playScripts } from './server/scripts.ts'
import { BareSite, copyOf, enrolled, using } from './server/sites.ts'

const WARM_UP_MS = 3000
const MEASURED_MS = 12_000
const BARE = '(baseline: bare socket.io and SQLite)'

function endure(site, people, scripts, restart) {
  return using(site, async () => {
    const crowd = new Crowd(site)
    try {
      await crowd.arrive(people, scripts)
      crowd.play()
      await crowd.wait(WARM_UP_MS)
      const figures = await crowd.measure(MEASURED_MS)
      const caughtUpS = restart ? await crowd.outlastRestart() : null
      await crowd.finish()
      return { ...figures, caughtUpS }
    } finally {
      crowd.leave()
    }
  })
}

/** The same crowd against Lockstep and then against the bare server. */
async function crowdRows(school, { trainees, addedMs = 0, p95Ms, megabytes = null, caughtUpS }) {
  const who = `${trainees.toLocaleString('en')} trainees${addedMs ? `, ${addedMs} ms added to each commit` : ''}`
  console.error(`${who}…`)
  const load = [school.people.slice(0, trainees), school.scripts, caughtUpS !== undefined]
  const own = await endure(copyOf(school.site, addedMs), ...load)
  const bare = await endure(new BareSite({ addedMs }), ...load)
  if ([own, bare].some(({ actions }) => percentile(actions, 0.001) < addedMs))
    throw new Error('The disk was not slowed')
  const beside = (name, figure, target) =>
    row(`${who}: ${name} ${BARE}`, figure(own), figure(bare), target, { under: true })
  return [
    beside('action, p95 ms', ({ actions }) => percentile(actions, 0.95), p95Ms),
    beside('hint, p95 ms', ({ hints }) => percentile(hints, 0.95), p95Ms),
    beside('peak memory, MB', ({ peakMB }) => peakMB, megabytes),
    beside('cores used', ({ cores }) => cores, null),
    ...(caughtUpS ? [beside('caught up after a kill, s, given up after 60', (run) => run.caughtUpS, caughtUpS)] : []),
  ]
}

const CROWDS = {
  'server-2000': { trainees: 2000, p95Ms: 25, megabytes: 500 },
  'server-slow-disk': { trainees: 2000, addedMs: 10, p95Ms: 100 },
  'server-5000': { trainees: 5000, p95Ms: 100, caughtUpS: 30 },
}

async function measure(crowds) {
  const school = await enrolled(Math.max(...crowds.map(({ trainees }) => trainees)))
  try {
    const scripts = playScripts(school.hashes)
    const rows = []
    for (const crowd of crowds) rows.push(...(await crowdRows({ ...school, scripts }, crowd)))
    return rows
  } finally {
    await school.site.remove()
  }
}

export const serverPart = (name) => (name === 'server-growth' ? growthRows() : measure([CROWDS[name]]))

export async function server() {
  return [...(await measure(Object.values(CROWDS))), ...(await growthRows())]
}
