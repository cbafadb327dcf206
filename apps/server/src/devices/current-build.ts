import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { APP_DIR } from '../home.ts'

const BUILD_FILE = join(APP_DIR, 'build.json')

/** Read each time, because the app can be rebuilt under a running server. Null if it has not been built. */
export async function currentBuild(): Promise<string | null> {
  try {
    return JSON.parse(await readFile(BUILD_FILE, 'utf8')).build ?? null
  } catch {
    return null
  }
}
