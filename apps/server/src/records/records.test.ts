import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { assigns, CLAMP_JAM, fails, passes, starts } from '../../../../tests/support/assigned.ts'
import { switchTo } from '../../../../tests/support/guest.ts'
import { ownMachine } from '../../../../tests/support/scenario-files.ts'
import { School } from '../../../../tests/support/school.ts'
import { handsOnCheck, recordOf, signs, today } from '../../../../tests/support/signed.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { withSite } from '../../../../tests/support/with-site.ts'

vi.setConfig({ testTimeout: 60_000 })
const { site } = withSite()
let school = null
let staff = null
beforeAll(async () => {
  school = await School.open(site)
  staff = await school.hires()
}, 60_000)
afterAll(() => school.close())

const { scenarioId } = CLAMP_JAM
const SIGN_OFF = { kind: 'sign-off', scenarioId }
const AUTHORIZE = { kind: 'authorisation', scenarioId, authorized: true, covers: 'Jams in bay 2' }
const CERTIFY = { kind: 'certification' }
const DAY = 86_400_000

const machineOf = async (trainee) => (await recordOf(staff, trainee)).machines[0]
const resultOf = async (trainee) => (await machineOf(trainee)).simulator.result
const dueOf = async (trainee) => (await recordOf(staff, trainee)).due.map(({ reason }) => reason)
const isCertified = async (trainee) => (await recordOf(staff, trainee)).certification.current

/** One trainee, who has been assigned an exam. */
async function examinee(terms) {
  const group = await school.startsClass(['Only Trainee'])
  return { group, trainee: group.trainees[0], exam: await assigns(staff, group, terms) }
}

/** One who has passed, been signed off, checked, authorized and certified. */
async function qualified(task = CLAMP_JAM) {
  const { group, trainee, exam } = await examinee({ tasks: [{ ...task, sound: true }] })
  const run = await passes(trainee, exam)
  const about = { scenarioId: task.scenarioId }
  const check = await handsOnCheck(staff, trainee, task)
  for (const entry of [{ ...SIGN_OFF, ...about }, check, { ...AUTHORIZE, ...about }, CERTIFY])
    await signs(staff, trainee, entry)
  return { group, trainee, exam, run }
}

describe('the simulator result', () => {
  test('comes of an assigned exam, with its supervisor and the server’s date', async () => {
    const supervisor = await school.hires('Night Supervisor')
    const { trainee, exam } = await examinee({ supervisorId: supervisor.id })
    expect(await resultOf(trainee)).toBe('not-passed')
    const before = Date.now()
    const { runId, issued } = await passes(trainee, exam)

    const { machines, runs } = await recordOf(staff, trainee)
    const [job] = machines[0].simulator.jobs
    expect(job).toMatchObject({ result: 'passed', stoppedEarly: false, exam: { runId, hash: issued.scenarioHash } })
    expect(job.exam.supervisor.name).toBe('Night Supervisor')
    expect(job.exam.endedAt).toBeGreaterThanOrEqual(before)
    expect(job.exam.endedAt).toBeLessThanOrEqual(Date.now())
    expect(runs).toMatchObject([
      { counts: true, seed: issued.header.seed, stepsDone: 7, steps: 7, trainer: { name: 'Day Instructor' } },
    ])
    expect(machines[0]).toMatchObject({ simulator: { signOff: null }, handsOn: [], authorisation: null })
  })

  test('owes nothing to practice, or to an exam that the trainee set themselves', async () => {
    const { trainee, exam: practice } = await examinee({ kind: 'practice' })
    const { trainee: fitter } = await passes(trainee, practice)
    const own = new Trainee('exam')
    own.header = { ...fitter.header, runId: 'own-exam', kind: 'exam' }
    expect(await (await trainee.opens(own)).send(fitter.log)).toMatchObject({ ok: true })

    const { runs, machines } = await recordOf(staff, trainee)
    expect(runs.map(({ kind, verdict, counts }) => [kind, verdict, counts])).toEqual([
      ['practice', 'passed', false],
      ['exam', 'passed', false],
    ])
    expect(machines).toEqual([])
    await expect(signs(staff, trainee, SIGN_OFF)).rejects.toThrow(/409.*“Not examined”, and only a pass/s)
  })

  test('is lost with a later failure, as is its sign-off, but not with an exam that is given up', async () => {
    const { group, trainee } = await qualified()
    const again = await assigns(staff, group)
    const abandoned = await starts(trainee, again)
    abandoned.trainee.quits()
    await abandoned.sendAll()
    expect((await machineOf(trainee)).simulator).toMatchObject({ result: 'passed', signOff: { line: 1 } })
    expect(await isCertified(trainee)).toBe(true)

    await fails(trainee, again)
    expect((await machineOf(trainee)).simulator).toMatchObject({ result: 'failed', signOff: null })
    expect(await dueOf(trainee)).toEqual(['failed'])

    await passes(trainee, again)
    expect((await machineOf(trainee)).simulator).toMatchObject({ result: 'passed', signOff: null })
    expect([await dueOf(trainee), await isCertified(trainee)]).toEqual([[], false])
  })

  test('waits for each required fault, and says when no pass has seen the whole job', async () => {
    const tasks = [
      { ...CLAMP_JAM, fault: 'valve-passes' },
      { ...CLAMP_JAM, sound: true },
    ]
    const { group, trainee, exam } = await examinee({ tasks })
    const jobNow = async () =>
      (await staff.get(`/api/classes/${group.id}/records`)).people[0].machines[0].simulator.jobs[0]
    await passes(trainee, exam, 0)
    expect(await jobNow()).toMatchObject({ result: 'not-passed', examsOwed: 1, stoppedEarly: true })
    await passes(trainee, exam, 1)
    await passes(trainee, await assigns(staff, group, { tasks: [tasks[0]] }))
    expect(await jobNow()).toMatchObject({ result: 'passed', examsOwed: 0, stoppedEarly: false })
  })

  test('is no pass of a whole exam that was closed, archived or left with one task passed', async () => {
    const tasks = [
      { ...CLAMP_JAM, sound: true },
      { ...CLAMP_JAM, fault: 'valve-passes' },
      { scenarioId: 'conveyor', job: 'clear-jam' },
    ]
    const { group, trainee, exam } = await examinee({ tasks })
    await passes(trainee, exam, 0)
    for (const ends of [
      () => staff.post(`/api/assignments/${exam.id}/close`),
      () => staff.patch(`/api/classes/${group.id}`, { archived: true }),
      () => staff.delete(`/api/classes/${group.id}/people/${trainee.id}`),
    ]) {
      await ends()
      expect(await dueOf(trainee)).toEqual(['never-passed', 'part-passed'])
      await expect(signs(staff, trainee, SIGN_OFF)).rejects.toThrow('only a pass can be signed off')
    }
  })

  test('owes nothing to an exam that was closed before they sat it', async () => {
    const { group, trainee } = await qualified()
    const mistake = await assigns(staff, group, { tasks: [{ ...CLAMP_JAM, fault: 'valve-passes' }] })
    expect(await resultOf(trainee)).toBe('not-passed')
    await staff.post(`/api/assignments/${mistake.id}/close`)
    expect([await resultOf(trainee), await dueOf(trainee)]).toEqual(['passed', []])
  })

  test('keeps a failure at a set fault until that fault is passed', async () => {
    const { group, trainee, exam } = await examinee({ tasks: [{ ...CLAMP_JAM, fault: 'valve-passes' }] })
    await fails(trainee, exam)
    await passes(trainee, await assigns(staff, group))
    expect(await resultOf(trainee)).toBe('failed')
    await passes(trainee, exam)
    expect(await resultOf(trainee)).toBe('passed')
  })

  test('counts the hints and demonstrations of each run', async () => {
    const { trainee, exam: lesson } = await examinee({ kind: 'learn', tasks: [CLAMP_JAM] })
    const run = await starts(trainee, lesson)
    for (const trigger of ['hint', 'hint']) await run.reply({ trigger })
    expect((await recordOf(staff, trainee)).runs).toMatchObject([{ verdict: null, hints: 2, demonstrations: 0 }])
    for (const prompt of [switchTo('execute'), { trigger: 'proceed' }]) await run.reply(prompt)
    expect((await recordOf(staff, trainee)).runs[0].demonstrations).toBe(1)
  })
})

describe('an override', () => {
  const OVERRIDE = { kind: 'override', ...CLAMP_JAM, passed: true }

  test('needs a reason, keeps the original, and gives way to the next exam', async () => {
    const { trainee, exam } = await examinee()
    const { runId } = await fails(trainee, exam)
    await expect(signs(staff, trainee, OVERRIDE)).rejects.toThrow(/400.*reason/)
    await expect(signs(staff, trainee, { ...OVERRIDE, reason: ' ' })).rejects.toThrow(/400.*reason: is empty/)
    await signs(staff, trainee, { ...OVERRIDE, reason: 'The mouse stuck' })
    await signs(staff, trainee, SIGN_OFF)

    const { machines, entries, runs } = await recordOf(staff, trainee)
    expect(machines[0].simulator.jobs[0]).toMatchObject({ result: 'passed', original: 'failed', exam: { runId } })
    expect(entries[0].text).toContain('set to “Passed”. It was “Failed”. Reason: The mouse stuck')
    expect(entries[1].text).toContain('(by override)')
    expect(runs[0].verdict).toBe('failed')

    await fails(trainee, exam)
    expect((await machineOf(trainee)).simulator.jobs[0]).toMatchObject({ result: 'failed', override: null })
  })

  test('takes its sign-off with it when it is withdrawn, even if an exam is then passed', async () => {
    const { trainee, exam } = await examinee()
    await signs(staff, trainee, { kind: 'override', ...CLAMP_JAM, passed: true, reason: 'Seen on the day' })
    await signs(staff, trainee, SIGN_OFF)
    expect((await machineOf(trainee)).simulator.signOff).toMatchObject({ line: 2 })
    await signs(staff, trainee, { kind: 'withdrawal', withdraws: 1, reason: 'The wrong person' })
    await passes(trainee, exam)
    expect((await machineOf(trainee)).simulator).toMatchObject({ result: 'passed', signOff: null })
  })

  test('can take a pass away, until it is withdrawn', async () => {
    const { trainee } = await qualified()
    await signs(staff, trainee, { ...OVERRIDE, passed: false, reason: 'A neighbour helped' })
    expect([await resultOf(trainee), await dueOf(trainee)]).toEqual(['failed', ['failed']])
    await signs(staff, trainee, { kind: 'withdrawal', withdraws: 5, reason: 'Wrong person' })
    expect([await resultOf(trainee), await isCertified(trainee)]).toEqual(['passed', true])
  })
})

describe('signing', () => {
  test('fills the three fields apart, each with its own signer and the server’s date', async () => {
    const { trainee, exam } = await examinee()
    await passes(trainee, exam)
    const observer = await school.hires('Floor Observer')
    await signs(staff, trainee, SIGN_OFF)
    expect(await machineOf(trainee)).toMatchObject({ handsOn: [], authorisation: null })
    expect(await dueOf(trainee)).toEqual(['hands-on-missing'])
    await signs(observer, trainee, { ...(await handsOnCheck(staff, trainee)), heldOn: '2024-02-29' })
    expect((await machineOf(trainee)).authorisation).toBeNull()
    const before = Date.now()
    await signs(school.admin, trainee, AUTHORIZE)

    const { simulator, handsOn, authorisation } = await machineOf(trainee)
    const names = [simulator.signOff, handsOn[0], authorisation].map(({ signer }) => signer.name)
    expect(names).toEqual(['Day Instructor', 'Floor Observer', 'Site Admin'])
    expect(handsOn[0].heldOn).toBe('2024-02-29')
    expect(authorisation.signedAt).toBeGreaterThanOrEqual(before)
    await expect(signs(staff, trainee, { ...SIGN_OFF, signedAt: 1 })).rejects.toThrow(/400.*signedAt/)
    const trail = site.sql("select * from audit_trail where type = 'record-signed' and person_id = ?", trainee.id)
    expect(trail.map(({ actor_id }) => actor_id)).toEqual([staff.id, observer.id, school.admin.id])
  })

  test('refuses a hands-on check that does not bear out its result', async () => {
    const { trainee } = await examinee()
    const check = await handsOnCheck(staff, trainee)
    const marked = (marks, more) => signs(staff, trainee, { ...check, items: { ...check.items, ...marks }, ...more })
    await expect(marked({ LOTO_STEP_06: 'missed' })).rejects.toThrow('cannot be passed with “Verify” missed')
    await expect(marked({ LOTO_STEP_06: undefined })).rejects.toThrow('“Verify” is not marked')
    await expect(marked({ site: 'not-applicable' })).rejects.toThrow('needs the site’s own procedure')
    await expect(marked({ other: 'seen' })).rejects.toThrow('other is not on this checklist')
    await expect(marked({}, { heldOn: '2199-01-01' })).rejects.toThrow('has not come yet')
    await expect(marked({}, { heldOn: '2026-02-30' })).rejects.toThrow('must be a date')
    await expect(marked({}, { job: 'none' })).rejects.toThrow('has no job none; use clear-jam')
    await expect(marked({}, { remarks: 'x'.repeat(1001) })).rejects.toThrow('over 1000 characters')
    expect((await recordOf(staff, trainee)).entries).toEqual([])

    await marked({ LOTO_STEP_06: 'missed' }, { passed: false })
    expect((await recordOf(staff, trainee)).entries[0].text).toMatch(/^Not passed on Clamp in bay 2.*Missed: Verify\.$/)
    expect(await dueOf(trainee)).toContain('hands-on-failed')
  })

  test('authorizes without a pass and a check only with a reason, and says what was lacking', async () => {
    const { trainee } = await examinee()
    await expect(signs(staff, trainee, AUTHORIZE)).rejects.toThrow('no simulator pass; no passed hands-on check')
    await expect(signs(staff, trainee, { ...AUTHORIZE, authorized: false })).rejects.toThrow('give a reason')
    await signs(staff, trainee, { ...AUTHORIZE, reason: 'Trained at the other site' })
    const { entries, machines } = await recordOf(staff, trainee)
    expect(entries[0].text).toContain('Signed in spite of: no simulator pass; no passed hands-on check.')
    expect(machines[0].simulator.result).toBe('not-passed')
  })

  test('certifies the dates of training that is done, and no other', async () => {
    const { group, trainee } = await examinee()
    await expect(signs(staff, trainee, CERTIFY)).rejects.toThrow('not done and current: never passed')

    await staff.patch(`/api/classes/${group.id}`, { archived: true })
    await school.admin.patch(`/api/admin/people/${trainee.id}`, { duty: 'affected' })
    await expect(signs(staff, trainee, CERTIFY)).rejects.toThrow('not done and current: instruction missing')
    await signs(staff, trainee, {
      kind: 'instruction',
      content: 'Never restart a locked machine',
      heldOn: '2025-03-04',
    })
    await signs(staff, trainee, CERTIFY)
    const { certification } = await recordOf(staff, trainee)
    expect(certification).toMatchObject({ current: true, entry: { trainingDates: ['2025-03-04'] } })

    await signs(staff, trainee, { kind: 'withdrawal', withdraws: 1, reason: 'They were away that day' })
    expect(await isCertified(trainee)).toBe(false)
  })

  test('is for all who are chosen or for none, and says who is in the way', async () => {
    const group = await school.startsClass(['Has Passed', 'Has Not'])
    const exam = await assigns(staff, group)
    await passes(group.trainees[0], exam)
    const personIds = group.trainees.map(({ id }) => id)
    const signAll = (entry, ids = personIds) =>
      staff.post(`/api/classes/${group.id}/records`, { personIds: ids, entry })
    await expect(signAll(SIGN_OFF)).rejects.toThrow(/Nothing was signed.\nHas Not: the simulator result/)
    await expect(signAll(await handsOnCheck(staff, group.trainees[0]))).rejects.toThrow('about one person')
    await expect(signAll(SIGN_OFF, [(await examinee()).trainee.id])).rejects.toThrow('404')
    expect((await recordOf(staff, group.trainees[0])).entries).toEqual([])

    await passes(group.trainees[1], exam)
    expect(await signAll(SIGN_OFF)).toEqual({ signed: 2 })
  })

  test('gives entries that arrive together a line each', async () => {
    const { trainee } = await examinee()
    const talk = (content) => signs(staff, trainee, { kind: 'instruction', content, heldOn: today() })
    await Promise.all(['a', 'b', 'c', 'd'].map(talk))
    expect((await recordOf(staff, trainee)).entries.map(({ line }) => line)).toEqual([1, 2, 3, 4])
  })

  test('is never of one’s own record', async () => {
    const talk = { kind: 'instruction', content: 'Refresher', heldOn: today() }
    await expect(signs(staff, staff, talk)).rejects.toThrow('403 NOT_ALLOWED: Nobody signs their own record')
    expect(await signs(school.admin, staff, talk)).toEqual({ signed: 1 })
  })

  test('cannot be edited: a mistake is withdrawn, and a renamed signer keeps the name they signed with', async () => {
    const signer = await school.hires('Old Name')
    const { trainee, exam } = await examinee()
    await passes(trainee, exam)
    await signs(signer, trainee, SIGN_OFF)
    await school.admin.patch(`/api/admin/people/${signer.id}`, { name: 'New Name' })
    const withdraw = (withdraws) => signs(staff, trainee, { kind: 'withdrawal', withdraws, reason: 'Too soon' })
    await withdraw(1)
    await expect(withdraw(1)).rejects.toThrow('withdrawn already')
    await expect(withdraw(2)).rejects.toThrow('a withdrawal cannot be withdrawn')
    await expect(withdraw(3)).rejects.toThrow('no line 3')

    const { entries, machines } = await recordOf(staff, trainee)
    expect(entries[0]).toMatchObject({ withdrawnBy: 2, signer: { name: 'Old Name', renamedTo: 'New Name' } })
    expect(machines[0].simulator.signOff).toBeNull()
    expect(() => site.sql("update record_entries set entry = '{}'")).toThrow(/append/)
    expect(() => site.sql('delete from record_entries')).toThrow(/append/)
  })
})

describe('the due list', () => {
  const listed = async ({ id }) => (await staff.get('/api/due')).find(({ person }) => person.id === id)?.due ?? []

  test('notices a changed scenario, which leaves the old verdict as it was', async () => {
    const task = { scenarioId: 'bay-4-clamp', job: 'clear-jam' }
    const upload = (...edits) => school.admin.post('/api/admin/scenarios', Buffer.from(ownMachine(...edits)))
    await upload()
    const { group, trainee, run } = await qualified(task)
    expect(await listed(trainee)).toEqual([])

    await upload(['Prove that the machine cannot move.', 'Prove twice that it cannot move.'])
    expect(await listed(trainee)).toMatchObject([{ reason: 'changed', machine: 'Bay 4 clamp' }])
    const { machines, runs, certification } = await recordOf(staff, trainee)
    expect(machines[0]).toMatchObject({ simulator: { result: 'changed', signOff: null }, authorisation: { line: 3 } })
    expect(runs).toMatchObject([{ verdict: 'passed', hash: run.issued.scenarioHash }])
    expect(certification.current).toBe(false)

    await passes(trainee, await assigns(staff, group, { tasks: [{ ...task, sound: true }] }))
    expect(await listed(trainee)).toEqual([])
    expect((await machineOf(trainee)).simulator).toMatchObject({ result: 'passed', signOff: null })

    const unfit = await examinee({ tasks: [task] })
    await fails(unfit.trainee, unfit.exam)
    await school.admin.post('/api/admin/scenarios/bay-4-clamp/withdrawal')
    expect([await listed(trainee), await listed(unfit.trainee)]).toMatchObject([[], [{ reason: 'never-passed' }]])
    expect(await machineOf(trainee)).toMatchObject({ offered: false, simulator: { result: 'passed' } })
  }, 180_000)

  test('holds a call for retraining, ahead of lesser reasons, until retraining is recorded', async () => {
    const { trainee } = await qualified()
    const retrained = { kind: 'retrained', content: 'The new guard', heldOn: today() }
    await expect(signs(staff, trainee, retrained)).rejects.toThrow('no call for retraining is open')
    await signs(staff, trainee, { kind: 'retraining', cause: 'machine', reason: 'A new guard' })
    const [first] = await staff.get('/api/due')
    expect(first).toMatchObject({ person: { id: trainee.id }, due: [{ detail: 'Changed machine: A new guard' }] })
    await expect(signs(staff, trainee, CERTIFY)).rejects.toThrow('retraining needed')

    await signs(staff, trainee, retrained)
    expect([await listed(trainee), await isCertified(trainee)]).toEqual([[], false])
    await signs(staff, trainee, CERTIFY)
    expect(await isCertified(trainee)).toBe(true)
  })

  test('has electrical training lapse after three years, and nothing else', async () => {
    const ages = ({ runId }, days) =>
      site.sql('update runs set ended_at = ? where run_id = ?', Date.now() - days * DAY, runId)
    const air = await qualified()
    ages(air.run, 4000)
    expect(await dueOf(air.trainee)).toEqual([])

    const { trainee, run } = await qualified({ scenarioId: 'conveyor', job: 'clear-jam' })
    for (const [days, due] of [
      [1000, []],
      [1090, ['electrical-soon']],
      [1097, ['electrical']],
    ]) {
      ages(run, days)
      expect(await dueOf(trainee)).toEqual(due)
    }
    await signs(staff, trainee, { kind: 'electrical', content: 'Dead testing', heldOn: '2020-02-29' })
    const [{ date }] = await listed(trainee)
    expect(new Date(date).toLocaleDateString('sv')).toBe('2023-02-28')
    await signs(staff, trainee, { kind: 'electrical', content: 'Dead testing', heldOn: today() })
    expect(await dueOf(trainee)).toEqual([])
  })

  test('has an overdue assignment until it is passed', async () => {
    const { group, trainee } = await qualified()
    const homework = await assigns(staff, group, { kind: 'practice', dueAt: Date.now() + DAY })
    expect(await dueOf(trainee)).toEqual([])
    site.sql('update assignments set due_at = ? where id = ?', Date.now() - DAY, homework.id)
    expect(await listed(trainee)).toMatchObject([{ reason: 'overdue', detail: 'Practice: Clear the jam' }])
    await passes(trainee, homework)
    expect(await listed(trainee)).toEqual([])
  })

  test('follows a change of job, and leaves out anyone inactive', async () => {
    const [trainee] = (await school.startsClass(['Line Operator'])).trainees
    const becomes = (change) => school.admin.patch(`/api/admin/people/${trainee.id}`, change)
    await becomes({ duty: 'affected' })
    expect(await listed(trainee)).toMatchObject([{ reason: 'not-instructed' }])
    await signs(staff, trainee, { kind: 'instruction', content: 'What a lock means', heldOn: '2025-03-04' })
    expect(await listed(trainee)).toEqual([])
    await becomes({ duty: 'authorized' })
    expect(await listed(trainee)).toMatchObject([{ reason: 'never-passed' }])
    await becomes({ active: false })
    expect(await listed(trainee)).toEqual([])
    expect((await staff.get('/api/records')).map(({ person }) => person.id)).toContain(trainee.id)
  })
})
