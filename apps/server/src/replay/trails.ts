import { Refusal } from '@lockstep/protocol'
import {
  MAX_CHUNK_POINTS,
  MAX_TRAIL_POINTS,
  type PackedTrail,
  packTrail,
  type TrailPoint,
  unpackTrail,
} from '@lockstep/protocol/trail'
import type { Rows } from '../storage/rows.ts'
import { squeeze, unsqueeze } from '../storage/squeeze.ts'

/** A page is rewritten with each chunk, so it is closed while that is still cheap. */
const PAGE_BYTES = 900
/** A real hand makes about a tenth of this in an hour. It stops made-up points, which do not compress. */
const MAX_PAGES = 2000

const pointsOf = ({ points }: { points: Uint8Array }): TrailPoint[] => unpackTrail(unsqueeze<PackedTrail>(points))

export function readChunk(trail: PackedTrail): TrailPoint[] {
  const points = unpackTrail(trail)
  if (points.length > MAX_CHUNK_POINTS)
    throw new Refusal('TOO_LARGE', `trail: holds more than ${MAX_CHUNK_POINTS} points; send them in pieces`)
  if (points.some(({ atMs }, i) => atMs <= (points[i - 1]?.atMs ?? -1)))
    throw new Refusal('BAD_MESSAGE', 'trail: each point must be later than the one before')
  return points
}

/** Stores the points that are later than any stored, and gives those. Null if the trail is full. */
export async function addToTrail(rows: Rows, runId: string, points: TrailPoint[]): Promise<TrailPoint[] | null> {
  const pages = rows.select('trails').selectAll().where('run_id', '=', runId)
  const last = await pages.orderBy('page', 'desc').limit(1).executeTakeFirst()
  const fresh = points.filter(({ atMs }) => atMs > (last?.last_ms ?? -1))
  const end = fresh.at(-1)
  if (!end) return []
  const reach = { last_ms: end.atMs, total: (last?.total ?? 0) + fresh.length }
  if (reach.total > MAX_TRAIL_POINTS || last?.page === MAX_PAGES) return null

  const joined = last && squeeze(packTrail([...pointsOf(last), ...fresh]))
  if (last && joined && joined.length <= PAGE_BYTES) {
    const page = rows.update('trails').where('run_id', '=', runId).where('page', '=', last.page)
    await page.set({ ...reach, points: joined }).execute()
  } else {
    const page = (last?.page ?? 0) + 1
    await rows.insert('trails', { ...reach, run_id: runId, page, points: squeeze(packTrail(fresh)) })
  }
  return fresh
}

export async function trailOf(rows: Rows, runId: string, afterMs = -1): Promise<PackedTrail> {
  const query = rows.select('trails').select('points').where('run_id', '=', runId).where('last_ms', '>', afterMs)
  const pages = await query.orderBy('page').execute()
  return packTrail(pages.flatMap(pointsOf).filter(({ atMs }) => atMs > afterMs))
}
