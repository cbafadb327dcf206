import { Refusal } from '@lockstep/protocol'
import { type AuditPage, auditQuerySchema, PAGE_SIZE } from '@lockstep/protocol/admin'
import { parseWith } from '@lockstep/step-engine'
import type { Site } from '../serve/site.ts'
import { AS_STORED } from '../storage/ddl.ts'
import type { Rows } from '../storage/rows.ts'
import { namesOf } from './names.ts'
import { runsOf } from './personal/holdings.ts'

const idsIn = (detail: string): string[] => detail.match(/\b[0-9a-f]{16}\b/g) ?? []

/** What the ids in events' details stand for. An assignment goes by its class. */
async function subjectsOf(rows: Rows, details: readonly string[]): Promise<Map<string, string>> {
  const ids = ['', ...details.flatMap(idsIn)]
  const found = await Promise.all([
    rows.select('classes').select(['id', 'name']).where('id', 'in', ids).execute(),
    rows.select('devices').select(['id', 'name']).where('id', 'in', ids).execute(),
    rows.select('media').select(['id', 'title as name']).where('id', 'in', ids).execute(),
    rows
      .select('assignments')
      .innerJoin('classes', (join) =>
        join.onRef('classes.tenant_id', '=', 'assignments.tenant_id').onRef('classes.id', '=', 'class_id'),
      )
      .select(['assignments.id', 'name'])
      .where('assignments.id', 'in', ids)
      .execute(),
  ])
  return new Map(found.flat().map(({ id, name }) => [id, name]))
}

async function auditPage(rows: Rows, query: unknown): Promise<AuditPage> {
  const { type, personId, from, until, page } = parseWith(auditQuerySchema, query)
  let events = rows.select('audit_trail')
  if (type) events = events.where('type', '=', type)
  if (from !== undefined) events = events.where('created_at', '>=', from)
  if (until !== undefined) events = events.where('created_at', '<', until)
  if (personId) {
    const theirRuns = runsOf(rows, personId)
    events = events.where((eb) =>
      eb.or([eb('actor_id', '=', personId), eb('person_id', '=', personId), eb('run_id', 'in', theirRuns)]),
    )
  }
  const { total } = await events.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
  const shown = await events
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy(AS_STORED, 'desc')
    .limit(PAGE_SIZE)
    .offset(page * PAGE_SIZE)
    .execute()
  const runs = await rows
    .select('runs')
    .select(['run_id', 'owner'])
    .where('run_id', 'in', ['', ...shown.flatMap(({ run_id }) => run_id ?? [])])
    .execute()
  const nameOf = await namesOf(rows, [
    ...shown.flatMap(({ actor_id, person_id }) => [actor_id, person_id]),
    ...runs.map(({ owner }) => owner),
    personId ?? null,
  ])
  const subjects = await subjectsOf(
    rows,
    shown.map(({ detail }) => detail),
  )
  const items = shown.map(({ created_at, type, detail, actor_id, person_id, run_id, request_id }) => {
    const run = runs.find((one) => one.run_id === run_id)
    const about = person_id ?? run?.owner
    return {
      at: created_at,
      type,
      detail,
      subject: idsIn(detail).flatMap((id) => subjects.get(id) ?? [])[0] ?? null,
      actor: actor_id ? nameOf(actor_id) : null,
      person: about ? nameOf(about) : null,
      runId: run?.run_id ?? null,
      byTau: request_id !== null,
    }
  })
  const types = await rows.select('audit_trail').select('type').distinct().orderBy('type').execute()
  const about = personId ? nameOf(personId) : null
  if (about?.id === '') throw new Refusal('NOT_FOUND', 'There is no such person')
  return { items, total, types: types.map((row) => row.type), about }
}

export function addAuditRoutes({ routes }: Site): void {
  routes.get('/api/admin/audit', 'admin', ({ tenant, query }) => auditPage(tenant.read, query))
}
