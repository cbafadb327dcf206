import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { allowedSettingsSchema, type TenantSettings } from '@lockstep/protocol'
import { parseWith } from '@lockstep/step-engine'
import type { Command } from 'commander'
import { stringify } from 'yaml'
import { z } from 'zod'
import { UserError } from '../content/documents.ts'
import { readYaml } from '../content/yaml.ts'
import type { TenantStore } from '../storage/tenant-store.ts'

const DATA = ['--data <folder>', 'where runs and transcripts are kept', 'data'] as const

async function withSite(data: string, use: (site: TenantStore) => Promise<void>): Promise<void> {
  const { DATABASE_FILE, openDatabase } = await import('../storage/database.ts')
  const { GUEST_TENANT } = await import('../storage/migrations.ts')
  const { TenantStore } = await import('../storage/tenant-store.ts')
  // An empty list from the wrong folder would look like nobody needing help.
  if (!existsSync(resolve(data, DATABASE_FILE)))
    throw new UserError(`${resolve(data)} holds no Lockstep data; give --data the folder that serve uses`)
  const db = await openDatabase(resolve(data))
  await use(new TenantStore(db, GUEST_TENANT)).finally(() => db.close())
}

async function listEscalations(site: TenantStore, json: boolean): Promise<void> {
  const rows = await Promise.all(
    (await site.coach.waitingEscalations()).map(async ({ id, kind, run_id, line, due_at }) => {
      const [said] = await site.coach.transcript(run_id, line - 1)
      const words = said?.role === 'trainee' ? said.content : null
      return { id, kind, runId: run_id, dueAt: new Date(due_at).toISOString(), overdue: due_at < Date.now(), words }
    }),
  )
  // Quoting keeps a trainee's control characters from acting on the terminal.
  const quoted = (words: string): string => JSON.stringify(words).replace(/\p{Cc}/gu, ' ')
  const lines = rows.map(({ id, kind, runId, dueAt, overdue, words }) =>
    [id, kind, `run ${runId}`, `${overdue ? 'OVERDUE since' : 'due'} ${dueAt}`, words && quoted(words)]
      .filter(Boolean)
      .join('\t'),
  )
  console.log(json ? JSON.stringify(rows, null, 2) : lines.join('\n') || 'Nobody is waiting.')
}

async function acknowledge(site: TenantStore, id: string, by: string): Promise<void> {
  if (by.trim() === '') throw new UserError('--by is empty; give your name')
  const waiting = await site.coach.waitingEscalations()
  if (!waiting.some((one) => one.id === id))
    throw new UserError(`No escalation ${id} is waiting; see: lockstep escalations list`)
  await site.coach.acknowledge(id, by.trim())
  console.log(`Acknowledged ${id}.`)
}

async function settings(site: TenantStore, file: string | undefined): Promise<void> {
  if (file !== undefined) {
    const current = await site.settings()
    const merged = (input: unknown): TenantSettings => {
      const given = parseWith(z.record(z.string(), z.unknown()), input)
      const within = (name: 'flags' | 'contacts'): unknown =>
        typeof given[name] === 'object' ? { ...current[name], ...given[name] } : (given[name] ?? current[name])
      return parseWith(allowedSettingsSchema, {
        ...current,
        ...given,
        flags: within('flags'),
        contacts: within('contacts'),
      })
    }
    // No setting is a number, and a phone number such as 000 or +4420 would not survive being read as one.
    const changed = readYaml(file, merged, { numbersAsText: true })
    const names = Object.keys(changed) as (keyof typeof changed)[]
    const differing = names.filter((name) => !isDeepStrictEqual(changed[name], current[name]))
    if (differing.length > 0) await site.saveSettings(changed, differing.join(', '))
  }
  console.log(stringify(await site.settings()).trimEnd())
}

export function addSiteCommands(program: Command): void {
  const escalations = program.command('escalations').description('see to trainees who need a person')
  escalations
    .command('list')
    .description('list distress messages and calls that nobody has acknowledged')
    .option(...DATA)
    .option('--json', 'print JSON')
    .action(({ data, json }: { data: string; json?: true }) =>
      withSite(data, (site) => listEscalations(site, json === true)),
    )
  escalations
    .command('acknowledge')
    .description('record that you are seeing to one')
    .argument('<id>')
    .requiredOption('--by <name>', 'your name')
    .option(...DATA)
    .action((id: string, { data, by }: { data: string; by: string }) =>
      withSite(data, (site) => acknowledge(site, id, by)),
    )
  program
    .command('admin')
    .description('run the site')
    .command('settings')
    .description("print the site's settings, after changing those that a YAML file gives")
    .argument('[file]')
    .option(...DATA)
    .action((file: string | undefined, { data }: { data: string }) => withSite(data, (site) => settings(site, file)))
}
