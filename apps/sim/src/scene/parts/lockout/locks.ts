import { type Layout, ofKind, type PartOf, partName, type TagWriting } from '@lockstep/step-engine'
import { t } from '../../../wording.ts'
import { dangerTag, lockLabel } from '../../artwork/lockout-labels.ts'
import { type Finish, LOCKOUT_RED, plastic, VINYL_BLUE } from '../../modelling/finishes.ts'
import { ownLock } from '../../own-lock.ts'
import { keyShape, padlockShape, tagShape, tieShape } from '../device-shapes.ts'
import { carriedDevice, type Extras } from '../devices.ts'
import { boundsOf } from '../rig.ts'

const SHARED_LOCKS = { job: plastic('#f2b705'), continuity: plastic('#169447') }

function looksOf({ owner, use }: PartOf<'device'>, layout: Layout): [Finish, string] {
  if (use) return [SHARED_LOCKS[use], t(`owners.${use}`)]
  if (owner === 'trainee') return [LOCKOUT_RED, ownLock.label]
  return [VINYL_BLUE, owner === 'co-worker' ? t('owners.co-worker') : partName(layout, owner).toUpperCase()]
}

export const padlock = carriedDevice((m, part, layout): Extras => {
  const { id } = part
  const [colour, owner] = looksOf(part, layout)
  // Turned, so that its shackle passes through a hole that faces the trainee.
  m.group({ turn: [0, -44, 0] }, () => padlockShape(m, colour, lockLabel(owner), true))
  const key = m.moving({ at: [0, -87, 0], turn: [0, -30, 0] }, () => keyShape(m))
  return {
    pieces: [key],
    key: () => boundsOf(key),
    pose({ view, played }) {
      const keyIn = view.devices[id]?.keyIn ?? false
      const drawn = keyIn ? 0 : played(id, 'taken', 700)
      key.visible = keyIn || drawn > 0
      key.position.y = -drawn * 0.07
    },
  }
})

export const tag = carriedDevice((m, { id }, { parts }): Extras => {
  // Every tag has its own writing, so a handful of them are printed less finely.
  const scale = ofKind(parts, 'device').filter(({ model }) => model === 'tag').length > 2 ? 0.65 : 1
  tieShape(m, [30, -26, 0])
  m.group({ at: [30, -26, 0], turn: [0, -24, 9] }, () => tagShape(m, dangerTag(id, null, scale), true))
  let written: TagWriting | null = null
  return {
    pose({ view }) {
      const writing = view.devices[id]?.writing ?? null
      if (writing !== written) m.atlas.draw(dangerTag(id, writing, scale))
      written = writing
    },
  }
})
