import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { lockstep } from './command.ts'

/** Runs a command on a site's folder and database. */
export const commandOn = (site, ...args) =>
  lockstep([...args, '--data', site.dataDir], { env: { DATABASE_URL: site.databaseUrl ?? '' } })

/** Gives a site the database that an earlier release left. */
export function plantFixture(site, name) {
  const db = new DatabaseSync(join(site.dataDir, 'lockstep.db'))
  db.exec(`begin; ${readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')} commit`)
  db.close()
  return site
}

/** Every row of these tables, in a form that is the same on both databases. */
export function rowsOf(site, tables) {
  const plain = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value)
  const lineOf = (row) =>
    JSON.stringify(
      Object.keys(row)
        .sort()
        .map((name) => [name, plain(row[name])]),
    )
  return Object.fromEntries(tables.map((table) => [table, site.sql(`select * from ${table}`).map(lineOf).sort()]))
}
