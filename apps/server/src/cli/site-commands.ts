import { allowedSettingsSchema, type TenantSettings } from '@lockstep/protocol'
import { parseWith } from '@lockstep/step-engine'
import { type Command, InvalidArgumentError } from 'commander'
import { stringify } from 'yaml'
import { z } from 'zod'
import { UserError } from '../content/documents.ts'
import { readYaml } from '../content/yaml.ts'
import { GUEST_TENANT, SAMPLE_TENANT } from '../storage/ids.ts'
import type { Tables } from '../storage/tables.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { Tenants } from '../storage/tenants.ts'
import { addAccountCommands } from './account-commands.ts'
import { DATA, withDatabase, withTenants } from './data-folder.ts'

/** The sample class's calls for help are made up. */
async function realTenants(tenants: Tenants): Promise<TenantStore[]> {
  return (await tenants.list()).filter(({ id }) => id !== SAMPLE_TENANT).map(({ id }) => tenants.get(id))
}

async function requireTenant(tenants: Tenants, id: string): Promise<TenantStore> {
  if (!(await tenants.list()).some((one) => one.id === id))
    throw new UserError(`There is no tenant ${id}; see: lockstep admin list`)
  return tenants.get(id)
}

async function waitingIn(tenants: Tenants): Promise<(Tables['escalations'] & { site: TenantStore })[]> {
  const lists = (await realTenants(tenants)).map(async (site) =>
    (await site.coach.waitingEscalations()).map((row) => ({ ...row, site })),
  )
  return (await Promise.all(lists)).flat().sort((a, b) => a.due_at - b.due_at)
}

async function listEscalations(tenants: Tenants, json: boolean): Promise<void> {
  const rows = await Promise.all(
    (await waitingIn(tenants)).map(async ({ site, id, kind, run_id, line, due_at }) => {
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

async function acknowledge(tenants: Tenants, id: string, by: string): Promise<void> {
  if (by.trim() === '') throw new UserError('--by is empty; give your name')
  const { site } = (await waitingIn(tenants)).find((one) => one.id === id) ?? {}
  if (!site) throw new UserError(`No escalation ${id} is waiting; see: lockstep escalations list`)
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
    await site.changeSettings(() => changed)
  }
  console.log(stringify(await site.settings()).trimEnd())
}

function wholeDays(value: string): number {
  if (!/^\d{1,5}$/.test(value)) throw new InvalidArgumentError('Give a whole number of days, such as 30.')
  return Number(value)
}

async function expireGuests({ data, olderThan }: { data: string; olderThan: number }): Promise<void> {
  const { expireGuestRuns } = await import('../guests/expiry.ts')
  const runs = await withDatabase(data, (db) => expireGuestRuns(db, { days: olderThan, fromBeforeExpiry: true }))
  console.log(`Guests’ runs deleted: ${runs}`)
}

export function addSiteCommands(program: Command): void {
  const escalations = program.command('escalations').description('see to trainees who need a person')
  escalations
    .command('list')
    .description('list distress messages and calls that nobody has acknowledged')
    .option(...DATA)
    .option('--json', 'print JSON')
    .action(({ data, json }: { data: string; json?: true }) =>
      withTenants(data, (tenants) => listEscalations(tenants, json === true)),
    )
  escalations
    .command('acknowledge')
    .description('record that you are seeing to one')
    .argument('<id>')
    .requiredOption('--by <name>', 'your name')
    .option(...DATA)
    .action((id: string, { data, by }: { data: string; by: string }) =>
      withTenants(data, (tenants) => acknowledge(tenants, id, by)),
    )
  const admin = program.command('admin').description('run the site')
  admin
    .command('settings')
    .description("print a tenant's settings, after changing those that a YAML file gives")
    .argument('[file]')
    .option('--tenant <id>', 'whose settings', GUEST_TENANT)
    .option(...DATA)
    .action((file: string | undefined, { data, tenant }: { data: string; tenant: string }) =>
      withTenants(data, async (tenants) => settings(await requireTenant(tenants, tenant), file)),
    )
  admin
    .command('expire-guests')
    .description('delete guests’ old runs now, even those from before runs could expire')
    .requiredOption('--older-than <days>', 'how long the server must have had them; 0 is all', wholeDays)
    .option(...DATA)
    .action(expireGuests)
  addAccountCommands(admin)
}
