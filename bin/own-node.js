// An installed copy fetches its own Node. As a dependency, it would take over `node` for a whole project's scripts.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { withPackages } from './npm.js'

const OLDEST_NODE = 24

/** @param {string} platform */
export const nodeBinary = (platform) => (platform === 'win32' ? 'node.exe' : 'node')

/** @param {{ platform: string, arch: string }} target */
export function nodePackage({ platform, arch }) {
  const prefix = platform === 'darwin' && arch === 'arm64' ? 'node-bin' : 'node'
  return `${prefix}-${platform === 'win32' ? 'win' : platform}-${arch}`
}

/** @type {(root: string) => string} */
export const nodeVersion = (root) => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).devDependencies.node

/** @param {string} root */
const ownNode = (root) => join(root, 'node', nodeBinary(process.platform))

/** @param {string} root */
function fetchNode(root) {
  const [name, version, binary] = [nodePackage(process), nodeVersion(root), nodeBinary(process.platform)]
  const unfinished = join(root, 'node', `${process.pid}-${binary}`)
  console.error(`Fetching Node ${version}, for Lockstep’s own use…`)
  withPackages({ [name]: version }, (dir) => cpSync(join(dir, name, 'bin', binary), unfinished))
  chmodSync(unfinished, 0o755)
  // It does not run on every Linux, such as one with another C library.
  execFileSync(unfinished, ['--version'])
  renameSync(unfinished, ownNode(root))
}

/**
 * The Node that an installed copy runs on: the system's if that is new enough, or else one of its own.
 * It ends the process if there can be neither.
 * @param {string} root
 */
export function nodeFor(root) {
  if (existsSync(ownNode(root))) return ownNode(root)
  if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) return process.execPath
  try {
    fetchNode(root)
    return ownNode(root)
  } catch (error) {
    const cause = error instanceof Error ? error.message : error
    console.error(`Lockstep needs Node ${OLDEST_NODE}, and could not fetch it: ${cause}`)
    console.error(`Try again as the user who installs Lockstep, or install Node ${OLDEST_NODE} or later.`)
    process.exit(1)
  }
}
