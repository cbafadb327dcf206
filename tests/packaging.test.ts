import { spawnSync } from 'node:child_process'
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { licenceText } from '../apps/server/src/content/licences.ts'
import { VERSION } from '../apps/server/src/home.ts'
import { ALL_MODELS, noticeFor } from '../apps/server/src/models/catalogue.ts'
import { BUILT_FROM, BUNDLE, BUNDLE_DIR, checksumOf, SOURCE } from '../bin/bundle.js'
import { noticeOfPackage, noticesOfPackages } from '../scripts/notices/packages.ts'
import { ROOT } from '../scripts/run.ts'
import { isolatedEnv } from './support/site.ts'

function folderWith(files, copied = []) {
  const dir = mkdtempSync(join(tmpdir(), 'lockstep-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const filter = (name) => !name.endsWith('compiled')
  for (const name of copied) cpSync(join(ROOT, name), join(dir, name), { recursive: true, filter })
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), text)
  }
  return dir
}

const node = (dir, args, env = {}) =>
  spawnSync(process.execPath, args, { cwd: dir, env: isolatedEnv(env), encoding: 'utf8' })

describe('the bundle', () => {
  test('refuses to run once a source has changed, and names it', () => {
    const dir = folderWith({ [SOURCE]: '' }, [BUNDLE_DIR, 'package.json'])
    writeFileSync(join(dir, BUILT_FROM), JSON.stringify({ [SOURCE]: checksumOf(join(dir, SOURCE)) }))
    expect(node(dir, [BUNDLE, '--version']).stdout).toBe(`${VERSION}\n`)
    appendFileSync(join(dir, SOURCE), '\n')
    expect(node(dir, [BUNDLE, '--version'])).toMatchObject({
      status: 1,
      stderr: `The bundled server is out of date: ${SOURCE} has changed. Run: npm run build\n`,
    })
  })

  test('reads a shipped machine as the sources do, and as it now is if it has been edited', () => {
    const dir = folderWith({}, [BUNDLE_DIR, 'package.json', 'assets/scenarios'])
    const list = ['scenario', 'list', '--json']
    const listed = node(dir, [BUNDLE, ...list]).stdout
    expect(listed).toContain('clamp-station')
    expect(listed.replaceAll(`${dir}/`, ROOT)).toBe(node(ROOT, [SOURCE, ...list]).stdout)
    appendFileSync(join(dir, 'assets/scenarios/clamp-station.yaml'), '\n[')
    expect(node(dir, [BUNDLE, ...list]).stderr).toMatch(/clamp-station\.yaml:\d+: this is not valid YAML/)
  })
})

test('an install does not fail when the models’ runtime cannot be fetched', () => {
  const dir = folderWith({}, ['bin', 'package.json', 'apps/server/package.json'])
  const { status, stderr } = node(dir, ['bin/after-install.js'], { PATH: dir })
  expect(status).toBe(0)
  expect(stderr).toContain('Lockstep will run without its models. To try again: lockstep models install')
})

describe('notices', () => {
  const packageWith = (fields, files = {}) =>
    folderWith({ 'package.json': JSON.stringify({ name: 'sample', version: '1.0.0', ...fields }), ...files })

  test.each(['GPL-3.0-only', '(MIT AND CC-BY-NC-4.0)', 'SEE LICENSE IN LICENSE', 'UNLICENSED', undefined])(
    'a package under %s is refused',
    (license) => {
      const dir = packageWith({ license }, { LICENSE: 'All rights reserved.' })
      expect(() => noticeOfPackage(dir)).toThrow(/^sample 1\.0\.0 would be shipped, and its licence .* is not a known/)
    },
  )

  test('a package with no licence file gets the standard text, or is refused if there is none', () => {
    const { text } = noticeOfPackage(packageWith({ license: 'MIT', author: 'The makers <x@example.invalid>' }))
    expect(text).toContain(`Copyright (c) The makers\n\n${licenceText('MIT')}`)
    expect(() => noticeOfPackage(packageWith({ license: 'BSD-3-Clause' }))).toThrow('has no licence file')
  })

  test('a NOTICE file goes with its licence, and a text that two packages share is given once', () => {
    const files = { 'LICENSE.md': 'The terms', NOTICE: 'The credit' }
    const dirs = ['one', 'other'].map((name) => packageWith({ name, license: '(GPL-2.0-only OR Apache-2.0)' }, files))
    expect(noticesOfPackages(dirs)).toEqual([
      { heading: [expect.stringMatching(/^one /), expect.stringMatching(/^other /)], text: 'The terms\n\nThe credit' },
    ])
  })

  test.each(ALL_MODELS)('the $role is carried with the whole of its licence', (listed) => {
    const lastWords = listed.model.licence.startsWith('MIT') ? /DEALINGS IN THE\sSOFTWARE/ : /END OF TERMS AND/
    expect(noticeFor([listed])).toMatch(lastWords)
  })
})
