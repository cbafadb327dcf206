import { existsSync, realpathSync, writeFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { ROOT } from '../run.ts'
import { PACKAGES_FILE } from './files.ts'

const PACKAGE_DIR = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//

/** Shared, because workers and the service worker are builds of their own within the app's. */
const found = new Set<string>()

export function notePackages(): Plugin {
  let [root, outDir] = ['', '']
  return {
    name: 'note-packages',
    // A development server bundles nothing, and would empty the list as it closed.
    apply: 'build',
    configResolved(config) {
      root = config.root
      outDir = resolve(root, config.build.outDir)
    },
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(root, name)),
      )
      for (const source of sources) {
        const dir = PACKAGE_DIR.exec(normalizePath(source))?.[1]
        if (dir) found.add(normalizePath(relative(ROOT, realpathSync(dir))))
      }
    },
    closeBundle() {
      if (outDir && existsSync(outDir)) writeFileSync(join(outDir, PACKAGES_FILE), JSON.stringify([...found].sort()))
    },
  }
}
