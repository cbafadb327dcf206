import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { parse as parseHeader } from 'content-disposition'
import { parse } from 'csv-parse/sync'
import { unzipSync } from 'fflate'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { assigns, CLAMP_JAM, fails, passes, starts } from '../../../../../tests/support/assigned.ts'
import { lockstep, scratchFolder } from '../../../../../tests/support/command.ts'
import { sampleAdminOf } from '../../../../../tests/support/sample.ts'
import { ownMachine } from '../../../../../tests/support/scenario-files.ts'
import { School } from '../../../../../tests/support/school.ts'
import { handsOnCheck, signs } from '../../../../../tests/support/signed.ts'
import { Site } from '../../../../../tests/support/site.ts'
import { arriveAt } from '../../../../../tests/support/with-site.ts'

vi.setConfig({ testTimeout: 60_000 })
const site = new Site({ TZ: 'America/Los_Angeles' })
const scratch = scratchFolder()
const BAY_4 = { scenarioId: 'bay-4-clamp', job: 'clear-jam' }
const OLD_RULE = 'Find and remove the old wording'
const PEOPLE = [{ name: '=1+1', number: '00417' }, '<b>x</b>', '李 明', '李 明', '../..']
let [school, staff, group, sample, base] = []

beforeAll(async () => {
  sample = await sampleAdminOf(await site.start('--demo'))
  school = await School.open(site, 'North <b>x</b> Works')
  staff = await school.hires('@Day <b>x</b>')
  group = await school.startsClass(PEOPLE, 'Crew "É"/<b>x</b>')
  base = `/api/classes/${group.id}`
  const [formula, markup, namesake] = group.trainees
  const upload = (words) =>
    school.admin.post('/api/admin/scenarios', Buffer.from(ownMachine([/(?<=\n {6}protection: ).*/, words])))

  await upload(OLD_RULE)
  await passes(namesake, await assigns(staff, group, { personId: namesake.id, tasks: [{ ...BAY_4, sound: true }] }))
  await upload('Wear the new goggles')

  const exam = await assigns(staff, group)
  const { runId } = await passes(formula, exam)
  // An evening in California, and the next day in UTC.
  site.sql('update runs set ended_at = ? where run_id = ?', Date.parse('2026-03-05T02:30Z'), runId)
  await signs(staff, formula, { kind: 'sign-off', scenarioId: CLAMP_JAM.scenarioId, remarks: '<b>x</b> {{name}}' })
  await signs(staff, formula, { ...(await handsOnCheck(staff, formula)), realMachine: '+Bay <b>x</b>' })
  await fails(markup, exam)
  await signs(staff, markup, { kind: 'override', ...CLAMP_JAM, passed: true, reason: '-2+3 <b>x</b>' })
  await starts(namesake, exam)
}, 300_000)
afterAll(async () => {
  school.close()
  await site.remove()
})

async function bytesOf(path, visitor = staff) {
  const response = await visitor.fetch('GET', path)
  expect(response.status).toBe(200)
  const disposition = response.headers.get('content-disposition')
  const bytes = Buffer.from(await response.arrayBuffer())
  return Object.assign(bytes, { fileName: disposition && parseHeader(disposition).parameters.filename })
}
const rowsOf = (csv, options) => parse(csv, { bom: true, columns: true, ...options })
const pageOf = async (...which) => String(await bytesOf(...which))
/** What a reader sees of a page. */
const wordsIn = (page) =>
  page
    .replace(/<style>.*?<\/style>|<[^>]+>/gs, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ')
async function packOf(...which) {
  const files = Object.entries(unzipSync(await bytesOf(...which)))
  return new Map(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]))
}

describe('the CSV', () => {
  test('has the three fields for each person and job, with everyone’s text kept as text', async () => {
    const csv = await bytesOf(`${base}/records.csv`)
    expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
    expect(csv.fileName).toMatch(/^records-Crew-É-b-x-b-\d{4}-\d\d-\d\d\.csv$/)
    const rows = rowsOf(csv)
    const rowOf = (i) => rows.find((row) => row['Person id'].trim() === group.trainees[i].id)
    expect(rowOf(0)).toMatchObject({
      Name: "'=1+1",
      Number: '00417\t',
      'Simulator result': 'Passed',
      'Exam date': '2026-03-04',
      Supervisor: "'@Day <b>x</b>",
      'Signed off by': "'@Day <b>x</b>",
      'Observed hands-on check': 'Passed',
      'Real machine': "'+Bay <b>x</b>",
      'Employer’s authorization': 'Not recorded',
      'Steps done': '7 of 7',
    })
    expect(rowOf(1)).toMatchObject({
      Name: '<b>x</b>',
      'Simulator result': 'Passed',
      'Result of the exams alone': 'Failed',
      'Override reason': "'-2+3 <b>x</b>",
    })
    expect(
      rows
        .filter(({ Name }) => Name === '李 明')
        .map((row) => row['Simulator result'])
        .sort(),
    ).toEqual(['Not passed yet', 'Not passed yet', 'Passed an earlier version'])
    expect(rowsOf(await bytesOf(`${base}/records.csv?separator=semicolon`), { delimiter: ';' })).toEqual(rows)
    await expect(staff.get(`${base}/records.csv?separator=bar`)).rejects.toThrow(/400.*separator/)
  })

  test('of who is due has the most pressing first', async () => {
    const [first] = rowsOf(await bytesOf('/api/due.csv'))
    expect(first).toMatchObject({ Name: '李 明', Why: 'Scenario changed', Machine: 'Bay 4 clamp' })
  })

  test('goes in the audit trail, with no name', async () => {
    await bytesOf(`/api/people/${group.trainees[0].id}/records.csv`)
    const [last] = site.sql("select * from audit_trail where type = 'records-exported' order by rowid desc limit 1")
    expect(last).toMatchObject({ detail: 'records.csv', actor_id: staff.id, person_id: group.trainees[0].id })
  })
})

describe('the papers', () => {
  test('give a simulator training record, which claims no more than that', async () => {
    const page = await pageOf(`/api/people/${group.trainees[0].id}/records.html`)
    const words = wordsIn(page)
    for (const expected of [
      'Simulator training record',
      'Name =1+1 Number 00417',
      'Exam on 4 Mar 2026, supervised by @Day <b>x</b>',
      'America/Los_Angeles',
      'Remarks: <b>x</b> {{name}}',
      'A simulator pass authorizes nobody',
    ])
      expect(words).toContain(expected)
    expect(words).toMatch(/version [\da-f]{12} · rules 1 · seed \d+/)
    expect(page).not.toMatch(/<b>x|<script| style=|OSHA|SAMPLE/)
  })

  test('give each person a checklist made from the job’s procedure', async () => {
    const query = new URLSearchParams(CLAMP_JAM)
    const page = await pageOf(`${base}/checklist.html?${query}`)
    expect(page.match(/<article>/g)).toHaveLength(PEOPLE.length)
    expect(page).not.toContain('<b>x')
    expect(wordsIn(page)).toMatch(
      /Ball valve V-1 Air · Shut.*Lock and tag Fits a padlock; keeps the key.*\(V-1\).*signature/,
    )
    expect((await pageOf(`/api/checklist.html?${query}`)).match(/<article>/g)).toHaveLength(1)
    await expect(staff.get('/api/checklist.html?scenarioId=lathe&job=x')).rejects.toThrow('no machine lathe')
  })

  test('keep the order within a step, where a part comes up twice', async () => {
    const words = wordsIn(await pageOf('/api/checklist.html?scenarioId=conveyor&job=replace-splice'))
    expect(words).toMatch(/clamps away \(Belt[^.]*\. Lifts the load[^.]*\. Takes[^.]*pin hole\)\. Lowers the load/)
  })

  test('are made for an empty class too', async () => {
    const { id } = await school.startsClass([])
    expect(await pageOf(`/api/classes/${id}/records.html`)).toContain('There is nobody in this class')
    expect(rowsOf(await bytesOf(`/api/classes/${id}/records.csv`))).toEqual([])
    expect((await packOf(`/api/classes/${id}/audit-pack.zip`)).get('index.html')).toContain('Nobody has a record')
  })
})

describe('the audit pack', () => {
  let pack = null
  beforeAll(async () => {
    pack = await packOf(`${base}/audit-pack.zip`)
  })
  const fileOf = (i, name) => [...pack].find(([path]) => path.endsWith(`${group.trainees[i].id}/${name}`))[1]

  test('has a sum for every file, and links from its index to every file and to nothing else', () => {
    const sums = [...pack]
      .filter(([path]) => path !== 'SHA256SUMS')
      .map(([path, text]) => `${createHash('sha256').update(text).digest('hex')}  ${path}\n`)
    expect(pack.get('SHA256SUMS')).toBe(sums.join(''))

    const reached = new Set(['index.html'])
    for (const path of reached) {
      const text = path.endsWith('.html') ? pack.get(path) : ''
      expect(text).not.toMatch(/<b>x|<script|{{(?!name}})|undefined/)
      for (const [, href] of text.matchAll(/<a href="([^"]+)"/g)) reached.add(posix.join(path, '..', decodeURI(href)))
    }
    expect([...reached].sort()).toEqual([...pack.keys()].sort())
    for (const path of pack.keys()) expect(path).toMatch(/^([\p{L}\d-]+\/)*[\w-]+(\.\w+)?$/u)
    expect([...pack.keys()].filter((path) => path.endsWith('/record.html'))).toHaveLength(PEOPLE.length)
  })

  test('has the written procedure as it was when the exam was taken', () => {
    const procedures = [...pack].filter(([path]) => path.startsWith('procedures/bay-4'))
    expect(procedures.map(([, page]) => page.includes(OLD_RULE))).toEqual([true])
    expect(wordsIn(pack.get('index.html'))).toContain('Bay 4 clamp: Clear the jam Earlier')
  })

  test('tells each run in words, with a run file that plays to the same verdict', async () => {
    expect(wordsIn(fileOf(0, 'run-001-exam.html'))).toMatch(/Turn Ball valve V-1 to -?\d+°.*Step done: Isolate/)
    expect(wordsIn(fileOf(1, 'run-001-exam.html'))).toMatch(
      /Critical You went into a live machine\. \(Jaws\) 29 CFR 1910.147\(d\)\(2\).*Set Guard to “removed”/,
    )
    expect(wordsIn(fileOf(2, 'run-002-exam.html'))).toContain('This run has not ended')

    writeFileSync(join(scratch, 'run.json'), fileOf(1, 'run-001-exam.json'))
    expect((await lockstep(['play', join(scratch, 'run.json')])).stdout).toContain('Verdict: failed')
    expect(
      rowsOf(pack.get('tables/runs.csv'))
        .map(({ Result }) => Result)
        .sort(),
    ).toEqual(['Failed', 'Passed', 'Passed', 'Unfinished'])
  })

  test('is refused, with a way out, beyond what a zip can hold', async () => {
    const { id, trainees } = await school.startsClass(['Busy Trainee'])
    site.sql(
      `with recursive n(i) as (select 0 union all select i + 1 from n where i < 20000)
       insert into runs (tenant_id, run_id, owner, scenario_hash, rules_version, job, kind, seed, started_at)
       select tenant_id, 'many-' || i, ?, scenario_hash, 1, job, 'learn', 1, 1 from n, runs where owner = ?`,
      trainees[0].id,
      group.trainees[0].id,
    )
    await expect(staff.get(`/api/classes/${id}/audit-pack.zip`)).rejects.toThrow(/413.*one for each class or person/)
    site.sql("delete from runs where run_id like 'many-%'")
  })
})

describe('the sample class and guests', () => {
  test('are in nothing that a real tenant exports', async () => {
    const guest = await arriveAt(site, 'exam')
    guest.trainee.quits()
    await guest.send()
    const everything = [...(await packOf('/api/audit-pack.zip')).values()].join('')
    expect(everything).toContain('00417')
    expect(everything).not.toMatch(new RegExp(`Sample (Trainee|class)|SAMPLE|${guest.runId}`))
    expect(JSON.stringify(await staff.get('/api/records'))).not.toContain('Sample')
  })

  test('has each of its own pages, rows and file names marked', async () => {
    const own = `/api/classes/${sample.classId}`
    const pack = await packOf(`${own}/audit-pack.zip`, sample.admin)
    const pages = [...pack].filter(([path]) => /^(index|people).*html$/.test(path)).map(([, page]) => page)
    pages.push(await pageOf(`${own}/checklist.html?${new URLSearchParams(CLAMP_JAM)}`, sample.admin))
    expect(pages.length).toBeGreaterThan(50)
    for (const page of pages) expect(wordsIn(page)).toMatch(/^(?!.*({{|undefined)).*SAMPLE: played by bots/)

    const csv = await bytesOf(`${own}/records.csv`, sample.admin)
    expect(csv.fileName).toMatch(/^SAMPLE-records/)
    expect(new Set(rowsOf(csv).map((row) => row.Sample.slice(0, 7)))).toEqual(new Set(['SAMPLE:']))
  })
})
