import { resolve } from 'node:path'
import { Command, CommanderError } from 'commander'
import { causeOf } from '../content/documents.ts'
import { defaultModelsDir } from '../models/encoder-files.ts'
import { addCoachCommands } from './coach-commands.ts'
import { complain } from './complain.ts'
import { play } from './play.ts'
import { addRosterCommands } from './roster-commands.ts'
import { addScenarioCommands } from './scenario-commands.ts'
import { closeOnSignal, portNumber } from './serving.ts'
import { addSiteCommands } from './site-commands.ts'

const WRONG_USAGE = 2

interface ServeFlags {
  port: number
  host: string
  data: string
  download: boolean
  demo: boolean
}

const program = new Command('lockstep').description('A lockout/tagout training simulator').exitOverride()

program
  .command('serve')
  .description('serve the app')
  .option('--port <number>', 'the port; 0 takes a free one', portNumber, 4147)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--data <folder>', 'where runs, transcripts and the site’s own scenarios are kept', 'data')
  .option('--no-download', 'fetch no model')
  .option('--demo', 'add a sample class, played by bots, in a tenant of its own', false)
  .action(async ({ port, host, data, download, demo }: ServeFlags) => {
    const { startServer } = await import('../serve/server.ts')
    const server = await startServer({
      port,
      host,
      dataDir: resolve(data),
      modelsDir: defaultModelsDir(),
      download,
      demo,
      report: console.error,
    })
    const setupLink = await server.setupLink()
    console.log(`Lockstep is at ${server.url}`)
    if (server.roomUrls.length > 0) console.error(`Other devices can try ${server.roomUrls.join(' or ')}`)
    if (setupLink) console.error(`To run classes, make the first admin with this one-time link: ${setupLink}`)
    closeOnSignal(server.close)
    for (const line of (await server.demo?.start(server.localUrl)) ?? []) console.error(line)
  })

program
  .command('play')
  .description('play a run file, and print its attempts, findings and verdict')
  .argument('<file>')
  .option('--json', 'print JSON')
  .action((file: string, { json }: { json?: true }) => console.log(play(file, json === true)))

addCoachCommands(program)
addSiteCommands(program)
addScenarioCommands(program)
addRosterCommands(program)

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
