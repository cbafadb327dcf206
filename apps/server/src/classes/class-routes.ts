import { type ClassDetail, type ClassSummary, name } from '@lockstep/protocol/people'
import { parseWith } from '@lockstep/step-engine'
import { z } from 'zod'
import type { Site } from '../serve/site.ts'
import type { Tables } from '../storage/tables.ts'
import { addClass, membersOf, requireClass } from './classes.ts'

function summaryOf({ id, name, code, created_at, archived_at }: Tables['classes'], size: number): ClassSummary {
  return { id, name, code, size, createdAt: created_at, archived: archived_at !== null }
}

export function addClassRoutes({ routes, accounts, news }: Site): void {
  routes.get('/api/classes', 'staff', async ({ tenant }): Promise<ClassSummary[]> => {
    const classes = await tenant.read.select('classes').selectAll().orderBy('created_at', 'desc').execute()
    const counts = await tenant.read
      .select('enrolments')
      .select(({ fn }) => ['class_id', fn.countAll<number>().as('size')])
      .where('left_at', 'is', null)
      .groupBy('class_id')
      .execute()
    const sizes = new Map(counts.map(({ class_id, size }) => [class_id, size]))
    return classes.map((row) => summaryOf(row, sizes.get(row.id) ?? 0))
  })
  routes.post('/api/classes', 'staff', ({ tenant, person, body }): Promise<ClassSummary> => {
    const wanted = parseWith(z.strictObject({ name }), body)
    return tenant.write(async (rows) => {
      const added = await addClass(rows, wanted.name)
      await rows.audit({ type: 'class-added', detail: added.id, actorId: person.id })
      return summaryOf(added, 0)
    })
  })
  routes.get('/api/classes/:classId', 'staff', async ({ tenant, params }): Promise<ClassDetail> => {
    const row = await requireClass(tenant.read, params.classId)
    const people = (await membersOf(tenant.read, row.id)).map(({ person }) => person)
    return { ...summaryOf(row, people.length), people }
  })
  routes.patch('/api/classes/:classId', 'staff', async ({ tenant, person, params, body }) => {
    const { id } = await requireClass(tenant.read, params.classId)
    const wanted = parseWith(z.strictObject({ name: name.optional(), archived: z.boolean().optional() }), body)
    await tenant.write(async (rows) => {
      const was = await requireClass(rows, id)
      const save = async (type: string, values: Partial<Tables['classes']>): Promise<void> => {
        await rows.update('classes').set(values).where('id', '=', id).execute()
        await rows.audit({ type, detail: id, actorId: person.id })
      }
      if (wanted.name !== undefined && wanted.name !== was.name) await save('class-renamed', { name: wanted.name })
      if (wanted.archived && was.archived_at === null) await save('class-archived', { archived_at: Date.now() })
      if (wanted.archived === false && was.archived_at !== null) await save('class-restored', { archived_at: null })
    })
    if (wanted.archived) await accounts.signOutOfClass(id)
    news.emit('class-changed', { tenant, classId: id })
  })
}
