import { expect, test } from 'vitest'
import { loadTalk } from './leaning.ts'
import { withHasps } from './sound-alikes.ts'

const talk = loadTalk()

test.for([
  ['What is a house?', 'What is a hasp?'],
  ['Where does the house go?', 'Where does the hasp go?'],
])('“%s” is about a hasp', ([written, meant]) => expect(withHasps(written, talk)).toBe(meant))

test.for([
  'I left my keys at my house.',
  'How do I buy a house?',
  'The house is on fire!',
  'Help, my house is on fire!',
  'I could burn the house down.',
  'It reads two and a half bar.',
  'Is it a half turn?',
  'Is the half open valve safe?',
])('“%s” is left as it was said', (text) => expect(withHasps(text, talk)).toBe(text))
