import { jobOf, narrowTo } from './job.ts'
import type { Job, Scenario } from './schema.ts'

/** One job of a scenario, as the scene, the HUD and the coach may know it: no thresholds and no faults. */
export type Layout = Pick<
  Scenario,
  'id' | 'moduleId' | 'machineTag' | 'reviewedBy' | 'parts' | 'pipework' | 'structure' | 'steps' | 'coaching'
> & {
  job: Job
  words: Omit<Scenario['messages']['en'], 'faults'>
}

/** With no job named, it is the first. */
export function layoutOf(whole: Scenario, jobId?: string): Layout {
  const scenario = narrowTo(whole, jobId)
  const { id, moduleId, machineTag, reviewedBy, parts, pipework, structure, steps, coaching } = scenario
  const { title, machine, jobs, placard, parts: partWords, steps: stepWords } = scenario.messages.en
  const words = { title, machine, jobs, placard, parts: partWords, steps: stepWords }
  const job = jobOf(scenario)
  return { id, moduleId, machineTag, reviewedBy, job, parts, pipework, structure, steps, coaching, words }
}

export function partName(layout: Layout, id: string): string {
  return layout.words.parts[id]?.name ?? id
}
