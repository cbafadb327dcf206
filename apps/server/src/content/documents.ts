import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { describeProblem, InputError } from '@lockstep/step-engine'

const MAX_MEGABYTES = 8

/** The input is at fault. The message names the file, the place and the mend, and needs no stack trace. */
export class UserError extends Error {}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Reads text as editors and shells save it: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes)
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

function readUpTo(file: string, most: number): Buffer {
  const [bytes, handle] = [Buffer.alloc(most), openSync(file, 'r')]
  try {
    for (let length = 0; ; ) {
      const got = readSync(handle, bytes, { offset: length })
      if (got === 0) return bytes.subarray(0, length)
      length += got
    }
  } finally {
    closeSync(handle)
  }
}

export function readBytes(file: string, megabytes = MAX_MEGABYTES): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new UserError(`${file}: there is no such file; check the path`)
  if (stats.isDirectory()) throw new UserError(`${file}: this is a folder; name a file`)
  const most = megabytes * 2 ** 20
  // A pipe does not say how long it is, and may never end.
  const bytes = readUpTo(file, 1 + (stats.isFile() ? Math.min(stats.size, most) : most))
  if (bytes.length > most) throw new UserError(`${file}: it is over the limit of ${megabytes} MB`)
  return bytes
}

export function readText(file: string, megabytes = MAX_MEGABYTES): string {
  const text = decodeText(readBytes(file, megabytes))
  if (text.trim() === '') throw new UserError(`${file}: the file is empty`)
  return text
}

export function checked<T>(file: string, check: () => T, lineOf: (path: readonly PropertyKey[]) => string): T {
  try {
    return check()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new UserError(
      error.problems.map((problem) => `${file}${lineOf(problem.path)}: ${describeProblem(problem)}`).join('\n'),
    )
  }
}

export function readJson<T>(file: string, check: (input: unknown) => T): T {
  const text = readText(file)
  let input: unknown
  try {
    input = JSON.parse(text)
  } catch (error) {
    throw new UserError(`${file}: this is not valid JSON: ${causeOf(error).replace(/\s+/g, ' ')}`)
  }
  return checked(
    file,
    () => check(input),
    () => '',
  )
}
