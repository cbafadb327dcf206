import { randomBytes } from 'node:crypto'
import { type CoachContext, ESCALATION_DUE_MS, type TranscriptRow, type TurnRecord } from '@lockstep/coach'
import type { RunState } from '@lockstep/step-engine'
import { tallyTurn } from '../insight/tally.ts'
import type { Database } from './database.ts'
import { Rows, scopeOf } from './rows.ts'
import type { Tables } from './tables.ts'

/** What a row lacks if it was stored before these were kept. */
const UNRECORDED = {
  qtb: null,
  offers: [],
  cue: null,
  authority: 'ask',
  wantsPlainLanguage: false,
  modelFailure: null,
  memory: null,
} satisfies Partial<TranscriptRow>

type Line = Pick<Tables['agent_transcripts'], 'request_id' | 'role' | 'content' | 'details'>

function rowOf({ request_id, role, content, details }: Line): TranscriptRow {
  const row: TranscriptRow = { ...UNRECORDED, ...JSON.parse(details), requestId: request_id, role, content }
  const mediaReferences = row.mediaReferences.map((media) => ({
    ...media,
    topics: media.topics ?? [],
    citation: media.citation ?? media.title,
  }))
  return { ...row, mediaReferences }
}

const linesAfter = Rows.prepare((rows, runId: string, after: number) =>
  rows
    .select('agent_transcripts')
    .select(['request_id', 'role', 'content', 'details'])
    .where('run_id', '=', runId)
    .where('line', '>', after)
    .orderBy('line'),
)
const latestEscalation = Rows.prepare((rows, runId: string) =>
  rows.select('escalations').select('acknowledged_at').where('run_id', '=', runId).orderBy('line', 'desc').limit(1),
)

/** One tenant's transcripts, escalations and audit trail. */
export class CoachRecords {
  readonly #db: Database
  readonly #tenant: { tenant_id: string }
  readonly #read: Rows

  constructor(db: Database, tenantId: string) {
    this.#db = db
    this.#tenant = { tenant_id: tenantId }
    this.#read = new Rows(db.read, tenantId)
  }

  /** The lines that follow the first `after`. */
  async transcript(runId: string, after = 0): Promise<TranscriptRow[]> {
    return (await linesAfter(this.#read, runId, after)).map(rowOf)
  }

  /** One commit for the whole turn. `after` is how many lines the run's transcript holds already. */
  appendTurn(state: RunState, after: number, turn: TurnRecord): Promise<void> {
    const { seq, header } = state
    const { requestId, rows, audit, escalation } = turn
    const stamp = { run_id: header.runId, created_at: Date.now() }
    const lines = rows.map(({ requestId, role, content, ...details }, i) => ({
      ...stamp,
      line: after + i + 1,
      seq,
      request_id: requestId,
      role,
      content,
      details: JSON.stringify(details),
    }))
    const events = audit.map((event) => ({ ...stamp, ...event, request_id: requestId }))
    const { tenantId } = this.#read
    async function store(rows: Rows): Promise<void> {
      await rows.insert('agent_transcripts', lines)
      await tallyTurn(rows, after, turn, state)
      await rows.insert('audit_trail', events)
      if (!escalation) return
      const due = { id: randomBytes(6).toString('hex'), line: after + 1, due_at: stamp.created_at + ESCALATION_DUE_MS }
      await rows.insert('escalations', { ...stamp, ...due, kind: escalation })
    }
    return this.#db.write((db) => store(new Rows(db, tenantId)), scopeOf(tenantId, header.runId))
  }

  async escalationOf(runId: string): Promise<CoachContext['escalation']> {
    const [latest] = await latestEscalation(this.#read, runId)
    if (!latest) return 'none'
    return latest.acknowledged_at === null ? 'waiting' : 'acknowledged'
  }

  waitingEscalations(): Promise<Tables['escalations'][]> {
    return this.#db.read
      .selectFrom('escalations')
      .selectAll()
      .where((eb) => eb.and(this.#tenant))
      .where('acknowledged_at', 'is', null)
      .orderBy('due_at')
      .execute()
  }

  async acknowledge(id: string, by: string): Promise<void> {
    await this.#db.write((db) =>
      db
        .updateTable('escalations')
        .set({ acknowledged_at: Date.now(), acknowledged_by: by })
        .where((eb) => eb.and({ ...this.#tenant, id }))
        .where('acknowledged_at', 'is', null)
        .execute(),
    )
  }
}
