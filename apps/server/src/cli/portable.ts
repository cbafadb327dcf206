// Where a portable folder starts. Its data lies beside it and not within, so that replacing the folder loses nothing.
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { HOME_DIR } from '../home.ts'
import { describeDataFolder } from './portable-data.ts'

const folder = resolve(HOME_DIR, '..')
process.env.LOCKSTEP_DATA ||= resolve(folder, '..', 'lockstep-data')

const settings = join(process.env.LOCKSTEP_DATA, 'settings.env')
// Unlike Node's own reader, this drops the mark that Notepad may put first.
const saved = existsSync(settings) ? parseEnv(new TextDecoder().decode(readFileSync(settings))) : {}
for (const [name, value] of Object.entries(saved)) process.env[name] ??= value
if (existsSync(join(folder, 'models'))) process.env.LOCKSTEP_MODELS ||= join(folder, 'models')

const [command, ...flags] = process.argv.slice(2)
if (command === 'serve' && !process.env.DATABASE_URL && !flags.some((flag) => /^(--data|--help|-h)/.test(flag)))
  console.error(describeDataFolder(resolve(process.env.LOCKSTEP_DATA)))

void import('./bundled.ts')
