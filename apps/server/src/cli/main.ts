import { resolve } from 'node:path'
import { Command, CommanderError, InvalidArgumentError } from 'commander'
import { loadCoachContent, loadScenarios } from '../content/assets.ts'
import { causeOf, UserError } from '../content/documents.ts'
import { createAsker } from './coach-ask.ts'
import { linesOf } from './lines.ts'
import { play } from './play.ts'

const INPUT_AT_FAULT = 1
const WRONG_USAGE = 2

function complain(message: string): void {
  console.error(message)
  process.exitCode = INPUT_AT_FAULT
}

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('Give a whole number from 0 to 65535.')
  return Number(value)
}

const program = new Command('lockstep').description('A lockout/tagout training simulator').exitOverride()

program
  .command('serve')
  .description('serve the app')
  .option('--port <number>', 'the port; 0 takes a free one', portNumber, 4147)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--data <folder>', 'where runs and transcripts are kept', 'data')
  .option('--no-download', 'fetch no model')
  .action(async ({ port, host, data }: { port: number; host: string; data: string }) => {
    const { startServer } = await import('../serve/server.ts')
    const server = await startServer({ port, host, dataDir: resolve(data), report: console.error })
    console.log(`Lockstep is at ${server.url}`)
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.close().finally(() => process.exit()))
  })

program
  .command('play')
  .description('play a run file, and print its attempts, findings and verdict')
  .argument('<file>')
  .option('--json', 'print JSON')
  .action((file: string, { json }: { json?: true }) => console.log(play(file, json === true)))

program
  .command('coach')
  .description('work with Tau')
  .command('ask')
  .description('answer JSON Lines from standard input, one reply a line')
  .option('--built-in', 'use only the understanding that needs no download')
  .action(async () => {
    const ask = createAsker(
      loadCoachContent(),
      loadScenarios().scenarios.map(({ scenario }) => scenario),
    )
    let number = 0
    for await (const line of linesOf(process.stdin)) {
      number++
      if (line.trim() === '') continue
      try {
        console.log(JSON.stringify(await ask(line.trim())))
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        // A bad line still gets a line out, so that the answers stay in step with the questions.
        console.log(JSON.stringify({ error: error.message }))
        complain(`standard input:${number}: ${error.message}`)
      }
    }
  })

program
  .command('scenario')
  .description('work with scenarios')
  .command('list')
  .description('list the scenarios')
  .option('--json', 'print JSON')
  .action(({ json }: { json?: true }) => {
    const { scenarios, problems } = loadScenarios()
    const rows = scenarios.map(({ scenario, file }) => ({ id: scenario.id, title: scenario.messages.en.title, file }))
    console.log(json ? JSON.stringify(rows, null, 2) : rows.map((row) => Object.values(row).join('\t')).join('\n'))
    for (const problem of problems) complain(problem)
  })

// The launcher has gone, however it went.
process.on('disconnect', () => process.exit())
process.channel?.unref()
// A reader such as `head` has had enough.
process.stdout.on('error', () => process.exit())

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE
  else complain(causeOf(error))
}
