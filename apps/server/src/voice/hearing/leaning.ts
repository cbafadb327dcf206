import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { TRAINING_DIR } from '../../home.ts'
import { lettersOf, OPENING, type Phrases, phrasesIn } from './phrases.ts'
import { waysToSay } from './tags.ts'
import { RARE_WORDS, TRADE_WORDS } from './trade-words.ts'

/** These were set on spoken messages from training/sets/tuning.jsonl. */
export const LEANING = {
  /** How much the way that trainees talk counts, beside the sound. */
  weight: 0.4,
  /** A word this likely neither gains nor loses. */
  even: 0.005,
  /** A word that was never met loses no more than one that is this likely, so anything can still be said. */
  rarest: 1e-6,
  /** The share of words that are taken to be the trade's or this machine's. */
  named: 0.05,
}

/** The messages that Tau was trained on. The sets that it is tuned and tested on are left out. */
export function loadTalk(): Phrases {
  const linesIn = (folder: string): string[] =>
    readdirSync(join(TRAINING_DIR, folder)).flatMap((name) =>
      readFileSync(join(TRAINING_DIR, folder, name), 'utf8').split('\n'),
    )
  return phrasesIn([
    ...linesIn('corpus').filter(Boolean),
    ...linesIn('questions').filter((line) => /^\s+- /.test(line)),
  ])
}

export interface Leaning {
  /** What to add to the log of a reading's chance, for its words alone. Its last word may be unfinished. */
  scoreOf(text: string, isWhole: boolean): number
  /** The letters that would make its last word one of the trade's: "p", after "has". */
  endingsOf(text: string): string[]
}

const SHORTEST_STEM = 3

/** Towards the way that trainees talk, which is `talk`, the trade's words, and the names on one machine. */
export function leaningOf(talk: Phrases, names: readonly string[]): Leaning {
  const own = phrasesIn([...TRADE_WORDS, ...names.flatMap(waysToSay)])
  const known = new Map<string, number>()

  function scoreOfWord(earlier: string, last: string, word: string, isWhole: boolean): number {
    const key = `${earlier} ${last} ${word} ${isWhole}`
    const before = known.get(key)
    if (before !== undefined) return before
    // A name may begin anywhere, and once begun it is likely to go on.
    const named = Math.max(own('', '', word, isWhole), last === OPENING ? 0 : own(earlier, last, word, isWhole))
    const chance = (1 - LEANING.named) * talk(earlier, last, word, isWhole) + LEANING.named * named
    const score = Math.log((chance + LEANING.rarest) / LEANING.even)
    known.set(key, score)
    return score
  }

  return {
    scoreOf(text, isWhole) {
      const words = ['', OPENING, ...lettersOf(text)]
      let sum = 0
      for (let i = 2; i < words.length; i++) {
        const [earlier = '', last = '', word] = words.slice(i - 2, i + 1)
        if (word) sum += scoreOfWord(earlier, last, word, isWhole || i < words.length - 1)
      }
      const [earlier = '', last = ''] = words.filter(Boolean).slice(-2)
      if (isWhole) sum += Math.log(talk(earlier, last, OPENING, true))
      return LEANING.weight * sum
    },
    endingsOf(text) {
      const stem = lettersOf(text).at(-1) ?? ''
      if (stem.length < SHORTEST_STEM) return []
      return RARE_WORDS.filter((word) => word !== stem && word.startsWith(stem)).map((word) => word.slice(stem.length))
    },
  }
}
