import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, describe, expect, test } from 'vitest'
import { databaseEnv, isolatedEnv, Site } from './support/site.ts'
import { Trainee } from './support/trainee.ts'

const BIN = fileURLToPath(new URL('../bin/lockstep.js', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'lockstep-'))
afterAll(() => rmSync(scratch, { recursive: true }))

const env = isolatedEnv()
const lockstep = (args, input) =>
  spawnSync(process.execPath, [BIN, ...args], {
    cwd: scratch,
    env: { ...env, ...databaseEnv(args) },
    input,
    encoding: 'utf8',
  })

function play(content, ...flags) {
  writeFileSync(
    join(scratch, 'run.json'),
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  )
  return lockstep(['play', 'run.json', ...flags])
}

describe('play', () => {
  const { file } = new Trainee('practice')
    .startsStep(3)
    .places('HASP', 'V-1', { y: 35 })
    .doesSteps(3, 4)
    .reachesIn()
    .rewinds()
    .doesSteps(5, 7)

  test('prints attempts, findings and verdict', () => {
    const { stdout, status, stderr } = play(file)
    expect([status, stderr]).toEqual([0, ''])
    expect(stdout).toContain('LOTO_STEP_03  failed: HASP_MISSED at V-1, high, 35 mm against 20')
    expect(stdout).toContain('critical: REACHED_IN_CHARGED at JAWS, 29 CFR 1910.147(d)(5)(i), rewound')
    expect(stdout).toContain('Verdict: passed (rewinds: 1)')
  })

  test('--json gives the same from a file saved as UTF-16, and a log that stops early is incomplete', () => {
    const saved = Buffer.from(`\ufeff${JSON.stringify(file, null, 2)}`, 'utf16le')
    expect(JSON.parse(play(saved, '--json').stdout)).toMatchObject({ verdict: 'passed', findings: [{ rewound: true }] })
    expect(JSON.parse(play({ ...file, actions: file.actions.slice(0, 9) }, '--json').stdout).verdict).toBe('incomplete')
  })

  test('a run file from the first release keeps its result', () => {
    const { stdout } = lockstep(['play', fileURLToPath(new URL('./fixtures/run-v1.json', import.meta.url)), '--json'])
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'passed',
      rewinds: 1,
      findings: [{ code: 'REACHED_IN_CHARGED', rewound: true }],
    })
  })

  test.each([
    ['is cut short', JSON.stringify(file).slice(0, 900), 'this is not valid JSON'],
    ['is from a later release', { ...file, formatVersion: 2 }, 'formatVersion: must be 1'],
    ['lacks an action', { ...file, actions: file.actions.toSpliced(3, 1) }, 'actions[3]: seq is 5, but 4 comes next'],
    [
      'goes back in time',
      { ...file, actions: file.actions.with(3, { ...file.actions[3], atMs: 0 }) },
      'actions[3]: atMs goes back',
    ],
    ['has a broken scenario', { ...file, scenario: { ...file.scenario, steps: [] } }, 'scenario.steps: Too small'],
  ])('a file that %s is refused with its cause', (_, content, cause) => {
    const { status, stdout, stderr } = play(content)
    expect([status, stdout]).toEqual([1, ''])
    expect(stderr).toContain(`run.json: ${cause}`)
    expect(stderr).not.toMatch(/\n\s+at /)
  })
})

test('coach ask answers line for line, keeps conversations apart, and names a bad line', () => {
  const lines = [
    { text: 'stuck', failures: 3 },
    { text: 'stuck', failures: 3 },
    { text: 'stuck', step: 2, failures: 1, error: 'WRONG_WAY', conversation: 'a', mode: 'GUIDED_MEDIA' },
    { text: 'stuck', step: 2, failures: 1, error: 'WRONG_WAY', conversation: 'a' },
    { text: 'stuck', step: 9 },
    { text: 'how many cm?' },
  ]
  const { stdout, stderr, status } = lockstep(
    ['coach', 'ask', '--built-in'],
    `\ufeff${lines.map((line) => JSON.stringify(line)).join('\r\n')}`,
  )
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(replies[0]).toEqual({
    class: 'HINT_REQUEST',
    text: expect.stringContaining('Bring the hasp down'),
    directness: 'direct',
    tone: 'TECHNICAL',
    policyFlag: null,
    citations: [],
    mediaReferences: [],
  })
  expect(replies[1]).toEqual(replies[0])
  expect(replies[2].mediaReferences).toMatchObject([
    { contentId: 'module-1-video-2' },
    { contentId: 'module-1-diagram-2' },
  ])
  expect(replies[3].text).not.toBe(replies[2].text)
  expect(replies[5]).toMatchObject({ class: 'ASSESSMENT_BLOCK', policyFlag: 'ASSESSMENT_BOUNDARY', directness: null })
  expect([status, stderr]).toEqual([1, 'standard input:5: step: clamp-station has steps 1 to 7\n'])
})

test('scenario list gives absolute paths from any folder', () => {
  const [row] = JSON.parse(lockstep(['scenario', 'list', '--json']).stdout)
  expect(row).toEqual({ id: 'clamp-station', title: 'Air clamp station AC-100', file: expect.any(String) })
  expect(isAbsolute(row.file) && existsSync(row.file)).toBe(true)
})

test('wrong usage exits 2, a missing file 1, and help 0', () => {
  const statuses = [
    [],
    ['dance'],
    ['play'],
    ['serve', '--no-download', '--port', 'x'],
    ['play', 'none.json'],
    ['--help'],
  ].map((args) => lockstep(args).status)
  expect(statuses).toEqual([2, 2, 2, 2, 1, 0])
})

describe('serve', () => {
  test('explains a port in use and a database from a later release', async () => {
    const site = await new Site().start()
    const taken = lockstep(['serve', '--no-download', '--port', String(site.port)])
    await site.kill()
    site.sql("insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')")
    const later = lockstep(['serve', '--no-download', '--port', '0', '--data', site.dataDir])
    await site.remove()
    expect([taken.status, taken.stderr]).toEqual([
      1,
      expect.stringContaining('already in use; choose another with --port'),
    ])
    expect([later.status, later.stderr]).toEqual([1, expect.stringContaining('written by a later Lockstep')])
  })

  test('leaves no server behind when its launcher is killed', async () => {
    const launcher = spawn(process.execPath, [BIN, 'serve', '--no-download', '--port', '0'], { cwd: scratch, env })
    const [url] = /http:\S+/.exec(await once(launcher.stdout, 'data'))
    const isUp = () =>
      fetch(`${url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      )
    expect(await isUp()).toBe(true)
    launcher.kill('SIGKILL')
    await expect.poll(isUp, { timeout: 20_000 }).toBe(false)
  })
})
