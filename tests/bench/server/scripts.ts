import { loadScenarios } from '../../../apps/server/src/content/assets.ts'
import { scriptOf } from '../../../apps/server/src/demo/bot.ts'

const SEEDS = 4

/** Whole runs of every job of every machine, in Learn and in Practice, by the sample class's bots, who fumble. */
export function playScripts(hashes) {
  return loadScenarios().scenarios.flatMap(({ scenario }) =>
    scenario.jobs.flatMap(({ id: job }) =>
      Array.from({ length: SEEDS }, (_, seed) => {
        const header = { runId: 'script', rulesVersion: 1, job, kind: seed % 2 ? 'learn' : 'practice', seed }
        const beats = scriptOf(scenario, header, { luck: `${job} ${seed}`, clumsiness: 0.3 })
        return { header, scenarioHash: hashes[scenario.id], actions: beats.flatMap(({ action }) => action ?? []) }
      }),
    ),
  )
}
