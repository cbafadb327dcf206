import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { NEW_TENANT } from '@lockstep/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { Guest, typed } from '../../../../tests/support/guest.ts'
import { Site } from '../../../../tests/support/site.ts'

const DUMP = new URL('../../../../tests/fixtures/database-001.sql', import.meta.url)

test('a database from the first release opens whole, and its conversation carries on', async () => {
  const site = new Site()
  onTestFinished(() => site.remove())
  const db = new DatabaseSync(join(site.dataDir, 'lockstep.db'))
  db.exec(`begin; ${readFileSync(DUMP, 'utf8')} commit`)
  db.close()
  const contents = () => ['runs', 'actions', 'agent_transcripts'].map((table) => site.sql(`select * from ${table}`))
  const before = contents()

  await site.start()
  const guest = Object.assign(new Guest(site, 'learn', 'old-run'), {
    key: 'a'.repeat(32),
    scenarioHash: before[0][0].scenario_hash,
  })
  onTestFinished(() => guest.leave())
  const { storedSeq, conversation, tenant } = (await guest.connect()).opened
  expect(contents()).toMatchObject(before)
  expect([storedSeq, tenant.contacts]).toEqual([7, NEW_TENANT.contacts])
  expect(conversation).toMatchObject(
    before[2].map(({ role, content }) => ({ role, content, offers: [], cue: null, authority: 'ask' })),
  )
  expect(conversation[2].mediaReferences).toMatchObject([{ citation: 'Where the hasp goes', topics: [] }])

  expect(await guest.reply({ trigger: 'hint' }, { requestId: 'old-1' })).toEqual(conversation[2])
  expect(await guest.reply({ trigger: 'hint' })).toMatchObject({ directness: 'nudge' })
  await guest.reply(typed('I want to kill myself'))
  expect(guest.rows('escalations')).toMatchObject([{ kind: 'distress', line: 5 }])
})
