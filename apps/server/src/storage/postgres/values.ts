import pg from 'pg'

/** PostgreSQL refuses NUL in text, so it is stored as a noncharacter and a digit, as is that noncharacter itself. */
const MARK = '\uffff'

export function toPostgres(value: unknown): unknown {
  if (typeof value !== 'string' || !(value.includes('\0') || value.includes(MARK))) return value
  return value.replaceAll(MARK, `${MARK}1`).replaceAll('\0', `${MARK}0`)
}

const toText = (stored: string): string =>
  stored.includes(MARK) ? stored.replace(/\uffff([01])/g, (_, digit) => (digit === '0' ? '\0' : MARK)) : stored

/** Each value comes back as SQLite would give it. */
export const TYPES = new pg.TypeOverrides()
const { BOOL, INT8, NUMERIC, TEXT } = pg.types.builtins
TYPES.setTypeParser(INT8, Number)
TYPES.setTypeParser(NUMERIC, Number)
TYPES.setTypeParser(BOOL, (stored) => (stored === 't' ? 1 : 0))
TYPES.setTypeParser(TEXT, toText)
