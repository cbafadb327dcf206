import { createHmac, timingSafeEqual } from 'node:crypto'
import type { Tables } from '../storage/tables.ts'

type Seat = Pick<Tables['enrolments'], 'class_id' | 'person_id' | 'seat' | 'issue'>

const SECRET_DIGITS = 6

/** A PIN and a card are worked out, not stored, so they can be printed again. */
export function cardFor(
  secret: string,
  code: string,
  { class_id, person_id, seat, issue }: Seat,
): { pin: string; token: string } {
  const digest = createHmac('sha256', secret).update(`card ${class_id} ${person_id} ${issue}`).digest()
  const digits = String(digest.readUIntBE(0, 6) % 10 ** SECRET_DIGITS).padStart(SECRET_DIGITS, '0')
  return {
    pin: `${String(seat).padStart(2, '0')}${digits}`,
    token: `${code}.${seat}.${digest.subarray(16).toString('base64url')}`,
  }
}

/** A PIN starts with its seat, so that wrong guesses count against one person and never against the room. */
export function seatInPin(pin: string): number {
  return /^\d{8,10}$/.test(pin) ? Number(pin.slice(0, -SECRET_DIGITS)) : 0
}

export function placeInToken(token: string): { code: string; seat: number } {
  const [, code = '', seat = 0] = /^(\w+)\.(\d{1,4})\./.exec(token) ?? []
  return { code, seat: Number(seat) }
}

export function isSameSecret(given: string, right: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(right)]
  return a.length === b.length && timingSafeEqual(a, b)
}
