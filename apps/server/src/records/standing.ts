import type { Person } from '@lockstep/protocol/people'
import type { Course, MachineStanding, Standing } from '@lockstep/protocol/records'
import type { Rows } from '../storage/rows.ts'
import { certificationOf } from './certification.ts'
import { coursesByHash } from './courses.ts'
import { dueOf, electricalOf } from './due.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { inForce } from './in-force.ts'
import { type Names, namesIn } from './names.ts'
import { simulatorResult } from './simulator-result.ts'

export interface Assessed {
  standing: Standing
  evidence: Evidence
}

export function machineStanding(evidence: Evidence, course: Course, offered: boolean): MachineStanding {
  const checks = inForce(evidence.entries, 'hands-on', course.id).toSorted((a, b) => a.heldOn.localeCompare(b.heldOn))
  return {
    scenarioId: course.id,
    title: course.title,
    offered,
    reviewedBy: course.reviewedBy,
    simulator: simulatorResult(evidence, course, offered),
    handsOn: [...new Map(checks.map((check) => [check.job, check])).values()],
    authorisation: inForce(evidence.entries, 'authorisation', course.id).at(-1) ?? null,
  }
}

/** The versions that someone's exams and entries name, the latest last. */
function hashesIn({ exams, entries }: Evidence): string[] {
  return [...entries.flatMap((entry) => ('hash' in entry && entry.hash) || []), ...exams.map(({ hash }) => hash)]
}

function standingOf(evidence: Evidence, offered: readonly Course[], versions: Map<string, Course>): Standing {
  const { person, classes } = evidence
  const met = [...new Set(hashesIn(evidence))].flatMap((hash) => versions.get(hash) ?? [])
  const retired = new Map(met.filter(({ id }) => !offered.some((one) => one.id === id)).map((one) => [one.id, one]))
  const isTouched = ({ id }: Course): boolean =>
    met.some((one) => one.id === id) ||
    evidence.owed.some(({ scenarioId, kind }) => scenarioId === id && kind === 'exam')
  const machines = [
    ...offered.filter(isTouched).map((course) => machineStanding(evidence, course, true)),
    ...[...retired.values()].map((course) => machineStanding(evidence, course, false)),
  ].filter(
    ({ simulator, handsOn, authorisation }) => simulator.result !== 'none' || handsOn.length > 0 || authorisation,
  )
  const electrical = electricalOf(evidence, versions)
  const due = dueOf(evidence, { machines, electrical }, offered)
  return { person, classes, machines, due, certification: certificationOf(evidence, due), electrical }
}

/** Where each of these people stands today. It only reads, so a write can use it too. */
export async function assess(
  rows: Rows,
  people: readonly Person[],
  offered: readonly Course[],
  names?: Names,
): Promise<Assessed[]> {
  const files = await evidenceOf(rows, people, names ?? (await namesIn(rows)))
  const versions = await coursesByHash(rows, files.flatMap(hashesIn))
  return files.map((evidence) => ({ evidence, standing: standingOf(evidence, offered, versions) }))
}
