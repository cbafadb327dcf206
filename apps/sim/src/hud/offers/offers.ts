import {
  DEAD_TESTS,
  type Intent,
  isProp,
  type Layout,
  ofKind,
  type Part,
  type PartOf,
  type PlacedPart,
  settingsOf,
  subjectsOf,
  type TraineeView,
} from '@lockstep/step-engine'
import { viewKeyOf } from '../../run/views.ts'
import { type MessageKey, t } from '../../wording.ts'
import { tAbout } from '../part-words.ts'
import { hungOffers, hungOn } from './hung.ts'
import type { Offer } from './offer.ts'

/** All that the offers go by. No reading is among it, so they cannot change with a hidden fault. */
export type Seen = Pick<TraineeView, 'positions' | 'devices'>

/** The part, and whatever else is read and worked in the same view. */
export function inView({ parts }: Layout, part: PlacedPart): Part[] {
  return [part, ...parts.filter((one) => one !== part && one.kind !== 'actuator' && viewKeyOf(one) === viewKeyOf(part))]
}

export function settingOffers(layout: Layout, positions: Seen['positions'], part: Part): Offer[] {
  return settingsOf(part).map((position) => ({
    label: tAbout(layout, `actions.set.${position}`, part.id),
    intent: { type: 'set', part: part.id, position },
    pressed: positions[part.id] === position,
  }))
}

/** For a part with two positions: the move to the other one. */
export function toggleOffers(layout: Layout, positions: Seen['positions'], part: Part): Offer[] {
  return settingOffers(layout, positions, part).flatMap(({ pressed, ...offer }) => (pressed ? [] : [offer]))
}

export function inspectOffers(device: Part): Offer[] {
  return isProp(device) ? [{ label: t('actions.inspect'), intent: { type: 'observe', part: device.id } }] : []
}

/** Where a meter's probes can go on a part. */
export function probeOffers(device: string, part: Part): Offer[] {
  const intent = { type: 'probe', device, on: part.id } as const
  if (part.kind === 'fixture' && part.model === 'proving-unit') return [{ label: t('actions.prove'), intent }]
  if (part.kind !== 'test-point') return []
  return DEAD_TESTS[part.model].pairs.map((pair) => ({ label: t(`meter.pairs.${pair}`), intent: { ...intent, pair } }))
}

function zoneOffers(layout: Layout, { positions, devices }: Seen, { id: zone }: PartOf<'zone'>): Offer[] {
  const undone = ['jammed', 'due', 'open'].includes(positions[zone] ?? '')
  const tools = hungOn(layout, devices, zone).flatMap(({ id: device, model }): Offer[] => {
    const type = model === 'pry-bar' ? 'pry' : 'work'
    return [
      ...(undone ? [{ label: tAbout(layout, `actions.${type}`, zone), intent: { type, device } } as const] : []),
      { label: tAbout(layout, 'actions.takeToolOut', device), intent: { type: 'take', device } },
    ]
  })
  const guards = ofKind(layout.parts, 'guard').filter(({ covers }) => covers === zone)
  return [
    ...tools,
    ...guards.flatMap((guard) => toggleOffers(layout, positions, guard)),
    { label: t('actions.look'), intent: { type: 'observe', part: zone } },
    { label: tAbout(layout, 'actions.reach', zone), intent: { type: 'reach', part: zone } },
  ]
}

/** Everything that can be done at a part with a button, the unwise things too. */
export function offersAt(layout: Layout, seen: Seen, part: PlacedPart): Offer[] {
  const { positions, devices } = seen
  const { id } = part
  const offer = (key: MessageKey, intent: Intent, about = id): Offer => ({ label: tAbout(layout, key, about), intent })
  // One declaration covers every bleed on a store.
  const confirm = ofKind(inView(layout, part), 'release')
    .slice(0, 1)
    .map((release) => offer('actions.confirm', { type: 'confirm', part: release.id }, release.id))

  switch (part.kind) {
    case 'isolator':
      return hungOffers(layout, devices, part)
    case 'release':
      return [...confirm, ...hungOffers(layout, devices, part)]
    case 'store':
      return confirm
    case 'instrument':
      return [offer('actions.read', { type: 'observe', part: id }), ...confirm]
    case 'zone':
      return zoneOffers(layout, seen, part)
    case 'guard':
      return ofKind(layout.parts, 'zone').flatMap((zone) =>
        zone.id === part.covers ? zoneOffers(layout, seen, zone) : [],
      )
    case 'control':
      return ofKind(layout.parts, 'control')
        .filter((control) => viewKeyOf(control) === viewKeyOf(part) && control.model !== 'photo-eye')
        .flatMap((control) => {
          if (control.model === 'e-stop') return toggleOffers(layout, positions, control)
          const settings = settingOffers(layout, positions, control)
          return settings.length > 0
            ? settings
            : [offer('actions.press', { type: 'press', part: control.id }, control.id)]
        })
    case 'passage':
    case 'lift':
      return settingOffers(layout, positions, part)
    case 'support':
      return [...(positions[id] ? toggleOffers(layout, positions, part) : []), ...hungOffers(layout, devices, part)]
    case 'person':
      // The engine lists them in the order of the procedure, which would give that away.
      return subjectsOf(layout.job, part)
        .map((about) => offer(`actions.tell.${about}`, { type: 'tell', part: id, about }))
        .sort((a, b) => a.label.localeCompare(b.label))
    case 'box':
      return [
        ...(['in', 'out'] as const).map((move) => offer(`actions.keys.${move}`, { type: 'keys', part: id, move })),
        offer('actions.count', { type: 'confirm', part: id }),
        ...hungOffers(layout, devices, part),
      ]
    case 'fixture':
      if (part.model !== 'group-log') return []
      return (['sign-on', 'handover'] as const).map((entry) =>
        offer(`actions.record.${entry}`, { type: 'record', part: id, entry }),
      )
    default:
      return []
  }
}
