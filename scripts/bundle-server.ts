// Bundles the server, with all its packages but the models' runtime, into files that need only Node.
import { writeFileSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { build, normalizePath, type Plugin } from 'vite'
import { ASSETS_DIR, yamlFilesIn } from '../apps/server/src/content/assets.ts'
import { keepParsed } from '../apps/server/src/content/parsed-ahead.ts'
import { openYaml } from '../apps/server/src/content/yaml.ts'
import { BUILT_FROM, BUNDLE_DIR, checksumOf } from '../bin/bundle.js'
import { notePackages } from './notices/note-packages.ts'
import { ROOT } from './run.ts'

const SERVER = join(ROOT, 'apps/server/src')
const SCRIPT_BESIDE = /new URL\(\s*['"](\.[^'"]+\.ts)['"],\s*import\.meta\.url,?\s*\)/g
const REQUIRED = /createRequire\(import\.meta\.url\)(?=\()/g
const OWN_PLACE = /import\.meta\.(url|dirname|filename|resolve)/

const nameOf = (file: string, from = ROOT): string => normalizePath(relative(from, file))
const isOurs = (id: string): boolean => isAbsolute(id) && !nameOf(id).includes('node_modules/')

/** A script that is named as `new URL('./x.ts', import.meta.url)`, for a worker or a process, becomes an entry. */
function scriptsBeside(): Plugin {
  const emitted = new Set<string>()
  return {
    name: 'scripts-beside',
    enforce: 'pre',
    transform: {
      filter: { code: OWN_PLACE },
      handler(code, id) {
        if (!isOurs(id) || nameOf(id, SERVER) === 'home.ts') return
        if (OWN_PLACE.test(code.replace(SCRIPT_BESIDE, '').replace(REQUIRED, '')))
          this.error(`${nameOf(id)} looks for a file from its own place, which bundling changes. Use home.ts`)
        return code.replace(REQUIRED, 'require').replace(SCRIPT_BESIDE, (_, path: string) => {
          const script = resolve(dirname(id), path)
          const fileName = nameOf(script, SERVER).replaceAll('/', '.').replace(/^\.+/, '').replace(/ts$/, 'js')
          if (!emitted.has(fileName)) this.emitFile({ type: 'chunk', id: normalizePath(script), fileName })
          emitted.add(fileName)
          return `new URL('./${fileName}', import.meta.url)`
        })
      },
    },
  }
}

/** Each checksum is taken as its file is read, so that an edit made during the build still shows. */
function builtFrom(): Plugin {
  const settings = ['pnpm-lock.yaml', nameOf(import.meta.filename)]
  const sources = Object.fromEntries(settings.map((name) => [name, checksumOf(join(ROOT, name))]))
  return {
    name: 'built-from',
    enforce: 'pre',
    load: {
      filter: { id: { exclude: /node_modules/ } },
      handler(id) {
        if (isOurs(id)) sources[nameOf(id)] = checksumOf(id)
      },
    },
    writeBundle: () => writeFileSync(join(ROOT, BUILT_FROM), JSON.stringify(sources)),
  }
}

await build({
  ...{ root: join(ROOT, 'apps/server'), configFile: false, publicDir: false, logLevel: 'warn' },
  plugins: [builtFrom(), scriptsBeside(), notePackages()],
  ssr: { noExternal: true, external: ['onnxruntime-node'] },
  build: {
    ...{ ssr: true, target: 'node24', outDir: join(ROOT, BUNDLE_DIR), emptyOutDir: true },
    rolldownOptions: {
      input: {
        lockstep: join(SERVER, 'cli/bundled.ts'),
        portable: join(SERVER, 'cli/portable.ts'),
        // For a process that starts a server by itself, as the tests' host does.
        server: join(SERVER, 'serve/server.ts'),
      },
      checks: { pluginTimings: false },
      // With no folders, every file finds the others, and home.ts, from the same place.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', comments: false },
    },
  },
})

for (const file of yamlFilesIn(ASSETS_DIR)) {
  try {
    keepParsed(file, openYaml(file).data)
  } catch {
    // The server reads this one itself, and says what is wrong with it.
  }
}
