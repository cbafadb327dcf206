import { randomBytes } from 'node:crypto'

export const GUEST_TENANT = 'guests'
export const FIRST_TENANT = 'main'
export const SAMPLE_TENANT = 'sample'

/** Short, because every action's row repeats its run's id. Hexadecimal never starts like a flag or a formula. */
export function newId(): string {
  return randomBytes(8).toString('hex')
}
