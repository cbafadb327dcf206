import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Left to itself on a large machine, Node keeps 130 MB for new objects, and lets garbage grow to four times the rest. */
export const NODE_FLAGS = ['--max-semi-space-size=32', '--heap-growing-percent=50']

export const BUNDLE_DIR = 'apps/server/dist'
export const BUNDLE = `${BUNDLE_DIR}/lockstep.js`
export const SOURCE = 'apps/server/src/cli/main.ts'
/** The checksum of each of the checkout's files that went into the bundle. */
export const BUILT_FROM = `${BUNDLE_DIR}/built-from.json`

/** @param {string} root */
export const isCheckout = (root) => existsSync(join(root, SOURCE))

/** @param {string} file */
export const checksumOf = (file) =>
  existsSync(file) ? createHash('sha256').update(readFileSync(file)).digest('hex') : 'gone'

/**
 * Why the bundle no longer matches the sources beside it, or null if it does. An installed copy has none to differ from.
 * @param {string} root
 */
export function whyStale(root) {
  if (!isCheckout(root)) return null
  if (!existsSync(join(root, BUILT_FROM))) return 'it has not been built'
  const sources = Object.entries(JSON.parse(readFileSync(join(root, BUILT_FROM), 'utf8')))
  const changed = sources.find(([name, checksum]) => checksumOf(join(root, name)) !== checksum)
  return changed ? `${changed[0]} has changed` : null
}
