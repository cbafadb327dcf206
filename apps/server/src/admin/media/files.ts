import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'
import parseRange from 'range-parser'
import type { Database } from '../../storage/database.ts'
import type { Tables } from '../../storage/tables.ts'
import type { TenantStore } from '../../storage/tenant-store.ts'

export type Stored = Pick<Tables['media_files'], 'file' | 'bytes'>

/** Each is a commit of its own, so that no action waits behind a whole video. */
const PIECE_BYTES = 256 * 1024
/** No upload takes this long, so pieces that no item names by then were left by a server that was killed. */
const ABANDONED_MS = 24 * 3_600_000

const pieceAt = (offset: number): number => Math.floor(offset / PIECE_BYTES)

async function putPieces(tenant: TenantStore, file: string, whole: Uint8Array): Promise<void> {
  for (let from = 0; from < whole.length; from += PIECE_BYTES) {
    const row = { file, piece: pieceAt(from), bytes: whole.subarray(from, from + PIECE_BYTES), stored_at: Date.now() }
    await tenant.write((rows) => rows.insert('media_pieces', row, { ifNew: true }))
  }
}

async function isInPieces({ read }: TenantStore, { file, bytes }: Stored): Promise<boolean> {
  const last = read.select('media_pieces').select('piece').where('file', '=', file)
  return (await last.where('piece', '=', pieceAt(bytes - 1)).executeTakeFirst()) !== undefined
}

async function* readPieces(tenant: TenantStore, file: string, start: number, end: number): AsyncGenerator<Uint8Array> {
  const pieces = tenant.read.select('media_pieces').select('bytes').where('file', '=', file)
  for (let piece = pieceAt(start); piece <= pieceAt(end); piece++) {
    const { bytes } = await pieces.where('piece', '=', piece).executeTakeFirstOrThrow()
    const offset = piece * PIECE_BYTES
    yield bytes.subarray(Math.max(0, start - offset), end + 1 - offset)
  }
}

/** A file never changes under its name, so that is its tag. */
function sendPieces(tenant: TenantStore, { file, bytes }: Stored, reply: FastifyReply): FastifyReply {
  const { headers } = reply.request
  const etag = `"${file}"`
  reply.headers({ etag, 'accept-ranges': 'bytes' })
  if (headers['if-none-match']?.includes(etag)) return reply.code(304).send()
  const isRange = headers.range?.startsWith('bytes=') && (headers['if-range'] ?? etag) === etag
  const ranges = isRange ? parseRange(bytes, headers.range ?? '', { combine: true }) : []
  if (ranges === -1) return reply.code(416).header('content-range', `bytes */${bytes}`).send()
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined
  const { start, end } = range ?? { start: 0, end: bytes - 1 }
  if (range) reply.code(206).header('content-range', `bytes ${start}-${end}/${bytes}`)
  reply.header('content-length', end + 1 - start)
  return reply.send(Readable.from(readPieces(tenant, file, start, end), { objectMode: false }))
}

/**
 * Uploaded files. They go in the data folder, or on PostgreSQL in the database, where every server finds them. They are
 * looked for in both, since a site can be moved or restored from one kind of database to the other.
 */
export class MediaFiles {
  readonly #isShared: boolean
  readonly #dataDir: string

  constructor(kind: Database['kind'], dataDir: string) {
    this.#isShared = kind === 'postgres'
    this.#dataDir = dataDir
  }

  #folderOf({ tenantId }: TenantStore): string {
    return join(this.#dataDir, 'media', tenantId)
  }

  async put(tenant: TenantStore, file: string, bytes: Uint8Array): Promise<void> {
    if (this.#isShared) return putPieces(tenant, file, bytes)
    await mkdir(this.#folderOf(tenant), { recursive: true })
    await writeFile(join(this.#folderOf(tenant), file), bytes, { flush: true })
  }

  async discard(tenant: TenantStore, file: string): Promise<void> {
    await rm(join(this.#folderOf(tenant), file), { force: true })
    await tenant.write((rows) => rows.delete('media_pieces').where('file', '=', file).execute())
  }

  async send(tenant: TenantStore, stored: Stored, reply: FastifyReply): Promise<FastifyReply> {
    if (await isInPieces(tenant, stored)) return sendPieces(tenant, stored, reply)
    return reply.sendFile(stored.file, this.#folderOf(tenant), { contentType: false, cacheControl: false })
  }

  /** Copies into the database whatever of a tenant's is only in the data folder, and clears what is abandoned there. */
  async share(tenant: TenantStore): Promise<void> {
    for (const stored of await tenant.read.select('media_files').select(['file', 'bytes']).execute()) {
      const path = join(this.#folderOf(tenant), stored.file)
      if (existsSync(path) && !(await isInPieces(tenant, stored)))
        await putPieces(tenant, stored.file, await readFile(path))
    }
    await tenant.write((rows) => {
      const old = rows.delete('media_pieces').where('stored_at', '<', Date.now() - ABANDONED_MS)
      return old.where('file', 'not in', rows.select('media_files').select('file')).execute()
    })
  }
}
