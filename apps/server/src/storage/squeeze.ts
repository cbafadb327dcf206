import { deflateRawSync, inflateRawSync } from 'node:zlib'

/** A document as deflated JSON. It is for a few kilobytes at a time. */
export function squeeze(document: unknown): Uint8Array {
  // A copy, since a Buffer would take the whole of its pool along to the database's worker.
  return new Uint8Array(deflateRawSync(JSON.stringify(document)))
}

export function unsqueeze<T>(bytes: Uint8Array): T {
  return JSON.parse(inflateRawSync(bytes).toString())
}
