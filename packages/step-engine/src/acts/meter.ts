import { pointsToTest } from '../grading/goals.ts'
import { bearsOn, notice } from '../plant/clues.ts'
import { isLocked } from '../plant/lockout.ts'
import { partOf, reachOf } from '../plant/machine.ts'
import { establish, faultOn, forget, has, partsWith, soundOf } from '../plant/plant.ts'
import { isLiveReading, isPointLive, voltsAt } from '../plant/signs.ts'
import type { ActionOf } from '../run/actions.ts'
import { DEAD_TESTS, type Pair } from '../scenario/models.ts'
import type { PartOf } from '../scenario/parts.ts'
import { upstream } from '../scenario/wiring.ts'
import { type Act, cue } from './act.ts'
import { approach } from './exposure.ts'
import type { Reply } from './people.ts'
import { isUncovered } from './zone.ts'

const PROVING_VOLTS = 240

type Point = PartOf<'test-point'>

/** A cracked lead holds for the first proof and parts after it, which is why there is a second. */
function isBroken({ plant }: Act, meter: string): boolean {
  return !!faultOn(plant, meter, 'broken-lead') && has(plant, 'proved', meter)
}

function prove(act: Act, meter: string, unit: string): void {
  const { machine, plant, mistakes } = act
  const range = plant.positions[meter] ?? 'off'
  const works = range !== 'off' && !isBroken(act, meter)
  plant.meter = { part: unit, pair: null, volts: works ? PROVING_VOLTS : 0 }
  if (range === 'off') mistakes.push({ code: 'WRONG_RANGE', part: meter })
  else if (!works) {
    notice(plant, ({ effect, part }) => effect === 'broken-lead' && part === meter)
    mistakes.push({ code: 'METER_DEAD', part: meter })
    forget(plant, 'proved', (key) => key !== meter)
    forget(plant, 'readZero')
  } else {
    for (const key of [range, meter]) establish(plant, 'proved', key)
    for (const { id, model } of machine.testPoints) {
      const test = DEAD_TESTS[model]
      if (test.range === range && test.pairs.every((pair) => has(plant, 'readZero', `${id} ${pair}`)))
        establish(plant, 'testedDead', id)
    }
  }
}

/** A switch that is off, and is no isolator, leaves a zero that proves nothing. */
function maskOf({ machine, plant }: Act, { id }: Point): string | undefined {
  return reachOf(machine, id).passages.find((passage) => plant.positions[passage.id] === 'down')?.id
}

function read(act: Act, meter: PartOf<'device'>, point: Point, pair: Pair): void {
  const { machine, plant, mistakes } = act
  const { range } = DEAD_TESTS[point.model]
  const truth = voltsAt(machine, plant, point, pair)
  const onRange = plant.positions[meter.id] === range
  const volts = onRange && !isBroken(act, meter.id) ? truth : 0
  const live = isLiveReading(machine, point, pair, volts)
  const due = onRange && isLiveReading(machine, point, pair, voltsAt(machine, soundOf(plant), point, pair))
  plant.meter = { part: point.id, pair, volts: Math.round(volts * 10) / 10 }
  if (live !== due) notice(plant, (fault) => (live ? bearsOn(machine, fault, point.id) : fault.part === meter.id))

  const mask = maskOf(act, point)
  if (!onRange) mistakes.push({ code: 'WRONG_RANGE', part: point.id })
  else if (live) {
    mistakes.push({ code: 'STILL_LIVE', part: point.id })
    forget(plant, 'readZero', (key) => key.startsWith(`${point.id} `))
    forget(plant, 'testedDead', point.id)
  } else if (mask) mistakes.push({ code: 'TEST_MASKED', part: mask })
  else if (!has(plant, 'proved', range)) mistakes.push({ code: 'METER_NOT_PROVED', part: point.id })
  else establish(plant, 'readZero', `${point.id} ${pair}`)
}

export function probe(act: Act, { device, on, pair }: ActionOf<'probe'>): void {
  const { machine, plant, mistakes } = act
  const meter = partOf(machine, 'device', device)
  const point = partOf(machine, 'test-point', on)
  const zone = point && partOf(machine, 'zone', point.zone)
  if (!meter || (zone && !(isUncovered(act, zone.id) && approach(act, zone)))) return
  notice(plant, ({ effect, part }) => effect === 'left-on-ac' && part === device)
  cue(act, 'probed', on)
  // A proof belongs to the meter that it was made with.
  if (partsWith(plant, 'proved').length > 0 && !has(plant, 'proved', device)) {
    for (const fact of ['proved', 'readZero'] as const) forget(plant, fact)
  }
  if (!point || !pair) {
    prove(act, device, on)
    return
  }
  const nominal = upstream(machine.scenario.parts, point).flatMap((part) => ('level' in part ? (part.level ?? 0) : []))
  if (Math.max(...nominal) > (meter.rating ?? 0))
    mistakes.push({
      code: 'METER_UNDERRATED',
      part: on,
      harm: isPointLive(machine, plant, point) ? 'arc' : 'near-miss',
    })
  else read(act, meter, point, pair)
}

/** The electrician makes the whole test, with their own meter. */
export const callElectrician: Reply = (act, { id }) => {
  const { machine, plant, mistakes } = act
  const points = pointsToTest(machine)
  if (!points.every((point) => isLocked(machine, plant, reachOf(machine, point.id)) && !maskOf(act, point))) {
    mistakes.push({ code: 'TRIED_TOO_EARLY', part: id })
    return 'answers-doubt'
  }
  const live = points.filter((point) => isPointLive(machine, plant, point))
  for (const point of points) if (!live.includes(point)) establish(plant, 'testedDead', point.id)
  notice(plant, (fault) => live.some((point) => bearsOn(machine, fault, point.id)))
  if (live[0]) mistakes.push({ code: 'STILL_LIVE', part: live[0].id })
  return live[0] ? 'answers-live' : 'answers-dead'
}
