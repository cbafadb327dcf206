import { EFFECTS, GOAL_TYPES, isUnseen, isWorn, scenarioSchema } from '@lockstep/step-engine'
import { expect, test } from 'vitest'
import { FAMILIES } from '../apps/sim/src/scene/parts/kit.ts'
import { docs } from './support/scenario-files.ts'

const KINDS = scenarioSchema.shape.parts.element.options.map(({ shape }) => shape)
const MODELS = KINDS.flatMap(({ model }) => model?.options ?? [])

test('every model that can be seen is in one family', () => {
  const seen = MODELS.filter((model) => !isUnseen({ model }) && !isWorn({ model }))
  expect(FAMILIES.flatMap(({ models }) => models).sort()).toEqual(seen.sort())
})

test.each(FAMILIES)('the family of $models.0 builds just what it lists', async ({ load, models }) => {
  expect(Object.keys((await load()).MODELS).sort()).toEqual(models.toSorted())
})

test('the reference names every kind, model, field, goal and effect', () => {
  const names = [
    ...KINDS.flatMap((shape) => [shape.kind.value, ...Object.keys(shape)]),
    ...MODELS,
    ...GOAL_TYPES,
    ...Object.keys(EFFECTS),
  ]
  const guide = docs('parts.md') + docs('authoring.md')
  expect(names.filter((name) => !new RegExp(`\`${name}[\`:]`).test(guide))).toEqual([])
})
