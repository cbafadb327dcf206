import { lettersOf, type Phrases } from './phrases.ts'

/** What the model writes for "hasp" when it is sure, and wrong. "Hand" and "half" matter too much to be changed. */
const FOR_HASP = /\b(?:house|hast)\b/gi
const ODDS = 5

/** Puts "hasp" back, but only after two words that trainees follow with it far more often. */
export function withHasps(text: string, talk: Phrases): string {
  return text.replace(FOR_HASP, (written: string, at: number) => {
    const [earlier = '', last] = lettersOf(text.slice(0, at)).filter(Boolean).slice(-2)
    if (last !== 'a' && last !== 'the') return written
    const chanceOf = (word: string): number => talk(earlier, last, word, true)
    const isUsual = chanceOf('hasp') > talk('', last, 'hasp', true)
    return isUsual && chanceOf('hasp') > ODDS * chanceOf(written.toLowerCase()) ? 'hasp' : written
  })
}
