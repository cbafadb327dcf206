import { create } from 'content-disposition'
import { isoDay } from '../dates.ts'
import { WORDS } from '../words.ts'
import type { Letterhead } from './paper.ts'

const MOST_LETTERS = 40

/** Letters and digits of any script, joined by hyphens, which every file system takes. */
export function slugOf(text: string): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return [...words.join('-')].slice(0, MOST_LETTERS).join('')
}

/** The Content-Disposition of a download such as `records-Monday-crew-2026-03-04.csv`. */
export function attachment(head: Letterhead, what: string, whose: string | null, extension: string): string {
  const parts = [head.sample && WORDS.paper.samplePrefix, what, slugOf(whose ?? head.organisation), isoDay(head.madeAt)]
  const name = `${parts.filter(Boolean).join('-')}.${extension}`
  return create(name, { fallback: name.replace(/[^\w.-]/gu, '_') })
}
