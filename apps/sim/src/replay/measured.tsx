import type { ReactNode } from 'react'
import type { Measure } from './aim.ts'
import { usePressureUnit, useViewing } from './viewing.ts'
import { measureWords } from './words.ts'

/** The threshold is always this far along its bar, so that bars can be compared. */
const THRESHOLD_AT = 25

/** A measured value beside its threshold. This is the one place that shows either, and it shows a trainee nothing. */
export function Measured({ measure, part }: { measure: Measure; part: string }): ReactNode {
  const { replay, layout } = useViewing()
  const unit = usePressureUnit()
  if (!replay.showsNumbers) return null
  const { measured, threshold } = measure
  const within = measure.unit === 'ms' ? measured >= threshold : measured <= threshold
  return (
    <span className="measured" data-within={within}>
      <svg viewBox="0 0 100 14" aria-hidden="true">
        <rect y={3} width={100} height={8} rx={2} />
        <rect y={3} width={Math.min(100, 1 + (THRESHOLD_AT * measured) / (threshold || 1))} height={8} rx={2} />
        <rect x={THRESHOLD_AT} width={2} height={14} />
      </svg>
      {measureWords(layout, part, measure, unit)}
    </span>
  )
}
