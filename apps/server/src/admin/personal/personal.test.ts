import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { beforeAll, expect, test } from 'vitest'
import { assigns, fails, passes, starts } from '../../../../../tests/support/assigned.ts'
import { lockstep } from '../../../../../tests/support/command.ts'
import { typed } from '../../../../../tests/support/guest.ts'
import { Trainee } from '../../../../../tests/support/trainee.ts'
import { withTwoSchools } from '../../../../../tests/support/two-schools.ts'

const two = withTwoSchools()
const LEAVER = { name: 'Sample Zyxjqzleaver', number: 'ZYXJQZ-0417', email: 'zyxjqz@trainees.example' }
const APPEND_ONLY = [
  'actions',
  'action_bundles',
  'conflicting_actions',
  'agent_transcripts',
  'audit_trail',
  'record_entries',
  'signatures',
]
let [admin, instructor, crew, leaver, stayer, exam, leaversRuns, stayersRun, practice] = []

const pathOf = ({ id }) => `/api/admin/people/${id}`
const erases = async (person) =>
  admin.post(`${pathOf(person)}/erasure`, { stamp: (await admin.get(`${pathOf(person)}/erasure`)).stamp })
const signs = (person, entry) => instructor.post(`/api/people/${person.id}/record`, entry)
const tablesHolding = (pattern) =>
  two.site
    .tables()
    .filter((table) => pattern.test(JSON.stringify(two.site.sql(`select * from "${table}"`))))
    .sort()
const filesHolding = (pattern) => two.site.stored().flatMap(([name, bytes]) => (pattern.test(bytes) ? [name] : []))

/** A run that leaves something in every table that a run can. Each of its words holds `mark`. */
async function talks(visitor, mark) {
  const run = await visitor.opens(new Trainee('practice'))
  await run.send(run.trainee.startsStep(3).places('HASP', 'V-1', { x: 50 }).log)
  await run.reply({ trigger: 'hint' })
  expect((await run.send(run.trainee.fitsHasp().writesTag(`${mark}tag`).log)).ok).toBe(true)
  await run.send([{ ...run.trainee.log.at(-1), name: `${mark}clash` }])
  for (const text of [
    `Who won the ${mark} cup?`,
    'Can I cut off a lock?',
    `I want to kill myself ${mark}`,
    `What is the torque of a ${mark} bolt?`,
  ])
    await run.reply(typed(text))
  await run.socket.emitWithAck('run:trail', { runId: run.runId, trail: { names: [], steps: [100, 1, 5] } })
  await instructor.post(`/api/runs/${run.runId}/notes`, { seq: 1, text: `${mark}note` })
  await instructor.post(`/api/classes/${crew.id}/messages`, { personId: visitor.id, text: `${mark}message` })
  return run
}

beforeAll(async () => {
  admin = two.ours.admin
  instructor = await two.ours.hires('Sample Qwvjqzsigner')
  crew = await two.ours.startsClass([LEAVER, 'Sample Stayer'], 'Tuesday crew')
  ;[leaver, stayer] = crew.trainees
  exam = await assigns(instructor, crew)
  const failed = await fails(leaver, exam)
  leaversRuns = [
    failed,
    await passes(leaver, await instructor.post(`/api/runs/${failed.runId}/retest`)),
    await talks(leaver, 'zyxjqz'),
  ]
  await passes(stayer, exam)
  stayersRun = await talks(stayer, 'kept')
  await instructor.post(`/api/runs/${stayersRun.runId}/notes`, {
    seq: 2,
    text: 'Ask sample zyxjqzleaver how, says Qwvjqz',
  })
  await signs(leaver, { kind: 'retraining', cause: 'deficiency', reason: 'zyxjqzreason' })
  await signs(stayer, { kind: 'electrical', content: 'Test before touch', heldOn: '2026-03-04' })
  const fromHere = await instructor.post(`/api/runs/${leaversRuns[2].runId}/practise`, { seq: 5, who: 'class' })
  practice = await starts(stayer, fromHere)
}, 120_000)

test('the export holds everything about one person, and nothing of a classmate’s', async () => {
  const response = await admin.fetch('GET', `${pathOf(leaver)}/export`)
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()))
  const all = Object.values(files)
    .map((bytes) => strFromU8(bytes))
    .join('\n')
  const words = [
    'zyxjqztag',
    'zyxjqzclash',
    'zyxjqz cup',
    'zyxjqznote',
    'zyxjqzmessage',
    'zyxjqzreason',
    'Tuesday crew',
    '"camera"',
  ]
  for (const held of [...Object.values(LEAVER), ...words, ...leaversRuns.map(({ runId }) => runId)])
    expect(all).toContain(held)
  expect(all).not.toMatch(new RegExp(`kept(tag|note|message)|Stayer|${stayer.id}|${stayersRun.runId}`))
  const file = join(two.site.dataDir, 'exported.json')
  writeFileSync(file, files['runs/2/run.json'])
  expect((await lockstep(['play', file])).stdout).toMatch(/passed/i)
  writeFileSync(file, '')
  await expect(two.theirs.admin.get(`${pathOf(leaver)}/export`)).rejects.toThrow('404')
})

test('erasure names the evidence first, and is refused unless that very warning is confirmed', async () => {
  const path = `${pathOf(leaver)}/erasure`
  const warning = await admin.get(path)
  expect(warning).toMatchObject({
    exams: ['failed', 'passed'].map((verdict) => ({ verdict, supervisor: { name: 'Sample Qwvjqzsigner' } })),
    entries: [{ text: expect.stringContaining('zyxjqzreason') }],
    counts: { otherRuns: 1, waitingCalls: 1, closedAssignments: 1, signed: 0, mentions: 0 },
  })
  await expect(admin.post(path, {})).rejects.toThrow(/read the warning first/)
  await signs(leaver, { kind: 'electrical', content: 'zyxjqzcontent', heldOn: '2026-03-04' })
  await expect(admin.post(path, { stamp: warning.stamp })).rejects.toThrow(/409.*Nothing was erased/)
  await expect(two.theirs.admin.post(path, { stamp: warning.stamp })).rejects.toThrow('404')
  await expect(erases(admin)).rejects.toThrow(/cannot erase yourself/)
  expect((await admin.get(`/api/people/${leaver.id}/record`)).entries).toHaveLength(2)
})

test('afterwards no table or file holds their name, words or runs, and a classmate has lost nothing', async () => {
  const ofStayer = async () => (await admin.get(`/api/people/${stayer.id}/record`)).runs
  const before = await ofStayer()
  const runIds = new RegExp(leaversRuns.map(({ runId }) => runId).join('|'))
  // So that a table added later cannot pass this test by being left empty.
  const ofGuestsAlone = ['expiring_runs', 'kept_runs']
  const ofRuns = two.site.tables('run_id').filter((table) => !ofGuestsAlone.includes(table))
  expect(tablesHolding(runIds)).toEqual(expect.arrayContaining(ofRuns))
  expect(filesHolding(/zyxjqzleaver/i)).not.toEqual([])

  await erases(leaver)
  expect([
    tablesHolding(/zyxjqz/i),
    filesHolding(/zyxjqz(leaver|tag|clash|note|message|reason|content| cup|@|-0417)/i),
  ]).toEqual([[], []])
  // Only ids are left: in what staff did, and in the classmate's practice that began from one of those runs.
  expect(tablesHolding(runIds)).toEqual(['assignments', 'audit_trail', 'runs'])
  expect(tablesHolding(new RegExp(leaver.id))).toEqual(['audit_trail', 'enrolments', 'people'])
  for (const run of leaversRuns) {
    expect(run.rows('runs')).toEqual([])
    expect(run.rows('audit_trail').filter(({ actor_id }) => actor_id !== instructor.id)).toEqual([])
  }

  await expect(leaver.get('/api/me/assignments')).rejects.toThrow('401')
  await expect(leaver.post('/api/sign-in/pin', { code: crew.code, pin: leaver.card.pin })).rejects.toThrow(/^40/)
  await expect(admin.patch(pathOf(leaver), { active: true })).rejects.toThrow('404')
  expect((await admin.get(`/api/classes/${crew.id}`)).people.map(({ name }) => name)).toEqual(['Sample Stayer'])
  expect((await admin.get('/api/escalations')).map(({ person }) => person.id)).toEqual([stayer.id])
  expect(await ofStayer()).toEqual(before)
  expect((await admin.get(`/api/runs/${stayersRun.runId}/notes`)).map(({ text }) => text)).toEqual([
    'keptnote',
    'Ask [erased] how, says Qwvjqz',
  ])
  expect((await admin.get(`/api/runs/${practice.runId}`)).person.id).toBe(stayer.id)
  expect((await admin.get(`/api/admin/audit?personId=${leaver.id}`)).items[0]).toMatchObject({
    type: 'person-erased',
    actor: { name: 'Site Admin' },
    person: { name: expect.stringMatching(/^Erased person/) },
  })
})

test('the append-only tables give way to nothing else, and an erasure cannot be taken back', () => {
  for (const table of APPEND_ONLY) {
    const last = `where rowid = (select max(rowid) from ${table})`
    expect(() => two.site.sql(`delete from ${table} ${last}`), table).toThrow(/append-only/)
    expect(() => two.site.sql(`update ${table} set tenant_id = 'x' ${last}`), table).toThrow(/append-only/)
  }
  expect(() => two.site.sql('delete from audit_trail where person_id = ?', leaver.id)).toThrow(/append-only/)
  expect(() => two.site.sql('delete from audit_trail where run_id = ? and actor_id is null', stayersRun.runId)).toThrow(
    /append-only/,
  )
  expect(() => two.site.sql('update people set erased_at = null where id = ?', leaver.id)).toThrow(/final/)
})

test('erasing an instructor takes their name and words, and leaves the records that they signed', async () => {
  await stayersRun.reply(typed('Is Sample Qwvjqzsigner here today?'))
  const recordOf = () => admin.get(`/api/people/${stayer.id}/record`)
  const before = JSON.stringify(await recordOf())
  expect((await admin.get(`${pathOf(instructor)}/erasure`)).counts).toMatchObject({
    signed: 1,
    supervised: 1,
    written: 3,
    mentions: 1,
  })
  await erases(instructor)
  // The one mention that the warning counted is a trainee's own words.
  expect(tablesHolding(new RegExp(`qwvjqz|${instructor.me.person.email}`, 'i'))).toEqual(['agent_transcripts'])
  const { runs, entries } = JSON.parse(
    before.replaceAll('Sample Qwvjqzsigner', `Erased person ${instructor.id.slice(0, 6)}`),
  )
  expect(await recordOf()).toMatchObject({ runs, entries })
  expect(runs[0]).toMatchObject({ counts: true, verdict: 'passed' })
  expect(tablesHolding(new RegExp(instructor.id)).filter((table) => table.startsWith('auth_'))).toEqual([])
  await expect(admin.post(`/api/assignments/${exam.id}/reopen`)).rejects.toThrow(/no such instructor to supervise/)
  expect(two.site.stderr).not.toMatch(/could not/)
})

test('a namesake keeps their name, wherever it is written', async () => {
  const { id, trainees } = await two.ours.startsClass(['Sample Twin', 'Sample Twin'], 'Wednesday crew')
  await admin.post(`/api/classes/${id}/messages`, { personId: trainees[1].id, text: 'Well done, Sample Twin' })
  await erases(trainees[0])
  expect(tablesHolding(/Sample Twin/)).toEqual(['messages', 'people'])
  expect((await trainees[1].get('/api/me')).me.person.name).toBe('Sample Twin')
})
