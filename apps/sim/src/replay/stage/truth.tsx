import type { ReactNode } from 'react'
import { useShallow } from 'zustand/shallow'
import { t } from '../../console/wording.ts'
import { usePlayback, usePressureUnit, useViewing } from '../viewing.ts'
import { levelsOf } from '../words.ts'

export function Truth(): ReactNode {
  const { layout, replay, run } = useViewing()
  const unit = usePressureUnit()
  const levels = usePlayback(useShallow(({ state }) => (replay.showsNumbers ? levelsOf(layout, state, unit) : [])))
  const reports = usePlayback(({ state }) => state.reports)
  const { faults } = replay.file.scenario.messages.en
  return (
    <section className="picture-card" aria-label={t('replay.views.true')}>
      <p className="energy-key">{t('replay.truth.key')}</p>
      {levels.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {run.timeline.last.draw.faults.map(({ id }) => (
        <p key={id} className="hidden-fault">
          {t(reports.some(({ fault }) => fault === id) ? 'replay.truth.reported' : 'replay.truth.fault', {
            name: faults[id]?.name ?? id,
          })}
        </p>
      ))}
    </section>
  )
}
