import { NEW_TENANT } from '@lockstep/protocol'
import type { Migration } from 'kysely/migration'
import { addAccounts } from './classroom/accounts.ts'
import { addAdmin } from './classroom/admin.ts'
import { addAssignments } from './classroom/assignments.ts'
import { addDevices } from './classroom/devices.ts'
import { allowErasure } from './classroom/erasure.ts'
import { addInsight } from './classroom/insight.ts'
import { addLateRuns } from './classroom/late-runs.ts'
import { addLive } from './classroom/live.ts'
import { addPeople } from './classroom/people.ts'
import { addRecords } from './classroom/records.ts'
import { addReplay } from './classroom/replay.ts'
import { type Db, refuseChanges, table, typeOf } from './ddl.ts'
import { GUEST_TENANT } from './ids.ts'
import { addOperations } from './operations.ts'
import { addSeveralServers } from './several-servers.ts'

async function appendOnlyLog(
  db: Db,
  name: string,
  columns: Record<string, 'text' | 'bigint'>,
  key: string[],
): Promise<void> {
  await table(db, name, { tenant_id: 'text', run_id: 'text', ...columns })
    .addPrimaryKeyConstraint(`${name}_key`, ['tenant_id', 'run_id', ...key])
    .addForeignKeyConstraint(`${name}_run`, ['tenant_id', 'run_id'], 'runs', ['tenant_id', 'run_id'])
    .execute()
  await refuseChanges(db, name)
}

/** The names are the database's version. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-runs-and-transcripts': {
    async up(db: Db) {
      await table(db, 'tenants', { id: 'text', settings: 'text' })
        .addPrimaryKeyConstraint('tenants_key', ['id'])
        .execute()
      await db
        .insertInto('tenants')
        .values({ id: GUEST_TENANT, settings: JSON.stringify(NEW_TENANT) })
        .execute()
      await table(db, 'scenarios', { tenant_id: 'text', hash: 'text', document: 'text' })
        .addPrimaryKeyConstraint('scenarios_key', ['tenant_id', 'hash'])
        .execute()
      await table(db, 'runs', {
        tenant_id: 'text',
        run_id: 'text',
        owner: 'text',
        scenario_hash: 'text',
        rules_version: 'bigint',
        job: 'text',
        kind: 'text',
        seed: 'bigint',
        started_at: 'bigint',
      })
        .addColumn('verdict', typeOf(db, 'text'))
        .addColumn('attempts', typeOf(db, 'text'))
        .addColumn('findings', typeOf(db, 'text'))
        .addPrimaryKeyConstraint('runs_key', ['tenant_id', 'run_id'])
        .addForeignKeyConstraint('runs_scenario', ['tenant_id', 'scenario_hash'], 'scenarios', ['tenant_id', 'hash'])
        .execute()

      const action = { seq: 'bigint', action: 'text', received_at: 'bigint' } as const
      await appendOnlyLog(db, 'actions', action, ['seq'])
      await appendOnlyLog(db, 'conflicting_actions', action, ['seq', 'action'])
      await appendOnlyLog(
        db,
        'agent_transcripts',
        { line: 'bigint', request_id: 'text', role: 'text', content: 'text', details: 'text', created_at: 'bigint' },
        ['line'],
      )
      await db.schema
        .createIndex('agent_transcripts_request')
        .on('agent_transcripts')
        .columns(['tenant_id', 'run_id', 'request_id', 'role'])
        .unique()
        .execute()
    },
  },
  '002-escalations-and-audit': {
    async up(db: Db) {
      await table(db, 'escalations', {
        tenant_id: 'text',
        id: 'text',
        run_id: 'text',
        line: 'bigint',
        kind: 'text',
        created_at: 'bigint',
        due_at: 'bigint',
      })
        .addColumn('acknowledged_at', 'bigint')
        .addColumn('acknowledged_by', typeOf(db, 'text'))
        .addPrimaryKeyConstraint('escalations_key', ['tenant_id', 'id'])
        .addForeignKeyConstraint('escalations_run', ['tenant_id', 'run_id'], 'runs', ['tenant_id', 'run_id'])
        .execute()
      await db.schema.createIndex('escalations_of_run').on('escalations').columns(['tenant_id', 'run_id']).execute()

      await table(db, 'audit_trail', { tenant_id: 'text', type: 'text', detail: 'text', created_at: 'bigint' })
        .addColumn('run_id', typeOf(db, 'text'))
        .addColumn('request_id', typeOf(db, 'text'))
        .execute()
      await refuseChanges(db, 'audit_trail')
    },
  },
  '003-classroom': {
    async up(db: Db) {
      await addPeople(db)
      await addReplay(db)
      await addRecords(db)
      await addAccounts(db)
      await addAdmin(db)
      await addLive(db)
      await addAssignments(db)
      await addInsight(db)
      await allowErasure(db)
    },
  },
  '004-devices-and-late-runs': {
    async up(db: Db) {
      await addDevices(db)
      await addLateRuns(db)
    },
  },
  '005-operations': {
    async up(db: Db) {
      await addOperations(db)
      await addSeveralServers(db)
    },
  },
}
