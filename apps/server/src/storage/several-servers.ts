import { sql } from 'kysely'
import { addColumns, type Db, isPostgres, table, tenantTable } from './ddl.ts'

/** On PostgreSQL these hold what one server keeps in its data folder or its memory. */
export interface SeveralServersTables {
  /** It has one row at most. */
  site_secret: { id: 1; secret: string }
  /** The sound scenarios of every server's `scenarios` folder. */
  site_scenarios: { scenario_id: string; hash: string; document: string }
  /** An uploaded file, in order from piece 0. */
  media_pieces: { tenant_id: string; file: string; piece: number; bytes: Uint8Array; stored_at: number }
  /** Wrong sign-ins. Only rate-limiter-flexible reads it, and it needs the columns in this order. */
  guesses: { key: string; points: number; expire: number | null }
}

export interface SeveralServersRunColumns {
  /** How often it has been opened to be played. It is counted only where there can be several servers. */
  drives: number | null
}

export async function addSeveralServers(db: Db): Promise<void> {
  const tables = [
    ['site_secret', 'id', { id: 'bigint', secret: 'text' }, {}],
    ['site_scenarios', 'scenario_id', { scenario_id: 'text', hash: 'text', document: 'text' }, {}],
    ['guesses', 'key', { key: 'text', points: 'bigint' }, { expire: 'bigint' }],
  ] as const
  for (const [name, key, required, optional] of tables)
    await table(db, name, required, optional).addPrimaryKeyConstraint(`${name}_key`, [key]).execute()
  await tenantTable(db, 'media_pieces', ['file', 'piece'], {
    ...{ file: 'text', piece: 'bigint' },
    ...{ bytes: 'blob', stored_at: 'bigint' },
  })
  await addColumns(db, 'runs', { drives: 'bigint' })
  // socket.io's adapter passes long messages through this, and deletes them within a minute.
  if (isPostgres(db))
    await sql`create unlogged table socket_io_attachments
      (id bigserial primary key, created_at timestamptz default now(), payload bytea)`.execute(db)
}
