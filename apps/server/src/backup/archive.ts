import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { type FileHandle, mkdir, open } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Readable, type Writable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { extract, type Pack, pack } from 'tar-stream'
import { z } from 'zod'
import { causeOf, UserError } from '../content/documents.ts'
import { isSiteFile } from './site-files.ts'

// A backup is a gzipped tar: what it is, then the site's files, then their checksums as `sha256sum` writes them.
const LABEL = 'lockstep-backup.json'
const SUMS = 'SHA256SUMS'
const FORMAT_VERSION = 1
const OWNER_ONLY = { mode: 0o600, flags: 'wx', flush: true }
const MOST_TEXT_BYTES = 64 * 2 ** 20

const labelSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  madeAt: z.iso.datetime(),
  release: z.string(),
  /** The name of the database's last migration. */
  schema: z.string(),
  from: z.enum(['sqlite', 'postgres']),
})
export type Label = z.infer<typeof labelSchema>

/** Passes bytes through, and then adds their line to `sums`. */
const summing = (name: string, sums: string[]) =>
  async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    const hash = createHash('sha256')
    for await (const chunk of chunks) {
      hash.update(chunk)
      yield chunk
    }
    sums.push(`${hash.digest('hex')}  ${name}\n`)
  }

function add(tar: Pack, name: string, size: number, bytes: Readable, sums: string[]): Promise<void> {
  return pipeline(bytes, summing(name, sums), tar.entry({ name, size, mode: 0o600 }) as unknown as Writable)
}

async function addFile(tar: Pack, name: string, handle: FileHandle, sums: string[]): Promise<void> {
  const { size } = await handle.stat()
  const bytes = size > 0 ? handle.createReadStream({ end: size - 1, autoClose: false }) : Readable.from([])
  await add(tar, name, size, bytes, sums)
}

/** `files` gives the path of each name. One that has been deleted since it was listed is passed over. */
export async function writeArchive(
  file: string,
  label: Omit<Label, 'formatVersion'>,
  files: ReadonlyMap<string, string>,
): Promise<void> {
  const tar = pack()
  const sums: string[] = []
  async function fill(): Promise<void> {
    const first = Buffer.from(`${JSON.stringify({ formatVersion: FORMAT_VERSION, ...label }, null, 2)}\n`)
    await add(tar, LABEL, first.length, Readable.from([first]), sums)
    for (const [name, path] of files) {
      const handle = await open(path).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error
      })
      if (handle) await addFile(tar, name, handle, sums).finally(() => handle.close())
    }
    tar.entry({ name: SUMS, mode: 0o600 }, sums.join(''))
    tar.finalize()
  }
  fill().catch((error: Error) => tar.destroy(error))
  await pipeline(tar as unknown as Readable, createGzip({ level: 1 }), createWriteStream(file, OWNER_ONLY))
}

class Damaged extends Error {}

function labelFrom(file: string, json: string): Label {
  const given = JSON.parse(json)
  if (given?.formatVersion > FORMAT_VERSION)
    throw new UserError(`${file}: this backup was made by a later Lockstep; upgrade before you restore it`)
  const { data } = labelSchema.safeParse(given)
  if (!data) throw new Damaged(`its ${LABEL} cannot be read`)
  return data
}

/** Unpacks it into an empty folder, and checks every byte. */
export async function readArchive(file: string, into: string): Promise<Label> {
  const tar = extract()
  const sums: string[] = []
  const notOurs = new UserError(`${file}: this is not a Lockstep backup; name a file that lockstep backup made`)
  let label: Label | undefined
  let stated: string | undefined

  async function take(name: string, { type, size }: { type: string; size: number }, bytes: Readable): Promise<void> {
    if (!label) {
      if (name !== LABEL || size > MOST_TEXT_BYTES) throw notOurs
      label = labelFrom(file, await text(summing(name, sums)(bytes)))
    } else if (name === SUMS && size <= MOST_TEXT_BYTES) stated = await text(bytes)
    else if (type === 'file' && isSiteFile(name)) {
      await mkdir(dirname(join(into, name)), { recursive: true, mode: 0o700 })
      await pipeline(bytes, summing(name, sums), createWriteStream(join(into, name), OWNER_ONLY))
    } else throw new Damaged(`it holds ${JSON.stringify(name.slice(0, 80))}, which is no part of a site`)
  }

  tar.on('entry', (header, bytes, next) => {
    // The archive reports whatever breaks an entry.
    bytes.on('error', () => {})
    take(header.name, header, bytes as unknown as Readable).then(
      () => next(),
      (error: Error) => tar.destroy(error),
    )
  })
  try {
    await pipeline(createReadStream(file), createGunzip(), tar as unknown as Writable)
    if (!label) throw notOurs
    if (stated !== sums.join('')) throw new Damaged('its checksums do not match')
    return label
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException
    if (error instanceof UserError) throw error
    // A disk that is full or failing is not the backup's fault.
    if (syscall && code !== 'EEXIST')
      throw new UserError(`${file}: cannot unpack it in ${dirname(into)}: ${causeOf(error)}; nothing was changed`)
    if (!label && /incorrect header check|Invalid tar header/.test(causeOf(error))) throw notOurs
    const cause = /unexpected end/i.test(causeOf(error)) ? 'it has been cut short' : causeOf(error)
    throw new UserError(`${file}: this backup is damaged: ${cause}; copy it again, or use another`)
  }
}
