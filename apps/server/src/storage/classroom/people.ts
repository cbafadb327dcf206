import type { Duty, Role } from '@lockstep/protocol/people'
import { addColumns, type Db, index, tenantTable } from '../ddl.ts'

export interface PeopleTables {
  people: {
    tenant_id: string
    id: string
    role: Role
    name: string
    number: string | null
    email: string | null
    duty: Duty
    active: 0 | 1
    created_at: number
    erased_at: number | null
  }
  classes: { tenant_id: string; id: string; name: string; code: string; created_at: number; archived_at: number | null }
  enrolments: {
    tenant_id: string
    class_id: string
    person_id: string
    /** The first digits of the PIN. A seat is never given to anyone else. */
    seat: number
    /** Raised to replace a lost PIN and card. */
    issue: number
    left_at: number | null
  }
}

export async function addPeople(db: Db): Promise<void> {
  await addColumns(db, 'tenants', { name: 'text' })
  await addColumns(db, 'audit_trail', { actor_id: 'text', person_id: 'text' })
  await index(db, 'audit_trail', ['tenant_id', 'created_at'])
  await tenantTable(
    db,
    'people',
    ['id'],
    { id: 'text', role: 'text', name: 'text', duty: 'text', active: 'bigint', created_at: 'bigint' },
    { number: 'text', email: 'text', erased_at: 'bigint' },
  )
  await index(db, 'people', ['id'], { unique: true })
  await tenantTable(
    db,
    'classes',
    ['id'],
    { id: 'text', name: 'text', code: 'text', created_at: 'bigint' },
    { archived_at: 'bigint' },
  )
  await index(db, 'classes', ['code'], { unique: true })
  await tenantTable(
    db,
    'enrolments',
    ['class_id', 'person_id'],
    { class_id: 'text', person_id: 'text', seat: 'bigint', issue: 'bigint' },
    { left_at: 'bigint' },
  )
  await index(db, 'enrolments', ['tenant_id', 'class_id', 'seat'], { unique: true })
  await addColumns(db, 'runs', { scenario_id: 'text', class_id: 'text', ended_at: 'bigint' })
  await index(db, 'runs', ['tenant_id', 'owner', 'started_at'])
  await index(db, 'runs', ['tenant_id', 'class_id', 'started_at'])
}
