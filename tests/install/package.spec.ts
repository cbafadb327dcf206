import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { VERSION } from '../../apps/server/src/home.ts'
import { NO_WEBGL } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { realModels } from '../support/speech-models.ts'
import { guestGetsHint, installersEnv, runs, test } from './installer.ts'
import { expectModelsToWork, MODELS } from './models.ts'

test.use(NO_WEBGL)

async function packs(scratch) {
  const tarball = join(scratch, await runs('npm', ['pack', '--pack-destination', scratch]))
  expect(statSync(tarball).size).toBeLessThan(25e6)
  return tarball
}

test('a tarball is installed in a project, and a guest gets a hint', async ({ scratch, serves, player }) => {
  const project = join(scratch, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  await runs('npm', ['install', await packs(scratch)], { cwd: project })
  const lockstep = join(project, 'node_modules/.bin/lockstep')
  const env = { ...installersEnv(), LOCKSTEP_MODELS: join(scratch, 'models') }

  const server = await serves(lockstep, ['serve', '--no-download'], { cwd: project, env })
  await guestGetsHint(player, server)
  expect(existsSync(join(project, 'data/lockstep.db'))).toBe(true)

  await test.step('the other commands find their workers and files', async () => {
    const says = (...args) => runs(lockstep, args, { cwd: project, env })
    expect(await says('--version')).toBe(VERSION)
    expect(await says('coach', 'eval', '--built-in')).toContain('Level: built-in')
    // A long list is read on a thread.
    const rows = Array.from({ length: 900 }, (_, i) => `Sample Trainee ${i},${1000 + i}\n`)
    writeFileSync(join(project, 'class.csv'), `Name,Employee ID\n${rows.join('')}`)
    expect(await says('roster', 'check', 'class.csv')).toContain('Sample Trainee 899')
  })

  await test.step('it carries the terms of what it holds', async () => {
    const notices = readFileSync(join(project, 'node_modules/lockstep/THIRD-PARTY-NOTICES.txt'), 'utf8')
    for (const name of ['fastify', 'react', 'three', 'workbox-precaching', '@fontsource/barlow', 'phonemize'])
      expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'))
    expect(notices).toContain('Carnegie Mellon University')
    expect(notices).not.toMatch(/^(vitest|typescript|draco3d) \d/m)
    expect(await (await fetch(`${server.url}/notices.txt`)).text()).toContain('SIL OPEN FONT LICENSE')
  })
})

test('a tarball is installed globally, and the real models run', async ({ scratch, serves }, info) => {
  const env = { ...installersEnv(), LOCKSTEP_MODELS: await realModels(info, ...MODELS) }
  await runs('npm', ['install', '--global', '--prefix', scratch, await packs(scratch)], { cwd: scratch })
  await expectModelsToWork(await serves(join(scratch, 'bin/lockstep'), ['serve', '--no-download'], { env }))
})
