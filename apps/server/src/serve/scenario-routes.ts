import { layoutOf } from '@lockstep/step-engine'
import type { FastifyInstance } from 'fastify'
import type { Draft } from '../scenarios/draft.ts'
import { scenarioJsonSchema } from '../scenarios/json-schema.ts'
import { procedurePage } from '../scenarios/procedure-page.ts'
import type { TenantStore } from '../storage/tenant-store.ts'

const UNKNOWN = { message: 'There is no such scenario; reload the page' }

export function addScenarioRoutes(app: FastifyInstance, site: TenantStore, draft: Draft | null): void {
  app.get<{ Params: { hash: string } }>('/api/scenarios/:hash', async ({ params }, reply) => {
    return (await site.scenario(params.hash)) ?? reply.code(404).send(UNKNOWN)
  })
  app.get<{ Params: { hash: string; job: string } }>('/procedure/:hash/:job', async ({ params }, reply) => {
    const scenario = await site.scenario(params.hash)
    if (!scenario?.jobs.some(({ id }) => id === params.job)) return reply.code(404).send(UNKNOWN)
    return reply.type('text/html; charset=utf-8').send(procedurePage(layoutOf(scenario, params.job)))
  })
  app.get('/schema/scenario.json', scenarioJsonSchema)
  if (draft)
    app.get('/api/draft', (_, reply) =>
      draft.status().then((status) => reply.header('cache-control', 'no-store').send(status)),
    )
}
