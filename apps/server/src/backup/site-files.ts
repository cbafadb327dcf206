import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { DATABASE_FILE } from '../storage/place.ts'

/** What a site keeps in its data folder, beside its database. */
export const SITE_FILES = ['secret.key', 'address.json', 'tls', 'scenarios', 'shared-scenarios.json', 'media']

/** Whether this name from an archive is a site's, and stays inside the folder that it is unpacked in. */
export function isSiteFile(name: string): boolean {
  const steps = name.split(/[/\\]/)
  const isPlain = steps.every((step) => !/^\.{0,2}$/.test(step))
  return name === DATABASE_FILE || (isPlain && SITE_FILES.includes(steps[0] ?? ''))
}

async function filesUnder(dataDir: string, name: string): Promise<string[]> {
  // Links are followed, since what a link leads to is what the site serves.
  const found = await stat(join(dataDir, name)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error
  })
  if (!found?.isDirectory()) return found?.isFile() ? [name] : []
  const inside = (await readdir(join(dataDir, name))).sort()
  return (await Promise.all(inside.map((one) => filesUnder(dataDir, `${name}/${one}`)))).flat()
}

export async function listSiteFiles(dataDir: string): Promise<string[]> {
  return (await Promise.all(SITE_FILES.map((name) => filesUnder(dataDir, name)))).flat()
}
