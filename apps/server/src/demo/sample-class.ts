import { NEW_TENANT } from '@lockstep/protocol'
import { addPerson } from '../accounts/people.ts'
import { addClass, enrol } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import { SAMPLE_TENANT } from '../storage/ids.ts'
import type { Tables } from '../storage/tables.ts'
import { CLASS_SIZE } from './lessons.ts'

/** The tenant, its people and its class share one commit, so there is all of it or none. */
export async function foundSampleClass({ tenants }: Site): Promise<Tables['classes']> {
  if (!(await tenants.list()).some(({ id }) => id === SAMPLE_TENANT)) {
    await tenants.found(SAMPLE_TENANT, 'Sample Works', NEW_TENANT, async (rows) => {
      await addPerson(rows, { role: 'admin', name: 'Sample Admin', email: 'admin@sample.invalid' })
      await addPerson(rows, { role: 'instructor', name: 'Sample Instructor', email: 'instructor@sample.invalid' })
      const trainees: string[] = []
      for (let seat = 1; seat <= CLASS_SIZE; seat++) {
        const digits = String(seat).padStart(2, '0')
        const wanted = { role: 'trainee', name: `Sample Trainee ${digits}`, number: `S-00${digits}` } as const
        trainees.push((await addPerson(rows, wanted)).id)
      }
      await enrol(rows, (await addClass(rows, 'Sample class')).id, trainees)
      await rows.audit({ type: 'tenant-founded', actorId: null })
    })
  }
  return tenants.get(SAMPLE_TENANT).read.select('classes').selectAll().orderBy('created_at').executeTakeFirstOrThrow()
}
