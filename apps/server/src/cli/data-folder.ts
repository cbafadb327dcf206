import { resolve } from 'node:path'
import { backUpFirst } from '../backup/before-upgrade.ts'
import type { Database } from '../storage/database.ts'
import type { Tenants } from '../storage/tenants.ts'

export const DATA_DIR = process.env.LOCKSTEP_DATA?.trim() || 'data'
export const DATA = ['--data <folder>', 'where runs and transcripts are kept', DATA_DIR] as const

export async function withDatabase<T>(data: string, use: (db: Database) => Promise<T>): Promise<T> {
  const { openDatabase } = await import('../storage/database.ts')
  const beforeMigrating = backUpFirst(resolve(data), console.error)
  const db = await openDatabase(resolve(data), { url: process.env.DATABASE_URL, mustExist: true, beforeMigrating })
  return use(db).finally(() => db.close())
}

export async function withTenants<T>(data: string, use: (tenants: Tenants) => Promise<T>): Promise<T> {
  const { Tenants } = await import('../storage/tenants.ts')
  return withDatabase(data, (db) => use(new Tenants(db)))
}
