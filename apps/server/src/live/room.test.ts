import { afterAll, beforeAll, expect, test } from 'vitest'
import { lockstep } from '../../../../tests/support/command.ts'
import { switchTo, typed } from '../../../../tests/support/guest.ts'
import { School, type Visitor } from '../../../../tests/support/school.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { takesSeat, Watcher } from '../../../../tests/support/watcher.ts'
import { withSite } from '../../../../tests/support/with-site.ts'

const { site, arrive } = withSite()
const CALL = { trigger: 'instructor' }
let school: School
let instructor: Visitor
beforeAll(async () => {
  school = await School.open(site)
  instructor = await school.hires('Day Instructor')
})
afterAll(() => school.close())

const soon = (read) => expect.poll(read, { timeout: 15_000 })
const texts = (seat) => seat.notices.map(({ text }) => text)

test('a message reaches only whom it is for, waits for someone offline, and stays until it is dismissed', async () => {
  const { id, trainees } = await school.startsClass()
  const [first, second] = trainees
  const say = (body) => instructor.post(`/api/classes/${id}/messages`, body)
  const watcher = await Watcher.of(instructor, id)
  const seat = await takesSeat(first)
  const run = await first.opens(new Trainee('practice').prepares())
  await run.send()

  const own = '<b>x</b> {{name}} $t(x) =1+1'
  expect(await say({ text: own, personId: first.id })).toEqual({ sent: 1 })
  expect(await say({ text: 'Break at ten' })).toEqual({ sent: 2 })
  await soon(() => seat.notices).toMatchObject([
    { text: own, from: 'Day Instructor', toRoom: false },
    { text: 'Break at ten', toRoom: true },
  ])
  expect(run.rows('messages').map(({ seq }) => seq)).toEqual([run.trainee.log.length, run.trainee.log.length])
  await soon(() => watcher.tile(first).unread).toBe(2)

  const late = await takesSeat(second)
  expect(texts(late)).toEqual(['Break at ten'])
  await expect(late.dismisses(seat.notices[0].id)).rejects.toThrow('NOT_FOUND')
  const begun = await second.opens(new Trainee('learn'))
  await soon(() => begun.rows('messages')).toMatchObject([{ text: 'Break at ten', seq: 0 }])

  await seat.dismisses(seat.notices[1].id)
  expect(texts(await takesSeat(first))).toEqual([own])
  expect(texts(await takesSeat(second))).toEqual(['Break at ten'])
  await soon(() => watcher.tile(first).unread).toBe(1)

  site.sql('update messages set created_at = 1000 where class_id = ?', id)
  expect([texts(await takesSeat(first)), texts(await takesSeat(second))]).toEqual([[own], []])
  expect(JSON.stringify(site.sql('select * from audit_trail'))).not.toMatch(/Break at ten|=1\+1/)
})

test('a message that is empty, too long or for someone outside the class is refused, and nothing is stored', async () => {
  const [{ id }, other] = [await school.startsClass(['Only Trainee']), await school.startsClass(['Other Trainee'])]
  const say = (body) => instructor.post(`/api/classes/${id}/messages`, body)
  await expect(say({ text: ' \n ' })).rejects.toThrow(/400.*is empty/)
  await expect(say({ text: 'x'.repeat(501) })).rejects.toThrow(/400.*over 500 characters/)
  await expect(say({ text: 'Hello', personId: other.trainees[0].id })).rejects.toThrow('404')
  expect(site.sql('select * from messages where class_id in (?, ?)', id, other.id)).toEqual([])
})

test('the pause is one class’s alone, and holds for a late joiner and over a restart', async () => {
  const [{ id, trainees }, other] = [await school.startsClass(), await school.startsClass(['Other Trainee'])]
  const pause = (paused) => instructor.put(`/api/classes/${id}/pause`, { paused })
  const early = await takesSeat(trainees[0])
  expect(early.paused).toBe(false)
  await Promise.all([pause(true), pause(true)])
  await soon(() => early.paused).toBe(true)
  expect((await takesSeat(other.trainees[0])).paused).toBe(false)

  await site.kill()
  await site.start()
  const late = await takesSeat(trainees[1])
  expect(late.paused).toBe(true)
  await pause(false)
  await soon(() => late.paused).toBe(false)
  expect(site.sql("select type, actor_id from audit_trail where detail = ? and type like 'room-%'", id)).toEqual([
    { type: 'room-paused', actor_id: instructor.id },
    { type: 'room-resumed', actor_id: instructor.id },
  ])
}, 60_000)

test('distress comes before an earlier call, its words only on request, and the trainee is told who saw it', async () => {
  const { id, trainees } = await school.startsClass()
  const [calling, upset] = await Promise.all(trainees.map((one) => one.opens(new Trainee('practice'))))
  const [watcher, seat] = [await Watcher.of(instructor, id), await takesSeat(upset.visitor)]
  await calling.reply(CALL)
  await upset.reply(typed('I want to kill myself'))
  await upset.reply(typed('I want to hurt myself'))
  await soon(() => watcher.waiting).toMatchObject([
    { kind: 'distress', count: 2, person: { name: 'Second Trainee' }, class: { id } },
    { kind: 'help', count: 1, person: { name: 'First Trainee' }, runId: calling.runId },
  ])
  const [distress, help] = watcher.waiting
  expect(distress.dueAt).toBe(upset.rows('escalations')[0].created_at + 15 * 60_000)
  expect(JSON.stringify([watcher.calls, watcher.state, [...watcher.runs]])).not.toContain('myself')
  const words = async (call) => (await instructor.get(`/api/escalations/${call.id}/words`)).map(({ text }) => text)
  expect([await words(distress), await words(help)]).toEqual([['I want to kill myself', 'I want to hurt myself'], []])

  // One that arrives as the instructor presses the button has not been seen.
  await upset.reply(typed('I want to end my life'))
  await instructor.post(`/api/escalations/${distress.id}/acknowledge`)
  await soon(() => watcher.waiting).toMatchObject([{ kind: 'distress', count: 1 }, { kind: 'help' }])
  expect(await takesSeat(upset.visitor)).toMatchObject({ calling: true, notices: [] })

  const [last] = watcher.waiting
  for (const one of [instructor, school.admin]) await one.post(`/api/escalations/${last.id}/acknowledge`)
  expect(upset.rows('escalations').map((row) => [row.acknowledged_by_id, row.acknowledged_by])).toEqual(
    Array(3).fill([instructor.id, null]),
  )
  await soon(() => seat).toMatchObject({ calling: false, notices: [{ kind: 'acknowledged', from: 'Day Instructor' }] })
  await seat.dismisses(seat.notices[0].id)
  expect((await takesSeat(upset.visitor)).notices).toEqual([])
  expect(await words(last)).toEqual(['I want to end my life'])
  await instructor.post(`/api/escalations/${help.id}/acknowledge`)
})

test('an acknowledgement on the command line reaches the console and the trainee', async () => {
  const { id, trainees } = await school.startsClass(['Calling Trainee'])
  const [watcher, seat] = [await Watcher.of(instructor, id), await takesSeat(trainees[0])]
  const run = await trainees[0].opens(new Trainee('practice'))
  await run.reply(CALL)
  const call = () => watcher.calls.find(({ runId }) => runId === run.runId)
  await soon(call).toMatchObject({ acknowledged: null })
  await lockstep(['escalations', 'acknowledge', call().id, '--by', 'Night Supervisor', '--data', site.dataDir])
  await soon(call).toMatchObject({ acknowledged: { by: 'Night Supervisor' } })
  await soon(() => seat.notices).toMatchObject([{ kind: 'acknowledged', from: 'Night Supervisor' }])
}, 60_000)

test('in an exam Tau gives no hint, whatever the client asks for, but a call gets through', async () => {
  const { trainees } = await school.startsClass(['Examined Trainee'])
  const run = await trainees[0].opens(new Trainee('exam').prepares())
  await run.send()
  for (const prompt of [{ trigger: 'hint' }, typed('what do I do next'), typed('what is a hasp'), switchTo('plan')]) {
    const { content, cue } = await run.reply(prompt, { assistance: 'guided' })
    expect([content, cue]).toEqual([expect.stringMatching(/I can’t help during this run/), null])
  }
  await run.reply(CALL)
  expect(await instructor.get('/api/escalations')).toContainEqual(
    expect.objectContaining({ runId: run.runId, acknowledged: null }),
  )
})

test('Tau tells a guest, and only a guest, that a call reaches no instructor’s screen', async () => {
  const { trainees } = await school.startsClass(['Calling Trainee'])
  expect((await (await arrive()).reply(CALL)).content).toMatch(/guest/)
  expect((await (await trainees[0].opens(new Trainee())).reply(CALL)).content).not.toMatch(/guest/)
})
