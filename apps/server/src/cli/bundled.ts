// Where the bundle starts. It stays small, because the compile cache covers only what is loaded after it.
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { BUNDLE_DIR, whyStale } from '../../../../bin/bundle.js'
import { HOME_DIR } from '../home.ts'

const stale = whyStale(HOME_DIR)
if (stale) {
  console.error(`The bundled server is out of date: ${stale}. Run: npm run build`)
  process.exit(1)
}

// Workers and model processes find the cache by this variable. Where it cannot be written, Node does without.
process.env.NODE_COMPILE_CACHE ||= join(HOME_DIR, BUNDLE_DIR, 'compiled')
enableCompileCache()
void import('./main.ts').then(() => flushCompileCache())
