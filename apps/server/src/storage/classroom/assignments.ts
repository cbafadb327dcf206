import type { RunKind } from '@lockstep/step-engine'
import { addColumns, type Db, index, tenantTable } from '../ddl.ts'

export interface AssignmentTables {
  assignments: {
    tenant_id: string
    id: string
    class_id: string
    /** Null if it is for the whole class. */
    person_id: string | null
    kind: RunKind
    /** JSON: each machine and job, with the fault that it must have. */
    tasks: string
    /** For each task. Null is no limit. */
    runs_allowed: number | null
    due_at: number | null
    supervisor_id: string | null
    /** The moment of an earlier run that its runs start from. */
    from_run_id: string | null
    from_seq: number | null
    /** The failed exam that it is a second try at. */
    retest_of: string | null
    created_by: string
    created_at: number
    closed_at: number | null
  }
}

export async function addAssignments(db: Db): Promise<void> {
  await tenantTable(
    db,
    'assignments',
    ['id'],
    { id: 'text', class_id: 'text', kind: 'text', tasks: 'text', created_by: 'text', created_at: 'bigint' },
    {
      person_id: 'text',
      runs_allowed: 'bigint',
      due_at: 'bigint',
      supervisor_id: 'text',
      from_run_id: 'text',
      from_seq: 'bigint',
      retest_of: 'text',
      closed_at: 'bigint',
    },
  )
  await index(db, 'assignments', ['tenant_id', 'class_id'])
  await addColumns(db, 'runs', {
    assignment_id: 'text',
    task: 'bigint',
    supervisor_id: 'text',
    parent_run_id: 'text',
    parent_seq: 'bigint',
  })
  await index(db, 'runs', ['tenant_id', 'assignment_id'])
}
