import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'

/** Begins the name of the folder in which a backup is put together, or unpacked. */
export const UNFINISHED = '.lockstep-unfinished-'

/** In UTC, so that names sort by age. */
export const stampOf = (at = new Date()): string => at.toISOString().replace(/:|\.\d+/g, '')
export const backupName = (kind: string): string => `lockstep-${kind}-${stampOf()}.tar.gz`

/** Lends a folder that only its owner can open. No copy of the site is left in it, even by a process that is told to stop. */
export async function withStaging<T>(parent: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, UNFINISHED))
  const remove = (): void => rmSync(folder, { recursive: true, force: true })
  process.once('exit', remove)
  try {
    return await use(folder)
  } finally {
    process.off('exit', remove)
    remove()
  }
}
