import type { LiveRun } from '@lockstep/protocol/live'
import { InputError, type RunState, replay, type Scenario } from '@lockstep/step-engine'
import type { TenantStore } from '../storage/tenant-store.ts'
import { criticalsIn, labelsOf, liveRunOf } from './live-run.ts'
import { sittingBegan } from './sitting.ts'

/** Of one person in one sitting. Each unfinished one has to be replayed. */
const MAX_RUNS = 50
const MAX_REMEMBERED = 5000

interface Activity {
  run_id: string
  owner: string
  /** Of an unfinished run's last action. */
  seq: number | null
  active_at: number
}

async function activityIn(tenant: TenantStore, column: 'class_id' | 'run_id', id: string): Promise<Activity[]> {
  return tenant.read
    .select('runs')
    .select((eb) => {
      const last = eb
        .selectFrom('actions')
        .whereRef('actions.tenant_id', '=', 'runs.tenant_id')
        .whereRef('actions.run_id', '=', 'runs.run_id')
        .orderBy('actions.seq', 'desc')
        .limit(1)
      const activeAt = eb.fn.coalesce('ended_at', last.select('received_at'), 'started_at')
      const seq = eb.case().when('verdict', 'is', null).then(last.select('actions.seq')).end()
      return ['run_id', 'owner', seq.as('seq'), activeAt.as('active_at')]
    })
    .where(column, '=', id)
    .orderBy('active_at', 'desc')
    .execute()
}

/** Reads runs for the tiles. An ended run gives its stored results, and any other is replayed once for each change. */
export class StoredRuns {
  readonly #known = new Map<string, LiveRun>()
  readonly #scenarios = new Map<string, Scenario>()

  /** The runs on people's screens, here and at other servers, and the others of this sitting. */
  async ofClass(
    tenant: TenantStore,
    classId: string,
    playing: Iterable<RunState>,
    elsewhere: Iterable<string> = [],
  ): Promise<LiveRun[]> {
    const since = sittingBegan()
    const states = new Map([...playing].map((state) => [state.header.runId, state]))
    const shown = new Set([...states.keys(), ...elsewhere])
    const wanted = [
      ...Map.groupBy(await activityIn(tenant, 'class_id', classId), ({ owner }) => owner).values(),
    ].flatMap((own) => own.filter((run, i) => shown.has(run.run_id) || (i < MAX_RUNS && run.active_at > since)))
    const runs: LiveRun[] = []
    // One by one, so that trainees' actions get their turns at the database and the processor.
    for (const activity of wanted) runs.push(...(await this.#read(tenant, activity, states.get(activity.run_id))))
    return runs
  }

  /** A run that has just been opened. */
  async opened(tenant: TenantStore, state: RunState): Promise<LiveRun[]> {
    const [activity] = await activityIn(tenant, 'run_id', state.header.runId)
    return activity ? this.#read(tenant, activity, state) : []
  }

  async #read(tenant: TenantStore, activity: Activity, playing: RunState | undefined): Promise<LiveRun[]> {
    const { run_id: runId, owner: personId, active_at: activeAt } = activity
    const key = `${tenant.tenantId} ${runId}`
    const known = this.#known.get(key)
    if (known && (known.verdict || known.seq === activity.seq)) return [known]

    const row = await tenant.read
      .select('runs')
      .select(['kind', 'job', 'scenario_hash', 'verdict', 'findings', 'parent_seq'])
      .where('run_id', '=', runId)
      .executeTakeFirst()
    const scenario = row && (await this.#scenario(tenant, row.scenario_hash))
    if (!row || !scenario) return []
    const { kind, verdict, findings } = row
    const inheritedSeq = row.parent_seq ?? 0
    const ended = (): LiveRun => ({
      ...{ runId, personId, activeAt, kind, verdict, seq: 0, status: 'ended', step: null },
      ...labelsOf(scenario, row.job),
      criticals: criticalsIn(JSON.parse(findings ?? '[]'), inheritedSeq),
    })
    const fresh = playing && playing.seq >= (activity.seq ?? 0) ? playing : undefined
    const state = verdict ? undefined : (fresh ?? (await replayed(tenant, scenario, runId)))
    const run = verdict ? ended() : state && liveRunOf(state, { personId, activeAt, inheritedSeq })
    if (!run) return []
    if (this.#known.size >= MAX_REMEMBERED) this.#known.clear()
    this.#known.set(key, run)
    return [run]
  }

  async #scenario(tenant: TenantStore, hash: string): Promise<Scenario | undefined> {
    const scenario = this.#scenarios.get(hash) ?? (await tenant.scenario(hash))
    if (scenario) this.#scenarios.set(hash, scenario)
    return scenario
  }
}

/** One log that a later engine refuses must not blank the whole class. */
async function replayed(tenant: TenantStore, scenario: Scenario, runId: string): Promise<RunState | undefined> {
  const [stored, actions] = await Promise.all([tenant.run(runId), tenant.actions(runId)])
  try {
    return stored && replay(scenario, stored.header, actions)
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
