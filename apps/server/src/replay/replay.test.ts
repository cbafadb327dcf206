import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_NOTES } from '@lockstep/protocol/replay'
import { MAX_CHUNK_POINTS, packTrail, unpackTrail } from '@lockstep/protocol/trail'
import { replay, Timeline, verdictOf } from '@lockstep/step-engine'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { assigns, starts } from '../../../../tests/support/assigned.ts'
import { lockstep, scratchFolder } from '../../../../tests/support/command.ts'
import { typed } from '../../../../tests/support/guest.ts'
import { ownMachine } from '../../../../tests/support/scenario-files.ts'
import { School } from '../../../../tests/support/school.ts'
import { sitsDown } from '../../../../tests/support/stored-runs.ts'
import { withSite } from '../../../../tests/support/with-site.ts'

const { site, arrive } = withSite()
const folder = scratchFolder()
let [school, staff, group, first, second] = []
beforeAll(async () => {
  school = await School.open(site)
  staff = await school.hires()
  group = await school.startsClass()
  ;[first, second] = group.trainees
})
afterAll(() => school.close())

const replayOf = ({ runId }, reader = staff) => reader.get(`/api/runs/${runId}`)
const hasNoMeasure = ({ failure }) => !failure?.measure

/** A pass in which the hasp is first held 21 mm off, where 20 would do. */
async function missesTheHasp(more) {
  const run = await sitsDown(first, more)
  run.trainee.worksUpTo('hasped').places('HASP', 'V-1', { y: 21 }).finishes()
  return run.sync()
}

/** What the real command makes of the run's download. */
async function played({ runId }, reader = staff) {
  const response = await reader.fetch('GET', `/api/runs/${runId}/file`)
  const file = join(folder, /filename="([\w.-]+)"$/.exec(response.headers.get('content-disposition'))[1])
  writeFileSync(file, await response.text())
  const { status, stdout, stderr } = await lockstep(['play', file, '--json'])
  expect([status, stderr]).toEqual([0, ''])
  const { verdict, attempts, findings } = JSON.parse(stdout)
  return { verdict, attempts, findings }
}

describe('a stored run', () => {
  test('comes back with its log, hand and results, and seeks to what the trainee had', async () => {
    const run = await missesTheHasp()
    const { log, points, truth, header, scenario } = run.trainee
    const { file, trail, ...about } = await replayOf(run)
    expect(file).toEqual(run.trainee.file)
    expect(trail).toEqual(packTrail(points))
    expect(about).toMatchObject({
      ...{ person: { id: first.id, name: 'First Trainee' }, classId: group.id, title: 'Air clamp station AC-100' },
      ...{ differs: false, showsNumbers: true, results: { verdict: 'passed', attempts: truth.attempts } },
    })
    const timeline = new Timeline(file.scenario, header, file.actions)
    for (const seq of [log.length, 1, 130, 64, 65])
      expect(timeline.after(seq)).toEqual(replay(scenario, header, log.slice(0, seq)))
  })

  test('is its trainee’s to replay once it has ended, without the numbers', async () => {
    const run = await sitsDown(first, { kind: 'exam', faults: ['gauge-stuck'] })
    run.trainee.prepares().isolates().places('HASP', 'V-1', { y: 21 })
    await run.sync()
    for (const part of ['', '/file', '/notes'])
      await expect(first.get(`/api/runs/${run.runId}${part}`)).rejects.toThrow('409 CONFLICT: This run is not finished')
    expect(await replayOf(run)).toMatchObject({ results: null, verdict: null, differs: false })

    run.trainee.quits()
    await run.sync()
    const [own, seen] = [await replayOf(run, first), await replayOf(run)]
    expect(seen.results.attempts.at(-1).failure.measure).toMatchObject({ measured: 21, threshold: 20 })
    expect(own.results.attempts.at(-1).failure).toMatchObject({ code: 'HASP_MISSED', measure: null })
    expect([own.showsNumbers, own.results.attempts.every(hasNoMeasure)]).toEqual([false, true])
    expect((await first.get('/api/me/runs'))[0]).toMatchObject({ runId: run.runId, verdict: 'incomplete' })
    expect(await second.get('/api/me/runs')).not.toContainEqual(expect.objectContaining({ runId: run.runId }))
    await expect(replayOf(run, second)).rejects.toThrow('404 NOT_FOUND')
  })

  test('of a guest is nobody’s to replay', async () => {
    await expect(replayOf(await arrive())).rejects.toThrow('404 NOT_FOUND')
  })

  test('keeps the results that it was given, and says so if the engine now gives others', async () => {
    const run = await missesTheHasp()
    site.sql("update runs set verdict = 'failed' where run_id = ?", run.runId)
    expect(await replayOf(run)).toMatchObject({ differs: true, verdict: 'failed', results: { verdict: 'failed' } })
  })

  test('has its conversation in step, less a distress message and the reply to it', async () => {
    const run = await sitsDown(second, { kind: 'learn' })
    run.trainee.prepares()
    await run.sync()
    const asked = run.trainee.log.at(-1)
    await sleep(60)
    const reply = await run.reply(typed('why do I need a <b>hasp</b>?'))
    await run.reply(typed('I want to kill myself'))
    run.trainee.isolates()
    await run.sync()
    await staff.post(`/api/classes/${group.id}/messages`, { personId: second.id, text: '=Good, now the hasp' })

    const { conversation } = await replayOf(run)
    expect(conversation).toMatchObject([
      { role: 'trainee', seq: asked.seq, content: 'why do I need a <b>hasp</b>?' },
      { role: 'coach', seq: asked.seq, content: reply.content },
      { role: 'instructor', seq: run.trainee.log.length, content: '=Good, now the hasp' },
    ])
    expect(conversation[0].atMs).toBeGreaterThanOrEqual(asked.atMs + 50)
    expect(conversation[1].atMs).toBeLessThanOrEqual(run.trainee.log[asked.seq].atMs)
  })
})

describe('a log', () => {
  test('is the same after it has been bundled, and a reload carries on from it', async () => {
    const run = await sitsDown(first)
    run.trainee.worksUpTo('guardOff')
    await run.sync()
    const { log } = run.trainee
    const loose = run.rows('actions').map(({ action }) => JSON.parse(action))
    expect(loose.length).toBeLessThan(log.length / 2)
    // A name on a tag can be searched for, and the tiles read the last action.
    expect(loose).toEqual(expect.arrayContaining([log.find(({ type }) => type === 'write'), log.at(-1)]))

    await run.connect()
    expect(run.opened.storedSeq).toBe(log.length)
    expect(await run.send(log.slice(0, 100))).toMatchObject({ ok: true, storedSeq: log.length })
    expect(await run.send([{ ...log[4], atMs: log[4].atMs + 1 }])).toMatchObject({ code: 'RUN_CONFLICT' })
    run.trainee.finishes()
    await run.sync()
    expect(await replayOf(run)).toMatchObject({ verdict: 'passed', differs: false, file: { actions: log } })
    expect(JSON.stringify(site.actions().map(({ atMs }) => atMs))).toContain(log.map(({ atMs }) => atMs).join())
  })

  test('stays append-only in its bundles', async () => {
    const { runId } = await missesTheHasp()
    for (const change of [
      'delete from actions where run_id = ?',
      'delete from action_bundles where run_id = ?',
      "update action_bundles set actions = '' where run_id = ?",
      "insert into actions select tenant_id, run_id, first_seq, '{}', 0 from action_bundles where run_id = ?",
    ])
      expect(() => site.sql(change, runId)).toThrow(/append-only/)
  })
})

describe('a trail', () => {
  test('takes a piece twice without repeating it, and nothing from after the end', async () => {
    const run = await sitsDown(first)
    run.trainee.prepares().quits()
    const { points, nowMs } = run.trainee
    await run.sendTrail(points.slice(0, 30))
    await run.sync()
    await run.sendTrail([...points.slice(-5), { ...points[0], atMs: nowMs + 1 }])
    expect((await replayOf(run)).trail).toEqual(packTrail(points))
  })

  test('refuses a piece that is too long, out of order or not the sender’s, and stores none of it', async () => {
    const [run, other] = [await sitsDown(first), await sitsDown(second)]
    const [point] = run.trainee.prepares().points
    const many = Array.from({ length: MAX_CHUNK_POINTS + 1 }, (_, atMs) => ({ ...point, atMs }))
    expect(await run.sendTrail(many)).toMatchObject({ code: 'TOO_LARGE', message: expect.stringMatching(/600 points/) })
    expect(await run.sendTrail([many[9], many[3]])).toMatchObject({ code: 'BAD_MESSAGE' })
    const piece = { runId: run.runId, trail: packTrail([point]) }
    expect(await other.socket.emitWithAck('run:trail', piece)).toMatchObject({ code: 'UNKNOWN_RUN' })
    expect(unpackTrail((await replayOf(run)).trail)).toEqual([])
  })
})

describe('a note', () => {
  test('stays at its moment, is read by the trainee, and can be removed', async () => {
    const run = await missesTheHasp()
    const [{ log }, notes] = [run.trainee, `/api/runs/${run.runId}/notes`]
    const late = await staff.post(notes, { seq: 3, atMs: log[2].atMs + 5, text: '=1+1 <b>look</b>' })
    const early = await school.admin.post(notes, { seq: 1, atMs: 9_999_999, text: 'Good start' })
    expect([late.atMs, early.atMs]).toEqual([log[2].atMs + 5, log[1].atMs])
    expect((await replayOf(run, first)).notes).toEqual([early, late])
    expect(late).toMatchObject({ text: '=1+1 <b>look</b>', author: { name: 'Day Instructor' } })

    await expect(first.post(notes, { seq: 1, text: 'Mine' })).rejects.toThrow('403')
    await expect(staff.post(notes, { seq: 9999, text: 'Late' })).rejects.toThrow(`only ${log.length} actions`)
    await expect(staff.post(notes, { seq: 1, text: ' ' })).rejects.toThrow('400 BAD_MESSAGE: text')
    await staff.delete(`${notes}/${early.id}`)
    await expect(staff.delete(`${notes}/${early.id}`)).rejects.toThrow('404')
    expect(await first.get(notes)).toEqual([late])
    expect(run.audit()).toEqual([`note-added ${late.id}`, `note-added ${early.id}`, `note-removed ${early.id}`])
  })

  test('is refused once the run is full of them', async () => {
    const notes = `/api/runs/${(await sitsDown(first)).runId}/notes`
    const tries = Array.from({ length: MAX_NOTES + 1 }, () => staff.post(notes, { seq: 0, text: 'Again' }))
    const refused = (await Promise.allSettled(tries)).flatMap(({ reason }) => reason?.message ?? [])
    expect(refused).toEqual([`409 CONFLICT: A run holds ${MAX_NOTES} notes at most; remove one first`])
  })
})

describe('lockstep play', () => {
  test('gives the export of a failed exam, and of practice taken from it, their stored results', async () => {
    const exam = await starts(first, await assigns(staff, group))
    const seq = exam.trainee.worksUpTo('bleedOpen').log.length
    exam.trainee.fails()
    await exam.sendAll()
    const practice = await starts(first, await staff.post(`/api/runs/${exam.runId}/practise`, { seq, who: 'trainee' }))
    practice.trainee.finishes()
    await practice.sendAll()

    const [before, after] = [await replayOf(exam), await replayOf(practice)]
    expect([before.verdict, after.verdict]).toEqual(['failed', 'passed'])
    expect(after.file).toMatchObject({ parent: { runId: exam.runId, seq }, actions: practice.trainee.log })
    expect(await played(exam)).toEqual(before.results)
    expect(await played(practice, first)).toEqual(after.results)
  })

  test('and the replay are the same after the scenario is edited or removed, and the server restarted', async () => {
    const scenarioFile = join(site.dataDir, 'scenarios', 'bay-4.yaml')
    async function offered() {
      const entry = (await staff.get('/api/catalogue')).scenarios.find(({ id }) => id === 'bay-4-clamp')
      return entry && { scenarioHash: entry.hash, scenario: await staff.get(`/api/scenarios/${entry.hash}`) }
    }
    mkdirSync(join(scenarioFile, '..'), { recursive: true })
    writeFileSync(scenarioFile, ownMachine(['haspMm: 20', 'haspMm: 25']))
    const run = await missesTheHasp(await offered())
    const before = await replayOf(run)
    expect(before).toMatchObject({ title: 'Bay 4 clamp', verdict: 'passed', differs: false })

    writeFileSync(scenarioFile, ownMachine(['Bay 4 clamp', 'Bay 5 clamp']))
    // The edit matters: by today's file, the same log would not pass.
    const { header, log } = run.trainee
    expect(verdictOf(replay((await offered()).scenario, header, log))).not.toBe('passed')
    expect(await replayOf(run)).toEqual(before)

    rmSync(scenarioFile)
    await site.kill()
    await site.start()
    expect(await offered()).toBeUndefined()
    expect(await replayOf(run)).toEqual(before)
    expect(await played(run)).toEqual(before.results)
  })
})
