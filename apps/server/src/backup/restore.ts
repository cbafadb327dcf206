import { existsSync, lchownSync, lstatSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { shareFolderIn } from '../cluster/share-folder.ts'
import { causeOf, UserError } from '../content/documents.ts'
import { copyDatabase } from '../storage/copy.ts'
import { type Database, openDatabase } from '../storage/database.ts'
import { tableNames } from '../storage/ddl.ts'
import { MIGRATIONS } from '../storage/migrations.ts'
import { cannotOpen, DATABASE_FILE, nameOf, type Place, visit } from '../storage/place.ts'
import { versionOf } from '../storage/versions.ts'
import { type Label, readArchive } from './archive.ts'
import { holdAlone, tryLock } from './folder-lock.ts'
import { makeBackup, syncFolder } from './make-backup.ts'
import { SITE_FILES } from './site-files.ts'
import { backupName, stampOf, withStaging } from './staging.ts'

/** A log that was left beside another database would be played into it. */
const SQLITE_FILES = ['', '-wal', '-shm', '-journal'].map((ending) => DATABASE_FILE + ending)

export interface Restored {
  label: Label
  /** The folder that holds what was there before, if anything was. */
  replaced: string | null
  /** The ids of people who were erased after the backup was made, as far as the replaced database could tell. */
  erasedSince: string[]
}

/** Reads every page, and gives what is wrong with the first that is bad. */
async function damageIn({ read }: Database): Promise<string | null> {
  const [found] = (await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(read)).rows
  return found?.quick_check === 'ok' ? null : String(found?.quick_check).replace(/\s+/g, ' ')
}

/** Unpacks and checks a backup in a folder of its own inside `parent`, which is gone afterwards. */
function withUnpacked<T>(file: string, parent: string, use: (folder: string, label: Label) => Promise<T>): Promise<T> {
  return withStaging(parent, async (folder) => {
    const label = await readArchive(file, folder)
    if (!Object.hasOwn(MIGRATIONS, label.schema))
      throw new UserError(`${file}: this backup was made by a later Lockstep; upgrade before you restore it`)
    const place = { file: join(folder, DATABASE_FILE) }
    const damage = await visit(place, async (db) =>
      (await versionOf(db.read, place)) === label.schema ? damageIn(db) : 'it is missing, or not the one named',
    ).catch(causeOf)
    if (damage) throw new UserError(`${file}: this backup’s database is damaged: ${damage}; use another`)
    return use(folder, label)
  })
}

function requireFile(file: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`${file}: there is no such file; name one that lockstep backup made`)
}

export function checkBackup(file: string): Promise<Label> {
  requireFile(file)
  return withUnpacked(file, tmpdir(), async (_, label) => label)
}

const inUse = (name: string): UserError =>
  new UserError(`${name} is in use, so nothing was restored; stop every Lockstep server on it first`)

/** This sees servers on other computers, and those of a release that did not lock its folder. */
async function requireIdle(place: Place): Promise<void> {
  if ('file' in place) {
    if (!existsSync(place.file)) return
    const release = tryLock(place.file, 'pragma locking_mode = exclusive; begin exclusive')
    if (!release) throw inUse(place.file)
    return release()
  }
  const others = sql`select 1 from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
    and backend_type = 'client backend' and application_name = current_setting('application_name')`
  const { rows } = await visit(place, ({ read }) => others.execute(read)).catch((error: unknown) => {
    throw cannotOpen(place, error)
  })
  if (rows.length > 0) throw inUse(nameOf(place))
}

/** None, if the database is missing, damaged or from before there were people. */
async function peopleIn(place: Place, erased: 'is' | 'is not'): Promise<string[]> {
  if ('file' in place && !existsSync(place.file)) return []
  const ids = ({ read }: Database) => read.selectFrom('people').select('id').where('erased_at', erased, null).execute()
  return (await visit(place, ids).catch(() => [])).map(({ id }) => id)
}

/** All the moves are made, or none. */
function moveAll(moves: [from: string, to: string][]): void {
  const made: typeof moves = []
  try {
    for (const move of moves) {
      renameSync(...move)
      made.unshift(move)
    }
  } catch (error) {
    for (const [from, to] of made) renameSync(to, from)
    throw error
  }
}

function movesOf(names: string[], from: string, to: string): [string, string][] {
  const there = names.filter((name) => lstatSync(join(from, name), { throwIfNoEntry: false }))
  return there.map((name) => [join(from, name), join(to, name)])
}

/** Or a restore by root would leave files that the server cannot read. */
function giveToOwnerOf(dataDir: string, folder: string): void {
  if (process.getuid?.() !== 0) return
  const { uid, gid } = statSync(dataDir)
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    lchownSync(join(folder, name), uid, gid)
}

/** Several servers share nothing but the database, so the site's files go into it in the same commit. */
async function fillPostgres(unpacked: string, place: Place, dataDir: string, aside: string): Promise<void> {
  const staged = await openDatabase(unpacked)
  await staged.close()
  const tables = await visit(place, ({ read }) => tableNames(read))
  if (tables.includes('kysely_migration')) {
    await makeBackup({ dataDir, place, file: join(aside, backupName('replaced')) }).catch((error: unknown) => {
      const mend = 'Nothing was restored, since what is there could not be kept. Restore into a new, empty database.'
      throw new UserError(`${causeOf(error)}\n${mend}`)
    })
  }
  await copyDatabase({ file: join(unpacked, DATABASE_FILE) }, place, {
    replace: tables.includes('kysely_migration'),
    finish: (target) => shareFolderIn(target, unpacked, console.error),
  })
}

/** Nothing changes until the whole backup has been checked, and what it replaces is set aside. */
export async function restore(file: string, dataDir: string, place: Place): Promise<Restored> {
  requireFile(file)
  mkdirSync(dataDir, { recursive: true })
  const release = holdAlone(dataDir)
  if (!release) throw inUse(dataDir)
  try {
    await requireIdle(place)
    return await withUnpacked(file, dataDir, async (unpacked, label) => {
      const present = new Set(await peopleIn({ file: join(unpacked, DATABASE_FILE) }, 'is'))
      const erasedSince = (await peopleIn(place, 'is not')).filter((id) => present.has(id))
      const aside = await mkdtemp(join(dataDir, `replaced-${stampOf()}-`))
      try {
        if ('url' in place) await fillPostgres(unpacked, place, dataDir, aside)
        giveToOwnerOf(dataDir, unpacked)
        const incoming = 'url' in place ? SITE_FILES : [...SITE_FILES, ...SQLITE_FILES]
        moveAll([...movesOf([...SQLITE_FILES, ...SITE_FILES], dataDir, aside), ...movesOf(incoming, unpacked, dataDir)])
        await syncFolder(dataDir)
      } finally {
        if (readdirSync(aside).length === 0) await rm(aside, { recursive: true })
      }
      return { label, replaced: existsSync(aside) ? aside : null, erasedSince }
    })
  } finally {
    release()
  }
}
