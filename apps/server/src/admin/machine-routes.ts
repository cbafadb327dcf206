import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listingOf, Refusal } from '@lockstep/protocol'
import {
  MAX_MACHINES,
  MAX_SCENARIO_MEGABYTES,
  MAX_VERSIONS,
  type Machines,
  type OwnMachine,
  type ScenarioUpload,
} from '@lockstep/protocol/admin'
import type { ScenarioFile } from '../content/assets.ts'
import { decodeText } from '../content/documents.ts'
import { checkAside } from '../scenarios/check-aside.ts'
import { type Library, type Version, versionsOf } from '../scenarios/library.ts'
import type { Site } from '../serve/site.ts'
import type { Rows } from '../storage/rows.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { requireFile } from './media/formats.ts'
import { namesOf } from './names.ts'

/** Each check takes a core. */
const MAX_CHECKS = 2
const MAX_PROBLEMS = 100

/** The check of `scenario check`, with the file's path taken out of each problem. */
async function check(bytes: Uint8Array): Promise<{ read: ScenarioFile | null } & Pick<ScenarioUpload, 'problems'>> {
  const folder = await mkdtemp(join(tmpdir(), 'lockstep-upload-'))
  const file = join(folder, 'upload.yaml')
  try {
    await writeFile(file, bytes)
    const { read, problems } = await checkAside(file)
    const placed = problems.slice(0, MAX_PROBLEMS).map((problem) => {
      const [, line, text = ''] = /^(?::(\d+))?(?:: )?(.*)$/s.exec(problem.replaceAll(file, '')) ?? []
      return { line: line ? Number(line) : null, text }
    })
    return { read, problems: placed }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

async function store(
  rows: Rows,
  read: ScenarioFile,
  source: string,
  actorId: string,
): Promise<ScenarioUpload['stored']> {
  const { hash, scenario } = read
  const machines = await versionsOf(rows)
  const [latest] = machines.get(scenario.id) ?? []
  if (latest?.hash === hash && latest.withdrawn_at === null)
    return { ...listingOf(read), version: latest.version, unchanged: true }
  const version = (latest?.version ?? 0) + 1
  if (version > MAX_VERSIONS)
    throw new Refusal('TOO_LARGE', `A machine can have ${MAX_VERSIONS} versions; give it a new id`)
  if (!latest && machines.size >= MAX_MACHINES)
    throw new Refusal('TOO_LARGE', `You have reached the limit of ${MAX_MACHINES} machines`)
  await rows.insert('scenarios', { hash, document: JSON.stringify(scenario) }, { ifNew: true })
  const uploaded = { uploaded_by: actorId, uploaded_at: Date.now() }
  await rows.insert('scenario_uploads', { scenario_id: scenario.id, version, hash, source, ...uploaded })
  await rows.audit({ type: 'scenario-uploaded', detail: `${scenario.id} v${version}`, actorId })
  return { ...listingOf(read), version, unchanged: false }
}

async function ownMachinesOf(tenant: TenantStore, library: Library): Promise<OwnMachine[]> {
  const machines = [...(await versionsOf(tenant.read)).values()]
  const nameOf = await namesOf(
    tenant.read,
    machines.flat().map(({ uploaded_by }) => uploaded_by),
  )
  const played = await tenant.read
    .select('runs')
    .select(({ fn }) => ['scenario_hash', fn.countAll<number>().as('runs')])
    .groupBy('scenario_hash')
    .execute()
  const listed = machines.map(async (versions) => ({
    ...listingOf(await library.uploaded(tenant, versions[0])),
    withdrawn: versions[0].withdrawn_at !== null,
    versions: versions.map(({ version, hash, uploaded_by, uploaded_at }) => ({
      version,
      hash,
      by: nameOf(uploaded_by),
      at: uploaded_at,
      runs: played.find(({ scenario_hash }) => scenario_hash === hash)?.runs ?? 0,
    })),
  }))
  return Promise.all(listed)
}

const unknown = (): Refusal => new Refusal('NOT_FOUND', 'You have uploaded no such machine')

async function requireLatest(rows: Rows, id: string): Promise<Version> {
  const [latest] = (await versionsOf(rows)).get(id) ?? []
  if (!latest) throw unknown()
  return latest
}

export function addMachineRoutes({ routes, library }: Site): void {
  const checking = new Set<string>()

  routes.get(
    '/api/admin/scenarios',
    'admin',
    async ({ tenant }): Promise<Machines> => ({
      own: await ownMachinesOf(tenant, library),
      shipped: (await library.shared()).map(listingOf),
    }),
  )

  routes.post(
    '/api/admin/scenarios',
    'admin',
    async ({ tenant, person, body }): Promise<ScenarioUpload> => {
      const bytes = requireFile(body)
      if (checking.has(tenant.tenantId) || checking.size >= MAX_CHECKS)
        throw new Refusal('TOO_MANY_REQUESTS', 'Another scenario is being checked. Try again in a minute.')
      checking.add(tenant.tenantId)
      const { read, problems } = await check(bytes).finally(() => checking.delete(tenant.tenantId))
      const source = decodeText(bytes)
      const twin = (await library.shared()).find(({ scenario }) => scenario.id === read?.scenario.id)?.scenario
      if (twin) {
        const line = source.split(/\r\n?|\n/).findIndex((text) => /^["']?id["']? *:/.test(text)) + 1 || null
        const text = `id: ${twin.id} is already used by ${twin.messages.en.title}, which comes with this server; give it another`
        problems.unshift({ line, text })
      }
      if (!read || problems.length > 0) return { problems, stored: null }
      return { problems, stored: await tenant.write((rows) => store(rows, read, source, person.id)) }
    },
    { megabytes: MAX_SCENARIO_MEGABYTES },
  )

  routes.get('/api/admin/scenarios/:scenarioId/:version', 'admin', async ({ tenant, params, reply }) => {
    const versions = (await versionsOf(tenant.read)).get(params.scenarioId)
    const { scenario_id, version } = versions?.find((one) => String(one.version) === params.version) ?? {}
    if (!scenario_id || !version) throw unknown()
    const { source } = await tenant.read
      .select('scenario_uploads')
      .select('source')
      .where((eb) => eb.and({ scenario_id, version }))
      .executeTakeFirstOrThrow()
    reply
      .type('text/plain; charset=utf-8')
      .header('content-disposition', `attachment; filename="${scenario_id}-v${version}.yaml"`)
    return source
  })

  for (const [method, type] of [
    ['post', 'scenario-withdrawn'],
    ['delete', 'scenario-offered'],
  ] as const)
    routes[method]('/api/admin/scenarios/:scenarioId/withdrawal', 'admin', ({ tenant, person, params }) =>
      tenant.write(async (rows) => {
        const { scenario_id, version, withdrawn_at } = await requireLatest(rows, params.scenarioId)
        const withdraws = type === 'scenario-withdrawn'
        if (withdraws === (withdrawn_at !== null)) return
        await rows
          .update('scenario_uploads')
          .set({ withdrawn_at: withdraws ? Date.now() : null })
          .where((eb) => eb.and({ scenario_id, version }))
          .execute()
        await rows.audit({ type, detail: `${scenario_id} v${version}`, actorId: person.id })
      }),
    )
}
