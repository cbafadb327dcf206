import type { Readable } from 'node:stream'
import { decodeText } from '../content/documents.ts'

const LINE_END = /\r\n?|\n/

/** Yields each line as it arrives, so that a program can hold a conversation through a pipe. */
export async function* linesOf(input: Readable): AsyncGenerator<string> {
  let held = Buffer.alloc(0)
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk])
    // UTF-16, which PowerShell writes, cannot be cut at a newline byte: it is read whole.
    const end = held[0] === 0xff || held[0] === 0xfe ? -1 : held.lastIndexOf('\n')
    if (end < 0) continue
    yield* decodeText(held.subarray(0, end + 1))
      .split(LINE_END)
      .slice(0, -1)
    held = held.subarray(end + 1)
  }
  yield* decodeText(held).split(LINE_END)
}
