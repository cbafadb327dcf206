import { globSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HELD_OUT, readCases } from '../apps/server/src/cli/coach-eval.ts'
import { loadWeights } from '../apps/server/src/content/coach-content.ts'
import { CLASS_OF, createUnderstanding } from '../packages/coach/src/understanding/index.ts'
import { pack, unpack } from '../packages/coach/src/understanding/weights.ts'
import { wordsOf } from '../packages/coach/src/understanding/words.ts'
import { fingerprintOf, loadCorpus, TRAINING_DIR } from '../scripts/training/corpus.ts'
import { trainBuiltIn } from '../scripts/training/train.ts'

const corpus = loadCorpus()

test.each(['built-in', 'encoder'])(
  'the %s weights were trained on this corpus; if not, run: npm run train',
  (level) => {
    expect(unpack(loadWeights(level)).fingerprint).toBe(fingerprintOf(corpus))
  },
)

test('training learns, and gives the same bytes each time', { tags: ['long'] }, async () => {
  const sample = corpus.filter((_, i) => i % 20 === 0)
  const weights = pack(trainBuiltIn(sample))
  expect(Buffer.from(pack(trainBuiltIn(sample))).equals(weights)).toBe(true)
  const understanding = createUnderstanding(weights)
  const unseen = corpus.filter(({ intent }, i) => intent && i % 100 === 10)
  const readings = await Promise.all(unseen.map(({ text }) => understanding.read(text)))
  const right = readings.filter(({ intent }, i) => CLASS_OF[intent] === CLASS_OF[unseen[i].intent])
  // Always naming the commonest class would get a quarter.
  expect(right.length / unseen.length).toBeGreaterThan(0.55)
})

test('no held-out message is in the corpus or the tuning sets', async () => {
  const read = async (files) => (await Promise.all(files.map(readCases))).flat()
  const plain = ({ text }) => wordsOf(text).join(' ')
  const tuning = await read(globSync(join(TRAINING_DIR, 'sets/tuning*.jsonl')))
  const seen = new Set([...corpus, ...tuning].map(plain))
  expect((await read(HELD_OUT)).map(plain).filter((text) => seen.has(text))).toEqual([])
})
