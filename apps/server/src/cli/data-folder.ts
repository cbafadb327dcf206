import { resolve } from 'node:path'
import type { Tenants } from '../storage/tenants.ts'

export const DATA = ['--data <folder>', 'where runs and transcripts are kept', 'data'] as const

export async function withTenants<T>(data: string, use: (tenants: Tenants) => Promise<T>): Promise<T> {
  const { openDatabase } = await import('../storage/database.ts')
  const { Tenants } = await import('../storage/tenants.ts')
  const db = await openDatabase(resolve(data), { url: process.env.DATABASE_URL, mustExist: true })
  return use(new Tenants(db)).finally(() => db.close())
}
