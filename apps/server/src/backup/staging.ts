import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** Begins the name of the folder in which a backup is put together, or unpacked. */
const UNFINISHED = '.lockstep-unfinished-'
const ABANDONED_MS = 24 * 3600_000

/** In UTC, so that names sort by age. */
export const stampOf = (at = new Date()): string => at.toISOString().replace(/:|\.\d+/g, '')
export const backupName = (kind: string): string => `lockstep-${kind}-${stampOf()}.tar.gz`

/** What a process that was killed outright has left. */
function clearAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((one) => one.startsWith(UNFINISHED))) {
    const path = join(parent, name)
    try {
      if (statSync(path).mtimeMs < Date.now() - ABANDONED_MS) rmSync(path, { recursive: true })
    } catch {
      // It has just gone, or is another user's.
    }
  }
}

/** Lends a folder that only its owner can open. No copy of the site is left in it, even by a process that is told to stop. */
export async function withStaging<T>(parent: string, use: (folder: string) => Promise<T>): Promise<T> {
  clearAbandoned(parent)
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
