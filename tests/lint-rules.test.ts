import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { ROOT, tool } from '../scripts/run.ts'

const copy = mkdtempSync(join(tmpdir(), 'lockstep-'))
for (const name of ['biome.json', 'lint', '.gitignore']) cpSync(join(ROOT, name), join(copy, name), { recursive: true })
afterAll(() => rmSync(copy, { recursive: true }))

function lint(folder, source) {
  mkdirSync(join(copy, folder, 'src'), { recursive: true })
  writeFileSync(join(copy, folder, 'src/probe.ts'), source)
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [tool('@biomejs/biome', 'biome'), 'lint', `${folder}/src/probe.ts`],
    { cwd: copy, encoding: 'utf8' },
  )
  expect(stdout + stderr).toContain('Checked 1 file')
  return stdout + stderr
}

test.each([
  ['packages/step-engine', '@lockstep/protocol', false],
  ['packages/step-engine', 'zustand', false],
  ['packages/step-engine', 'zustand/vanilla', true],
  ['packages/protocol', 'node:fs', false],
  ['packages/protocol', '@lockstep/step-engine', true],
  ['packages/coach', 'react', false],
  ['packages/coach-hud', '@lockstep/coach', false],
  ['packages/coach-hud', '../../coach/src/turn.ts', false],
  ['packages/coach-hud', 'three', false],
  ['apps/server', '@lockstep/coach-hud', false],
  ['apps/sim', '@lockstep/server', false],
])('%s may import %s: %s', (folder, module, allowed) => {
  expect(lint(folder, `export { x } from '${module}'\n`).includes('noRestrictedImports')).toBe(!allowed)
})

test('the engine may use no arithmetic that differs between JavaScript engines', () => {
  expect(lint('packages/step-engine', 'export const x = Math.exp(2)\n')).toContain('differs between JavaScript engines')
  expect(lint('packages/step-engine', 'export const x = Math.sqrt(3)\n')).not.toContain('differs')
})
