import { type Layout, LEVEL_SCALE, ofKind, partName, type RunState, reveal, viewOf } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { useShallow } from 'zustand/shallow'
import { t } from '../../console/wording.ts'
import { shortName } from '../../hud/part-words.ts'
import { usePlayback, usePressureUnit, useViewing } from '../viewing.ts'
import { levelWords, type PressureUnit } from '../words.ts'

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
      return t(lying ? 'replay.truth.belied' : 'replay.truth.holds', values)
    })
}

export function Truth(): ReactNode {
  const { layout, replay, run } = useViewing()
  const unit = usePressureUnit()
  const levels = usePlayback(useShallow(({ state }) => (replay.showsNumbers ? levelsOf(layout, state, unit) : [])))
  const { faults } = replay.file.scenario.messages.en
  return (
    <section className="picture-card" aria-label={t('replay.views.true')}>
      <p className="energy-key">{t('replay.truth.key')}</p>
      {levels.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {run.timeline.last.draw.faults.map(({ id }) => (
        <p key={id} className="hidden-fault">
          {t('replay.truth.fault', { name: faults[id]?.name ?? id })}
        </p>
      ))}
    </section>
  )
}
