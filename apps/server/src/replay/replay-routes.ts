import type { Replay, RunSummary } from '@lockstep/protocol/replay'
import type { RunFile, Scenario } from '@lockstep/step-engine'
import { findPerson } from '../accounts/people.ts'
import type { Site } from '../serve/site.ts'
import { conversationOf } from './conversation.ts'
import { addNoteRoutes, notesOf } from './notes.ts'
import {
  replaysDifferently,
  requireRun,
  resultsOf,
  runFileOf,
  scenarioOf,
  summaryOf,
  withoutNumbers,
} from './stored-runs.ts'
import { trailOf } from './trails.ts'
import { addWatching } from './watching.ts'

const MAX_LISTED = 200

export function addReplayRoutes(site: Site): void {
  const { routes } = site
  addNoteRoutes(site)
  addWatching(site)

  routes.get('/api/runs/:runId', 'signed-in', async (call): Promise<Replay> => {
    const { tenant } = call
    const run = await requireRun(call, call.params.runId)
    const file = await runFileOf(tenant, run)
    const results = resultsOf(run)
    const showsNumbers = call.person.role !== 'trainee'
    return {
      ...summaryOf(run, file.scenario),
      file,
      person: { id: run.owner, name: (await findPerson(tenant.read, run.owner))?.name ?? '' },
      results: results && !showsNumbers ? withoutNumbers(results) : results,
      differs: replaysDifferently(run, file),
      showsNumbers,
      conversation: (await conversationOf(tenant.read, run.run_id)).lines,
      trail: await trailOf(tenant.read, run.run_id),
      notes: await notesOf(tenant.read, run.run_id),
    }
  })

  routes.get('/api/runs/:runId/file', 'signed-in', async (call): Promise<RunFile> => {
    const file = await runFileOf(call.tenant, await requireRun(call, call.params.runId))
    call.reply.header(
      'content-disposition',
      `attachment; filename="${file.scenario.id}-${file.runId.slice(0, 8)}.json"`,
    )
    return file
  })

  routes.get('/api/me/runs', 'signed-in', async ({ tenant, person }): Promise<RunSummary[]> => {
    const own = tenant.read.select('runs').selectAll().where('owner', '=', person.id)
    const scenarios = new Map<string, Scenario>()
    const listed: RunSummary[] = []
    for (const run of await own.orderBy('started_at', 'desc').limit(MAX_LISTED).execute()) {
      const scenario = scenarios.get(run.scenario_hash) ?? (await scenarioOf(tenant, run))
      scenarios.set(run.scenario_hash, scenario)
      listed.push(summaryOf(run, scenario))
    }
    return listed
  })
}
