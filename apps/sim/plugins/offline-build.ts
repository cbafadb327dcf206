import { createHash } from 'node:crypto'
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { mediaOfTenant } from '@lockstep/coach'
import { filesOf } from '@lockstep/protocol'
import { build, type Plugin } from 'vite'
import { notePackages } from '../../../scripts/notices/note-packages.ts'
import { ASSETS_DIR } from '../../server/src/content/assets.ts'
import { loadCoachContent } from '../../server/src/content/coach-content.ts'

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex').slice(0, 10)

/** Names the build, in each page and in `build.json`, and writes the service worker that keeps it on a device. */
export function offlineBuild(): Plugin {
  let [root, dist] = ['', '']
  return {
    name: 'offline-build',
    apply: 'build',
    configResolved(config) {
      root = config.root
      dist = resolve(root, config.build.outDir)
    },
    async writeBundle() {
      const listed = (dir: string, name: string): string => hashOf(readFileSync(join(dir, name)))
      // Every browser that has service workers reads WOFF2.
      const names = globSync('**/*.*', { cwd: dist }).filter((name) => !name.endsWith('.woff'))
      const app = names.sort().map((name) => ({ url: `/${name.replaceAll('\\', '/')}`, revision: listed(dist, name) }))
      const media = [...new Set(mediaOfTenant(loadCoachContent().media, '*').flatMap(filesOf))].map((url) => ({
        url,
        revision: listed(ASSETS_DIR, url),
      }))
      const id = hashOf(JSON.stringify([app, media]))
      const isPage = ({ url }: { url: string }): boolean => url.endsWith('.html')
      for (const { url } of app.filter(isPage)) {
        const page = readFileSync(join(dist, url), 'utf8')
        writeFileSync(join(dist, url), page.replace('</head>', `  <meta name="build" content="${id}" />\n  </head>`))
      }
      writeFileSync(join(dist, 'build.json'), JSON.stringify({ build: id }))
      // A file under assets/ has its hash in its name.
      const kept = app.map(({ url }) => ({ url, revision: url.startsWith('/assets/') ? null : id }))
      await build({
        configFile: false,
        publicDir: false,
        plugins: [notePackages()],
        logLevel: 'warn',
        define: { KEPT_FILES: JSON.stringify([...kept, ...media]), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dist,
          emptyOutDir: false,
          lib: { entry: join(root, 'service-worker/sw.ts'), formats: ['iife'], name: 'sw', fileName: () => 'sw.js' },
        },
      })
    },
  }
}
