import { type Db, refuseChanges, tenantTable } from '../ddl.ts'

export interface RecordTables {
  /** What staff have signed about a person. A correction or a withdrawal is a further line. */
  record_entries: {
    tenant_id: string
    person_id: string
    line: number
    /** JSON, which holds free text about the person. */
    entry: string
    signer_id: string
    signed_at: number
  }
  /** A signer's name as it was when they signed, so that renaming them rewrites no record. The person is the signer. */
  signatures: { tenant_id: string; person_id: string; signed_at: number; name: string }
}

export async function addRecords(db: Db): Promise<void> {
  await tenantTable(db, 'record_entries', ['person_id', 'line'], {
    person_id: 'text',
    line: 'bigint',
    entry: 'text',
    signer_id: 'text',
    signed_at: 'bigint',
  })
  await tenantTable(db, 'signatures', ['person_id', 'signed_at'], {
    person_id: 'text',
    signed_at: 'bigint',
    name: 'text',
  })
  await refuseChanges(db, 'record_entries')
  await refuseChanges(db, 'signatures')
}
