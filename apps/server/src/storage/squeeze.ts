import { deflateRawSync, inflateRawSync } from 'node:zlib'

/** A document as deflated JSON, in Base64 because columns hold only text. It is for a few kilobytes at a time. */
export function squeeze(document: unknown): string {
  return deflateRawSync(JSON.stringify(document)).toString('base64')
}

export function unsqueeze<T>(text: string): T {
  return JSON.parse(inflateRawSync(Buffer.from(text, 'base64')).toString())
}
