import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, UserError } from '../content/documents.ts'
import type { OpenOptions } from '../storage/database.ts'
import { backupName } from './staging.ts'

/** It goes in the data folder, which is always there, and stays once the upgrade is made. */
export const backUpFirst =
  (dataDir: string, tell: (message: string) => void): OpenOptions['beforeMigrating'] =>
  async ({ place, to }) => {
    const { makeBackup } = await import('./make-backup.ts')
    const file = join(dataDir, 'backups', backupName(`before-${to}`))
    await makeBackup({ dataDir, place, file }).catch((error: unknown) => {
      throw new UserError(`The database was not upgraded, because its backup failed. ${causeOf(error)}`)
    })
    tell(`Upgrading the database. Its backup from before is ${file}`)
    // Nothing has then changed, and a service that kept restarting would fill the disk with these.
    return () => rmSync(file, { force: true })
  }
