import { once } from 'node:events'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { School } from '../../../../tests/support/school.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { takesSeat, Watcher } from '../../../../tests/support/watcher.ts'
import { Wire } from '../../../../tests/support/wire.ts'
import { arriveAt, withSite } from '../../../../tests/support/with-site.ts'

const { site } = withSite()
let school: School
beforeAll(async () => {
  school = await School.open(site)
})
afterAll(() => school.close())

const soon = (read) => expect.poll(read, { timeout: 15_000 })

test('a tile follows one trainee from the door to a verdict, and out again', async () => {
  const { id, code } = await school.startsClass([])
  const watcher = await Watcher.of(school.admin, id)
  const card = await school.admin.post(`/api/classes/${id}/people`, { name: 'Walk In' })
  await soon(() => watcher.state.seats).toEqual([
    { personId: card.personId, name: 'Walk In', link: 'out', runId: null, unread: 0 },
  ])

  const person = school.visitor()
  await person.post('/api/sign-in/pin', { code, pin: card.pin })
  await takesSeat(person)
  const tile = () => watcher.tile(person)
  await soon(tile).toMatchObject({ link: 'online', run: undefined })

  const run = await person.opens(new Trainee('practice'))
  await soon(tile).toMatchObject({
    runId: run.runId,
    run: { machineTag: 'AC-100', jobTitle: 'Clear the jam', kind: 'practice', step: { number: 1, of: 7 } },
  })
  const atFirst = tile().run

  run.trainee.startsStep(3)
  for (const y of [40, 50, 60]) run.trainee.places('HASP', 'V-1', { y })
  await run.send()
  await soon(tile).toMatchObject({ run: { status: 'running', step: { number: 3, failures: 3 } }, criticals: [] })
  expect(tile().run.step.done).toBeGreaterThan(atFirst.step.done)
  expect(tile().run.activeAt).toBeGreaterThan(atFirst.activeAt)

  run.trainee.doesSteps(3, 7)
  await run.send()
  await soon(tile).toMatchObject({ run: { verdict: 'passed', step: null } })

  person.leave()
  await soon(tile).toMatchObject({ link: 'lost', run: { verdict: 'passed' } })
  await person.post('/api/sign-out')
  await soon(tile).toMatchObject({ link: 'out' })
})

test('coming back on a new connection does not make an idle trainee look busy', async () => {
  const { id, trainees } = await school.startsClass(['Idle Trainee'])
  const run = await trainees[0].opens(new Trainee('practice').startsStep(2))
  await run.send()
  const lastAt = site.sql('select max(received_at) as at from actions where run_id = ?', run.runId)[0].at
  const watcher = await Watcher.of(school.admin, id)
  const told = once(watcher.socket, 'class:run')
  await run.connect()
  expect((await told)[0].run.activeAt).toBe(lastAt)
})

test('a pause is not idle time, while it lasts or after it, and nor is a lost connection', async () => {
  const { id, trainees } = await school.startsClass(['Idle Trainee'])
  const [person] = trainees
  const run = await person.opens(new Trainee('practice'))
  person.leave()
  site.sql('update runs set started_at = started_at - 600000 where run_id = ?', run.runId)
  const watcher = await Watcher.of(school.admin, id)
  const pause = (paused) => school.admin.put(`/api/classes/${id}/pause`, { paused })
  await soon(() => watcher.tile(person).link).toBe('lost')
  expect(watcher.idleAfter(person, 0)).toBe(0)
  await run.connect()
  await soon(() => watcher.idleAfter(person, 0)).toBe(10)
  await pause(true)
  await soon(() => watcher.idleAfter(person, 30)).toBe(0)
  await pause(false)
  await soon(() => watcher.idleAfter(person, 2)).toBe(2)
})

test('someone who closed the lid yesterday is not signed in, rather than lost', async () => {
  const { id, trainees } = await school.startsClass()
  const yesterday = new Date(Date.now() - 16 * 3_600_000).toISOString()
  site.sql('update auth_sessions set "createdAt" = ? where "userId" = ?', yesterday, trainees[0].id)
  const watcher = await Watcher.of(school.admin, id)
  expect(trainees.map((one) => watcher.tile(one).link)).toEqual(['out', 'lost'])
})

test('nothing of a guest or another class reaches the tiles, nor of a class that is no longer watched', async () => {
  const [ours, theirs] = [await school.startsClass(['Our Trainee']), await school.startsClass(['Their Trainee'])]
  const watcher = await Watcher.of(school.admin, theirs.id)
  watcher.classId = ours.id
  await watcher.catchUp()

  const guest = await arriveAt(site, 'practice')
  await guest.send(guest.trainee.prepares().log)
  await guest.reply({ trigger: 'instructor' })
  await (await theirs.trainees[0].opens(new Trainee('practice').prepares())).send()
  const own = await ours.trainees[0].opens(new Trainee('practice').prepares())
  await own.send()
  await soon(() => watcher.runs.get(own.runId)?.seq).toBe(own.trainee.log.length)
  expect([...watcher.runs.keys()]).toEqual([own.runId])
  expect(await school.admin.get('/api/escalations')).toEqual([])
  await expect(Watcher.of(school.admin, 'no-such-class')).rejects.toThrow('NOT_FOUND')
})

test('last week’s critical error is not today’s news, but a run carried on from last week is', async () => {
  const { id, trainees } = await school.startsClass(['Returning Trainee'])
  const [person] = trainees
  const runs = []
  for (const play of [(one) => one.quits(), (one) => one.rewinds(), (one) => one]) {
    const run = await person.opens(play(new Trainee('practice').prepares().sets('GUARD', 'removed').reachesIn()))
    await run.send()
    runs.push(run.runId)
  }
  person.leave()
  site.sql('update runs set started_at = 1000 where owner = ?', person.id)
  site.sql('update runs set ended_at = 2000 where run_id = ?', runs[0])
  const { criticals } = (await Watcher.of(school.admin, id)).tile(person)
  expect([...new Set(criticals.map(({ runId }) => runId))]).toEqual([runs[2], runs[1]])
})

test('an instructor catches up on all that happened while the cable was cut and the server killed', async () => {
  const { id, trainees } = await school.startsClass(['Rewinding Trainee', 'Restarting Trainee', 'Calling Trainee'])
  const [rewinder, restarter, caller] = trainees
  const wire = await new Wire().plugInto(site)
  onTestFinished(() => wire.unplug())
  const instructor = Object.assign(school.visitor(), { site: wire, cookie: school.admin.cookie, id: school.admin.id })
  const watcher = await Watcher.of(instructor, id)
  const unbroken = await Watcher.of(school.admin, id)
  wire.cut()

  const hurt = (kind) => new Trainee(kind).prepares().sets('GUARD', 'removed').reachesIn()
  const rewound = await rewinder.opens(hurt('practice').rewinds().sets('GUARD', 'fitted').isolates())
  await rewound.send()
  const failed = await restarter.opens(hurt('exam'))
  await failed.send()
  const next = await restarter.opens(new Trainee('learn').startsStep(4))
  await next.send()
  await (await caller.opens(new Trainee('exam'))).reply({ trigger: 'instructor' })
  await school.admin.put(`/api/classes/${id}/pause`, { paused: true })
  await soon(() => unbroken.runs.get(next.runId)?.seq).toBe(next.trainee.log.length)
  expect([watcher.runs.size, watcher.waiting]).toEqual([0, []])

  await site.kill()
  await site.start()
  wire.mend()
  watcher.socket.connect()
  await watcher.catchUp()

  const criticalsOf = ({ runId, trainee }) =>
    trainee.truth.findings.filter(({ grade }) => grade === 'critical').map(({ seq, code }) => ({ seq, code, runId }))
  expect(rewound.trainee.truth.findings.some(({ grade, rewound }) => grade === 'critical' && rewound)).toBe(true)
  expect(watcher.tile(rewinder)).toMatchObject({
    link: 'lost',
    run: { status: 'running', seq: rewound.trainee.log.length },
    criticals: criticalsOf(rewound),
  })
  expect(watcher.runs.get(failed.runId).verdict).toBe('failed')
  expect(watcher.tile(restarter)).toMatchObject({
    run: { runId: next.runId, step: { number: 4 } },
    criticals: criticalsOf(failed),
  })
  expect(watcher.waiting).toMatchObject([{ kind: 'help', person: { id: caller.id } }])
  expect(watcher.state.pausedAt).toEqual(expect.any(Number))
  // What is rebuilt from the database is what was sent as it happened.
  const shown = ({ runs }) => new Map([...runs].map(([runId, { activeAt, seq, ...rest }]) => [runId, rest]))
  expect(shown(watcher)).toEqual(shown(unbroken))
}, 60_000)
