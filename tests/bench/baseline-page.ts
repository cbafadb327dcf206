import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { build } from 'vite'
import { leanThree } from '../../apps/sim/plugins/lean-three.ts'

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' }
const APP = join(import.meta.dirname, '../../apps/sim/index.html')

/** Builds a page of `baselines/` as the app is built, from the app's own libraries. Gives its files by their paths. */
export async function buildBaseline(name) {
  const root = join(import.meta.dirname, 'baselines')
  const outDir = mkdtempSync(join(tmpdir(), 'lockstep-baseline-'))
  const appsReact = {
    name: 'apps-react',
    resolveId(id, importer) {
      return /^react(-dom)?(\/|$)/.test(id) && importer?.startsWith(root) ? this.resolve(id, APP) : null
    },
  }
  try {
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      plugins: [appsReact, leanThree()],
      build: { outDir, rolldownOptions: { input: join(root, `${name}.html`) } },
    })
    const files = globSync('**/*.*', { cwd: outDir }).map((file) => [
      `/${file.replaceAll('\\', '/')}`,
      { contentType: TYPES[extname(file)], body: readFileSync(join(outDir, file)) },
    ])
    return new Map(files)
  } finally {
    rmSync(outDir, { recursive: true })
  }
}
