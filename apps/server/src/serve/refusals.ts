import { Refusal } from '@lockstep/protocol'
import { InputError } from '@lockstep/step-engine'
import { causeOf, UserError } from '../content/documents.ts'

/** What a client is told of an error. One that is not its own fault is reported, and its details stay here. */
export function refusalOf(error: unknown, report: (message: string) => void): Refusal {
  if (error instanceof Refusal) return error
  if (error instanceof InputError || error instanceof UserError) return new Refusal('BAD_MESSAGE', error.message)
  report(`A request could not be saved: ${causeOf(error)}`)
  return new Refusal('NOT_SAVED', 'The server could not write to its database; try again')
}
