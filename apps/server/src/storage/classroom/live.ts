import { addColumns, type Db, index, tenantTable } from '../ddl.ts'

export interface LiveTables {
  /** From staff to a trainee. One to the whole room has a row for each person, under one id. */
  messages: {
    tenant_id: string
    id: string
    person_id: string
    class_id: string
    text: string
    to_room: 0 | 1
    sent_by: string
    created_at: number
    /** The run that it was first shown over, and that run's last stored action then. Null between runs. */
    run_id: string | null
    seq: number | null
    dismissed_at: number | null
  }
  /** Each class's latest pause. */
  pauses: { tenant_id: string; class_id: string; paused_at: number; resumed_at: number | null }
}

export async function addLive(db: Db): Promise<void> {
  await tenantTable(
    db,
    'messages',
    ['person_id', 'id'],
    {
      id: 'text',
      person_id: 'text',
      class_id: 'text',
      text: 'text',
      to_room: 'bigint',
      sent_by: 'text',
      created_at: 'bigint',
    },
    { run_id: 'text', seq: 'bigint', dismissed_at: 'bigint' },
  )
  await index(db, 'messages', ['tenant_id', 'run_id'])
  await index(db, 'messages', ['tenant_id', 'class_id', 'dismissed_at'])
  await tenantTable(db, 'pauses', ['class_id'], { class_id: 'text', paused_at: 'bigint' }, { resumed_at: 'bigint' })
  await addColumns(db, 'escalations', { acknowledged_by_id: 'text', dismissed_at: 'bigint' })
  await index(db, 'escalations', ['tenant_id', 'acknowledged_at'])
}
