import { existsSync } from 'node:fs'
import { mkdir, open, rename } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import { sql } from 'kysely'
import { causeOf, UserError } from '../content/documents.ts'
import { VERSION } from '../home.ts'
import { copyDatabase } from '../storage/copy.ts'
import type { Queries } from '../storage/database.ts'
import { cannotOpen, DATABASE_FILE, nameOf, type Place, visit } from '../storage/place.ts'
import { versionOf } from '../storage/versions.ts'
import { writeArchive } from './archive.ts'
import { listSiteFiles, SITE_FILES } from './site-files.ts'
import { withStaging } from './staging.ts'

async function vacuumInto(db: Queries, file: string): Promise<void> {
  // The copy is only passing through. Syncing it would make every trainee's commit wait for the disk.
  await sql`pragma synchronous = off`.execute(db)
  await sql`vacuum into ${file}`.execute(db).finally(() => sql`pragma synchronous = full`.execute(db))
}

/** As it stood at one moment, on a connection of its own that no writer waits for. Gives its version. */
async function snapshot(place: Place, file: string): Promise<string> {
  const version = await visit(place, ({ read }) => versionOf(read, place)).catch((error: unknown) => {
    throw cannotOpen(place, error)
  })
  if (!version) throw new UserError(`${nameOf(place)} holds no Lockstep data`)
  // Vacuuming reads every row, so a damaged database fails here, and never pushes the good backups out.
  if ('file' in place) await visit(place, ({ read }) => vacuumInto(read, file))
  else await copyDatabase(place, { file })
  return version
}

/** So that the new name outlasts a power cut. Windows and some network drives cannot, and need not. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null)
  await handle?.sync().catch(() => {})
  await handle?.close()
}

const MENDS: Record<string, string> = {
  ENOENT: 'the folder is not there; make it, or connect its disk',
  ENOTDIR: 'part of its path is a file; name a folder',
  EACCES: 'permission was denied; check who owns the folder and the site’s files',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: 'the disk is full; free some room, or choose another place',
}

export interface Order {
  dataDir: string
  place: Place
  file: string
}

/** The file appears whole, or not at all. Only the last folder of its path is made, since a missing disk must show. */
export async function makeBackup({ dataDir, place, file }: Order): Promise<void> {
  const folder = dirname(file)
  if (existsSync(file)) throw new UserError(`${file} is there already; choose another name`)
  if (SITE_FILES.includes(relative(dataDir, folder).split(sep)[0] ?? ''))
    throw new UserError(`${folder} is itself backed up; choose a place outside it`)
  async function makeIn(staging: string): Promise<void> {
    const [database, draft] = [join(staging, DATABASE_FILE), join(staging, 'backup')]
    const madeAt = new Date().toISOString()
    // The database comes first, so that every upload which it names is already on disk.
    const schema = await snapshot(place, database)
    const files = new Map([[DATABASE_FILE, database]])
    for (const name of await listSiteFiles(dataDir)) files.set(name, join(dataDir, name))
    const from = 'file' in place ? 'sqlite' : 'postgres'
    await writeArchive(draft, { madeAt, release: VERSION, schema, from }, files)
    await rename(draft, file)
  }
  try {
    if (!existsSync(folder)) await mkdir(folder, { mode: 0o700 })
    await withStaging(folder, makeIn)
    await syncFolder(folder)
  } catch (error) {
    if (error instanceof UserError) throw error
    const cause = MENDS[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error)
    throw new UserError(`Cannot back up to ${folder}: ${cause}`)
  }
}
