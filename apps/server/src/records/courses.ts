import { type ChecklistItem, type Course, SITE_ITEM_ID } from '@lockstep/protocol/records'
import { controlPoints, layoutOf, parseScenario, type Scenario } from '@lockstep/step-engine'
import type { Library } from '../scenarios/library.ts'
import { rowOf } from '../scenarios/procedure-page.ts'
import type { Rows } from '../storage/rows.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { watchFor } from './watch-for.ts'
import { WORDS } from './words.ts'

/** No scenario can know what a real machine has, so every checklist opens with this. */
export const SITE_ITEM: ChecklistItem = {
  id: SITE_ITEM_ID,
  title: WORDS.checklist.siteItem,
  detail: WORDS.checklist.siteDetail,
}

function courseOf(hash: string, scenario: Scenario): Course {
  const jobs = scenario.jobs.map(({ id }) => {
    const layout = layoutOf(scenario, id)
    const points = controlPoints(layout)
    return {
      id,
      title: layout.words.jobs[id]?.title ?? id,
      electrical: points.some(({ energy }) => energy === 'electrical'),
      steps: layout.steps.map((step) => ({
        id: step.id,
        title: layout.words.steps[step.id]?.title ?? step.id,
        detail: watchFor(layout, step.goals),
      })),
      points: points.map((point) => {
        const [, title = '', energy, safe, secured] = rowOf(layout, point)
        return {
          id: `point:${point.part.id}`,
          title,
          detail: [energy, safe, point.secured && secured].filter(Boolean).join(' · '),
        }
      }),
    }
  })
  return { id: scenario.id, hash, title: scenario.messages.en.title, reviewedBy: scenario.reviewedBy, jobs }
}

/** A hash names its content, so what is worked out from it never goes stale. */
const known = new Map<string, Course>()

function remembered(hash: string, read: () => Scenario): Course {
  const course = known.get(hash) ?? courseOf(hash, read())
  known.set(hash, course)
  return course
}

/** Today's version of each machine. */
export async function coursesOffered(library: Library, tenant: TenantStore): Promise<Course[]> {
  return (await library.offeredTo(tenant)).map(({ hash, scenario }) => remembered(hash, () => scenario))
}

/** The versions that this tenant's runs name. */
export async function coursesByHash(rows: Rows, hashes: Iterable<string>): Promise<Map<string, Course>> {
  const courses = new Map<string, Course>()
  for (const hash of new Set(hashes)) {
    const stored = rows.select('scenarios').select('document').where('hash', '=', hash)
    const { document = '' } = known.has(hash) ? {} : await stored.executeTakeFirstOrThrow()
    courses.set(
      hash,
      remembered(hash, () => parseScenario(JSON.parse(document))),
    )
  }
  return courses
}

export function jobIn(course: Course | undefined, id: string): Course['jobs'][number] | undefined {
  return course?.jobs.find((job) => job.id === id)
}
