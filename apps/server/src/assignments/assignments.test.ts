import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawRun, replay } from '@lockstep/step-engine'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { assigns, CLAMP_JAM, fails, passes, starts } from '../../../../tests/support/assigned.ts'
import { scratchFolder } from '../../../../tests/support/command.ts'
import { atClamp, SHIPPED } from '../../../../tests/support/fitter.ts'
import { typed } from '../../../../tests/support/guest.ts'
import { ownMachine } from '../../../../tests/support/scenario-files.ts'
import { School } from '../../../../tests/support/school.ts'
import { testDatabase } from '../../../../tests/support/site.ts'
import { Watcher } from '../../../../tests/support/watcher.ts'
import { withSite } from '../../../../tests/support/with-site.ts'
import { startServer } from '../serve/server.ts'

const dataDir = scratchFolder()
const DAY_MS = 24 * 3600 * 1000
const { site } = withSite()
let school = null
let staff = null
beforeAll(async () => {
  school = await School.open(site)
  staff = await school.hires()
})
afterAll(() => school.close())

/** A class of two, and one assignment. */
async function sitting(terms, names) {
  const group = await school.startsClass(names)
  const [first, second] = group.trainees
  return { group, first, second, set: await assigns(staff, group, terms) }
}
const issue = (trainee, { id }, task = 0) => trainee.post(`/api/assignments/${id}/runs`, { task })
const table = ({ id }) => staff.get(`/api/assignments/${id}`)
const statuses = async (set) => (await table(set)).people.map(({ status }) => status)
const own = (trainee) => trainee.get('/api/me/assignments')
const runsOf = ({ id }) => site.sql('select * from runs where assignment_id = ? order by started_at', id)
const drawOf = ({ header: { kind, seed, job } }, id = 'clamp-station') => drawRun(SHIPPED[id], kind, seed, job)
const faultsOf = (...which) =>
  drawOf(...which)
    .faults.map(({ id }) => id)
    .sort()

describe('assigning', () => {
  test('reaches the class at once, and whoever joins it later', async () => {
    const group = await school.startsClass()
    const socket = group.trainees[0].socket()
    await new Promise((connected) => socket.on('connect', connected))
    const told = new Promise((heard) => socket.on('assignments:changed', (...said) => heard(said)))
    const dueAt = Date.now() + DAY_MS
    const set = await assigns(staff, group, { runsAllowed: 2, dueAt })
    expect(await told).toEqual([])

    const { pin } = await staff.post(`/api/classes/${group.id}/people`, { name: 'Walk In' })
    const walkIn = school.visitor()
    await walkIn.post('/api/sign-in/pin', { code: group.code, pin })
    expect(await own(walkIn)).toMatchObject([
      {
        ...{ id: set.id, kind: 'exam', dueAt, supervisor: 'Day Instructor' },
        tasks: [{ jobTitle: 'Clear the jam', status: 'waiting', runsLeft: 2, canStart: true }],
      },
    ])
    expect(site.sql('select type, actor_id from audit_trail where detail = ?', set.id)).toEqual([
      { type: 'assignment-added', actor_id: staff.id },
    ])
  })

  test('to one person is unknown to a classmate, and to another class', async () => {
    const { group, first, second, set: forAll } = await sitting()
    const set = await assigns(staff, group, { personId: first.id })
    expect((await own(first)).map(({ id }) => id).sort()).toEqual([set.id, forAll.id].sort())
    expect(await own(second)).toHaveLength(1)
    await expect(issue(second, set)).rejects.toThrow('404 NOT_FOUND')
    const [outsider] = (await school.startsClass(['Other Class'])).trainees
    await expect(issue(outsider, forAll)).rejects.toThrow('404 NOT_FOUND')
    await expect(assigns(staff, group, { personId: outsider.id })).rejects.toThrow('not in this class')
  })

  test('names the cause of each refusal, and stores nothing', async () => {
    const group = await school.startsClass(['Only Trainee'])
    const task = (more) => ({ tasks: [{ ...CLAMP_JAM, ...more }] })
    for (const [terms, cause] of [
      [{ tasks: [] }, 'needs a machine and a job'],
      [{ tasks: Array(13).fill(CLAMP_JAM) }, 'more than 12'],
      [task({ scenarioId: 'lathe' }), 'There is no machine lathe'],
      [task({ job: 'paint' }), 'has no job paint; it has clear-jam'],
      [task({ fault: 'rust' }), 'cannot draw the fault rust; it draws valve-passes, bleed-blocked, gauge-stuck'],
      [task({ fault: 'gauge-stuck', sound: true }), 'choose one'],
      [{ ...task({ fault: 'gauge-stuck' }), kind: 'learn' }, 'A guided run has no faults'],
      [{ runsAllowed: 0 }, 'runsAllowed'],
      [{ dueAt: 'Friday' }, 'dueAt'],
      [{ seed: 7 }, 'seed'],
      [{ kind: 'practice', supervisorId: staff.id }, 'Only an exam has a supervisor'],
      [{ supervisorId: group.trainees[0].id }, 'no such instructor'],
    ])
      await expect(assigns(staff, group, terms)).rejects.toThrow(cause)
    await staff.patch(`/api/classes/${group.id}`, { archived: true })
    await expect(assigns(staff, group)).rejects.toThrow('archived')
    expect(await staff.get(`/api/classes/${group.id}/assignments`)).toEqual([])
  })

  test('works for every job of every machine', async () => {
    const tasks = Object.values(SHIPPED).flatMap(({ id, jobs }) => jobs.map((job) => ({ scenarioId: id, job: job.id })))
    const { first, second, set } = await sitting({ tasks })
    for (const task of tasks.keys()) {
      expect(await statuses(set)).not.toContain('passed')
      await passes(first, set, task)
      await fails(second, set, task)
    }
    expect(await statuses(set)).toEqual(['passed', 'failed'])
  })

  test('of a machine that is then withdrawn lets a begun run end, and issues no more', async () => {
    const file = join(site.dataDir, 'scenarios', 'bay-4.yaml')
    mkdirSync(join(file, '..'), { recursive: true })
    writeFileSync(file, ownMachine())
    const { first, second, set } = await sitting({ tasks: [{ ...CLAMP_JAM, scenarioId: 'bay-4-clamp' }] })
    await issue(first, set)
    rmSync(file)
    await expect(issue(second, set)).rejects.toThrow('can no longer be set')
    expect((await own(second))[0].tasks).toMatchObject([{ machineTitle: 'Bay 4 clamp', canStart: false }])
    await passes(first, set)
    expect(await statuses(set)).toEqual(['passed', 'waiting'])
  }, 120_000)
})

describe('an exam’s runs', () => {
  test('are one and the same, however often or at once they are asked for', async () => {
    const { first, set } = await sitting({ runsAllowed: 1 })
    const asked = await Promise.all(Array.from({ length: 12 }, () => issue(first, set)))
    expect(new Set(asked.map(({ header }) => JSON.stringify(header))).size).toBe(1)

    const run = await starts(first, set)
    run.trainee.reads('PLACARD')
    await run.sendAll()
    expect(await issue(first, set)).toMatchObject({ header: asked[0].header, actions: run.trainee.log })
    run.trainee.quits()
    await run.sendAll()
    await run.sendAll()
    await expect(issue(first, set)).rejects.toThrow('You have used the one run allowed')
    expect(runsOf(set)).toMatchObject([{ verdict: 'incomplete', supervisor_id: staff.id }])
  })

  test('stop at a pass, though practice goes on', async () => {
    const { group, first, set } = await sitting({ runsAllowed: 3 })
    await fails(first, set)
    await passes(first, set)
    await expect(issue(first, set)).rejects.toThrow('passed this exam already')
    const practice = await assigns(staff, group, { kind: 'practice' })
    await passes(first, practice)
    await issue(first, practice)
    expect(runsOf(practice).map(({ supervisor_id }) => supervisor_id)).toEqual([null, null])
  })

  test('cannot be given another seed or kind, and one that the client made up does not count', async () => {
    const { first, set } = await sitting()
    await expect(first.post(`/api/assignments/${set.id}/runs`, { task: 0, seed: 1 })).rejects.toThrow('400')
    await expect(issue(first, set, 1)).rejects.toThrow('has no task 1')
    const { header, scenarioHash } = await issue(first, set)
    const socket = first.socket()
    for (const other of [{ seed: (header.seed + 1) % 2 ** 32 }, { kind: 'learn' }]) {
      const open = { header: { ...header, ...other }, scenarioHash, drive: true }
      expect(await socket.emitWithAck('run:open', open)).toMatchObject({ code: 'RUN_CONFLICT' })
    }
    const mock = await first.opens(atClamp().finishes())
    expect(await mock.send()).toMatchObject({ verdict: 'passed' })
    expect(await statuses(set)).toEqual(['in-progress', 'waiting'])
  })

  test('have seeds of their own, as hard as a neighbour’s, and other faults where there are any', async () => {
    const job = { scenarioId: 'pump-skid', job: 'replace-seal' }
    const names = ['Seat One', 'Seat Two', 'Seat Three', 'Seat Four']
    const { group, set } = await sitting({ tasks: Array(12).fill(job) }, names)
    const seeds = new Set()
    const counts = new Set()
    // A second assignment with a fault required has faults whatever the dice do.
    const { id: fault } = SHIPPED['pump-skid'].faults[0]
    const required = await assigns(staff, group, { tasks: [{ ...job, fault }] })
    for (const [one, task] of [...set.tasks.map((_, i) => [set, i]), [required, 0]]) {
      const runs = await Promise.all(group.trainees.map((trainee) => issue(trainee, one, task)))
      const faults = runs.map((run) => faultsOf(run, job.scenarioId))
      for (const { header } of runs) seeds.add(header.seed)
      counts.add(faults[0].length)
      expect(new Set(runs.map((run, i) => `${faults[i].length} ${drawOf(run, job.scenarioId).shortcut}`)).size).toBe(1)
      if (one === required) for (const drawn of faults) expect(drawn).toContain(fault)
      else if (faults[0].length > 0) for (const i of [1, 2, 3]) expect(faults[i]).not.toEqual(faults[i - 1])
    }
    expect(seeds.size).toBe(13 * 4)
    expect(Math.max(...counts)).toBeGreaterThan(0)
  })

  test('have a required fault that nothing sent to the trainee names', async () => {
    const { first, set } = await sitting({
      tasks: [
        { ...CLAMP_JAM, fault: 'gauge-stuck' },
        { ...CLAMP_JAM, sound: true },
      ],
    })
    const run = await starts(first, set)
    expect(faultsOf(run.issued)).toContain('gauge-stuck')
    expect(faultsOf(await issue(first, set, 1))).toEqual([])
    const sent = [await own(first), run.issued, run.opened, await first.get('/api/me/runs')]
    expect(JSON.stringify(sent)).not.toMatch(/fault|stuck|sound|hardness/i)
    await expect(first.get(`/api/assignments/${set.id}`)).rejects.toThrow('403')
    await expect(first.get(`/api/runs/${run.runId}`)).rejects.toThrow('409')
    expect((await table(set)).tasks).toMatchObject([{ fault: { id: 'gauge-stuck' } }, { fault: null, sound: true }])
  })

  test('get no hint from the coach, whatever assistance is asked for', async () => {
    const { first, set } = await sitting()
    const run = await starts(first, set)
    for (const prompt of [{ trigger: 'hint' }, typed('what do I do next?')])
      expect(await run.reply(prompt, { assistance: 'guided' })).toMatchObject({
        ...{ content: expect.stringContaining('can’t help during this run'), cue: null, mediaReferences: [] },
      })
  })

  test('can be carried on from any device, by their owner alone', async () => {
    const { first, second, set } = await sitting()
    const run = await starts(first, set)
    run.trainee.prepares()
    await run.sendAll()
    const path = `/api/runs/${run.runId}/resume`
    expect(await first.get(path)).toEqual({ ...run.issued, actions: run.trainee.log, assigned: true })
    for (const other of [second, staff]) await expect(other.get(path)).rejects.toThrow('404')
    await expect(first.get(`/api/runs/${randomUUID()}/resume`)).rejects.toThrow('404')
  })
})

describe('the table', () => {
  test('shows who is waiting, done or absent, from one sitting to the next', async ({ onTestFinished }) => {
    // In this process, so that its clock can be moved.
    const server = await startServer({
      port: 0,
      host: '127.0.0.1',
      dataDir,
      databaseUrl: testDatabase(),
      report: () => {},
    })
    const here = await School.open({ url: server.url, foundingLink: server.setupLink })
    onTestFinished(() => {
      vi.useRealTimers()
      here.close()
      return server.close()
    })
    const group = await here.startsClass(['A Passes', 'B Fails', 'C Plays', 'D Waits', 'E Away'])
    const [a, b, c, d, e] = group.trainees
    const set = await assigns(here.admin, group, { runsAllowed: 1 })
    const now = async () => (await here.admin.get(`/api/assignments/${set.id}`)).people.map(({ status }) => status)
    async function nextSitting(...present) {
      vi.setSystemTime(Date.now() + 9 * 3600 * 1000)
      for (const one of present) await one.post('/api/sign-in/card', { token: one.card.token })
    }

    await nextSitting(a, b, c, d)
    expect(new Set(await now())).toEqual(new Set(['waiting']))
    await passes(a, set)
    await fails(b, set)
    await issue(c, set)
    expect(await now()).toEqual(['passed', 'out-of-runs', 'in-progress', 'waiting', 'absent'])

    await nextSitting(e)
    expect((await now()).slice(3)).toEqual(['waiting', 'waiting'])
    await passes(e, set)
    expect(await now()).toEqual(['passed', 'out-of-runs', 'in-progress', 'absent', 'passed'])
    const [{ tally }] = await here.admin.get(`/api/classes/${group.id}/assignments`)
    expect(tally).toEqual({ passed: 2, 'out-of-runs': 1, 'in-progress': 1, absent: 1, waiting: 0, failed: 0 })
  })

  test('marks lateness by the server’s clock, and follows a change of terms', async () => {
    const { first, second, set } = await sitting({ runsAllowed: 1, dueAt: Date.now() + DAY_MS })
    const change = (terms) => staff.patch(`/api/assignments/${set.id}`, terms)
    const late = async () => (await table(set)).people.map(({ tasks }) => tasks[0].late)
    await passes(first, set)
    await fails(second, set)
    expect(await late()).toEqual([false, false])
    await change({ dueAt: runsOf(set)[0].ended_at })
    expect(await late()).toEqual([false, true])

    expect(await change({ runsAllowed: 2, supervisorId: school.admin.id })).toMatchObject({ dueAt: expect.any(Number) })
    await passes(second, set)
    expect([await statuses(set), await late()]).toEqual([
      ['passed', 'passed'],
      [false, true],
    ])
    expect(runsOf(set).map(({ supervisor_id }) => supervisor_id)).toEqual([staff.id, staff.id, school.admin.id])
    expect(await change({ dueAt: null })).toMatchObject({ dueAt: null, runsAllowed: 2 })
    await expect(change({ supervisorId: first.id })).rejects.toThrow('no such instructor')
    await expect(change({ kind: 'learn' })).rejects.toThrow('400')
  })

  test('keeps a run that ends after its assignment has closed, which issues no more', async () => {
    const { first, second, set } = await sitting()
    const run = await starts(first, set)
    await staff.post(`/api/assignments/${set.id}/close`)
    expect(await own(second)).toEqual([])
    await expect(issue(second, set)).rejects.toThrow('has closed this assignment')
    await expect(first.get(`/api/runs/${run.runId}/resume`)).rejects.toThrow('has closed this assignment')
    run.trainee.passes()
    await run.sendAll()
    await staff.post(`/api/assignments/${set.id}/reopen`)
    await issue(second, set)
    expect(await statuses(set)).toEqual(['passed', 'in-progress'])
  })
})

describe('a retest', () => {
  const retest = ({ runId }) => staff.post(`/api/runs/${runId}/retest`)

  test('is one more run for one person, with the same required fault and a new seed', async () => {
    const { first, second, set } = await sitting({ runsAllowed: 1, tasks: [{ ...CLAMP_JAM, fault: 'bleed-blocked' }] })
    const failed = await fails(first, set)
    const [again, twice] = await Promise.all([retest(failed), retest(failed)])
    expect(twice.id).toBe(again.id)
    expect(again).toMatchObject({ personId: first.id, runsAllowed: 1, supervisor: { id: staff.id } })
    expect((await own(first)).map(({ purpose }) => purpose)).toEqual(['retest', 'set'])
    expect(await own(second)).toHaveLength(1)

    const resat = await fails(first, again)
    expect(faultsOf(resat.issued)).toContain('bleed-blocked')
    expect(resat.issued.header.seed).not.toBe(failed.issued.header.seed)
    expect((await retest(failed)).id).toBe(again.id)
    expect((await table(set)).people[0].tasks).toMatchObject([{ retest: 'out-of-runs', retestFrom: resat.runId }])
    await passes(first, await retest(resat))
    expect((await table(set)).people[0]).toMatchObject({ status: 'passed', tasks: [{ status: 'out-of-runs' }] })
    expect((await own(first)).at(-1).tasks).toMatchObject([{ retest: 'passed' }])
  })

  test('that is closed unused is withdrawn, and can be set again', async () => {
    const { first, set } = await sitting({ runsAllowed: 1 })
    const failed = await fails(first, set)
    const { id } = await retest(failed)
    await staff.post(`/api/assignments/${id}/close`)
    expect((await table(set)).people[0].tasks).toMatchObject([{ retest: null, retestFrom: failed.runId }])
    expect((await retest(failed)).id).not.toBe(id)
  })

  test('follows only an exam that is over and was not passed', async () => {
    const { group, first, second, set } = await sitting()
    await expect(retest(await starts(first, set))).rejects.toThrow('not over yet')
    await expect(retest(await passes(second, set))).rejects.toThrow('needs no retest')
    const practice = await assigns(staff, group, { kind: 'practice' })
    await expect(retest(await starts(first, practice))).rejects.toThrow('Only an exam')
  })
})

describe('practise from here', () => {
  const practise = ({ runId }, seq, who = 'trainee') => staff.post(`/api/runs/${runId}/practise`, { seq, who })

  /** An exam that is locked out well, and then fails. `before` is its last good action. */
  async function spoiltExam(faults = []) {
    const group = await school.startsClass()
    const [first, second] = group.trainees
    const run = await first.opens(atClamp(faults).doesSteps(1, 4))
    const { plant, seq: before } = run.trainee.truth
    run.trainee.sets('GUARD', 'removed').reachesIn().quits()
    expect(await run.send()).toMatchObject({ verdict: 'failed' })
    return { first, second, run, before, plant }
  }

  test('starts with the machine as it stood, and can be passed from there', async () => {
    const { first, second, run, before, plant } = await spoiltExam()
    const from = await practise(run, before)
    expect(from).toMatchObject({ kind: 'practice', personId: first.id, from: { runId: run.runId, seq: before } })
    expect((await practise(run, before)).id).toBe(from.id)
    await expect(issue(second, from)).rejects.toThrow('404')

    const again = await starts(first, from)
    expect(again.issued.inherited).toBe(before)
    expect(again.trainee.truth.plant.angles).toEqual(plant.angles)
    expect(again.trainee.view.devices.LOCK.on).toBe('HASP')
    again.trainee.finishes()
    await again.sendAll()
    expect(runsOf(from)).toMatchObject([{ verdict: 'passed', parent_run_id: run.runId, supervisor_id: null }])
    expect(run.rows('runs')).toMatchObject([{ verdict: 'failed' }])
  })

  test('for the class puts each trainee’s own name on the tag', async () => {
    const { second, run, before } = await spoiltExam()
    const { actions } = await issue(second, await practise(run, before, 'class'))
    expect(actions.filter(({ type }) => type === 'write')).toMatchObject([{ name: 'Second Trainee' }])
    expect(JSON.stringify(await own(second))).not.toContain(run.runId)
  })

  test('keeps the fault of the earlier run, and backs up to before the harm', async () => {
    const { first, run, before } = await spoiltExam(['bleed-blocked'])
    const from = await practise(run, run.trainee.log.length)
    const issued = await issue(first, from)
    expect(from.from.seq).toBeGreaterThanOrEqual(before)
    expect(replay(SHIPPED['clamp-station'], issued.header, issued.actions)).toMatchObject({
      findings: [],
      ending: null,
    })
    expect(faultsOf(issued)).toEqual(['bleed-blocked'])
  })

  test('keeps, of two faults, the one that shaped the exam', async () => {
    const [first] = (await school.startsClass(['Only Trainee'])).trainees
    const trainee = atClamp(['valve-passes', 'bleed-blocked']).doesSteps(1, 4)
    const before = trainee.log.length
    const run = await first.opens(trainee)
    await run.send(trainee.doesSteps(5, 7).log)
    expect((await practise(run, before)).tasks).toMatchObject([{ fault: { id: 'bleed-blocked' } }])
  })

  test('is refused for an exam that is still going, and for a moment that never was', async () => {
    const { first, second, set } = await sitting()
    await expect(practise(await starts(first, set), 0)).rejects.toThrow('would give its faults away')
    await expect(practise(await fails(second, set), 999)).rejects.toThrow(/has \d+ actions, not 999/)
  })
})

describe('when people move on', () => {
  test.each([{ active: false }, { role: 'trainee' }])(
    'no exam is issued under a supervisor who is now %o',
    async (change) => {
      const supervisor = await school.hires('Night Supervisor')
      const { first, set } = await sitting({ supervisorId: supervisor.id })
      await school.admin.patch(`/api/admin/people/${supervisor.id}`, change)
      await expect(issue(first, set)).rejects.toThrow(/409.*no longer on the staff/)
      await staff.patch(`/api/assignments/${set.id}`, { supervisorId: staff.id })
      await issue(first, set)
      expect(runsOf(set)).toMatchObject([{ supervisor_id: staff.id }])
    },
  )

  test('a second class is no way back into the exam of one that is archived or left', async () => {
    const person = { name: 'Two Classes', number: 'T-200' }
    const { group, first, set } = await sitting({}, [person])
    const { header } = await issue(first, set)
    const [elsewhere] = (await school.startsClass([person])).trainees
    const resumes = () => elsewhere.get(`/api/runs/${header.runId}/resume`)
    expect((await resumes()).header).toEqual(header)

    await staff.patch(`/api/classes/${group.id}`, { archived: true })
    await expect(issue(elsewhere, set)).rejects.toThrow(/409.*closed/)
    await expect(resumes()).rejects.toThrow(/409.*closed/)
    await expect(staff.post(`/api/classes/${group.id}/people`, { name: 'Too Late' })).rejects.toThrow(/409.*archived/)
    await staff.patch(`/api/classes/${group.id}`, { archived: false })
    await staff.delete(`/api/classes/${group.id}/people/${first.id}`)
    await expect(resumes()).rejects.toThrow('404')
  })

  test('practice from an erased run stays closed', async () => {
    const { first, set } = await sitting()
    const { runId } = await fails(first, set)
    const practice = await staff.post(`/api/runs/${runId}/practise`, { seq: 1, who: 'class' })
    const erasure = `/api/admin/people/${first.id}/erasure`
    await school.admin.post(erasure, { stamp: (await school.admin.get(erasure)).stamp })
    await expect(staff.post(`/api/assignments/${practice.id}/reopen`)).rejects.toThrow(/409.*erased/)
  })

  test('nobody waits for someone who is deactivated or has joined the staff', async () => {
    const { group, first, second, set } = await sitting({}, ['Gone Away', 'Moved Up', 'Still Here'])
    await school.admin.patch(`/api/admin/people/${first.id}`, { active: false })
    await school.admin.patch(`/api/admin/people/${second.id}`, { role: 'instructor', email: 'moved.up@staff.example' })
    const { state } = await Watcher.of(staff, group.id)
    for (const listed of [(await table(set)).people, state.seats])
      expect(listed).toMatchObject([{ name: 'Still Here' }])
    expect(await staff.post(`/api/classes/${group.id}/messages`, { text: 'Hello' })).toEqual({ sent: 1 })
  })
})
