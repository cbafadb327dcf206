import {
  isInKit,
  isProp,
  type Layout,
  ofKind,
  type PartOf,
  partName,
  REMOVAL_STEPS,
  type TraineeView,
} from '@lockstep/step-engine'
import { t } from '../../wording.ts'
import type { Offer } from './offer.ts'

type Devices = TraineeView['devices']

/** What is on a part, and what is on a holder that is on it. */
export function hungOn({ parts }: Layout, devices: Devices, part: string): PartOf<'device'>[] {
  return ofKind(parts, 'device').filter(({ id }) => {
    const on = devices[id]?.on
    return on === part || devices[on ?? '']?.on === part
  })
}

/** What can be done with the trainee's own kit, where it hangs on a part. */
export function hungOffers(
  layout: Layout,
  devices: Devices,
  part: PartOf<'isolator' | 'release' | 'support' | 'box'>,
): Offer[] {
  const hung = hungOn(layout, devices, part.id).filter(isInKit)
  const locks = hung.filter(({ model }) => model === 'padlock')
  const keys = locks
    .filter(({ id }) => devices[id]?.keyIn)
    .map(({ id }): Offer => ({ label: t('actions.keepKey'), intent: { type: 'takeKey', device: id } }))
  const tug: Offer = { label: t('actions.tug'), intent: { type: 'tug', part: part.id } }
  // A hasp cannot come off while anything is through it.
  const free = hung.filter(({ id }) => !hung.some((other) => devices[other.id]?.on === id))
  return [
    ...keys,
    ...(part.kind === 'isolator' && locks.length > 0 ? [tug] : []),
    ...free.map(
      (device): Offer => ({
        label: t(isProp(device) ? 'actions.takeOut' : 'actions.takeOff', { device: partName(layout, device.id) }),
        intent: { type: 'take', device: device.id },
      }),
    ),
  ]
}

/** Every other person's lock has the same offers, so that none of them points to an absent owner. */
export function removalOffers(group: TraineeView['group'], device: string): Offer[] {
  return [
    ...REMOVAL_STEPS.map(
      (step): Offer => ({
        label: t(`actions.removal.${step}`),
        intent: { type: 'removal', device, step },
        pressed: group?.removal.includes(`${device} ${step}`) ?? false,
      }),
    ),
    { label: t('actions.cutOff'), intent: { type: 'take', device } },
  ]
}
