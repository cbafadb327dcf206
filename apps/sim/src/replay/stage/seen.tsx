import { partName, partsById, viewOf } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { useShallow } from 'zustand/shallow'
import { t } from '../../console/wording.ts'
import { stateOf } from '../../hud/part-state.ts'
import { t as tRun } from '../../wording.ts'
import { attentionAt } from '../attention.ts'
import { useFollowed, usePlayback, usePressureUnit, useViewing } from '../viewing.ts'

/** What the trainee's own screen said of the part that they stood at. */
export function Seen(): ReactNode {
  const { layout, run } = useViewing()
  const trail = useFollowed((followed) => followed.trail)
  const unit = usePressureUnit()
  const { name, state, held } = usePlayback(
    useShallow((now) => {
      const { chosen, held } = attentionAt(run.timeline, trail, now).hand
      const part = partsById(layout.parts).get(chosen ?? '')
      return {
        name: part && partName(layout, part.id),
        state: part && stateOf(layout, part, viewOf(now.state), unit),
        held,
      }
    }),
  )
  const request = usePlayback((now) => now.state.plant.request)
  if (!name && !held && !request) return null
  const shortcut = request?.about === 'shortcut' && layout.words.jobs[layout.job.id]?.shortcut
  return (
    <div className="picture-card">
      {name && (
        <p>
          <b>{name}</b> {state}
        </p>
      )}
      {held && <p>{t('replay.stage.holding', { device: partName(layout, held) })}</p>}
      {request && (
        <p>
          {t('replay.stage.asks', {
            name: partName(layout, request.by),
            words: shortcut || tRun(`request.${request.about}.ask`),
          })}
        </p>
      )}
    </div>
  )
}
