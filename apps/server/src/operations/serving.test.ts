import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test } from 'vitest'
import { commandOn } from '../../../../tests/support/backups.ts'
import { typed } from '../../../../tests/support/guest.ts'
import { guestAt, newSite, serveHere } from '../../../../tests/support/in-process.ts'
import { MockModel } from '../../../../tests/support/mock-model.ts'
import { NEEDS_POSTGRES, Postgres } from '../../../../tests/support/postgres.ts'
import { PASSWORD, School } from '../../../../tests/support/school.ts'
import { PERSONAL, PRIVATE, stockClass } from '../../../../tests/support/secrets.ts'
import { Wire } from '../../../../tests/support/wire.ts'

const TOKEN = 'Zztoken-for-the-metrics'
const PATIENT = { timeout: 30_000 }

async function readiness(site) {
  const response = await fetch(`${site.url}/readyz`)
  return [response.status, await response.json()]
}

const scrape = (site, token) =>
  fetch(`${site.url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} })

test('the log is JSON, and neither it nor the metrics hold anyone’s words, name or secret, even when things go wrong', async () => {
  const model = await new MockModel('openai-compatible').start()
  onTestFinished(() => model.close())
  model.fails(401, 'authentication_error')
  const site = newSite({
    ...{ ...model.env, LOCKSTEP_METRICS_TOKEN: TOKEN, LOCKSTEP_METRIC_TOKEN: TOKEN },
    ...{ LOCKSTEP_LOG_FORMAT: 'json', LOCKSTEP_LOG_LEVEL: 'debug' },
  })
  await site.start()
  const link = await site.admin('new-tenant', '--url', site.url)
  site.foundingLink = async () => link
  const school = await School.open(site, `${PRIVATE} Works`)
  onTestFinished(() => school.close())
  const { crew, owner, playing, ids } = await stockClass(school)
  const stranger = school.visitor()
  await stranger.fetch('POST', '/api/sign-in/password', { email: `${PERSONAL}@example.com`, password: PERSONAL })
  await stranger.fetch('POST', '/api/sign-in/pin', { code: crew.code, pin: `${owner.card.pin}0` })
  await stranger.fetch('GET', `/${PERSONAL}?pin=${owner.card.pin}`, undefined, { referer: link })
  await stranger.fetch('GET', `/api/invitations/${PERSONAL}`)
  await stranger.fetch('POST', '/api/sign-in/pin', Buffer.from(`{"pin": ${PERSONAL}`), {
    'content-type': 'application/json',
  })
  const guest = await guestAt(site)
  await guest.opens()
  await guest.socket.emitWithAck(PERSONAL, PERSONAL)
  await guest.socket.emitWithAck('run:append', { [PERSONAL]: PERSONAL })
  await guest.send(guest.trainee.writesTag(PERSONAL).log)
  await guest.reply(typed(`${PERSONAL} here, I want to hurt myself`))
  await playing.reply(typed(`why would ${PERSONAL} need a second gauge on a cold morning`))

  site.breakTranscripts()
  expect(await guest.ask(typed(`${PERSONAL}, what is a hasp?`))).toMatchObject({ code: 'NOT_SAVED' })
  site.mendTranscripts()
  // A parser's error quotes what it choked on.
  site.sql(
    'update runs set verdict = ?, attempts = ?, findings = ? where run_id = ?',
    'failed',
    PERSONAL,
    PERSONAL,
    ids.runId,
  )
  expect((await school.admin.fetch('GET', `/api/runs/${ids.runId}`)).status).toBe(500)

  expect([(await scrape(site)).status, (await scrape(site, `${TOKEN}x`)).status]).toEqual([401, 401])
  const metrics = await (await scrape(site, TOKEN)).text()
  for (const line of [
    /^lockstep_message_seconds_count\{event="coach:ask",outcome="NOT_SAVED"\} 1$/m,
    /^lockstep_request_seconds_count\{method="GET",route="\/api\/runs\/:runId",status="5xx"\} 1$/m,
    ...[
      /^lockstep_connections [1-9]/m,
      /^lockstep_database_up 1$/m,
      /^lockstep_guest_bytes [1-9]/m,
      /^nodejs_eventloop_lag/m,
    ],
  ])
    expect(metrics).toMatch(line)
  expect(metrics).not.toContain(ids.runId)

  const [{ secret } = { secret: readFileSync(join(site.dataDir, 'secret.key'), 'utf8') }] = site.sql(
    'select secret from site_secret',
  )
  site.process.kill('SIGTERM')
  await once(site.process, 'close')
  const lines = site.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  for (const line of lines) expect(Object.keys(line)).toEqual(expect.arrayContaining(['level', 'time', 'msg']))
  const said = lines
    .filter(({ level }) => level !== 'debug')
    .map(({ msg }) => msg)
    .join('\n')
  for (const words of [
    'Did you mean LOCKSTEP_METRICS_TOKEN?',
    'no admin yet',
    'may be in distress',
    'status 401',
    'disk is full',
    'not valid JSON',
  ])
    expect(said).toContain(words)
  expect(lines).toContainEqual(expect.objectContaining({ route: '/api/invitations/:token', status: 404 }))
  const cookies = [school.admin, owner].map(({ cookie }) => cookie.split('=')[1].slice(0, 20))
  const canaries = [
    PERSONAL,
    PRIVATE,
    'myself',
    'Site Admin',
    PASSWORD,
    TOKEN,
    model.env.LOCKSTEP_LLM_KEY,
    secret,
    guest.key,
    crew.code,
    'welcome',
    link.split('/').at(-1),
    ...cookies,
  ]
  for (const canary of canaries) expect.soft((site.stderr + metrics).toLowerCase()).not.toContain(canary.toLowerCase())
  expect(site.stderr).not.toContain(owner.card.pin)
})

test('a server that is told to stop turns unready, answers what is under way, and takes no more', async () => {
  const site = await newSite({
    LOCKSTEP_DRAIN_SECONDS: '1',
    LOCKSTEP_LOG_FORMAT: 'text',
    LOCKSTEP_COLOUR: 'red',
    DATABASE_URL: '',
  }).start()
  expect([await readiness(site), (await scrape(site, TOKEN)).status]).toEqual([[200, { ready: true }], 404])
  const [writing, late] = [await guestAt(site), await guestAt(site)]
  await Promise.all([writing.opens(), late.opens()])
  const lock = new DatabaseSync(join(site.dataDir, 'lockstep.db'), { timeout: 5000 })
  lock.exec('begin immediate')
  const written = writing.send(writing.trainee.prepares().log)
  // Its answer shows that the server has the message before it.
  await writing.socket.emitWithAck('none')

  const ended = once(site.process, 'close')
  for (const signal of ['SIGINT', 'SIGTERM']) site.process.kill(signal)
  await expect.poll(async () => (await fetch(`${site.url}/api/sign-out`, { method: 'POST' })).status, PATIENT).toBe(503)
  expect(await readiness(site)).toEqual([503, { ready: false, reason: 'stopping' }])
  const unheard = late.send(late.trainee.prepares().log).catch(({ message }) => message)
  const hungUp = once(late.socket, 'disconnect')
  await late.socket.emitWithAck('none')
  lock.close()

  expect(await written).toMatchObject({ ok: true, storedSeq: 4 })
  expect(await unheard).toMatch(/disconnected/)
  expect((await hungUp)[0], 'a reason that has the client try again').toBe('transport close')
  expect(await ended).toEqual([0, null])
  expect(site.actions()).toEqual(writing.trainee.log)
  expect(site.stderr, 'as plain lines').toMatch(/^LOCKSTEP_COLOUR is not a setting.*\nTo run classes.*\n$/)
})

test('a server that cannot write as it starts says so, and ends', async () => {
  const site = newSite()
  await (await serveHere(site)).close()
  site.sql('delete from scenarios')
  site.breakTranscripts('scenarios')
  const { status, stderr } = await commandOn(site, 'serve', '--port', '0', '--no-download')
  expect([status, stderr]).toEqual([1, expect.stringContaining('disk is full')])
})

test('a server is unready while its database is away, and ready again after', async ({ skip }) => {
  skip(...NEEDS_POSTGRES)
  const postgres = await new Postgres().start()
  onTestFinished(() => postgres.remove())
  const site = newSite({ DATABASE_URL: postgres.database() })
  await serveHere(site)
  await postgres.stop()
  expect(await readiness(site)).toEqual([503, { ready: false, reason: 'database' }])
  expect((await fetch(`${site.url}/healthz`)).status).toBe(200)
  await postgres.start()
  await expect.poll(() => readiness(site), PATIENT).toEqual([200, { ready: true }])
})

test('a server whose database has gone silent still stops, and acknowledges nothing', { tags: ['long'] }, async ({
  skip,
}) => {
  skip(...NEEDS_POSTGRES)
  const postgres = await new Postgres().start()
  onTestFinished(() => postgres.remove())
  const wire = await new Wire().plugInto(postgres)
  onTestFinished(() => wire.unplug())
  const url = Object.assign(new URL(postgres.database()), { port: new URL(wire.url).port })
  const site = await newSite({ DATABASE_URL: url.href }).start()
  const guest = await guestAt(site)
  await guest.opens()
  wire.isSilent = true
  const answer = guest.send(guest.trainee.prepares().log).catch(() => ({ ok: false }))
  await guest.socket.emitWithAck('none')
  site.process.kill('SIGTERM')
  expect(await once(site.process, 'close')).toEqual([1, null])
  expect(site.stderr).toMatch(/Stopping with work unanswered.*could not stop cleanly/s)
  expect(await answer).toMatchObject({ ok: false })
})
