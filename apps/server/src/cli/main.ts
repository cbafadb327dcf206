import { Command, CommanderError } from 'commander'
import { causeOf } from '../content/documents.ts'
import { VERSION } from '../home.ts'
import { addBackupCommands } from './backup-commands.ts'
import { addCoachCommands } from './coach-commands.ts'
import { complain } from './complain.ts'
import { addModelCommands } from './model-commands.ts'
import { addMoveCommand } from './move-command.ts'
import { play } from './play.ts'
import { addRosterCommands } from './roster-commands.ts'
import { addScenarioCommands } from './scenario-commands.ts'
import { addServeCommand } from './serve-command.ts'
import { addSiteCommands } from './site-commands.ts'

const WRONG_USAGE = 2

const program = new Command('lockstep')
  .description('A lockout/tagout training simulator')
  .version(VERSION)
  .exitOverride()

addServeCommand(program)

program
  .command('play')
  .description('play a run file, and print its attempts, findings and verdict')
  .argument('<file>')
  .option('--json', 'print JSON')
  .action((file: string, { json }: { json?: true }) => console.log(play(file, json === true)))

addCoachCommands(program)
addModelCommands(program)
addSiteCommands(program)
addBackupCommands(program)
addScenarioCommands(program)
addRosterCommands(program)
addMoveCommand(program)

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
