import { resolve } from 'node:path'
import type { Command } from 'commander'
import { loadScenarios } from '../content/assets.ts'
import { checkScenario } from '../scenarios/check.ts'
import { scenarioJsonSchema } from '../scenarios/json-schema.ts'
import { ScenarioShelf } from '../scenarios/shelf.ts'
import { complain } from './complain.ts'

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

export function addScenarioCommands(program: Command): void {
  const scenario = program.command('scenario').description('work with scenarios')
  scenario
    .command('list')
    .description('list the scenarios')
    .option('--data <folder>', 'the data folder, whose scenarios folder holds the site’s own', 'data')
    .option('--json', 'print JSON')
    .action(list)
  scenario
    .command('check')
    .description('prove each scenario sound, by playing it')
    .argument('<files...>')
    .option('--json', 'print JSON')
    .action(check)
  scenario
    .command('schema')
    .description('print the JSON Schema of a scenario file')
    .action(() => printJson(scenarioJsonSchema()))
}
