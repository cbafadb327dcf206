import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { CLAMP_FILE, clamp } from '../../../../tests/support/trainee.ts'
import { startServer } from '../serve/server.ts'
import { loadScenarios } from './assets.ts'

const text = readFileSync(CLAMP_FILE, 'utf8')
const scratch = mkdtempSync(join(tmpdir(), 'lockstep-'))
afterAll(() => rmSync(scratch, { recursive: true }))

function folderWith(files) {
  const dir = mkdtempSync(join(scratch, 'scenarios-'))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content)
  return dir
}
const lineOf = (words) => text.split('\n').findIndex((line) => line.includes(words)) + 1

test.each([
  ['from: V-1,', 'from: V-9,', `:${lineOf('from: V-1,')}: parts[7].from: there is no part V-9`],
  ['from: V-1,', 'from: REG-1,', 'REG-1 feeds itself'],
  [
    'goal: shut, part: V-1',
    'goal: shut, part: PG-1',
    'PG-1 is of kind instrument (gauge); name a part of kind isolator',
  ],
  ['haspMm: 20', 'haspMm: wide', `:${lineOf('haspMm')}: thresholds.haspMm: "wide" must be a number`],
  [
    'haspMm: 20',
    'haspmm: 20',
    `:${lineOf('haspMm')}: thresholds.haspmm: is not a key here, and may be misspelt; the keys are seatDeg, haspMm,`,
  ],
  ['fullScale: 10', 'fulScale: 10', 'fulScale: is not a key here, and may be misspelt'],
  ['kind: store', 'kind: tank', "Expected 'source' | 'isolator'"],
  ['haspMm: 20', 'haspMm: 20 mm', '"20 mm" must be a number, with no unit'],
  ['seatDeg: 3', 'seatDeg: 2,5', `:${lineOf('seatDeg')}: thresholds.seatDeg: 2,5 has a decimal comma`],
  ['RCV-1: 0.1', 'RCV-1: 0,1', `:${lineOf('RCV-1: 0.1')}: 0,1 has a decimal comma`],
  ['[0.7, 1.72, 0]', '[0,7, 1.72]', `:${lineOf('[0.7, 1.72, 0]')}: 0,7 has a decimal comma`],
  ['[0.7, 1.72, 0]', '[0,7,1,72,0]', 'must be three numbers, each with a decimal point and not a comma'],
  ['name: Pry bar', 'name: Pry bar, long', 'put text that has a comma in quotes'],
  ['plate: BLEED', 'plate: 12', '12 must be text; put it in quotes'],
  ['  haspMm: 20', '  haspMm: 20\n  haspMm: 30', `:${lineOf('haspMm') + 1}: haspMm is given twice`],
  ['id: V-2,', 'id: V-1,', 'V-1 is used twice'],
  ['after: [LOTO_STEP_01]', 'after: [LOTO_STEP_05]', 'LOTO_STEP_05 is not an earlier step'],
  ['      BAR: { name: Pry bar }\n', '', 'add the wording for BAR'],
  [
    'formatVersion: 1',
    'formatVersion: 2',
    ':1: formatVersion: must be 1, with no quotes; a later format needs a later Lockstep',
  ],
  ['  seatDeg', '\tseatDeg', `:${lineOf('seatDeg')}: this is not valid YAML: it has a tab`],
])('a scenario with "%s" changed to "%s" is refused with its place and cause', (from, to, cause) => {
  const { scenarios, problems } = loadScenarios(folderWith({ 'broken.yaml': text.replace(from, to) }))
  expect(scenarios).toEqual([])
  expect(problems.join()).toContain('broken.yaml')
  expect(problems.join()).toContain(cause)
})

test.each([
  ['Windows line ends and a byte order mark', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', Buffer.from(text.replaceAll('’', '\x92'), 'latin1')],
])('a scenario saved with %s reads like a clean one', (_, bytes) => {
  expect(loadScenarios(folderWith({ 'saved.yml': bytes })).scenarios[0].scenario).toEqual(clamp)
})

const tenOf = (item) => `[${Array(10).fill(item).join(', ')}]`
const padlocks = (count) =>
  Array.from({ length: count }, (_, i) => `  - { id: L${i}X, kind: device, model: padlock }\n`).join('')

test.each([
  ['size', `${text}# ${'x'.repeat(2 ** 19)}`, 'it is over the limit of 0.5 MB'],
  ['parts', text.replace('parts:\n', `parts:\n${padlocks(1000)}`), 'parts: there are more than 1000'],
  [
    'counted parts',
    text.replace('parts:\n', `parts:\n${padlocks(60).replaceAll(' }', ', count: 20 }')}`),
    'this makes more than 1000 parts',
  ],
  ['aliases', `a: &a 1\nb: [${Array(101).fill('*a').join(', ')}]`, 'it has more than 100 aliases'],
  [
    'what aliases expand to',
    [...'abcdefghi'].map((key, i) => `${key}: &${key} ${tenOf(i ? `*${'abcdefghi'[i - 1]}` : 1)}`).join('\n'),
    'its aliases expand to more than 100 copies',
  ],
  ['nesting', '['.repeat(50_000), 'this is not valid YAML'],
])('a scenario over the limit on %s is refused', (_, content, cause) => {
  expect(loadScenarios(folderWith({ 'big.yaml': content })).problems).toEqual([expect.stringContaining(cause)])
})

test('the server reports a broken scenario and serves the others', async () => {
  const reported = []
  const scenariosDir = folderWith({ 'a.yaml': text, 'b.yaml': '', 'c.yaml': text })
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataDir: join(scratch, 'data'),
    scenariosDir,
    report: (problem) => reported.push(problem),
  })
  const { scenarios } = await (await fetch(`${server.url}/api/catalogue`)).json()
  await server.close()
  expect(scenarios.map(({ id }) => id)).toEqual(['clamp-station'])
  expect(reported).toEqual([
    expect.stringMatching(/b\.yaml: the file is empty/),
    expect.stringMatching(/c\.yaml: id: clamp-station is already used/),
  ])
})
