import { Refusal } from '@lockstep/protocol'
import type { PersonRecord, RunLine } from '@lockstep/protocol/records'
import { layoutOf, type Scenario } from '@lockstep/step-engine'
import { resultsOf, runFileOf } from '../../replay/stored-runs.ts'
import { procedurePage } from '../../scenarios/procedure-page.ts'
import type { TenantStore } from '../../storage/tenant-store.ts'
import { versionOf } from '../standing-words.ts'
import { WORDS } from '../words.ts'
import { csvOf } from './csv.ts'
import { logSheet } from './event-log.ts'
import { slugOf } from './file-names.ts'
import { link, type Piece } from './html.ts'
import { type Contents, indexSheet } from './pack-index.ts'
import { type Letterhead, page } from './paper.ts'
import { recordSheet } from './record-paper.ts'
import { SHEETS } from './sheets.ts'
import type { PackedFile } from './zip.ts'

/** A plain zip holds 65,535 files, and each run makes two. */
const MOST_RUNS = 20_000
const MOST_PEOPLE = 10_000

/** Asked before any record is read, so that the refusal is quick. */
export async function requirePackable(tenant: TenantStore, people: readonly { id: string }[]): Promise<void> {
  const ids = new Set(people.map(({ id }) => id))
  const counted = tenant.read.select('runs').select(({ fn }) => ['owner', fn.countAll<number>().as('runs')])
  const counts = await counted.groupBy('owner').execute()
  const runs = counts.reduce((sum, { owner, runs }) => sum + (ids.has(owner) ? runs : 0), 0)
  if (runs > MOST_RUNS || ids.size > MOST_PEOPLE)
    throw new Refusal(
      'TOO_LARGE',
      `An audit pack holds ${MOST_PEOPLE} people and ${MOST_RUNS} runs at most. Make one for each class or person.`,
    )
}

interface JobVersion {
  scenarioId: string
  hash: string
  job: string
}

const procedurePath = ({ scenarioId, hash, job }: JobVersion): string =>
  `procedures/${slugOf(scenarioId)}-${versionOf(hash)}-${job}.html`

const folderOf = ({ person }: PersonRecord): string =>
  `people/${[slugOf(person.name), person.id].filter(Boolean).join('-')}`

async function* personFiles(tenant: TenantStore, head: Letterhead, record: PersonRecord): AsyncGenerator<PackedFile> {
  const { person, runs } = record
  const folder = folderOf(record)
  // A run's id is the browser's choice, so it makes no file name.
  const stems = new Map(runs.map((run, i) => [run, `run-${String(i + 1).padStart(3, '0')}-${run.kind}`]))
  const linksOf = (first: Piece, run: RunLine): Piece => [
    [first, ' · ', link(`${stems.get(run)}.json`, WORDS.paper.runFile), ' · '],
    link(`../../${procedurePath(run)}`, WORDS.paper.procedure),
  ]
  const withLog = (run: RunLine): Piece => linksOf(link(`${stems.get(run)}.html`, WORDS.paper.log), run)
  yield [`${folder}/record.html`, page(head, `${WORDS.title}: ${person.name}`, recordSheet(head, record, withLog))]

  for (const [line, stem] of stems) {
    const run = await tenant.read.select('runs').selectAll().where('run_id', '=', line.runId).executeTakeFirstOrThrow()
    const file = await runFileOf(tenant, run)
    // A run that has ended since the record was read is told as the record has it.
    const logged = { person, line, file, results: line.verdict && resultsOf(run) }
    const log = logSheet(head, logged, linksOf(link('record.html', WORDS.title), line))
    yield [`${folder}/${stem}.html`, page(head, `${WORDS.paper.log}: ${person.name}`, log)]
    yield [`${folder}/${stem}.json`, JSON.stringify(file)]
  }
}

/** Each job, in each version, that a run or a signed entry is about. */
function versionsIn(records: readonly PersonRecord[]): [string, JobVersion][] {
  const named = records.flatMap(({ runs, entries }): JobVersion[] => [
    ...runs,
    ...entries.flatMap((entry) => (entry.kind === 'hands-on' || entry.kind === 'override' ? entry : [])),
  ])
  return [...new Map(named.map((one) => [procedurePath(one), one]))].sort(([a], [b]) => a.localeCompare(b))
}

export async function* packFiles(
  tenant: TenantStore,
  head: Letterhead,
  whose: string,
  records: readonly PersonRecord[],
): AsyncGenerator<PackedFile> {
  const people = records.map((record) => ({ record, path: `${folderOf(record)}/record.html` }))
  const contents: Contents = { whose, people, procedures: [], tables: [] }
  const current = new Set(records[0]?.courses.map(({ hash }) => hash))

  for (const [path, { hash, job }] of versionsIn(records)) {
    const scenario: Scenario | undefined = await tenant.scenario(hash)
    if (!scenario) throw new Error(`The scenario ${hash} is missing from the database`)
    const layout = layoutOf(scenario, job)
    const title = `${layout.words.title}: ${layout.words.jobs[job]?.title ?? job}`
    contents.procedures.push({ title, hash, isCurrent: current.has(hash), path })
    yield [path, procedurePage(layout)]
  }
  for (const name of Object.keys(SHEETS) as (keyof typeof SHEETS)[]) {
    contents.tables.push({ title: WORDS.sheets[name], path: `tables/${name}.csv` })
    yield [`tables/${name}.csv`, csvOf(SHEETS[name](head, records))]
  }
  yield ['index.html', page(head, `${WORDS.pack.title}: ${whose}`, indexSheet(head, contents))]
  for (const record of records) yield* personFiles(tenant, head, record)
}
