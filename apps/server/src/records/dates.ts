const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' })
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** Days are reckoned in the server's own zone, or an afternoon exam in Oregon would be dated tomorrow. */
export const TIME_ZONE = DAY.resolvedOptions().timeZone

export const noonOf = (day: string): number => Date.parse(`${day}T12:00`)

export function isoDay(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** Of a moment, or of a day such as 2026-03-04. */
export const dayOf = (when: number | string): string => DAY.format(typeof when === 'string' ? noonOf(when) : when)
export const momentOf = (ms: number): string => MOMENT.format(ms)
