import type { Action } from '@lockstep/step-engine'

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** Takes a trainee's name out of a text: whole or in parts, and however they signed their tags. */
export function nameRemover(name: string, log: readonly Action[], mark: string): (text: string) => string {
  const signed = log.flatMap((action) => (action.type === 'write' ? action.name.trim() : []))
  const forms = [...new Set([name, ...signed, ...name.split(' ').filter((word) => /\p{L}{2}/u.test(word))])]
  const anyForm = forms
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join('|')
  if (!anyForm) return (text) => text
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyForm})(?![\\p{L}\\p{N}])`, 'gu')
  return (text) => text.replace(pattern, () => mark)
}
