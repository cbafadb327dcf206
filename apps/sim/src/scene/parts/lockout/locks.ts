import type { TagWriting } from '@lockstep/step-engine'
import { t } from '../../../wording.ts'
import { dangerTag, lockLabel } from '../../artwork/lockout-labels.ts'
import { LOCKOUT_RED, VINYL_BLUE } from '../../modelling/finishes.ts'
import { keyShape, padlockShape, tagShape, tieShape } from '../device-shapes.ts'
import { carriedDevice, type Extras } from '../devices.ts'
import { boundsOf } from '../rig.ts'

export const padlock = carriedDevice((m, { id, owner }): Extras => {
  const own = owner === 'trainee'
  // Turned, so that its shackle passes through a hole that faces the trainee.
  m.group({ turn: [0, -44, 0] }, () =>
    padlockShape(m, own ? LOCKOUT_RED : VINYL_BLUE, lockLabel(t(own ? 'owners.trainee' : 'owners.co-worker')), true),
  )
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

export const tag = carriedDevice((m, { id }): Extras => {
  tieShape(m, [30, -26, 0])
  m.group({ at: [30, -26, 0], turn: [0, -24, 9] }, () => tagShape(m, dangerTag(id, null), true))
  let written: TagWriting | null = null
  return {
    pose({ view }) {
      const writing = view.devices[id]?.writing ?? null
      if (writing !== written) m.atlas.draw(dangerTag(id, writing))
      written = writing
    },
  }
})
