import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { expect, test } from 'vitest'
import { lockstep } from '../../../../tests/support/command.ts'
import { docs } from '../../../../tests/support/scenario-files.ts'
import { addServeCommand } from '../cli/serve-command.ts'
import { HOME_DIR } from '../home.ts'
import { DEFAULTS, hintsAbout, operationsFrom, VARIABLES } from './settings.ts'

const namesIn = (folders, pattern) =>
  new Set(
    globSync(`{${folders}}/**/*.ts`, { cwd: HOME_DIR, exclude: ['**/node_modules'] })
      .filter((file) => folders.includes('tests') || !file.endsWith('.test.ts'))
      .flatMap((file) => [...readFileSync(join(HOME_DIR, file), 'utf8').matchAll(pattern)].map(([, name]) => name)),
  )

test('the table of settings has every flag and variable that the server reads, and no other, with its default', () => {
  const rows = docs('operations.md')
    .split('## Settings')[1]
    .split('\n')
    .filter((line) => line.startsWith('| `'))
  const documented = new Map(
    rows.flatMap((row) => {
      const [, names, usual] = row.split('|').map((cell) => cell.replaceAll('`', '').trim())
      return names.split(', ').map((name) => [name, usual])
    }),
  )
  const program = new Command()
  addServeCommand(program)
  const flags = program.commands[0].options
  expect([...documented.keys()].sort()).toEqual([...flags.map(({ long }) => long), ...VARIABLES].sort())
  const defaults = [...Object.entries(DEFAULTS), ...flags.map(({ long, defaultValue }) => [long, defaultValue])]
  for (const [name, usual] of defaults.filter(([, value]) => ['string', 'number'].includes(typeof value)))
    expect(documented.get(name), name).toBe(String(usual))

  const read = namesIn('apps/server/src,packages/*/src', /process\.env\.(?!NODE_)([A-Z_]+)/g)
  expect(read).toContain('DATABASE_URL')
  expect([...read].filter((name) => !VARIABLES.includes(name))).toEqual([])
})

test('a misspelt variable gets a hint, and those of the tests and benchmarks get none', () => {
  expect(
    hintsAbout({
      LOCKSTEP_BACKUPS_DIR: '/x',
      lockstep_guest_days: '1',
      LOCKSTEP_DATABASE_URL: 'x',
      LOCKSTEP_COLOUR: 'red',
      PATH: '',
    }),
  ).toEqual([
    'LOCKSTEP_BACKUPS_DIR is not a setting, and does nothing. Did you mean LOCKSTEP_BACKUP_DIR?',
    'lockstep_guest_days is not a setting, and does nothing. Did you mean LOCKSTEP_GUEST_DAYS?',
    'LOCKSTEP_DATABASE_URL is not a setting, and does nothing. Did you mean DATABASE_URL?',
    'LOCKSTEP_COLOUR is not a setting, and does nothing. See docs/operations.md.',
  ])
  const used = namesIn('tests,scripts', /process\.env\.(LOCKSTEP_\w+)/g)
  expect(used).toContain('LOCKSTEP_BROWSER')
  expect(hintsAbout(Object.fromEntries([...used, ...VARIABLES].map((name) => [name, '1'])))).toEqual([])
})

test.each(['0', '-1', '1.5', '1e3', 'ten', '9'.repeat(30)])('%s backups cannot be kept', (value) => {
  expect(() => operationsFrom({ LOCKSTEP_BACKUP_KEEP: value })).toThrow(
    /^LOCKSTEP_BACKUP_KEEP must be a whole number from 1 to 3650$/,
  )
})

test('serve names every wrong setting at once, and quotes none', async () => {
  const env = {
    ...{ LOCKSTEP_LOG_FORMAT: 'xml', LOCKSTEP_METRICS_TOKEN: 'hush', DATABASE_URL: 'mysql://me:hush@db/x' },
    ...{ LOCKSTEP_LLM_PROVIDER: 'gemini', LOCKSTEP_TTS_URL: 'hush', LOCKSTEP_GUEST_DAYS: ' ' },
  }
  const { status, stdout, stderr } = await lockstep(['serve', '--port', '0'], { env })
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr.match(/^\w+/gm)).toEqual([
    ...['LOCKSTEP_LOG_FORMAT', 'LOCKSTEP_METRICS_TOKEN', 'DATABASE_URL', 'LOCKSTEP_LLM_MODEL'],
    ...['LOCKSTEP_TTS_URL', 'LOCKSTEP_TTS_MODEL', 'LOCKSTEP_TTS_VOICE'],
  ])
  expect(stderr).not.toContain('hush')
})
