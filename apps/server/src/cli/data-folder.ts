import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { UserError } from '../content/documents.ts'
import type { Tenants } from '../storage/tenants.ts'

export const DATA = ['--data <folder>', 'where runs and transcripts are kept', 'data'] as const

export async function withTenants<T>(data: string, use: (tenants: Tenants) => Promise<T>): Promise<T> {
  const { DATABASE_FILE, openDatabase } = await import('../storage/database.ts')
  const { Tenants } = await import('../storage/tenants.ts')
  // An empty list from the wrong folder would look like nobody needing help.
  const url = process.env.DATABASE_URL
  if (!url && !existsSync(resolve(data, DATABASE_FILE)))
    throw new UserError(`${resolve(data)} holds no Lockstep data; give --data the folder that serve uses`)
  const db = await openDatabase(resolve(data), { url })
  return use(new Tenants(db)).finally(() => db.close())
}
