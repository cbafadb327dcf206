import { type Layout, ofKind, type PartOf } from '@lockstep/step-engine'

/** What tells two people in the same clothes apart. */
export interface Looks {
  skin: string
  hair: string
  style: 'short' | 'beard' | 'moustache' | 'bun'
  /** Against a height of 1.8 m. */
  stature: number
  /** Which of an outfit's colours they wear: it counts the people of their trade before them. */
  issue: number
}

const USUAL = { skin: '#c48e68', hair: '#2e241d', style: 'short', stature: 1 } as const
const OTHERS: readonly Omit<Looks, 'issue'>[] = [
  { skin: '#e2b193', hair: '#7a4a28', style: 'beard', stature: 1.01 },
  { skin: '#86573b', hair: '#171311', style: 'short', stature: 1.02 },
  { skin: '#d9a47f', hair: '#3b2417', style: 'bun', stature: 0.94 },
  { skin: '#dba88c', hair: '#a3a19c', style: 'moustache', stature: 0.98 },
  { skin: '#a5714e', hair: '#1c1715', style: 'beard', stature: 0.99 },
  { skin: '#8f5f42', hair: '#1a1412', style: 'bun', stature: 0.96 },
  { skin: '#e8bb9d', hair: '#a9793a', style: 'short', stature: 0.97 },
  { skin: '#bd8a5f', hair: '#211a16', style: 'moustache', stature: 1 },
]

const hashOf = (id: string): number => [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0)

/** Drawn from the id, passing over any looks that somebody else in the room already has. */
export function looksOf({ parts }: Pick<Layout, 'parts'>, person: PartOf<'person'>): Looks {
  const people = ofKind(parts, 'person')
  const host = people.find(({ model }) => model === 'operator')
  const issue = people.filter(({ model }) => model === person.model).indexOf(person)
  const taken = new Set<number>()
  for (const one of people.filter((other) => other !== host)) {
    let pick = hashOf(one.id) % OTHERS.length
    while (taken.has(pick) && taken.size < OTHERS.length) pick = (pick + 1) % OTHERS.length
    if (one === person) return { ...(OTHERS[pick] ?? USUAL), issue }
    taken.add(pick)
  }
  return { ...USUAL, issue }
}

export const issued = (colours: readonly [string, ...string[]], { issue }: Looks): string =>
  colours[issue % colours.length] ?? colours[0]
