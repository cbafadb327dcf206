import { jobOf, narrowTo, perJob } from './job.ts'
import type { Job, Scenario, Step } from './schema.ts'

/** One job of a scenario, as the scene, the HUD and the coach may know it: no thresholds and no faults. */
export type Layout = Pick<
  Scenario,
  'id' | 'moduleId' | 'machineTag' | 'reviewedBy' | 'parts' | 'pipework' | 'structure' | 'steps' | 'coaching'
> & {
  job: Job
  /** The steps that lock the machine out: this job's or, for one that finds it so, the primary's. */
  lockoutSteps: Step[]
  words: Omit<Scenario['messages']['en'], 'faults'>
}

/** With no job named, it is the first. */
export const layoutOf = perJob((whole, { id: jobId }): Layout => {
  const scenario = narrowTo(whole, jobId)
  const { id, moduleId, machineTag, reviewedBy, parts, pipework, structure, steps, coaching } = scenario
  const { title, machine, jobs, placard, parts: partWords, steps: stepWords } = scenario.messages.en
  const words = { title, machine, jobs, placard, parts: partWords, steps: stepWords }
  const job = jobOf(scenario)
  const primary = whole.jobs.find(({ group }) => group?.role === 'primary' && group.box === job.group?.box)
  const lockoutSteps = primary && job.group?.role !== 'primary' ? narrowTo(whole, primary.id).steps : steps
  return { id, moduleId, machineTag, reviewedBy, job, lockoutSteps, parts, pipework, structure, steps, coaching, words }
})

export function partName(layout: Layout, id: string): string {
  return layout.words.parts[id]?.name ?? id
}
