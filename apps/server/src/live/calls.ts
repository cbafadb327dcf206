import { Refusal } from '@lockstep/protocol'
import type { CallWords, HelpCall } from '@lockstep/protocol/live'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import { sittingBegan } from './sitting.ts'

const MAX_WORDS = 30

type Escalation = Tables['escalations'] & { owner: string; class_id: string | null }

/** Those that wait and those acknowledged in this sitting, oldest first: everyone's, or one person's. */
export function currentEscalations(rows: Rows, personId?: string): Promise<Escalation[]> {
  return rows
    .select('escalations')
    .innerJoin('runs', (join) =>
      join.onRef('runs.tenant_id', '=', 'escalations.tenant_id').onRef('runs.run_id', '=', 'escalations.run_id'),
    )
    .selectAll('escalations')
    .select(['owner', 'class_id'])
    .where((eb) => eb('acknowledged_at', 'is', null).or('acknowledged_at', '>', sittingBegan()))
    .$if(personId !== undefined, (query) => query.where('owner', '=', personId ?? ''))
    .orderBy('escalations.created_at')
    .orderBy('line')
    .execute()
}

export async function namesOf(
  rows: Rows,
  table: 'people' | 'classes',
  ids: readonly (string | null)[],
): Promise<Map<string | null, string>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null)
  if (wanted.length === 0) return new Map()
  const found = await rows.select(table).select(['id', 'name']).where('id', 'in', wanted).execute()
  return new Map(found.map(({ id, name }) => [id, name]))
}

/** Distress first, and then whoever has waited longest. One person's many calls are one, so they hide nobody else's. */
export async function callsIn(rows: Rows): Promise<HelpCall[]> {
  const all = await currentEscalations(rows)
  const people = await namesOf(
    rows,
    'people',
    all.flatMap((one) => [one.owner, one.acknowledged_by_id]),
  )
  const classes = await namesOf(
    rows,
    'classes',
    all.map((one) => one.class_id),
  )
  const calls = new Map<string, HelpCall>()
  for (const { id, kind, owner, class_id, run_id, acknowledged_at: at, ...row } of all) {
    const key = `${owner} ${kind} ${at}`
    const { count, createdAt, dueAt } = calls.get(key) ?? { count: 0, createdAt: row.created_at, dueAt: row.due_at }
    calls.set(key, {
      ...{ id, kind, createdAt, dueAt, runId: run_id, count: count + 1 },
      person: { id: owner, name: people.get(owner) ?? '' },
      class: class_id === null ? null : { id: class_id, name: classes.get(class_id) ?? '' },
      acknowledged: at === null ? null : { at, by: people.get(row.acknowledged_by_id) ?? row.acknowledged_by ?? '' },
    })
  }
  return [...calls.values()].sort((a, b) => Number(b.kind === 'distress') - Number(a.kind === 'distress'))
}

/** The escalations that one call stands for, oldest first. A later one is left out, since nobody has seen it yet. */
export async function requireCall(
  rows: Rows,
  id: string,
): Promise<{ personId: string; parts: Tables['escalations'][] }> {
  const last = await rows.select('escalations').selectAll().where('id', '=', id).executeTakeFirst()
  if (!last) throw new Refusal('NOT_FOUND', 'There is no such call')
  const run = rows.select('runs').select('owner').where('run_id', '=', last.run_id)
  const { owner } = await run.executeTakeFirstOrThrow()
  const alike = (await currentEscalations(rows, owner)).filter(
    ({ kind, acknowledged_at }) => kind === last.kind && acknowledged_at === last.acknowledged_at,
  )
  const earlier = alike.slice(
    0,
    Math.max(
      0,
      alike.findIndex((one) => one.id === id),
    ),
  )
  return { personId: owner, parts: [...earlier, last] }
}

/** The first to acknowledge a call stays on its record. Gives whose call it is. */
export async function acknowledge(rows: Rows, id: string, actorId: string): Promise<string> {
  const { personId, parts } = await requireCall(rows, id)
  const change = { acknowledged_at: Date.now(), acknowledged_by_id: actorId }
  for (const part of parts.filter(({ acknowledged_at }) => acknowledged_at === null)) {
    await rows.update('escalations').set(change).where('id', '=', part.id).execute()
    await rows.audit({ type: 'call-acknowledged', detail: part.id, actorId, personId, runId: part.run_id })
  }
  return personId
}

/** A press of Call my instructor has none. */
export async function wordsOf(rows: Rows, parts: readonly Tables['escalations'][]): Promise<CallWords> {
  const words: CallWords = []
  for (const { run_id, line } of parts.slice(-MAX_WORDS)) {
    const query = rows.select('agent_transcripts').select(['created_at as at', 'content as text'])
    words.push(...(await query.where((eb) => eb.and({ run_id, line, role: 'trainee' })).execute()))
  }
  return words
}
