import { addColumns, type Db, index, tenantTable } from '../ddl.ts'

export interface ReplayTables {
  /** What staff have written at a moment of a run. */
  notes: {
    tenant_id: string
    id: string
    run_id: string
    seq: number
    at_ms: number
    text: string
    author_id: string
    created_at: number
  }
  /** The hand and camera, in pages. Only the last page of a run still grows. */
  trails: {
    tenant_id: string
    run_id: string
    page: number
    /** The time of the page's last point, and how many points the run has up to it. */
    last_ms: number
    total: number
    /** A PackedTrail, squeezed. */
    points: string
  }
}

export async function addReplay(db: Db): Promise<void> {
  await tenantTable(db, 'notes', ['id'], {
    ...{ id: 'text', run_id: 'text', seq: 'bigint', at_ms: 'bigint' },
    ...{ text: 'text', author_id: 'text', created_at: 'bigint' },
  })
  await index(db, 'notes', ['tenant_id', 'run_id'])
  await tenantTable(db, 'trails', ['run_id', 'page'], {
    ...{ run_id: 'text', page: 'bigint' },
    ...{ last_ms: 'bigint', total: 'bigint', points: 'text' },
  })
  await addColumns(db, 'agent_transcripts', { seq: 'bigint' })
}
