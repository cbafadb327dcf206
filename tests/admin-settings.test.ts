import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { NEW_TENANT } from '@lockstep/protocol'
import { beforeEach, expect, test } from 'vitest'
import { lockstep } from './support/command.ts'
import { typed } from './support/guest.ts'
import { withSite } from './support/with-site.ts'

const { site, arrive } = withSite()
beforeEach(() => void site.sql('update tenants set settings = ?', JSON.stringify(NEW_TENANT)))
const stored = () => JSON.parse(site.sql('select settings from tenants')[0].settings)
const changes = () => site.sql("select detail from audit_trail where type = 'settings-changed'")

function apply(content) {
  writeFileSync(join(site.dataDir, 'site.yaml'), content)
  return lockstep(['admin', 'settings', 'site.yaml', '--data', '.'], { cwd: site.dataDir })
}

test('a file changes only what it names, at once, and what is printed can be applied again', async () => {
  const guest = await arrive()
  const { status, stdout } = await apply(
    [
      'flags: { aiAgentLiveConversational: true }',
      'readiness: { by: Zoë O’Brien, on: 2026-03-04 }',
      'contacts: { emergency: 000, support: +442079460000 }',
      'siteNotes: Locks are red.',
    ].join('\r\n'),
  )
  expect([status, stored()]).toEqual([
    0,
    {
      ...NEW_TENANT,
      flags: { aiAgentGuidedMedia: true, aiAgentLiveConversational: true },
      readiness: { by: 'Zoë O’Brien', on: '2026-03-04' },
      contacts: { emergency: '000', support: '+442079460000' },
      siteNotes: 'Locks are red.',
    },
  ])
  expect((await guest.reply(typed('I want to kill myself'))).content).toMatch(/\+442079460000.* call 000 /)
  const catalogue = await (await fetch(`${site.url}/api/catalogue`)).text()
  expect(catalogue + JSON.stringify((await guest.connect()).opened.tenant)).not.toMatch(/Locks are red|O’Brien/)

  expect(await apply(stdout)).toEqual({ status: 0, stdout, stderr: '' })
  expect(changes()).toEqual([{ detail: 'flags, readiness, contacts, siteNotes' }])
})

test.each([
  ['flags:\n  aiAgentLiveConversational: true', /^site\.yaml.*needs a readiness sign-off/],
  [
    'tier: PILOT\nflags: { aiAgentLiveConversational: true }\nreadiness: { by: Sam, on: 2026-03-04 }',
    /^site\.yaml.*needs the OPERATIONAL or NATIONAL_PROGRAM tier/,
  ],
  [
    'pressureUnit: psi\nflags:\n  guidedMedia: false',
    /^site\.yaml:3: flags\.guidedMedia: is not a key here.*aiAgentGuidedMedia/,
  ],
])('%j is refused with its cause, and changes nothing', async (content, cause) => {
  expect(await apply(content)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) })
  expect(stored()).toEqual(NEW_TENANT)
})
