import pg from 'pg'

/** PostgreSQL refuses NUL in text, so it is stored as the next character and a digit, as is that character. Order is kept. */
const MARK = '\x01'

export function toPostgres(value: unknown): unknown {
  if (typeof value !== 'string' || !(value.includes('\0') || value.includes(MARK))) return value
  return value.replaceAll(MARK, `${MARK}1`).replaceAll('\0', `${MARK}0`)
}

const toText = (stored: string): string =>
  stored.includes(MARK) ? stored.replaceAll(`${MARK}0`, '\0').replaceAll(`${MARK}1`, MARK) : stored

/** Each value comes back as SQLite would give it. */
export const TYPES = new pg.TypeOverrides()
const { BOOL, INT8, NUMERIC, TEXT } = pg.types.builtins
TYPES.setTypeParser(INT8, Number)
TYPES.setTypeParser(NUMERIC, Number)
TYPES.setTypeParser(BOOL, (stored) => (stored === 't' ? 1 : 0))
TYPES.setTypeParser(TEXT, toText)
