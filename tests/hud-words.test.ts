import { describe, expect, test } from 'vitest'
import { captionOf, UNCAPTIONED } from '../apps/sim/src/hud/captions.ts'
import { stateOf } from '../apps/sim/src/hud/part-state.ts'
import { tAbout } from '../apps/sim/src/hud/part-words.ts'
import { t } from '../apps/sim/src/wording.ts'
import {
  CUES,
  ERROR_CODES,
  ERRORS,
  GOAL_TYPES,
  HARMS,
  layoutOf,
  PAIRS,
  playCarefully,
  REMOVAL_STEPS,
  SYMPTOMS,
  viewOf,
} from '../packages/step-engine/src/index.ts'
import { SETTINGS } from '../packages/step-engine/src/plant/plant.ts'
import { SUBJECTS } from '../packages/step-engine/src/run/actions.ts'
import { SHIPPED } from './support/fitter.ts'

const each = (prefix, names, ends = ['']) => names.flatMap((name) => ends.map((end) => `${prefix}.${name}${end}`))
const RAW = /\{\{|undefined|\b[a-z]+\.[a-zA-Z]+/
const JOBS = Object.values(SHIPPED).flatMap((scenario) => scenario.jobs.map(({ id }) => [scenario.id, id]))

test('everything in the engine’s lists has a message', () => {
  const directions = ERROR_CODES.flatMap((code) => ERRORS[code].directions ?? [])
  const keys = [
    ...each('errors', ERROR_CODES, ['.what', '.why']),
    ...each('directions', directions),
    ...each('goals', GOAL_TYPES),
    ...each('consequence', HARMS, ['.title', '.body']),
    ...each(
      'captions',
      CUES.filter((cue) => !UNCAPTIONED.includes(cue)),
    ),
    ...each('report.symptoms', SYMPTOMS),
    ...each('actions.set', SETTINGS),
    ...each('state.positions', SETTINGS),
    ...each('actions.tell', SUBJECTS),
    ...each('actions.removal', REMOVAL_STEPS),
    ...each('meter.pairs', PAIRS),
    ...each('request', ['shortcut', 'key', 'stroke'], ['.ask', '.agree', '.refuse']),
  ]
  expect(keys.filter((key) => t(key, { defaultValue: '' }) === '')).toEqual([])
})

test('a part is spoken of in the words for its model or its energy', () => {
  const [pump, conveyor] = [layoutOf(SHIPPED['pump-skid']), layoutOf(SHIPPED.conveyor, 'clear-jam')]
  expect(tAbout(pump, 'goals.shut', 'V-101')).toBe('Turn V-101 shut')
  expect(tAbout(pump, 'goals.shut', 'DS-101')).toBe('Switch DS-101 off')
  expect(tAbout(pump, 'state.flowing', 'V-103')).toBe('Water is running out.')
  expect(tAbout(pump, 'actions.set.run', 'SELECTOR')).toBe('Selector to Hand')
  expect(tAbout(conveyor, 'goals.shut', 'CB-14')).toBe('Switch breaker 14 off')
  expect(tAbout(conveyor, 'goals.told', 'OPERATOR')).toBe('Tell the line operator')
})

describe.each(JOBS)('%s, %s', (machine, job) => {
  const layout = layoutOf(SHIPPED[machine], job)

  test('no two tasks of a step read the same', () => {
    for (const { goals } of layout.steps) {
      const tasks = goals.map(({ goal, part }) => tAbout(layout, `goals.${goal}`, part))
      expect(tasks).toEqual([...new Set(tasks)])
    }
  })

  test('tasks, captions and the state of every part are whole sentences all through the job', () => {
    const views = playCarefully(SHIPPED[machine], job, []).deeds.map(({ before }) => viewOf(before))
    const said = new Set([
      ...layout.steps.flatMap(({ goals }) => goals.map(({ goal, part }) => tAbout(layout, `goals.${goal}`, part))),
      ...layout.parts.flatMap(({ id }) => CUES.map((cue) => captionOf(layout, { type: 'cue', cue, part: id }) ?? '')),
      ...views.flatMap((view) => layout.parts.map((part) => stateOf(layout, part, view, 'bar'))),
    ])
    expect([...said].filter((words) => RAW.test(words))).toEqual([])
  })
})
