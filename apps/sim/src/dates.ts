/** The month is spelt, so that 3/4 is never read the wrong way round. */
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' })
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export const dayOf = (ms: number): string => DAY.format(ms)
export const momentOf = (ms: number): string => MOMENT.format(ms)
