import type { Compilable, CompiledQuery } from 'kysely'
import type { Queries } from './database.ts'
import { isPostgres } from './ddl.ts'

/** Stands for an argument while a query is built. No constant in a query starts like this. */
const SLOT = '\0'
const UNHEEDED = { queryId: 'unheeded' }

/** Whether its sender has no use for the result, and needs to hear of a failure only by the time of the commit. */
export const isUnheeded = ({ queryId }: CompiledQuery): boolean => queryId === UNHEEDED

/**
 * A query that is built once for each kind of database, since building costs more than running it. `build` is given
 * stand-ins for the arguments: it may pass each on as a value, and must not look at it.
 */
export function prepare<Args extends unknown[], Row>(
  build: (db: Queries, ...args: Args) => Compilable<Row>,
  { unheeded = false } = {},
): (db: Queries, ...args: Args) => Promise<Row[]> {
  const forms = new Map<boolean, { compiled: CompiledQuery<Row>; slots: number[] }>()
  return async (db, ...args) => {
    const kind = isPostgres(db)
    let form = forms.get(kind)
    if (!form) {
      const compiled = build(db, ...(args.map((_, i) => SLOT + i) as Args)).compile()
      const slots = compiled.parameters.map((one) => (String(one).startsWith(SLOT) ? Number(String(one).slice(1)) : -1))
      form = { compiled, slots }
      forms.set(kind, form)
    }
    const { sql, query, queryId, parameters: constants } = form.compiled
    const parameters = form.slots.map((slot, i) => (slot < 0 ? constants[i] : args[slot]))
    return (await db.executeQuery<Row>({ sql, query, parameters, queryId: unheeded ? UNHEEDED : queryId })).rows
  }
}
