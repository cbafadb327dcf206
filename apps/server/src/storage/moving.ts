import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { causeOf, UserError } from '../content/documents.ts'
import { type Copied, copyFrom } from './copy.ts'
import type { Queries } from './database.ts'
import { GUEST_TENANT } from './ids.ts'
import { cannotOpen, DATABASE_FILE, nameOf, requireFile } from './place.ts'
import { withFile } from './snapshot.ts'
import { Unsettled } from './unsettled.ts'
import { LATEST_VERSION, migrate, versionOf } from './versions.ts'

/** It lies beside a SQLite file that is out of date, so that nobody adds records to it by mistake. */
const noteIn = (dataDir: string): string => join(dataDir, 'moved-to-postgres.txt')

export function refuseIfMoved(dataDir: string): void {
  const note = noteIn(dataDir)
  if (!existsSync(note)) return
  throw new UserError(
    `${dataDir}: this site has moved to ${readFileSync(note, 'utf8').trim()}; set DATABASE_URL. To go back to the site as it was before the move, delete ${note}`,
  )
}

/** An empty PostgreSQL in place of the folder's records would look as if they were lost. */
export async function refuseIfLeftBehind(dataDir: string): Promise<void> {
  const file = join(dataDir, DATABASE_FILE)
  async function isUsed(db: Queries): Promise<boolean> {
    if (!(await versionOf(db, { file }))) return false
    const tenant = await db.selectFrom('tenants').select('id').where('id', '!=', GUEST_TENANT).executeTakeFirst()
    return Boolean(tenant ?? (await db.selectFrom('runs').select('run_id').limit(1).executeTakeFirst()))
  }
  if (!existsSync(file) || !(await withFile(file, isUsed).catch(() => true))) return
  throw new UserError(
    `DATABASE_URL names an empty database, but ${file} holds a site. Bring it over with: lockstep move-to-postgres. Or unset DATABASE_URL, or start a new site with another --data`,
  )
}

/** Every open connection has a share of the file's lock, so this fails while any is there, and keeps new ones out. */
async function takeAlone(db: Queries, file: string): Promise<void> {
  try {
    await sql`pragma locking_mode = exclusive`.execute(db)
    await sql`begin exclusive`.execute(db)
  } catch (error) {
    if (!/locked/.test(causeOf(error))) throw error
    throw new UserError(`${file} is in use; stop the server, and then move it`)
  }
}

/** `share` puts in whatever else the folder holds. All of it is one commit, and the folder's own files stay. */
export async function moveToPostgres(
  dataDir: string,
  url: string,
  share: (target: Queries) => Promise<void>,
): Promise<Copied> {
  const file = join(dataDir, DATABASE_FILE)
  requireFile(dataDir)
  refuseIfMoved(dataDir)
  async function finish(target: Queries): Promise<void> {
    await migrate(target, LATEST_VERSION)
    await share(target)
    // Before the commit, so that there is no moment at which both databases could be served.
    writeFileSync(noteIn(dataDir), `${nameOf({ url })}\n`, { flush: true })
  }
  return withFile(file, async (source) => {
    await takeAlone(source, file)
    return copyFrom(source, { file }, { url }, { finish }).catch((error: unknown) => {
      if (!(error instanceof Error && error.cause instanceof Unsettled)) rmSync(noteIn(dataDir), { force: true })
      throw error
    })
  }).catch((error: unknown) => {
    throw cannotOpen({ file }, error)
  })
}
