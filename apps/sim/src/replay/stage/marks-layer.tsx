import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import type { StoreApi } from 'zustand/vanilla'
import type { Marks } from './marks.ts'

/** A pointing hand, with the tip of its finger at the origin. */
const HAND =
  'M-3 3a3 3 0 0 1 6 0v9a3 3 0 0 1 5.5 1a3 3 0 0 1 5.5 1.5a3 3 0 0 1 5 2.5v8q0 5-3 9H1q-4-4-11-13a3 3 0 0 1 4.5-3.5L-3 21z'

export function MarksLayer({ marks }: { marks: StoreApi<Marks> }): ReactNode {
  const { pointer, tries, limits } = useStore(marks)
  return (
    <svg className="marks" aria-hidden="true">
      {limits.map((points) => (
        <g key={points} className="limit">
          <polyline points={points} />
          <polyline points={points} />
        </g>
      ))}
      {tries.map(({ number, hit, from, at, label }) => {
        const line = [from, at, label].map(({ x, y }) => `${x},${y}`).join(' ')
        return (
          <g key={number} className="try-mark" data-hit={hit}>
            <polyline points={line} />
            <polyline points={line} />
            <circle cx={at.x} cy={at.y} r={4} />
            <g transform={`translate(${label.x} ${label.y})`}>
              <rect x="-0.85em" y="-0.85em" width="1.7em" height="1.7em" rx={hit ? '0.25em' : '0.85em'} />
              <text>{number}</text>
            </g>
          </g>
        )
      })}
      {pointer && (
        <g className="hand-mark" transform={`translate(${pointer.x} ${pointer.y})`}>
          {pointer.pressed && <circle r={14} />}
          <path d={HAND} />
        </g>
      )}
    </svg>
  )
}
