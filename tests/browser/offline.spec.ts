import { expectAccessible } from '../support/axe.ts'
import { attractOf, opensKiosk, signsIn } from '../support/kiosk.ts'
import { isReady, misdates, statusOf, storedIn } from '../support/offline.ts'
import { NO_WEBGL, test } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { seedFor } from '../support/trainee.ts'
import { Wire } from '../support/wire.ts'
import { tauOf } from './tau-panel.ts'

test.use({ ...NO_WEBGL, serviceWorkers: 'allow' })

const CRY = 'my workmate has his arm caught in the press'
const shownIn = (page) => page.getByRole('log').getByRole('article').allTextContents()
const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '')
const linesOf = (site, runId) =>
  site.sql('select content from agent_transcripts where run_id = ? order by line', runId).map((row) => row.content)
const runIn = (page) => page.url().split('/').at(-1)

async function startsPractice(player) {
  await player.presses('Start AC-100: Clear the jam')
  await player.still()
  return runIn(player.page)
}

test('two people train on a kiosk with no server and a wrong clock, and all of it arrives once', {
  tag: '@long',
}, async ({ player, site, page, browser }) => {
  const tau = tauOf(player)
  const school = await School.open(site)
  const { trainees } = await school.startsClass(['First Trainee', 'Second Trainee'])
  const [first, second] = trainees
  await opensKiosk(page, school, { idleMinutes: 60, query: `?seed=${seedFor('practice')}` })
  await signsIn(page, first.card.pin)
  await isReady(page)
  await misdates(page, -9)
  await player.presses('Free practice')
  const began = Date.now()
  first.runId = await startsPractice(player)
  await player.doesSteps(1, 2)
  await player.missesWithHasp()
  const online = await (await tau.presses(tau.button('Hint'))).textContent()
  await player.saved()

  await site.kill()
  await test.step('the first is coached to a pass, across a reload', async () => {
    await player.missesWithHasp()
    await player.missesWithHasp()
    await expect(await tau.presses(tau.button('Hint'))).toHaveAttribute('data-directness', 'direct')
    await expect(await tau.says('what is a hasp for')).toContainText(/lock/i)
    await expect(await tau.presses(tau.button('Call my instructor'))).toContainText('has not reached anyone')
    const before = await shownIn(page)
    await page.reload()
    await expect.poll(() => shownIn(page)).toEqual(before)
    expect(before[0]).toBe(online)
    await expect(page.locator('.save-status')).toHaveText('Offline: kept on this device')
    await player.goesTo('V-1')
    await player.doesSteps(3, 7)
    await expect(player.outcome.getByRole('heading', { level: 2 })).toHaveText('Passed')
    first.shown = await shownIn(page)
  })

  await page.reload()
  await player.presses('Next trainee')
  await expect(attractOf(page)).toBeVisible()
  await expect(page.locator('body')).not.toContainText('First Trainee')

  await test.step('the second signs in with no server, and the clock jumps in their run', async () => {
    await signsIn(page, second.card.pin)
    await expect(statusOf(page)).toContainText('Waiting to be sent: 1 run, 3 replies from Tau, and 1 call for help.')
    await expectAccessible(page, 'home with no server')
    second.runId = await startsPractice(player)
    await player.doesSteps(1, 4)
    await expect(await tau.says(CRY)).toContainText('nobody else can see this yet')
    await misdates(page, -12)
    await player.doesSteps(5, 7)
    await expect(player.outcome.getByRole('heading', { level: 2 })).toHaveText('Passed')
    second.shown = await shownIn(page)
    await player.presses('Next trainee')
    await expect(attractOf(page)).toBeVisible()
    await expect(page.locator('body')).toContainText('2 runs')
  })

  await site.start()
  await expect.poll(() => storedIn(page, 'lockstep-outbox', 'runs'), { timeout: 90_000 }).toEqual([])
  await page.reload()
  await expect(attractOf(page)).toBeVisible()
  await isReady(page)
  expect(await storedIn(page, 'lockstep-transcripts', 'transcripts')).toEqual([])
  await expect.poll(() => page.evaluate(async () => (await fetch('/api/me')).json())).toEqual({ me: null })

  // The clock has jumped back, so the device cannot know which to send first.
  expect(site.sql('select run_id, owner, verdict from runs order by owner = ?', second.id)).toEqual(
    trainees.map(({ runId, id }) => ({ run_id: runId, owner: id, verdict: 'passed' })),
  )
  expect(site.sql('select run_id, kind from escalations order by kind')).toEqual([
    { run_id: second.runId, kind: 'distress' },
    { run_id: first.runId, kind: 'help' },
  ])
  expect(site.sql('select * from conflicting_actions')).toEqual([])
  const staff = await browser.newContext({ serviceWorkers: 'block' })
  await school.admin.lends(staff)
  const replay = await staff.newPage()
  for (const { runId, shown, me } of trainees) {
    expect(linesOf(site, runId).map(letters)).toEqual(shown.map(letters))
    const stored = await school.admin.get(`/api/runs/${runId}`)
    expect(stored).toMatchObject({ differs: false, seenVerdict: null, build: expect.stringMatching(/^\w{10}$/) })
    expect(stored.startedAt).toBeGreaterThanOrEqual(began)
    expect(stored.endedAt).toBeLessThanOrEqual(Date.now())
    await replay.goto(`${site.url}/replay.html?picture=off#/${runId}`)
    await expect(replay.getByRole('heading', { level: 1 })).toHaveText(`${me.person.name} Passed`)
  }
  await expect(replay.getByText('Played offline; dated by the device.')).toBeVisible()
  await staff.close()
  school.close()
})

test('someone who signed in with no server is still in their run, under their own name, when it returns', async ({
  player,
  site,
  page,
}) => {
  const school = await School.open(site)
  const [first, second] = (await school.startsClass()).trainees
  await opensKiosk(page, school)
  await signsIn(page, first.card.pin)
  await isReady(page)
  await site.kill()
  await player.presses('Next trainee')
  await signsIn(page, second.card.pin)
  await startsPractice(player)
  await player.readsPlacard()
  await site.start()
  await player.saved()
  await tauOf(player).says('what is a hasp')
  expect(site.sql('select owner from runs')).toEqual([{ owner: second.id }])
  expect(site.sql('select details from agent_transcripts')[1].details).not.toContain('onDeviceAtMs')
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(second.card.pin)
  school.close()
})

test('a link that goes silent does not hold Tau up, and a reply that cannot be kept is not shown', async ({
  player,
  site,
  page,
}) => {
  const tau = tauOf(player)
  const wire = await new Wire().plugInto(site)
  await page.goto(wire.url)
  await isReady(page)
  const runId = await startsPractice(player)
  await player.saved()

  // The server answers, and the answer is lost.
  wire.dropsAnswers = true
  await expect(await tau.says(CRY)).toContainText('nobody else can see this yet')
  wire.cut()
  const coach = page.workers().find((worker) => worker.url().includes('coach-worker'))
  await coach.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('The disk is full', 'QuotaExceededError')
    }
  })
  await tau.types('what is a hasp')
  await expect(page.getByRole('alert')).toContainText('could not be saved, so it is not shown')
  await expect(player.replies).toHaveCount(1)

  wire.mend()
  await player.saved()
  const [message, lost, shown, ...more] = linesOf(site, runId)
  expect([message, shown, more]).toEqual([CRY, `${lost} This device is offline, so nobody else can see this yet.`, []])
  expect(site.sql('select kind from escalations')).toEqual([{ kind: 'distress' }])
  wire.unplug()
})

test('a backlog of 5 MB drains in pieces, each action once', async ({ player, site, page }) => {
  const [RUNS, ACTIONS] = [2, 12_000]
  await player.arrives(site.url, { kind: 'Practice' })
  await player.saved()
  await page.goto(site.url)
  await isReady(page)
  await site.kill()
  const [record] = await storedIn(page, 'lockstep-outbox', 'runs')
  const words = 'é'.repeat(28)
  const writing = { actor: 'trainee', type: 'write', device: 'TAG', name: words, date: words, job: words }
  expect(Buffer.byteLength(JSON.stringify(writing)) * RUNS * ACTIONS).toBeGreaterThan(5e6)
  await page.evaluate(
    async ([model, action, runs, actions]) => {
      const { target } = await new Promise((done) =>
        indexedDB.open('lockstep-outbox').addEventListener('success', done),
      )
      const transaction = target.result.transaction(['runs', 'actions'], 'readwrite')
      for (let n = 0; n < runs; n++) {
        const header = { ...model.header, runId: `long-${n}` }
        transaction.objectStore('runs').put({ ...model, header, lastSeq: actions, acknowledgedSeq: 0 }, header.runId)
        for (let seq = 1; seq <= actions; seq++)
          transaction.objectStore('actions').put({ ...action, seq, atMs: seq }, [header.runId, seq])
      }
      await new Promise((done) => transaction.addEventListener('complete', done))
    },
    [record, writing, RUNS, ACTIONS],
  )
  const sizes = []
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sizes.push(Buffer.byteLength(payload))))
  await page.reload()
  await expect(statusOf(page)).toContainText(/Waiting to be sent: \d runs/)
  await site.start()
  await isReady(page)
  const counts = "select count(*) as stored, max(seq) as last from actions where run_id like 'long-%' group by run_id"
  expect(site.sql(counts)).toEqual(Array(RUNS).fill({ stored: ACTIONS, last: ACTIONS }))
  expect(Math.max(...sizes)).toBeLessThan(100_000)
  expect(sizes.reduce((sum, size) => sum + size)).toBeGreaterThan(5e6)
})

test('a kiosk that is reset with no server ends whatever cookie it holds, and files each run in its class', async ({
  player,
  site,
  page,
  context,
}) => {
  const cookieHolder = () => page.evaluate(async () => (await (await fetch('/api/me')).json()).me?.person.name)
  const school = await School.open(site)
  const inBoth = { name: 'Two Classes', number: '7' }
  const monday = await school.startsClass([inBoth], 'Monday')
  const [trainee] = monday.trainees
  const friday = await school.admin.post('/api/classes', { name: 'Friday' })
  const fridayCard = await school.admin.post(`/api/classes/${friday.id}/people`, inBoth)
  const wire = await new Wire().plugInto(site)
  await opensKiosk(page, school, { url: wire.url })
  await isReady(page)

  await (await school.hires('Day Instructor')).lends(context, wire.url)
  expect(await cookieHolder()).toBe('Day Instructor')
  wire.cut()
  await signsIn(page, trainee.card.pin, 'Monday')
  await startsPractice(player)
  await player.readsPlacard()
  await player.does('Menu', 'Next trainee')
  await expect(attractOf(page)).toBeVisible()
  await page.goto('about:blank')
  wire.mend()
  await page.goto(wire.url)
  await isReady(page)
  await expect.poll(cookieHolder).toBeUndefined()

  wire.cut()
  await signsIn(page, trainee.card.pin, 'Monday')
  await startsPractice(player)
  await player.readsPlacard()
  await player.does('Menu', 'Next trainee')
  await signsIn(page, fridayCard.pin, 'Friday')
  wire.mend()
  await isReady(page)
  expect(await cookieHolder()).toBe('Two Classes')
  expect(site.sql('select class_id from runs')).toEqual([{ class_id: monday.id }, { class_id: monday.id }])
  school.close()
  wire.unplug()
})

test('a run that another tab let go of is kept whole again at its next action', async ({ player, site, page }) => {
  await player.arrives(site.url, { kind: 'Practice' })
  await player.doesSteps(1, 1)
  await player.saved()
  await page.evaluate(async () => {
    const { target } = await new Promise((done) => indexedDB.open('lockstep-outbox').addEventListener('success', done))
    const transaction = target.result.transaction(['runs', 'actions'], 'readwrite')
    for (const store of transaction.objectStoreNames) transaction.objectStore(store).clear()
  })
  await player.doesSteps(2, 2)
  await player.saved()
  expect(await storedIn(page, 'lockstep-outbox', 'actions')).toEqual(site.actions())
})
