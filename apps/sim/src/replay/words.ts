import type { TenantSettings } from '@lockstep/protocol'
import {
  energyOf,
  isProp,
  type Layout,
  LEVEL_SCALE,
  ofKind,
  partName,
  partsById,
  type RunState,
  reveal,
  viewOf,
} from '@lockstep/step-engine'
import { t as tConsole } from '../console/wording.ts'
import { handleOf, PSI_PER_BAR } from '../hud/part-state.ts'
import { mention, shortName, tAbout } from '../hud/part-words.ts'
import { type MessageKey, t } from '../wording.ts'
import type { Failure, Measure } from './aim.ts'
import type { Deed } from './story.ts'

export type PressureUnit = TenantSettings['pressureUnit']

export function clockOf(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

function readingOf({ meter }: Pick<RunState['plant'], 'meter'>): string {
  return [meter?.pair && t(`meter.pairs.${meter.pair}`), `${meter?.volts.toFixed(1)} V`].filter(Boolean).join(', ')
}

/** The kit names things as their owner would: "My padlock". */
const called = (layout: Layout, id: string): string =>
  mention(layout, id).replace(/^the my /, `${tConsole('replay.their')} `)

/** What was done, in one sentence. */
export function deedWords(layout: Layout, { action, after, waitedMs, events }: Deed): string {
  const say = (name: string, part: string, values: Record<string, string> = {}): string =>
    tAbout(layout, `console:replay.deeds.${name}` as MessageKey, part, { part: called(layout, part), ...values })
  switch (action.type) {
    case 'tell':
      return say('tell', action.part, { words: t(`actions.tell.${action.about}`) })
    case 'set':
      return say(action.position, action.part)
    case 'turn':
      if (events.some((event) => event.type === 'cue' && event.cue === 'held-fast')) return say('tug', action.part)
      return say('turn', action.part, { handle: handleOf(layout, action.part, after) })
    case 'place': {
      const device = partsById(layout.parts).get(action.device)
      const isTool = device && !isProp(device) && partsById(layout.parts).get(action.on)?.kind === 'zone'
      const name = after.devices[action.device]?.on ? (isTool ? 'placeTool' : 'place') : 'offer'
      return say(name, action.on, { device: called(layout, action.device) })
    }
    case 'take':
      return say(after.devices[action.device]?.on ? 'takeInVain' : 'take', action.device)
    case 'write':
      return say('write', action.device, { words: [action.name, action.date, action.job].filter(Boolean).join(', ') })
    case 'probe':
      return say(after.meter?.part === action.on ? 'probeReading' : 'probe', action.on, { words: readingOf(after) })
    case 'keys':
      return say(action.move, action.part)
    case 'record':
      return say(action.entry, action.part)
    case 'removal':
      return say('removal', action.device, { words: t(`actions.removal.${action.step}`) })
    case 'answer':
      return say(action.agree ? 'agree' : 'refuse', action.part)
    case 'report':
      return say('report', action.part, { words: tAbout(layout, `report.symptoms.${action.symptom}`, action.part) })
    case 'wait': {
      const seconds = Math.round(waitedMs / 1000)
      const [unit, count] = seconds < 120 ? (['seconds', seconds] as const) : (['minutes', seconds / 60] as const)
      return say('wait', '', { words: tConsole(`replay.${unit}`, { count: Math.round(count) }) })
    }
    default:
      return say(action.type, 'part' in action ? action.part : 'device' in action ? action.device : '')
  }
}

export function failureWords(
  layout: Layout,
  { code, part, direction }: Pick<Failure, 'code' | 'part'> & Partial<Failure>,
): string {
  return t(`errors.${code}.what`, { part: shortName(layout, part), missed: direction && t(`directions.${direction}`) })
}

const FIGURE = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: 'lessPrecision',
})

/** A pressure, voltage or temperature, by what the part carries. */
function levelWords({ parts }: Layout, id: string, level: number, unit: PressureUnit): string {
  const part = partsById(parts).get(id)
  const energy = part && energyOf(parts, part)
  if (energy === 'electrical' || energy === 'thermal')
    return tConsole(`replay.measure.${energy}`, { value: FIGURE.format(level) })
  return tConsole(`replay.measure.${unit}`, { value: FIGURE.format(unit === 'psi' ? level * PSI_PER_BAR : level) })
}

/** What each live store held, and what any instrument showed that made it look safe. */
export function levelsOf(layout: Layout, state: RunState, unit: PressureUnit): string[] {
  const { live } = reveal(state)
  const { readings } = viewOf(state).dials
  return ofKind(layout.parts, 'store')
    .filter(({ id }) => live.includes(id))
    .map(({ id }) => {
      const level = levelWords(layout, id, (state.plant.levels[id] ?? 0) / LEVEL_SCALE, unit)
      const lying = ofKind(layout.parts, 'instrument').find(
        (one) => one.from === id && one.model === 'gauge' && !readings[one.id],
      )
      const values = { name: partName(layout, id), level, gauge: lying && shortName(layout, lying.id) }
      return tConsole(lying ? 'replay.truth.belied' : 'replay.truth.holds', values)
    })
}

/** A measured value beside its threshold. A time has to reach its threshold, and anything else to stay within it. */
export function measureWords(layout: Layout, part: string, measure: Measure, pressures: PressureUnit): string {
  const { unit } = measure
  const worded = (value: number): string =>
    unit === 'level'
      ? levelWords(layout, part, value, pressures)
      : tConsole(`replay.measure.${unit}`, { value: FIGURE.format(unit === 'ms' ? value / 1000 : value) })
  const values = { measured: worded(measure.measured), threshold: worded(measure.threshold) }
  return tConsole(`replay.measure.${unit === 'ms' ? 'least' : unit === 'level' ? 'most' : 'off'}`, values)
}

export function stepWords({ steps, words }: Layout, step: string): { number: number; title: string } {
  return { number: steps.findIndex(({ id }) => id === step) + 1, title: words.steps[step]?.title ?? step }
}
