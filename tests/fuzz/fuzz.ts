import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isolatedEnv } from '../support/site.ts'
import { HEAP_MEGABYTES, HUNG_SECONDS } from './caps.ts'

/** Tries cases on one target, in a process of its own. The input of each that fails is left in a file. */
export async function fuzz(target, { seed, count, env }) {
  const folder = mkdtempSync(join(tmpdir(), `lockstep-fuzz-${target}-`))
  const child = fork(new URL('./child.ts', import.meta.url), [target, folder, seed, count], {
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    env: isolatedEnv(env),
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  const result = { taken: 0, refused: 0, problems: [] }
  let stderr = ''
  child.stderr.on('data', (text) => {
    stderr += text
  })
  const watchdog = setTimeout(() => child.kill('SIGKILL'), HUNG_SECONDS * 1000)
  child.on('message', ({ outcome, ...found }) => {
    watchdog.refresh()
    if (outcome) result[outcome]++
    else result.problems.push(found)
  })
  const [status] = await once(child, 'close')
  clearTimeout(watchdog)
  const problem = child.killed ? 'It hung' : `It crashed: ${stderr.slice(0, 1500)}`
  if (status !== 0) result.problems.push({ problem, file: join(folder, 'input') })
  if (result.problems.length === 0) rmSync(folder, { recursive: true })
  return result
}
