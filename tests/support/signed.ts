import { CLAMP_JAM } from './assigned.ts'

export const today = () => new Date().toLocaleDateString('sv')
export const recordOf = (staff, { id }) => staff.get(`/api/people/${id}/record`)
export const signs = (staff, { id }, entry) => staff.post(`/api/people/${id}/record`, entry)

/** A hands-on check with every item done correctly, but for those in `marks`. */
export async function handsOnCheck(staff, trainee, { scenarioId, job } = CLAMP_JAM, marks = {}) {
  const { courses } = await recordOf(staff, trainee)
  const { points, steps } = courses.find(({ id }) => id === scenarioId).jobs.find(({ id }) => id === job)
  const items = { site: 'seen', ...Object.fromEntries([...points, ...steps].map(({ id }) => [id, 'seen'])), ...marks }
  return { kind: 'hands-on', scenarioId, job, realMachine: 'Clamp in bay 2', items, passed: true }
}
