/** @module-tag long */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { lockstep } from '../../../../tests/support/command.ts'
import { NEEDS_POSTGRES, Postgres } from '../../../../tests/support/postgres.ts'
import { ownMachine } from '../../../../tests/support/scenario-files.ts'
import { School, Visitor } from '../../../../tests/support/school.ts'
import { Site } from '../../../../tests/support/site.ts'
import { copyDatabase } from '../storage/copy.ts'

const PICTURE = readFileSync(new URL('../../../../assets/media/module-1/step-1.jpg', import.meta.url))
const DETAILS = { title: 'Our placard', description: 'In bay four.', moduleId: 'module-1', stepId: 'LOTO_STEP_01' }

test('a folder’s cards, media and machines go with a site to PostgreSQL, and back in a copy of that', async (context) => {
  context.skip(...NEEDS_POSTGRES)
  const postgres = await new Postgres().start()
  const url = postgres.database()
  const [old, moved, copy] = ['', url, ''].map((DATABASE_URL) => new Site({ DATABASE_URL }))
  onTestFinished(() => Promise.all([old, moved, copy, postgres].map((one) => one.remove())))
  const school = await School.open(await old.start())
  const { code, trainees } = await school.startsClass(['Moving Trainee'])
  const { contentId, approvedUrl } = await school.admin.post(
    `/api/admin/media?${new URLSearchParams(DETAILS)}`,
    PICTURE,
  )
  await school.admin.post(`/api/admin/media/${contentId}/approval`)
  await old.kill()
  mkdirSync(join(old.dataDir, 'scenarios'))
  writeFileSync(join(old.dataDir, 'scenarios', 'bay-4.yaml'), ownMachine())

  const move = await lockstep(['move-to-postgres', '--data', old.dataDir], { env: { DATABASE_URL: url } })
  expect(move.status).toBe(0)
  await old.remove()
  await copyDatabase({ url }, { file: join(copy.dataDir, 'lockstep.db') })

  for (const site of await Promise.all([moved.start(), copy.start()])) {
    const trainee = new Visitor(site)
    await trainee.post('/api/sign-in/pin', { code, pin: trainees[0].card.pin })
    expect(PICTURE.equals(await (await trainee.fetch('GET', approvedUrl)).bytes())).toBe(true)
    expect((await trainee.get('/api/catalogue')).scenarios.at(-1)).toMatchObject({ title: 'Bay 4 clamp' })
  }
}, 120_000)
