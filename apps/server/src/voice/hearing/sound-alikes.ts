import { lettersOf, type Phrases } from './phrases.ts'

/** What the model writes for "hasp" when it is sure, and wrong. "Hand" and "half" matter too much to be changed. */
const FOR_HASP = /\b(?:house|hast)\b/gi

/** Puts "hasp" back, but only after two words that trainees are known to follow with it, and not with what was written. */
export function withHasps(text: string, talk: Phrases): string {
  return text.replace(FOR_HASP, (written: string, at: number) => {
    const [earlier = '', last] = lettersOf(text.slice(0, at)).filter(Boolean).slice(-2)
    if (last !== 'a' && last !== 'the') return written
    const follows = (word: string): boolean => talk(earlier, last, word, true) > talk('', last, word, true)
    return follows('hasp') && !follows(written.toLowerCase()) ? 'hasp' : written
  })
}
