import { statSync } from 'node:fs'
import { constants, setPriority } from 'node:os'
import { join, resolve } from 'node:path'
import type { Command } from 'commander'
import type { Label } from '../backup/archive.ts'
import { backupName } from '../backup/staging.ts'
import { DATA } from './data-folder.ts'

interface Flags {
  data: string
  check?: true
}

/** An exit, unlike a death by signal, clears away what is half made. */
function exitOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))
}

async function siteAt(data: string, { mustExist = false } = {}) {
  const [{ placeOf, requireFile }, { refuseIfMoved }] = await Promise.all([
    import('../storage/place.ts'),
    import('../storage/moving.ts'),
  ])
  const dataDir = resolve(data)
  const place = placeOf(dataDir, process.env.DATABASE_URL)
  if ('file' in place) refuseIfMoved(dataDir)
  if ('file' in place && mustExist) requireFile(dataDir)
  return { dataDir, place }
}

async function backUp(to: string | undefined, { data }: Flags): Promise<void> {
  const { makeBackup } = await import('../backup/make-backup.ts')
  const { noteBackup } = await import('../backup/status.ts')
  const { dataDir, place } = await siteAt(data, { mustExist: true })
  const target = resolve(to ?? (process.env.LOCKSTEP_BACKUP_DIR || join(dataDir, 'backups')))
  const isFolder = !to || /[/\\]$/.test(to) || statSync(target, { throwIfNoEntry: false })?.isDirectory()
  const file = isFolder ? join(target, backupName('backup')) : target
  // Trainees come first.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
  await makeBackup({ dataDir, place, file })
  console.log(file)
  await noteBackup(place)
}

const describe = ({ madeAt, release }: Label): string => `backup of ${madeAt}, from Lockstep ${release}`

async function restoreFrom(file: string, { data, check }: Flags): Promise<void> {
  const { checkBackup, restore } = await import('../backup/restore.ts')
  if (check) return console.log(`${file} is a sound ${describe(await checkBackup(file))}.`)
  const { nameOf } = await import('../storage/place.ts')
  const { dataDir, place } = await siteAt(data)
  const { label, replaced, erasedSince } = await restore(file, dataDir, place)
  console.log(`Restored the ${describe(label)}, to ${'url' in place ? nameOf(place) : dataDir}.`)
  if (replaced) console.error(`What was there before is in ${replaced}. Delete that once you are sure.`)
  if (erasedSince.length > 0)
    console.error(
      ['These people were erased after the backup, and are back. Erase them again:', ...erasedSince].join('\n  '),
    )
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('save the whole site in one file, even while it is served, and print the file’s path')
    .argument('[to]', 'a file or a folder (default: LOCKSTEP_BACKUP_DIR, or backups in the data folder)')
    .option(...DATA)
    .hook('preAction', exitOnSignal)
    .action(backUp)
  program
    .command('restore')
    .description('put a backup in place of a stopped site, and set aside what was there')
    .argument('<file>')
    .option(...DATA)
    .option('--check', 'only check that the backup is sound')
    .hook('preAction', exitOnSignal)
    .action(restoreFrom)
}
