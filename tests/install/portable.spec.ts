import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { NO_WEBGL } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { realModels } from '../support/speech-models.ts'
import { guestGetsHint, installersEnv, runs, test } from './installer.ts'
import { expectModelsToWork, MODELS } from './models.ts'

test.use(NO_WEBGL)

const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {}
const IS_FOR_HERE = process.platform === 'linux' && process.arch === 'x64'

const builds = (args, env = {}) =>
  runs('npm', ['run', 'portable', '--', ...args], { env: { ...installersEnv(), ...env } })
/** As a trainer with no rights, no Node and no other program. */
const asTrainer = (home) => ({ ...NOBODY, cwd: '/', env: { PATH: '/nowhere', HOME: home } })

function recordsIn(dataDir) {
  const db = new DatabaseSync(join(dataDir, 'lockstep.db'), { readOnly: true })
  try {
    return ['runs', 'agent_transcripts'].map((table) => db.prepare(`select * from ${table}`).all())
  } finally {
    db.close()
  }
}

test('the Linux folder serves a guest, and keeps the run across an upgrade', async ({ scratch, serves, player }) => {
  test.skip(!IS_FOR_HERE, 'The folder is for Linux on x64')
  const starts = (dir) => serves(join(dir, 'Start Lockstep.sh'), [], asTrainer(scratch))
  const [older, dataDir] = [join(scratch, 'the older one'), join(scratch, 'lockstep-data')]
  const newer = await builds(['linux', '--out', scratch])
  cpSync(newer, older, { recursive: true })

  const first = await starts(older)
  await guestGetsHint(player, first)
  const runId = player.page.url().split('/').at(-1)
  await player.page.goto('about:blank')
  await first.stop()
  const records = recordsIn(dataDir)
  expect(JSON.stringify(records[0])).toContain(runId)

  rmSync(older, { recursive: true })
  writeFileSync(join(dataDir, 'settings.env'), '\ufeffLOCKSTEP_LOG_FORMAT=json\r\n')
  const second = await starts(newer)
  await expect.poll(() => second.said).toContain(`Records are kept in ${dataDir}\n`)
  expect(await runs(join(newer, 'lockstep'), ['admin', 'settings'], asTrainer(scratch))).toContain('tier:')
  await second.stop()
  expect([first, second].map(({ said }) => said.includes('"msg":'))).toEqual([false, true])
  expect(recordsIn(dataDir)).toEqual(records)

  await test.step('unpacked somewhere else, it says where the records are', async () => {
    const elsewhere = join(scratch, 'Downloads')
    await runs('mkdir', [elsewhere], NOBODY.uid ? { ...NOBODY, cwd: '/' } : {})
    renameSync(newer, join(elsewhere, basename(newer)))
    const third = await starts(join(elsewhere, basename(newer)))
    await expect.poll(() => third.said).toContain(`Your earlier records are safe in ${dataDir}`)
  })
})

test('the Linux folder with models hears and speaks', async ({ scratch, serves }, info) => {
  test.skip(!IS_FOR_HERE, 'The folder is for Linux on x64')
  const env = { LOCKSTEP_MODELS: await realModels(info, ...MODELS) }
  const folder = await builds(['linux', '--models', 'all', '--out', scratch], env)
  await expectModelsToWork(await serves(join(folder, 'Start Lockstep.sh'), [], asTrainer(scratch)))
  expect(readFileSync(join(folder, 'models/MODEL-LICENCES.txt'), 'utf8')).toContain('END OF TERMS AND CONDITIONS')
})

test('the Windows folder has programs for Windows alone, and Node’s licence', async ({ scratch }) => {
  const folder = await builds(['windows', '--out', scratch])
  const programs = readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(exe|dll|node|dylib|so[.\d]*)$/.test(name),
  )
  expect(programs.map((name) => basename(name)).sort()).toEqual([
    'node.exe',
    'onnxruntime.dll',
    'onnxruntime_binding.node',
  ])
  for (const name of programs) expect(readFileSync(join(folder, name)).toString('latin1', 0, 2)).toBe('MZ')
  expect(readFileSync(join(folder, 'Start Lockstep.cmd'), 'utf8')).not.toMatch(/[^\r]\n/)
  expect(readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('Copyright Node.js contributors')
})
