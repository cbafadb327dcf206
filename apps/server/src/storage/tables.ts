import type { RunKind, Verdict } from '@lockstep/step-engine'
import type { AccountTables } from './classroom/accounts.ts'
import type { AdminTables } from './classroom/admin.ts'
import type { AssignmentTables } from './classroom/assignments.ts'
import type { DeviceTables } from './classroom/devices.ts'
import type { InsightTables } from './classroom/insight.ts'
import type { LateRunColumns } from './classroom/late-runs.ts'
import type { LiveTables } from './classroom/live.ts'
import type { PeopleTables } from './classroom/people.ts'
import type { RecordTables } from './classroom/records.ts'
import type { ReplayTables } from './classroom/replay.ts'
import type { OperationsTables } from './operations.ts'
import type { SeveralServersRunColumns, SeveralServersTables } from './several-servers.ts'

interface OfRun {
  tenant_id: string
  run_id: string
}

/** Only numbers and text, so that the same queries can serve other databases. Documents are JSON text. */
export interface Tables
  extends PeopleTables,
    OperationsTables,
    SeveralServersTables,
    InsightTables,
    ReplayTables,
    LiveTables,
    RecordTables,
    AccountTables,
    AdminTables,
    DeviceTables,
    AssignmentTables {
  tenants: { id: string; name: string | null; settings: string }
  scenarios: { tenant_id: string; hash: string; document: string }
  runs: OfRun &
    SeveralServersRunColumns &
    LateRunColumns & {
      /** A person's id, or the hash of a guest's key. */
      owner: string
      scenario_hash: string
      rules_version: number
      job: string
      kind: RunKind
      seed: number
      started_at: number
      /** The results are written once, with the action that ends the run, and no later engine rewrites them. */
      verdict: Verdict | null
      attempts: string | null
      findings: string | null
      /** Both are null in guests' runs that were stored before they were kept. */
      ended_at: number | null
      scenario_id: string | null
      class_id: string | null
      /** Set only in a run that the server issued, with its seed. */
      assignment_id: string | null
      task: number | null
      supervisor_id: string | null
      parent_run_id: string | null
      parent_seq: number | null
    }
  actions: OfRun & { seq: number; action: string; received_at: number }
  /** Actions that arrived under a sequence number already taken by a different one. */
  conflicting_actions: Tables['actions']
  agent_transcripts: OfRun & {
    line: number
    /** The last action stored when the turn began. Null in lines from before this was kept. */
    seq: number | null
    request_id: string
    role: 'trainee' | 'coach'
    content: string
    /** The rest of the transcript row: mode, simulation context, citations, media, flag and author. */
    details: string
    created_at: number
  }
  /** It points at a transcript line, and holds none of its words. */
  escalations: OfRun & {
    id: string
    line: number
    kind: 'distress' | 'help'
    created_at: number
    due_at: number
    acknowledged_at: number | null
    /** A name typed on the command line, or else the id of a member of staff. */
    acknowledged_by: string | null
    acknowledged_by_id: string | null
    /** When the trainee put away the news that it was acknowledged. */
    dismissed_at: number | null
  }
  audit_trail: {
    tenant_id: string
    run_id: string | null
    request_id: string | null
    actor_id: string | null
    person_id: string | null
    type: string
    detail: string
    created_at: number
  }
}
