import type { InsightFilter, JobKey } from '@lockstep/protocol/insight'
import type { SelectQueryBuilder } from 'kysely'
import type { InsightTables } from '../storage/classroom/insight.ts'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'

/** The runs that a report covers. */
export interface Scope extends InsightFilter {
  rows: Rows
  classId: string
}

/** Kysely cannot follow a table name that is a type parameter, so the query is built as if on `slips`. */
export function within<T extends keyof InsightTables | 'runs'>(
  { rows, classId, machine, kind }: Scope,
  table: T,
): SelectQueryBuilder<Tables, T, object> {
  const name = table as 'slips'
  let query = rows.select(name).where(`${name}.class_id`, '=', classId)
  if (machine) query = query.where(`${name}.scenario_id`, '=', machine)
  if (kind) query = query.where(`${name}.kind`, '=', kind)
  return query as never
}

export const keyOf = ({ scenarioId, job }: JobKey): string => `${scenarioId}/${job}`
