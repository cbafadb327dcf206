import type { Insight, InsightFilter, JobKey, JobTally } from '@lockstep/protocol/insight'
import type { RunKind } from '@lockstep/step-engine'
import { t as tTrainee } from '../../wording.ts'

/** A class's insight, and the way to what lies behind it. */
export interface Report extends Insight {
  pathTo(part: string, query?: Record<string, string>): string
}

export function insightPath(classId: string, part: string, query: InsightFilter): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []))
  return `/api/classes/${classId}/insight${part}?${new URLSearchParams(given)}`
}

const jobIn = ({ jobs }: Insight, key: JobKey): JobTally | undefined =>
  jobs.find(({ scenarioId, job }) => scenarioId === key.scenarioId && job === key.job)

export function jobName(insight: Insight, key: JobKey): string {
  const { machine = key.scenarioId, title = key.job } = jobIn(insight, key) ?? {}
  return `${machine}: ${title}`
}

export function stepName(insight: Insight, key: JobKey & { step: string }): string {
  const job = jobIn(insight, key)
  return `${job?.machine ?? key.scenarioId}: ${job?.steps.find(({ id }) => id === key.step)?.title ?? key.step}`
}

export const modeName = (kind: RunKind): string => tTrainee(`kinds.${kind}.name`)
