import { createHash } from 'node:crypto'
import { Zip, ZipDeflate } from 'fflate'

export type PackedFile = [path: string, text: string]

export const SUMS_FILE = 'SHA256SUMS'

/** A zip made as it is read, so that only one file is in memory. Its last file has the sums of all the others. */
export async function* zipOf(files: AsyncIterable<PackedFile>): AsyncGenerator<Uint8Array> {
  const made: Uint8Array[] = []
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    made.push(bytes)
  })
  function add(path: string, text: string): void {
    const entry = new ZipDeflate(path)
    zip.add(entry)
    entry.push(Buffer.from(text), true)
  }

  const sums: string[] = []
  for await (const [path, text] of files) {
    add(path, text)
    sums.push(`${createHash('sha256').update(text).digest('hex')}  ${path}\n`)
    yield Buffer.concat(made.splice(0))
  }
  add(SUMS_FILE, sums.join(''))
  zip.end()
  yield Buffer.concat(made)
}
