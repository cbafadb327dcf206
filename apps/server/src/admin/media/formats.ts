import { type MediaEntry, Refusal } from '@lockstep/protocol'
import { type Companion, MEDIA_MEGABYTES } from '@lockstep/protocol/admin'
import { decodeText } from '../../content/documents.ts'

/** All that is ever served. None of it can run a script. */
export const MIME_TYPES = {
  mp4: 'video/mp4',
  webm: 'video/webm',
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  md: 'text/plain; charset=utf-8',
  vtt: 'text/vtt; charset=utf-8',
}
export type Ending = keyof typeof MIME_TYPES

export interface Upload {
  ending: Ending
  bytes: Uint8Array
}

const KINDS: Partial<Record<string, [MediaEntry['contentType'], Ending]>> = {
  mp4: ['VIDEO', 'mp4'],
  m4v: ['VIDEO', 'mp4'],
  webm: ['VIDEO', 'webm'],
  png: ['DIAGRAM', 'png'],
  jpg: ['DIAGRAM', 'jpg'],
  webp: ['DIAGRAM', 'webp'],
}
const ACCEPTED = 'Use an MP4 or WebM video, a PNG, JPEG or WebP picture, or a Markdown or plain text document.'
const CUE = /^(?:\d+:)?\d\d:\d\d[.,]\d{3} +--> +(?:\d+:)?\d\d:\d\d[.,]\d{3}/gm

const refused = (message: string): Refusal => new Refusal('BAD_MESSAGE', message)

export function requireFile(body: unknown): Uint8Array {
  if (body !== undefined && !(body instanceof Uint8Array))
    throw refused('Send the file itself, as application/octet-stream')
  if (!body?.length) throw refused('The file is empty')
  return body
}

function requireWithin(bytes: Uint8Array, what: keyof typeof MEDIA_MEGABYTES): void {
  if (bytes.length > MEDIA_MEGABYTES[what] * 2 ** 20)
    throw new Refusal('TOO_LARGE', `This is over the ${what.toLowerCase()} limit of ${MEDIA_MEGABYTES[what]} MB`)
}

async function signatureOf(bytes: Uint8Array): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type')
  // The head is enough, and keeps the library from unpacking an archive.
  return (await fileTypeFromBuffer(bytes.subarray(0, 4100)).catch(() => undefined))?.ext
}

function textOf(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r\n?/g, '\n').trim()
}

/** What a file is, going by its content. Its name and the type that it claims are never looked at. */
export async function readMedia(bytes: Uint8Array): Promise<Upload & { contentType: MediaEntry['contentType'] }> {
  const signature = await signatureOf(bytes)
  const [contentType, ending] = KINDS[signature ?? ''] ?? []
  if (contentType && ending) {
    requireWithin(bytes, contentType)
    return { contentType, ending, bytes }
  }
  const head = textOf(bytes.subarray(0, 4096))
  if (head.startsWith('<'))
    throw refused('SVG and HTML can carry scripts, so they are not taken. Save it as a PNG picture, or as plain text.')
  if (signature && !(head.length > 0 && bytes[0] === 0xff && bytes[1] === 0xfe))
    throw refused(`Tau’s viewer cannot show ${signature.toUpperCase()} files. ${ACCEPTED}`)
  if (/[^\P{Cc}\s]/u.test(head)) throw refused(`This is no kind of file that Tau’s viewer can show. ${ACCEPTED}`)
  requireWithin(bytes, 'DOCUMENT')
  const text = textOf(bytes)
  if (text === '') throw refused('The file is empty')
  return { contentType: 'DOCUMENT', ending: 'md', bytes: Buffer.from(`${text}\n`) }
}

/** Browsers show WebVTT alone, so SubRip is turned into it. */
function readCaptions(bytes: Uint8Array): Upload {
  const text = textOf(bytes)
  const isVtt = /^WEBVTT(\s|$)/.test(text)
  if (!text.match(CUE) || !(isVtt || /^\d+ *\n/.test(text)))
    throw refused('These are not captions. Use a WebVTT (.vtt) or SubRip (.srt) file with at least one timed line.')
  const timed = text.replace(CUE, (cue) => cue.replaceAll(',', '.'))
  return { ending: 'vtt', bytes: Buffer.from(`${isVtt ? '' : 'WEBVTT\n\n'}${timed}\n`) }
}

export async function readCompanion(bytes: Uint8Array, part: Companion): Promise<Upload> {
  requireWithin(bytes, part)
  if (part === 'captions') return readCaptions(bytes)
  const [contentType, ending] = KINDS[(await signatureOf(bytes)) ?? ''] ?? []
  if (contentType !== 'DIAGRAM' || !ending) throw refused('A poster is a PNG, JPEG or WebP picture')
  return { ending, bytes }
}
