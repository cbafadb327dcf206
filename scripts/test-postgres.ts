import { globSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { ROOT, run, tool } from './run.ts'

/** Models, speech, certificates and installing are the same on any database. */
const ANY_DATABASE = /^apps\/server\/src\/(models|tls|voice)\/|^tests\/(network|model-commands|install)/
/** These start a PostgreSQL of their own, in `npm test` or `npm run test-long`. */
const DONE_ALREADY = /\/(faults|postgres)\/|\/(backup|moving|several-servers|share-folder)\.test/

/** Whether a test, or the support that it imports, starts a server or a database. */
function usesDatabase(file: string, seen = new Set<string>()): boolean {
  if (seen.has(file)) return false
  seen.add(file)
  const source = readFileSync(file, 'utf8')
  if (file.endsWith(join('support', 'site.ts'))) return false
  if (/new (Warm)?Site\(|testDatabase\(|ON_POSTGRES/.test(source)) return true
  const imports = [...source.matchAll(/from '(\.[^']*\.ts)'/g)].map(([, path = '']) => resolve(dirname(file), path))
  return imports.some((one) => one.startsWith(join(ROOT, 'tests')) && usesDatabase(one, seen))
}

/** Runs the storage and server tests, or those whose paths hold one of `parts`, on a throwaway PostgreSQL. */
export function testOnPostgres(parts: string[]): void {
  const files = globSync(['apps/server/src/**/*.test.ts', 'tests/**/*.test.ts'], { cwd: ROOT })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => !ANY_DATABASE.test(file) && !DONE_ALREADY.test(file) && usesDatabase(join(ROOT, file)))
  const env = { ...process.env, LOCKSTEP_TEST_DATABASE: 'postgres' }
  run([tool('vitest'), 'run', '--tagsFilter', '!long', ...(parts.length > 0 ? parts : files)], { env })
}
