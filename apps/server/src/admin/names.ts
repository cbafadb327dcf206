import type { Party } from '@lockstep/protocol/admin'
import type { Rows } from '../storage/rows.ts'

/** Looks up these people at once. Text that is nobody's id, such as a name from the command line, stands for itself. */
export async function namesOf(rows: Rows, ids: readonly (string | null)[]): Promise<(id: string) => Party> {
  const wanted = [...new Set(ids)].filter((id) => id !== null)
  const found = await rows
    .select('people')
    .select(['id', 'name', 'role'])
    .where('id', 'in', ['', ...wanted])
    .execute()
  return (id) => found.find((one) => one.id === id) ?? { id: '', name: id, role: 'admin' }
}
