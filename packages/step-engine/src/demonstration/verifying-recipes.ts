import { holdingBack } from '../plant/flow.ts'
import { driveOf, partOf, reachOf } from '../plant/machine.ts'
import { has, soundOf } from '../plant/plant.ts'
import { showsEnergy } from '../plant/signs.ts'
import type { Intent } from '../run/actions.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { DEAD_TESTS } from '../scenario/models.ts'
import { ofKind } from '../scenario/wiring.ts'
import { look, type Recipe, resetPassages, setTo, start, tell, watch } from './moves.ts'
import { CannotShow, type Rehearsal } from './rehearsal.ts'

/** Cooling is waited out in steps of this length, so that the time taken gives no threshold away. */
const COOLING_MS = 120_000
const MOST_COOLINGS = 30

/** Where something else would keep the machine still, the switches' windows stand in for a try-start. */
const tried: Recipe = (r, part, goal) => {
  const drive = driveOf(r.machine, part)
  const held = drive.motor && holdingBack(r.machine, soundOf(r.plant), drive)
  if (!held || r.plant.positions[held] === 'latched') return start(r, part, goal)
  const { ids } = reachOf(r.machine, drive.actuator.id)
  const windows = r.machine.instruments.filter(({ model, from }) => model === 'window' && ids.has(from))
  if (windows.length === 0) throw new CannotShow(`${held} would mask a try-start, and there is no window to check`)
  for (const { id } of windows) look(r, id, 'readSafe')
}

const readSafe: Recipe = (r, part, goal) => {
  const instrument = partOf(r.machine, 'instrument', part)
  if (instrument?.model === 'gauge') watch(r, 'watch', part)
  for (let i = 0; instrument?.model === 'thermometer' && showsEnergy(r.machine, soundOf(r.plant), instrument); i++) {
    if (i === MOST_COOLINGS) throw new CannotShow(`${part} does not cool`)
    r.move('letCool', part, ...r.waiting(COOLING_MS))
  }
  look(r, part, goal)
}

/** The best-rated meter, on the range that this point takes. */
function meterFor(r: Rehearsal, point: string): { device: string; test: (typeof DEAD_TESTS)['dc-bus'] } {
  const meters = r.machine.devices.filter(({ model }) => model === 'meter')
  const device = meters.toSorted((a, b) => (b.rating ?? 0) - (a.rating ?? 0))[0]?.id
  if (!device) throw new CannotShow('There is no meter')
  const test = DEAD_TESTS[partOf(r.machine, 'test-point', point)?.model ?? 'dc-bus']
  if (r.plant.positions[device] !== test.range)
    r.move('range', point, { type: 'set', part: device, position: test.range })
  return { device, test }
}

const prove: Recipe = (r, part, goal) => {
  const on = ofKind(r.machine.scenario.parts, 'fixture').find(({ model }) => model === 'proving-unit')?.id
  if (!on) throw new CannotShow('There is no proving unit')
  r.move(goal, on, { type: 'probe', device: meterFor(r, part).device, on })
}

export const VERIFYING_RECIPES = {
  clear: tell('stand-clear'),
  tried,
  backOff: setTo('off'),
  reread: look,
  readSafe,
  worn: setTo('worn'),
  meterProved: prove,
  readDead(r, part, goal) {
    resetPassages(r)
    const { device, test } = meterFor(r, part)
    const pairs = test.pairs.filter((pair) => !has(r.plant, 'readZero', `${part} ${pair}`))
    r.move(goal, part, ...pairs.map((pair): Intent => ({ type: 'probe', device, on: part, pair })))
  },
  meterReproved: prove,
  testedBy: tell('test-dead'),
} satisfies Partial<Record<GoalType, Recipe>>
