// Parsing Tau's content and the machines is half of a start, so the bundle comes with each file's data as JSON.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BUNDLE_DIR } from '../../../../bin/bundle.js'
import { ASSETS_DIR, HOME_DIR, IS_BUNDLED } from '../home.ts'

const DIR = join(HOME_DIR, BUNDLE_DIR, 'parsed')

/** Named for the file's content, so a file that has been edited since is simply not found. */
const copyOf = (file: string): string =>
  join(DIR, `${createHash('sha256').update(readFileSync(file)).digest('hex')}.json`)

export function keepParsed(file: string, data: unknown): void {
  const json = JSON.stringify(data)
  mkdirSync(DIR, { recursive: true })
  if (isDeepStrictEqual(JSON.parse(json), data)) writeFileSync(copyOf(file), json)
}

export function parsedAhead(file: string): unknown {
  const copy =
    IS_BUNDLED && file.startsWith(ASSETS_DIR) && statSync(file, { throwIfNoEntry: false })?.isFile() && copyOf(file)
  return copy && existsSync(copy) ? JSON.parse(readFileSync(copy, 'utf8')) : undefined
}
