import type { PartOf } from '@lockstep/step-engine'
import type { ReactNode } from 'react'

const RED = '#e5303a'
const STEEL = { fill: 'none', stroke: '#cbd3da', strokeWidth: 3, strokeLinecap: 'round' } as const

function drawing({ model, owner }: PartOf<'device'>): ReactNode {
  switch (model) {
    case 'hasp':
      return (
        <>
          <circle cx="20" cy="9" r="6.5" {...STEEL} strokeWidth={2.4} />
          <path d="M17 15h6l5 5v16q0 3-3 3H15q-3 0-3-3V20z" fill={RED} />
          <path d="M16.5 23v0m7 0v0m-7 5.5v0m7 0v0m-7 5.5v0m7 0v0" {...STEEL} stroke="#1b2530" strokeWidth={3.6} />
        </>
      )
    case 'padlock':
      return (
        <>
          <path d="M14 18v-8a6 6 0 0 1 12 0v8" {...STEEL} />
          <rect x="9" y="17" width="22" height="21" rx="3" fill={owner === 'trainee' ? RED : '#3585e0'} />
          <rect x="14" y="22" width="12" height="11" rx="1" fill="#fff" />
        </>
      )
    case 'tag':
      return (
        <>
          <path d="M14 2h12l4 5v31H10V7z" fill="#fff" stroke={RED} strokeWidth={2} />
          <ellipse cx="20" cy="15" rx="7.5" ry="4" fill={RED} />
          <path d="M20 6v1M14 24h12M14 29h12M14 34h8" stroke="#1b2530" strokeWidth={2} />
        </>
      )
    case 'gate-valve-cover':
      return (
        <path
          d="M20 3a15 15 0 0 1 5 29v6H15v-6a15 15 0 0 1 5-29zm0 10a4.5 4.5 0 1 0 .1 0z"
          fill={RED}
          fillRule="evenodd"
        />
      )
    case 'breaker-lockout':
      return (
        <>
          <path d="M14 4h12v13l4 4v15H10V21l4-4z" fill={RED} />
          <path d="M20 11v0m0 18v0" {...STEEL} stroke="#1b2530" strokeWidth={7} />
        </>
      )
    case 'pry-bar':
      return (
        <>
          <path d="M4 35l6-1 15-17" {...STEEL} />
          <path d="M25 17l9-11" {...STEEL} stroke={RED} strokeWidth={6} />
        </>
      )
  }
}

export function DeviceIcon({ device }: { device: PartOf<'device'> }): ReactNode {
  return (
    <svg viewBox="0 0 40 40" width={38} height={38} aria-hidden="true">
      {drawing(device)}
    </svg>
  )
}
