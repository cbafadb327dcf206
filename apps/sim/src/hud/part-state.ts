import type { TenantSettings } from '@lockstep/protocol'
import {
  feedersOf,
  isProp,
  type Layout,
  OPEN,
  ofKind,
  type Part,
  type PartOf,
  partName,
  SHUT,
  type TraineeView,
} from '@lockstep/step-engine'
import { t } from '../wording.ts'
import { hungOn } from './offers/hung.ts'
import { tAbout } from './part-words.ts'

export const PSI_PER_BAR = 14.504

type Unit = TenantSettings['pressureUnit']

/** No finer than an eye reads a dial. */
function needle(bar: number, unit: Unit): string {
  if (bar < 0.03) return t('state.needleZero')
  if (bar < 0.5) return t('state.needleLow')
  const step = (unit === 'bar' ? 0.5 : 5) * (bar < 20 ? 1 : 10)
  const reading = Math.round((unit === 'bar' ? bar : bar * PSI_PER_BAR) / step) * step
  return t('state.needleAt', { reading, unit: t(`units.${unit}`) })
}

function shownBy({ id, model }: PartOf<'instrument'>, view: TraineeView, unit: Unit): string {
  const reading = view.dials.readings[id] ?? 0
  switch (model) {
    case 'gauge':
      return needle(reading, unit)
    case 'thermometer':
      return t('state.degrees', { reading: Math.floor(reading) })
    case 'display':
      return reading > 0 ? t('state.volts', { reading }) : t('state.dark')
    case 'lamp':
      return t(reading > 0 ? 'state.lit' : 'state.dark')
    case 'window':
      return t(reading === 0 ? 'state.bladesOut' : reading === 1 ? 'state.bladeIn' : 'state.bladesIn')
    case 'creep-scale':
      return reading > 0 ? t('state.belowMark', { reading: Math.ceil(reading) }) : t('state.onMark')
  }
}

export function handleOf(layout: Layout, id: string, { angles }: Pick<TraineeView, 'angles'>): string {
  return tAbout(layout, angles[id] === OPEN ? 'state.open' : angles[id] === SHUT ? 'state.shut' : 'state.between', id)
}

function motionOf(zone: Part, { dials }: TraineeView): string {
  const speeds = feedersOf(zone).flatMap((id) => dials.speeds[id] ?? [])
  if (speeds.length === 0) return ''
  const speed = Math.max(...speeds)
  return t(speed === 0 ? 'state.still' : speed < 1 ? 'state.coasting' : 'state.running')
}

function propOf(layout: Layout, support: string, { devices }: TraineeView): string {
  const props = hungOn(layout, devices, support).filter(isProp)
  const words = props.map(({ id }) =>
    t(devices[id]?.seated ? 'state.propped' : 'state.loose', { device: partName(layout, id) }),
  )
  return words.join(' ') || tAbout(layout, 'state.empty', support)
}

function groupLines(
  layout: Layout,
  part: PartOf<'box' | 'fixture'>,
  { group, devices, positions }: TraineeView,
): string[] {
  if (!group) return []
  const list = (ids: string[], empty: 'none' | 'nobody'): { names: string } => ({
    names:
      ids.map((id) => (id === 'trainee' ? t('state.you') : partName(layout, id))).join(', ') || t(`state.${empty}`),
  })
  if (part.kind === 'fixture')
    return [t('state.signedOn', list(group.signedOn, 'nobody')), t('state.unfinished', list(group.unfinished, 'none'))]
  const locks = hungOn(layout, devices, part.id).map(({ id }) => id)
  const heads = ofKind(layout.parts, 'person').flatMap(({ id }) =>
    positions[id] === 'in-zone' || positions[id] === 'approaching' ? [id] : [],
  )
  return [t('state.keys', { ...group }), t('state.locks', list(locks, 'none')), t('state.heads', list(heads, 'nobody'))]
}

function sentences(layout: Layout, part: Part, view: TraineeView, unit: Unit): string[] {
  const { id } = part
  const position = view.positions[id]
  const placed = position ? tAbout(layout, `state.positions.${position}`, id) : ''
  const flowing = (view.dials.flows[id] ?? 0) > 0
  switch (part.kind) {
    case 'isolator': {
      const { plate } = layout.words.parts[id] ?? {}
      const other = view.traced[id]
      const label = other ? tAbout(layout, 'state.traced', other) : plate ? t('state.marked', { plate }) : ''
      return [handleOf(layout, id, view), flowing ? tAbout(layout, 'state.flowing', id) : '', label]
    }
    case 'release':
      return [handleOf(layout, id, view), tAbout(layout, flowing ? 'state.flowing' : 'state.silent', id)]
    case 'instrument':
      return [placed, shownBy(part, view, unit)]
    case 'load':
      return ofKind(layout.parts, 'instrument').map((scale) => (scale.from === id ? shownBy(scale, view, unit) : ''))
    case 'zone':
      return [motionOf(part, view), placed]
    case 'support':
      return [propOf(layout, id, view), placed]
    case 'control':
      return [placed || (part.model === 'photo-eye' ? t('state.beamClear') : '')]
    case 'box':
      return groupLines(layout, part, view)
    case 'fixture':
      if (part.model === 'work-order') return [layout.words.jobs[layout.job.id]?.brief ?? '']
      return part.model === 'group-log' ? groupLines(layout, part, view) : []
    default:
      return [placed]
  }
}

/** What someone who stands at a part can see and hear of it, in words. Paperwork has a line to each entry. */
export function stateOf(layout: Layout, part: Part, view: TraineeView, unit: Unit): string {
  const between = part.kind === 'box' || part.kind === 'fixture' ? '\n' : ' '
  return sentences(layout, part, view, unit).filter(Boolean).join(between)
}
