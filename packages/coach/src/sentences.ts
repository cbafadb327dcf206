export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?!]["”’)]?)\s+|\n+/).filter((sentence) => sentence.trim() !== '')
}

export function lowerFirst(text: string): string {
  return /^[A-Z](?![A-Z\d-]|\S*[A-Z])/.test(text) ? text.charAt(0).toLowerCase() + text.slice(1) : text
}

export function joined(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : (items[0] ?? '')
}

/** A name that opens a sentence gets its capital. */
export function fill(wording: string, names: Record<string, string | undefined>): string {
  return wording.replace(/\{(\w+)\}/g, (slot, name: string, at: number) => {
    const value = Object.hasOwn(names, name) ? names[name] : undefined
    const opens = /(?:^|[.?!]\s+)$/.test(wording.slice(0, at))
    return value === undefined ? slot : opens ? value.charAt(0).toUpperCase() + value.slice(1) : value
  })
}
