import { addColumns, type Db, index, refuse, refuseChanges, tenantTable } from '../ddl.ts'

export interface ReplayTables {
  /** Stretches of a log that have been moved out of `actions`, to save room. */
  action_bundles: { tenant_id: string; run_id: string; first_seq: number; last_seq: number; actions: Uint8Array }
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
    points: Uint8Array
  }
}

export const isBundled = (row: string): string => `exists (select 1 from action_bundles
    where tenant_id = ${row}.tenant_id and run_id = ${row}.run_id and last_seq >= ${row}.seq and first_seq <= ${row}.seq)`

/** The log stays append-only: a bundled action's number can never be used again. `allowErasure` lets its row go. */
async function addBundles(db: Db): Promise<void> {
  await tenantTable(db, 'action_bundles', ['run_id', 'last_seq'], {
    run_id: 'text',
    first_seq: 'bigint',
    last_seq: 'bigint',
    actions: 'blob',
  })
  await refuseChanges(db, 'action_bundles')
  const reused = { on: 'actions', when: isBundled('new'), reason: 'actions is append-only' }
  await refuse(db, { name: 'actions_no_reuse', change: 'insert', ...reused })
}

export async function addReplay(db: Db): Promise<void> {
  await addBundles(db)
  await tenantTable(db, 'notes', ['id'], {
    ...{ id: 'text', run_id: 'text', seq: 'bigint', at_ms: 'bigint' },
    ...{ text: 'text', author_id: 'text', created_at: 'bigint' },
  })
  await index(db, 'notes', ['tenant_id', 'run_id'])
  await tenantTable(db, 'trails', ['run_id', 'page'], {
    ...{ run_id: 'text', page: 'bigint' },
    ...{ last_ms: 'bigint', total: 'bigint', points: 'blob' },
  })
  await addColumns(db, 'agent_transcripts', { seq: 'bigint' })
}
