import { classQueries } from './class-queries.ts'
import { liveClass } from './live-class.ts'
import { seek } from './seek.ts'
import { storedSize } from './stored-size.ts'

/** The classroom's figures. Each part gives its own rows. */
const PARTS = [liveClass, seek, storedSize, classQueries]

export async function replay() {
  const rows = []
  for (const part of PARTS) rows.push(...(await part()))
  return rows
}
