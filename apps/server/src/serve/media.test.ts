import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { scratchFolder } from '../../../../tests/support/command.ts'
import { typed } from '../../../../tests/support/guest.ts'
import { testDatabase } from '../../../../tests/support/site.ts'
import { arriveAt } from '../../../../tests/support/with-site.ts'
import { COACH_DIR } from '../content/coach-content.ts'
import { startServer } from './server.ts'

const scratch = scratchFolder()
const OWNERS = { 'module-1-video-1': 'rival', 'module-1-diagram-2': 'rival', 'module-1-video-2': 'guests' }
let server = null

beforeAll(async () => {
  const coachDir = join(scratch, 'coach')
  cpSync(COACH_DIR, coachDir, { recursive: true })
  const registry = join(coachDir, 'media', 'module-1.yaml')
  const { media } = parse(readFileSync(registry, 'utf8'))
  for (const entry of media) entry.tenantId = OWNERS[entry.contentId] ?? entry.tenantId
  writeFileSync(registry, stringify({ media }))
  server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataDir: scratch,
    databaseUrl: testDatabase(),
    coachDir,
    report: console.error,
  })
})
afterAll(() => server?.close())

test('replies attach this tenant’s media and shared media, and never another tenant’s', async () => {
  const guest = await arriveAt(server)
  const attached = async (prompt, mode = 'GUIDED_MEDIA') =>
    (await guest.reply(prompt, { mode })).mediaReferences.map(({ contentId }) => contentId)
  expect(await attached({ trigger: 'hint' })).toEqual(['module-1-diagram-1'])
  expect(await attached({ trigger: 'hint' }, 'TEXT')).toEqual([])
  await guest.send(guest.trainee.prepares().log)
  expect(await attached({ trigger: 'hint' })).toEqual(['module-1-video-2'])
  expect(await attached({ trigger: 'topic', topic: 'ball-valve' })).toEqual(['module-1-video-2'])
  expect(await attached(typed('show me module-1-diagram-2'))).not.toContain('module-1-diagram-2')
  expect(await guest.ask({ trigger: 'hint' }, { tenantId: 'rival' })).toMatchObject({ code: 'BAD_MESSAGE' })
})

test.each([
  ['a shared diagram', 'step-1.svg', 200],
  ['its own video', 'step-2.mp4', 200],
  ['that video’s captions', 'step-2.vtt', 200],
  ['that video’s poster', 'step-2.jpg', 200],
  ['another tenant’s diagram', 'step-2.svg', 404],
  ['another tenant’s video', 'step-1.mp4', 404],
  ['that video’s captions, although a shared diagram has its name', 'step-1.vtt', 404],
  ['that video’s poster', 'step-1.jpg', 404],
  ['that video, spelt with escapes', 'step%2D1.mp4', 404],
  ['that video, with a shared file in the query', 'step-1.mp4?/media/module-1/step-1.svg', 404],
  ['the folder', '', 404],
])('by address, %s (%s) gets %i', async (_, name, status) => {
  expect((await fetch(`${server.url}/media/module-1/${name}`, { method: 'HEAD' })).status).toBe(status)
})

test('a video can be read from the middle, so that it can start at its cue', async () => {
  const response = await fetch(`${server.url}/media/module-1/step-2.mp4`, { headers: { range: 'bytes=100-199' } })
  expect([response.status, (await response.bytes()).length]).toEqual([206, 100])
})
