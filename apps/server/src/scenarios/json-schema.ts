import { scenarioSchema } from '@lockstep/step-engine'
import { z } from 'zod'

/** The shape of a scenario file, for editors. Draft 7 is the latest that they all read. */
export function scenarioJsonSchema(): object {
  return { title: 'Lockstep scenario', ...z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-7' }) }
}
