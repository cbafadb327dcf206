import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished } from 'vitest'
import { copyDatabase } from '../../apps/server/src/storage/copy.ts'
import { Guest, typed } from './guest.ts'
import { PASSWORD, School } from './school.ts'
import { recordOf } from './signed.ts'
import { Site } from './site.ts'

const fixture = (name) => new URL(`../fixtures/database-${name}`, import.meta.url)

/** A site, not yet started, whose database is a fixture at the version that the fixture has. */
export async function siteFrom(version, env) {
  // A fixture only gets older.
  const site = new Site({ LOCKSTEP_GUEST_DAYS: '0', ...env })
  onTestFinished(() => site.remove())
  const file = join(site.dataDir, 'lockstep.db')
  const db = new DatabaseSync(file)
  db.exec(`begin; ${readFileSync(fixture(`${version}.sql`), 'utf8')} commit`)
  db.close()
  if (existsSync(fixture(`${version}.json`)))
    site.answers = JSON.parse(readFileSync(fixture(`${version}.json`), 'utf8'))
  for (const [path, bytes] of Object.entries(site.answers?.files ?? {})) {
    mkdirSync(dirname(join(site.dataDir, path)), { recursive: true })
    writeFileSync(join(site.dataDir, path), bytes, 'base64')
  }
  if (site.databaseUrl) {
    await copyDatabase({ file }, { url: site.databaseUrl })
    rmSync(file)
  }
  return site
}

/** A running site says what the release that wrote its fixture said, and takes more. */
export async function expectWhole(site, { admin: email, trainee: card, kiosk, media, guest: theirs, runs, record }) {
  const school = new School(site)
  const [admin, trainee, device] = [school.visitor(), school.visitor(), school.visitor()]
  await admin.post('/api/sign-in/password', { email, password: PASSWORD })
  await trainee.post('/api/sign-in/card', { token: card.token })
  await trainee.post('/api/sign-in/pin', { code: card.code, pin: card.pin })
  expect(trainee.me.person).toMatchObject({ id: card.id, name: 'First Trainee', number: '007' })
  expect(await recordOf(admin, trainee)).toMatchObject(record)

  expect(runs.map(({ verdict }) => verdict)).toEqual(['failed', 'passed', 'incomplete', null])
  for (const { runId, verdict, conversation, actions } of runs)
    expect(await admin.get(`/api/runs/${runId}`)).toMatchObject({
      verdict,
      differs: false,
      conversation,
      file: { actions },
    })
  expect(await admin.get(`/api/runs/${runs[3].runId}/notes`)).toMatchObject([{ text: 'Read the placard first' }])
  expect(await admin.get('/api/escalations')).toMatchObject([{ kind: 'distress', person: { name: 'Second Trainee' } }])
  expect(Buffer.from(await (await trainee.fetch('GET', media.url)).arrayBuffer()).toString('base64')).toBe(media.bytes)
  device.cookie = kiosk
  const { verifiers } = await device.post('/api/device/contact', {
    build: 'b1',
    backlog: 0,
    secure: true,
    version: null,
  })
  expect(verifiers.seats.map(({ seat }) => seat)).toEqual([1, 2])

  const { key, runId, scenarioHash, ...opened } = theirs
  const guest = Object.assign(new Guest(site, 'learn', runId), { key, scenarioHash })
  onTestFinished(() => guest.leave())
  expect((await guest.connect()).opened).toMatchObject(opened)
  await guest.reply(typed('What is a tag?'))
  expect(guest.rows('agent_transcripts')).toHaveLength(opened.conversation.length + 2)
}
