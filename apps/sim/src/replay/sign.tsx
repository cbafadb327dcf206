import type { Grade } from '@lockstep/step-engine'
import type { ReactNode } from 'react'

export type SignName = Grade | 'miss' | 'done' | 'note' | 'talk' | 'play' | 'pause' | 'again' | 'back' | 'on'

const BANG = 'M7 5h2v5H7zM7 11h2v2H7z'
/** Each has a shape of its own, so that none depends on its colour. */
const PATHS: Record<SignName, string> = {
  critical: 'M4.7 0h6.6L16 4.7v6.6L11.3 16H4.7L0 11.3V4.7zM6.8 3h2.4v6.5H6.8zM6.8 10.8h2.4v2.4H6.8z',
  major: `M8 0l8 15H0z${BANG}`,
  minor: 'M8 1l7 7-7 7-7-7z',
  miss: 'M4 2l4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4-4-4z',
  done: 'M6 10l7-7.5 2 2L6 14 1 9l2-2z',
  note: 'M2 1h12v9l-5 5H2zM4.5 4h7v1.5h-7zM4.5 7.5h5V9h-5z',
  talk: 'M1 2h14v9H8l-4 4v-4H1z',
  play: 'M4 1.5l10.5 6.5L4 14.5z',
  pause: 'M3 2h3.5v12H3zM9.5 2H13v12H9.5z',
  again: 'M1 1l2 2a7 7 0 1 1-2 6h2.3a4.8 4.8 0 1 0 1.3-4.4L7 7H1z',
  back: 'M2 2h2.5v12H2zM14 2v12L5 8z',
  on: 'M11.5 2H14v12h-2.5zM2 2l9 6-9 6z',
}

export function Sign({ name, label }: { name: SignName; label?: string }): ReactNode {
  return (
    <svg className="sign" data-sign={name} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} fillRule="evenodd" />
    </svg>
  )
}
