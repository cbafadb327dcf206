import { type ErrorTally, type Insight, SEVERITIES, type Severity, type Slip } from '@lockstep/protocol/insight'
import type { ErrorCode } from '@lockstep/step-engine'
import { citationOf } from '@lockstep/step-engine'
import { type Scope, within } from './scope.ts'

const COMMONEST = 3

const rank = ({ severity }: ErrorTally): number => SEVERITIES.indexOf(severity)
const byCount = (a: ErrorTally, b: ErrorTally): number =>
  b.people - a.people || rank(b) - rank(a) || b.times - a.times || a.code.localeCompare(b.code)

/** Newest first, and those that were played out before those that Learn stopped. */
export async function slipsOf(scope: Scope, code: ErrorCode, severity: Severity, most: number): Promise<Slip[]> {
  const found = await within(scope, 'slips')
    .innerJoin('people', (join) =>
      join.onRef('people.tenant_id', '=', 'slips.tenant_id').onRef('people.id', '=', 'person_id'),
    )
    .select(['run_id as runId', 'scenario_id as scenarioId', 'slips.created_at as at', 'people.id', 'name'])
    .select(['job', 'kind', 'seq', 'step', 'part', 'stopped'])
    .where((eb) => eb.and({ code, severity: SEVERITIES.indexOf(severity) }))
    .orderBy('stopped')
    .orderBy('slips.created_at', 'desc')
    .orderBy('seq')
    .limit(most)
    .execute()
  return found.map(({ id, name, stopped, ...slip }) => ({ ...slip, stopped: stopped === 1, person: { id, name } }))
}

/** People are counted before times, so that one person's ten tries do not outweigh five people's one. */
export async function errorsOf(scope: Scope): Promise<Pick<Insight, 'findings' | 'misses' | 'commonest'>> {
  const found = await within(scope, 'slips')
    .select(({ fn }) => [
      'severity',
      'code',
      fn.count<number>('person_id').distinct().as('people'),
      fn.countAll<number>().as('times'),
      fn.sum<number>('stopped').as('stopped'),
    ])
    .groupBy(['severity', 'code'])
    .execute()
  const all = found
    .map((row): ErrorTally => {
      const severity = SEVERITIES[row.severity] ?? 'miss'
      return { ...row, severity, citation: severity === 'miss' ? null : citationOf(row.code) }
    })
    .sort(byCount)
  const [findings, misses] = [all.filter((one) => rank(one) > 0), all.filter((one) => rank(one) === 0)]
  // Misses are many and harmless, so they make the debrief only when there is little else.
  const commonest = [...findings, ...misses]
    .filter(({ code }, i, list) => list.findIndex((one) => one.code === code) === i)
    .slice(0, COMMONEST)
    .map(async (error) =>
      (await slipsOf(scope, error.code, error.severity, 1)).map((example) => ({ ...error, example })),
    )
  return {
    findings: findings.toSorted((a, b) => rank(b) - rank(a)),
    misses,
    commonest: (await Promise.all(commonest)).flat(),
  }
}
