import { randomBytes } from 'node:crypto'
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../content/documents.ts'
import type { Database } from '../storage/database.ts'

const KEY_FILE = 'secret.key'

const newSecret = (): string => randomBytes(32).toString('hex')

/** Signs cookies and yields every PIN. It lies outside the database, so that a copy of that alone lets nobody in. */
export function secretIn(dataDir: string): string {
  const file = join(dataDir, KEY_FILE)
  if (!existsSync(file)) {
    // A server killed at this moment must leave a whole key or none.
    const draft = `${file}.${process.pid}`
    writeFileSync(draft, newSecret(), { mode: 0o600, flush: true })
    try {
      linkSync(draft, file)
    } catch {
      if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600, flush: true })
    }
    rmSync(draft)
  }
  const secret = readFileSync(file, 'utf8').trim()
  if (secret.length < 32)
    throw new UserError(`${file}: the key is damaged; restore it, or delete it and print every class's cards again`)
  return secret
}

/**
 * Servers that share PostgreSQL must share the secret, so there the first to start puts it in the database: its data
 * folder's, if it has one. A database that holds one, such as a backup of theirs, goes by that wherever it is.
 */
export async function secretOf(db: Database, dataDir: string): Promise<string> {
  const stored = await db.read.selectFrom('site_secret').select('secret').executeTakeFirst()
  if (stored) return stored.secret
  if (db.kind === 'sqlite') return secretIn(dataDir)
  const row = { id: 1, secret: existsSync(join(dataDir, KEY_FILE)) ? secretIn(dataDir) : newSecret() } as const
  await db.write((queries) =>
    queries
      .insertInto('site_secret')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  )
  return secretOf(db, dataDir)
}
