import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { layoutOf } from '@lockstep/step-engine'
import type { Command } from 'commander'
import { loadScenarios, readScenario } from '../content/assets.ts'
import { UserError } from '../content/documents.ts'
import { defaultModelsDir } from '../models/encoder-files.ts'
import { checkScenario } from '../scenarios/check.ts'
import { scenarioJsonSchema } from '../scenarios/json-schema.ts'
import { procedurePage } from '../scenarios/procedure-page.ts'
import { ScenarioShelf } from '../scenarios/shelf.ts'
import { complain } from './complain.ts'
import { DATA_DIR } from './data-folder.ts'
import { closeOnSignal, portNumber } from './serving.ts'

const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2))

async function list({ json, data }: { json?: true; data: string }): Promise<void> {
  const { scenarios: shipped, problems } = loadScenarios()
  for (const problem of problems) complain(problem)
  const scenarios = await new ScenarioShelf({ shipped, dataDir: resolve(data), report: complain }).scenarios()
  const rows = scenarios.map(({ scenario, file }) => ({ id: scenario.id, title: scenario.messages.en.title, file }))
  if (json) printJson(rows)
  else console.log(rows.map((row) => Object.values(row).join('\t')).join('\n'))
}

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`

function check(files: string[], { json }: { json?: true }): void {
  const results = files.map((file) => {
    const { read, problems } = checkScenario(file)
    const { id = null, faults = [], jobs = [] } = read?.scenario ?? {}
    for (const problem of problems) complain(problem)
    const proved = `sound, with ${counted(jobs.length, 'job')} and ${counted(faults.length, 'fault')}`
    if (!json) console.log(`${file}: ${problems.length > 0 ? counted(problems.length, 'problem') : proved}`)
    return { id, ok: problems.length === 0, faults: faults.map((fault) => fault.id), problems }
  })
  if (json) printJson(results)
}

function placard(file: string, { job }: { job?: string }): void {
  const { scenario } = readScenario(file)
  const jobs = scenario.jobs.map(({ id }) => id)
  if (job === undefined ? jobs.length > 1 : !jobs.includes(job))
    throw new UserError(`${file}: choose its job with --job: ${jobs.join(', ')}`)
  console.log(procedurePage(layoutOf(scenario, job)))
}

/** An author's trial runs are nobody's training record, so they go in a folder that is thrown away. */
async function preview(file: string, { port }: { port: number }): Promise<void> {
  if (!existsSync(file)) throw new UserError(`${file}: there is no such file; check the path`)
  const { startServer } = await import('../serve/server.ts')
  const dataDir = mkdtempSync(join(tmpdir(), 'lockstep-preview-'))
  process.on('exit', () => rmSync(dataDir, { recursive: true, force: true }))
  const server = await startServer({
    port,
    host: '127.0.0.1',
    dataDir,
    draftFile: file,
    modelsDir: defaultModelsDir(),
    report: console.error,
  })
  console.log(`The preview is at ${server.url}/preview.html`)
  closeOnSignal(server.close)
}

export function addScenarioCommands(program: Command): void {
  const scenario = program.command('scenario').description('work with scenarios')
  scenario
    .command('list')
    .description('list the scenarios')
    .option('--data <folder>', 'the data folder, whose scenarios folder holds the site’s own', DATA_DIR)
    .option('--json', 'print JSON')
    .action(list)
  scenario
    .command('check')
    .description('prove each scenario sound, by playing it')
    .argument('<files...>')
    .option('--json', 'print JSON')
    .action(check)
  scenario
    .command('preview')
    .description('show a scenario, its energy paths and its problems, each time that it is saved')
    .argument('<file>')
    .option('--port <number>', 'the port; 0 takes a free one', portNumber, 4148)
    .action(preview)
  scenario
    .command('placard')
    .description('print a job’s lockout procedure, as one page of HTML')
    .argument('<file>')
    .option('--job <id>', 'which job, if it has more than one')
    .action(placard)
  scenario
    .command('schema')
    .description('print the JSON Schema of a scenario file')
    .action(() => printJson(scenarioJsonSchema()))
}
