import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { compileFunction } from 'node:vm'
import { rolldown } from 'rolldown'
import { joinCoachContent, loadWeights } from '../../apps/server/src/content/coach-content.ts'

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const [requireInApp, requireInHud] = ['apps/sim', 'packages/coach-hud'].map((folder) =>
  createRequire(pathOf(`${folder}/package.json`)),
)

const ENTRY = `
  export * from './app-state.ts'
  export { startApp } from './start-app.ts'
  export { listRuns } from './saving/outbox.ts'
  export { startTask } from './trainee/carry-on.ts'
  export const startWorker = () => import('./coaching/coach-worker.ts')`

/** Whatever only draws or sounds. The room's file also pauses the run, so it stays. */
const UNSEEN = /(?<!room[\\/]room)\.tsx$|\.css$|[\\/](soundscape|playback)\.ts$|[\\/]kiosk[\\/]/
/** These keep state, so each tab has its own. All other packages are loaded once. */
const PER_TAB = ['@lockstep/coach-hud', 'idb', 'i18next']

export const WEIGHTS_URL = '/built-in.bin'
export const weights = loadWeights('built-in')

async function bundle() {
  const entry = pathOf('apps/sim/src/bare-app.js')
  const build = await rolldown({
    input: entry,
    logLevel: 'silent',
    shimMissingExports: true,
    moduleTypes: { '.css': 'js' },
    transform: { define: { 'import.meta.env.PROD': 'false', 'import.meta.url': '"file:///"' } },
    external: (id, _, isResolved) => !isResolved && /^[@\w][^:]*$|^virtual:/.test(id) && !PER_TAB.includes(id),
    plugins: [
      {
        name: 'bare-app',
        resolveId: (id) => (id === entry || /[?&]url$/.test(id) ? id : null),
        load(id) {
          if (id === entry) return ENTRY
          if (/[?&]url$/.test(id)) return `export default '${WEIGHTS_URL}'`
          if (id.endsWith('soundscape.ts')) return 'export const playSounds = () => () => {}'
          return UNSEEN.test(id) ? 'export {}' : null
        },
      },
    ],
  })
  const { output } = await build.generate({ format: 'cjs', codeSplitting: false, dynamicImportInCjs: false })
  await build.close()
  return output[0].code
}

const code = await bundle()
const shared = { 'virtual:coach-content': joinCoachContent() }
let compiled = null

function load(id) {
  try {
    shared[id] ??= requireInApp(id)
  } catch {
    shared[id] = requireInHud(id)
  }
  return shared[id]
}

/**
 * Loads a fresh copy of the trainee's app, from its own source, with nothing that draws or sounds. `globals` take the
 * place of the browser's, and `packages` of whichever are named.
 */
export function loadApp(globals, packages) {
  compiled ??= compileFunction(code, ['exports', 'require', ...Object.keys(globals)], { filename: 'bare-app.js' })
  const app = {}
  compiled(app, (id) => packages[id] ?? load(id), ...Object.values(globals))
  return app
}
