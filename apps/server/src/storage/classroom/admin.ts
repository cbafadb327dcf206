import type { MediaEntry } from '@lockstep/protocol'
import { sql } from 'kysely'
import { type Db, tenantTable } from '../ddl.ts'

export interface AdminTables {
  media: {
    tenant_id: string
    id: string
    content_type: MediaEntry['contentType']
    module_id: string
    step_id: string | null
    topic: string | null
    title: string
    description: string
    uploaded_by: string
    uploaded_at: number
    approved_by: string | null
    approved_at: number | null
    withdrawn_at: number | null
    /** Its files are gone. The row stays, so that the audit trail can still name it. */
    removed_at: number | null
  }
  media_files: {
    tenant_id: string
    media_id: string
    part: 'main' | 'captions' | 'poster'
    /** Its name on disk, whose ending comes from its content. */
    file: string
    bytes: number
  }
  /** Each version of a tenant's own machines. What runs are played on is in `scenarios`, under the hash. */
  scenario_uploads: {
    tenant_id: string
    scenario_id: string
    version: number
    hash: string
    source: string
    uploaded_by: string
    uploaded_at: number
    withdrawn_at: number | null
  }
}

export async function addAdmin(db: Db): Promise<void> {
  const uploaded = { uploaded_by: 'text', uploaded_at: 'bigint' } as const
  await tenantTable(
    db,
    'media',
    ['id'],
    { id: 'text', content_type: 'text', module_id: 'text', title: 'text', description: 'text', ...uploaded },
    {
      step_id: 'text',
      topic: 'text',
      approved_by: 'text',
      approved_at: 'bigint',
      withdrawn_at: 'bigint',
      removed_at: 'bigint',
    },
  )
  await tenantTable(db, 'media_files', ['media_id', 'part'], {
    media_id: 'text',
    part: 'text',
    file: 'text',
    bytes: 'bigint',
  })
  await tenantTable(
    db,
    'scenario_uploads',
    ['scenario_id', 'version'],
    { scenario_id: 'text', version: 'bigint', hash: 'text', source: 'text', ...uploaded },
    { withdrawn_at: 'bigint' },
  )
  await sql`create unique index staff_by_email on people (email) where role != 'trainee'`.execute(db)
}
