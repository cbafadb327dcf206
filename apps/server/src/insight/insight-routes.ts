import {
  type Insight,
  insightFilterSchema,
  MOST_MOMENTS,
  MOST_RUNS,
  type RunMark,
  SEVERITIES,
  type Slip,
} from '@lockstep/protocol/insight'
import { ERROR_CODES, parseWith } from '@lockstep/step-engine'
import { z } from 'zod'
import { requirePerson } from '../accounts/people.ts'
import { requireClass } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import { slipsOf } from './errors.ts'
import { insightOf } from './insight.ts'
import { latestRunsOf } from './progress.ts'

const slipsQuerySchema = insightFilterSchema.extend({
  code: z.enum(ERROR_CODES, 'is not an error code'),
  severity: z.enum(SEVERITIES),
})

export function addInsightRoutes({ routes }: Site): void {
  routes.get('/api/classes/:classId/insight', 'staff', async ({ tenant, params, query }): Promise<Insight> => {
    const { id: classId } = await requireClass(tenant.read, params.classId)
    return insightOf({ ...parseWith(insightFilterSchema, query), rows: tenant.read, classId })
  })
  routes.get('/api/classes/:classId/insight/slips', 'staff', async ({ tenant, params, query }): Promise<Slip[]> => {
    const { id: classId } = await requireClass(tenant.read, params.classId)
    const { code, severity, ...filter } = parseWith(slipsQuerySchema, query)
    return slipsOf({ ...filter, rows: tenant.read, classId }, code, severity, MOST_MOMENTS)
  })
  routes.get(
    '/api/classes/:classId/insight/people/:personId',
    'staff',
    async ({ tenant, params, query }): Promise<RunMark[]> => {
      const { id: classId } = await requireClass(tenant.read, params.classId)
      const { id } = await requirePerson(tenant.read, params.personId)
      const scope = { ...parseWith(insightFilterSchema, query), rows: tenant.read, classId }
      return (await latestRunsOf(scope, MOST_RUNS, id)).get(id)?.reverse() ?? []
    },
  )
}
