import {
  type Assignable,
  type AssignmentSummary,
  issueSchema,
  newAssignmentSchema,
  practiseSchema,
  termsSchema,
} from '@lockstep/protocol/assignments'
import { parseWith } from '@lockstep/step-engine'
import { requireClass } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { assign, changeTerms, requireAssignment, setClosed } from './assignments.ts'
import { classTable } from './class-table.ts'
import { issueRun, ownAssignments, requireOwn, resumeRun } from './issue.ts'
import { practiseFrom, requireRun, retest } from './practise.ts'
import { assignableOf } from './tasks.ts'

const roomOf = ({ tenantId }: TenantStore, classId: string): string => `assignments/${tenantId}/${classId}`

export function addAssignmentRoutes(site: Site): void {
  const { routes, library, news, sockets } = site

  routes.get(
    '/api/assignable',
    'staff',
    async ({ tenant }): Promise<Assignable[]> => (await library.offeredTo(tenant)).map(assignableOf),
  )
  routes.get('/api/classes/:classId/assignments', 'staff', async ({ tenant, params }): Promise<AssignmentSummary[]> => {
    const { id } = await requireClass(tenant.read, params.classId)
    return (await classTable(site, tenant, id)).map(({ people: _, ...summary }) => summary)
  })
  routes.post('/api/classes/:classId/assignments', 'staff', async (call) => {
    const { id } = await requireClass(call.tenant.read, call.params.classId)
    return assign(site, call, id, parseWith(newAssignmentSchema, call.body))
  })
  routes.get('/api/assignments/:assignmentId', 'staff', async ({ tenant, params }) => {
    const { id, class_id } = await requireAssignment(tenant.read, params.assignmentId)
    return (await classTable(site, tenant, class_id, id))[0]
  })
  routes.patch('/api/assignments/:assignmentId', 'staff', async (call) => {
    const { id } = await requireAssignment(call.tenant.read, call.params.assignmentId)
    return changeTerms(site, call, id, parseWith(termsSchema, call.body))
  })
  routes.post('/api/assignments/:assignmentId/close', 'staff', (call) =>
    setClosed(site, call, call.params.assignmentId, true),
  )
  routes.post('/api/assignments/:assignmentId/reopen', 'staff', (call) =>
    setClosed(site, call, call.params.assignmentId, false),
  )
  routes.post('/api/runs/:runId/practise', 'staff', async (call) => {
    const { run_id } = await requireRun(call.tenant.read, call.params.runId)
    return practiseFrom(site, call, run_id, parseWith(practiseSchema, call.body))
  })
  routes.post('/api/runs/:runId/retest', 'staff', (call) => retest(site, call, call.params.runId))

  routes.get('/api/me/assignments', 'trainee', (call) => ownAssignments(site, call, call.session.classId ?? ''))
  routes.post('/api/assignments/:assignmentId/runs', 'trainee', async (call) => {
    const { id } = await requireOwn(call.tenant.read, call.params.assignmentId, call.person.id)
    return issueRun(site, call, id, parseWith(issueSchema, call.body).task)
  })
  routes.get('/api/runs/:runId/resume', 'signed-in', (call) => resumeRun(call, call.params.runId))

  // The event is empty, so that it tells nobody of a classmate's assignment.
  news.on('connected', ({ client: { socket, tenant, caller } }) => {
    if (caller?.session.classId) socket.join(roomOf(tenant, caller.session.classId))
  })
  news.on('class-changed', ({ tenant, classId }) => sockets.io.to(roomOf(tenant, classId)).emit('assignments:changed'))
  sockets.peers.whenBehind(() => sockets.io.local.emit('assignments:changed'))
}
