// ONNX Runtime runs the models. As a dependency it would keep 300 MB for five platforms, and its install script would
// fail the whole install wherever it cannot download drivers for a GPU. So one platform's files are copied in.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { withPackages } from './npm.js'

const RUNTIME = 'onnxruntime-node'
const FOR_A_GPU = /(DirectML|dxcompiler|dxil)\.dll$/

/** @param {string} root */
export const runtimeDir = (root) => join(root, 'apps/server/node_modules', RUNTIME)

/** @type {(root: string) => string} */
export const runtimeVersion = (root) =>
  JSON.parse(readFileSync(join(root, 'apps/server/package.json'), 'utf8')).dependencies[RUNTIME]

/**
 * @param {string} from the whole package, with its dependencies beside it
 * @param {string} root the copy of Lockstep that is to have it
 * @param {{ platform: string, arch: string }} target
 */
export function copyRuntime(from, root, { platform, arch }) {
  const binaries = `bin/napi-v6/${platform}/${arch}`
  if (!existsSync(join(from, binaries))) throw new Error(`ONNX Runtime is not made for ${platform} on ${arch}`)
  const unfinished = `${runtimeDir(root)}.part`
  rmSync(unfinished, { recursive: true, force: true })
  for (const name of ['package.json', 'dist', binaries])
    cpSync(join(from, name), join(unfinished, name), { recursive: true, filter: (file) => !FOR_A_GPU.test(file) })
  const common = realpathSync(join(realpathSync(from), '../onnxruntime-common'))
  for (const name of ['package.json', 'dist'])
    cpSync(join(common, name), join(unfinished, 'node_modules/onnxruntime-common', name), { recursive: true })
  renameSync(unfinished, runtimeDir(root))
}

/** @param {string} root */
export function fetchRuntimeIfLacking(root) {
  if (existsSync(runtimeDir(root))) return
  mkdirSync(dirname(runtimeDir(root)), { recursive: true })
  console.error('Fetching ONNX Runtime, which runs the models…')
  withPackages({ [RUNTIME]: runtimeVersion(root) }, (dir) => copyRuntime(join(dir, RUNTIME), root, process))
}
