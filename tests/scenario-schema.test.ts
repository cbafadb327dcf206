import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { lockstep } from './support/command.ts'
import { SHIPPED } from './support/fitter.ts'
import { edited, guideStarter, MIXER } from './support/scenario-files.ts'

const published = JSON.parse(readFileSync(new URL('../assets/scenario.schema.json', import.meta.url), 'utf8'))
const isValid = new Ajv({ strictTuples: false }).compile(published)

// If this fails: node bin/lockstep.js scenario schema > assets/scenario.schema.json
test('the published schema is the one that Lockstep reads by', async () => {
  expect(JSON.parse((await lockstep(['scenario', 'schema'])).stdout)).toEqual(published)
})

test('an editor finds nothing wrong with the shipped machines or the guide’s', () => {
  for (const text of [...Object.keys(SHIPPED).map((id) => edited(id)), guideStarter, readFileSync(MIXER, 'utf8')])
    expect([isValid(parse(text)), isValid.errors]).toEqual([true, null])
})

test.each([
  ['coastSeconds: 5', 'coastSecs: 5'],
  ['model: disconnect', 'model: switch'],
  ['goal: tugged', 'goal: pulled'],
  ['at: [0.1, 1.5, 0.15]', 'at: [0.1, 1.5]'],
  ['level: 480', 'level: 480 V'],
])('an editor underlines %s written as %s', (right, wrong) => {
  expect(isValid(parse(guideStarter.replace(right, wrong)))).toBe(false)
})
