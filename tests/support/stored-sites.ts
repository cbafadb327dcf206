import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { onTestFinished } from 'vitest'
import { copyDatabase } from '../../apps/server/src/storage/copy.ts'
import { Site } from './site.ts'

/** A site, not yet started, whose database is a fixture at the version that the fixture has. */
export async function siteFrom(fixture, env) {
  const site = new Site(env)
  onTestFinished(() => site.remove())
  const file = join(site.dataDir, 'lockstep.db')
  const db = new DatabaseSync(file)
  db.exec(`begin; ${readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), 'utf8')} commit`)
  db.close()
  if (site.databaseUrl) {
    await copyDatabase({ file }, { url: site.databaseUrl })
    rmSync(file)
  }
  return site
}
