import type { InStep } from '@lockstep/protocol/replay'
import { type ReactNode, useEffect, useRef } from 'react'
import { useViewing } from '../viewing.ts'
import { clockOf } from '../words.ts'

export type When = 'past' | 'now' | 'ahead'

/** Where item `i` of a list stands, once `count` of them have come. */
export const whenOf = (i: number, count: number): When => (i >= count ? 'ahead' : i === count - 1 ? 'now' : 'past')

/** Unlike `scrollIntoView`, this leaves the page alone, which on a phone would scroll the picture away. */
function scrollPanelTo({ offsetParent: panel, offsetTop, offsetHeight }: HTMLElement): void {
  if (!panel) return
  const spare = panel.clientHeight / 5
  const least = offsetTop + offsetHeight + spare - panel.clientHeight
  panel.scrollTop = Math.min(offsetTop - spare, Math.max(panel.scrollTop, least))
}

/** Goes to its moment, and keeps in sight while the replay is there. */
export function MomentRow({ at, when, children }: { at: InStep; when: When; children: ReactNode }): ReactNode {
  const { player } = useViewing()
  const row = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (when === 'now' && row.current) scrollPanelTo(row.current)
  }, [when])
  return (
    <button
      ref={row}
      type="button"
      className="moment-row"
      data-when={when}
      aria-current={when === 'now'}
      onClick={() => player.seek(at.seq, at.atMs)}
    >
      <time>{clockOf(at.atMs)}</time>
      <span>{children}</span>
    </button>
  )
}
