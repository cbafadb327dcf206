import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { ENCODER } from '../../apps/server/src/models/encoder-files.ts'
import { databaseEnv, isolatedEnv, MAIN } from './site.ts'
import { realModels } from './speech-models.ts'

/** Starts the command without blocking, so that a mock in the test's own process can answer it. */
export function startCommand(args, { env, cwd } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: isolatedEnv({ ...databaseEnv(args, cwd), ...env }),
    cwd,
  })
  const output = { stdout: '', stderr: '' }
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) }
}

export function lockstep(args, { input, ...options } = {}) {
  const { child, ended } = startCommand(args, options)
  child.stdin.end(input)
  return ended
}

export const toJsonLines = (values) => values.map((value) => JSON.stringify(value)).join('\n')
export const fromJsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lockstep-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The folder that holds the real encoder. Without one, the test is skipped and says why. */
export const realModelsDir = (context) => realModels(context, ENCODER)
