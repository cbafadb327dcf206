import type { Named } from '@lockstep/protocol/records'
import type { Rows } from '../storage/rows.ts'
import { fill, WORDS } from './words.ts'

export interface Names {
  /** As they are called today. */
  of(id: string): Named
  isErased(id: string): boolean
}

/** Someone erased keeps a mark, so that a record still shows which entries one person signed. */
export async function namesIn(rows: Rows): Promise<Names> {
  const kept = await rows.select('people').select(['id', 'name']).where('erased_at', 'is', null).execute()
  const names = new Map(kept.map(({ id, name }) => [id, name]))
  return {
    of: (id) => ({ id, name: names.get(id) ?? fill(WORDS.erased, { mark: id.slice(0, 6) }) }),
    isErased: (id) => !names.has(id),
  }
}
