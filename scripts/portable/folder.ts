import {
  appendFileSync,
  chmodSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join, matchesGlob, relative } from 'node:path'
import { installModels } from '../../apps/server/src/cli/install-models.ts'
import { UserError } from '../../apps/server/src/content/documents.ts'
import type { Listed } from '../../apps/server/src/models/catalogue.ts'
import { withPackages } from '../../bin/npm.js'
import { nodeBinary, nodePackage, nodeVersion } from '../../bin/own-node.js'
import { copyRuntime, runtimeDir } from '../../bin/runtime.js'
import { NOTICES } from '../notices/files.ts'
import { part } from '../notices/notices.ts'
import { ROOT } from '../run.ts'
import { startFiles } from './start-files.ts'

export const TARGETS = {
  linux: { platform: 'linux', arch: 'x64' },
  windows: { platform: 'win32', arch: 'x64' },
}
export type Target = keyof typeof TARGETS

export interface Contents {
  models: readonly Listed[]
  /** An unpacked download of Node, to use in place of the one on npm. */
  node?: string | undefined
}

const manifest: { version: string; files: string[] } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/** The same files as the npm package has, but for its launcher. */
function copyApp(to: string): void {
  const leftOut = manifest.files.filter((name) => name.startsWith('!')).map((name) => name.slice(1))
  const filter = (file: string): boolean => !leftOut.some((pattern) => matchesGlob(relative(ROOT, file), pattern))
  const wanted = manifest.files.filter((name) => !name.startsWith('!') && !['bin', NOTICES].includes(name))
  for (const name of globSync(['package.json', 'README.md', ...wanted], { cwd: ROOT }))
    cpSync(join(ROOT, name), join(to, name), { recursive: true, filter })
}

function copyNode(folder: string, target: Target, download: string | undefined): void {
  const [name, binary] = [nodePackage(TARGETS[target]), nodeBinary(TARGETS[target].platform)]
  const copy = (from: string, licence: string): void => {
    const source = [join(from, 'bin', binary), join(from, binary)].find(existsSync)
    if (!source || !existsSync(licence))
      throw new UserError(`${from} lacks ${binary} or LICENSE. Give --node an unpacked download of Node for ${target}`)
    cpSync(source, join(folder, 'node', binary))
    chmodSync(join(folder, 'node', binary), 0o755)
    const notice = { heading: ['Node.js, and the libraries within it'], text: readFileSync(licence, 'utf8') }
    appendFileSync(join(folder, NOTICES), `\n${part('To run the server', [notice])}`)
  }
  const version = nodeVersion(ROOT)
  // The package for Windows lacks Node's licence, which is the same on every platform.
  const withLicence = nodePackage(TARGETS.linux)
  if (download) copy(download, join(download, 'LICENSE'))
  else
    withPackages({ [name]: version, [withLicence]: version }, (dir) =>
      copy(join(dir, name), join(dir, withLicence, 'LICENSE')),
    )
}

/** Gives the folder's path. It takes its name only once it is whole. */
export async function buildPortable(target: Target, outDir: string, { models, node }: Contents): Promise<string> {
  const finished = join(outDir, `lockstep-${manifest.version}-${target}-${TARGETS[target].arch}`)
  const folder = `${finished}.part`
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  try {
    cpSync(join(ROOT, NOTICES), join(folder, NOTICES))
    cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE.txt'))
    copyNode(folder, target, node)
    copyApp(join(folder, 'app'))
    copyRuntime(runtimeDir(ROOT), join(folder, 'app'), TARGETS[target])
    for (const [name, text] of Object.entries(startFiles(TARGETS[target].platform)))
      writeFileSync(join(folder, name), text, { mode: name.endsWith('.txt') ? 0o644 : 0o755 })
    if (models.length > 0) {
      await installModels(models, { to: join(folder, 'models') }, () => {})
      if (process.exitCode) throw new UserError('The folder was not made, because it would lack a model')
      appendFileSync(join(folder, NOTICES), '\nThe terms of the models are in models/MODEL-LICENCES.txt.\n')
    }
    rmSync(finished, { recursive: true, force: true })
    renameSync(folder, finished)
    return finished
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
