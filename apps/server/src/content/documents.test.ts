import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../../tests/support/command.ts'
import { CLAMP_FILE } from '../../../../tests/support/trainee.ts'
import { readScenario } from './assets.ts'
import { readBytes } from './documents.ts'

const folder = scratchFolder()

function saved(content) {
  const file = join(folder, 'machine.yaml')
  writeFileSync(file, content)
  return file
}

test.runIf(existsSync('/dev/zero'))('a file with no end is refused at the limit', () =>
  expect(() => readBytes('/dev/zero', 1)).toThrow('/dev/zero: it is over the limit of 1 MB'),
)

test('a file of exactly the limit is read, and one byte more is not', () => {
  expect(readBytes(saved(Buffer.alloc(2 ** 20, 'a')), 1).equals(Buffer.alloc(2 ** 20, 'a'))).toBe(true)
  expect(() => readBytes(saved(Buffer.alloc(2 ** 20 + 1)), 1)).toThrow('over the limit of 1 MB')
})

test('YAML that was copied with its code fence is told so', () =>
  expect(() => readScenario(saved(`\`\`\`yaml\n${readFileSync(CLAMP_FILE)}\`\`\`\n`))).toThrow(
    ':1: remove the lines of ``` round the YAML',
  ))
