import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

const holdsRecords = (dir: string): boolean => existsSync(join(dir, 'lockstep.db'))

/** The data folders that this user has served. It is only a reminder, so it may be unreadable or unwritable. */
function remember(dataDir: string): string[] {
  try {
    const { LOCALAPPDATA, XDG_STATE_HOME } = process.env
    const note = join(LOCALAPPDATA || XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'lockstep', 'data-folders')
    const earlier = existsSync(note) ? readFileSync(note, 'utf8').split('\n') : []
    mkdirSync(dirname(note), { recursive: true })
    writeFileSync(note, [...new Set([dataDir, ...earlier])].join('\n'))
    return earlier
  } catch {
    return []
  }
}

/** A new version that was unpacked somewhere else would seem to have lost everything, so it says where to look. */
export function describeDataFolder(dataDir: string): string {
  const earlier = remember(dataDir).find((dir) => dir && holdsRecords(dir))
  const lines = [`Records are kept in ${dataDir}`]
  if (earlier && !holdsRecords(dataDir))
    lines.push(
      `That folder is new. Your earlier records are safe in ${earlier}`,
      `To carry on with them, stop Lockstep, move its folder into ${dirname(earlier)}, and start it there.`,
    )
  return lines.join('\n')
}
