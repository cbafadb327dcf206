import type { ReactNode } from 'react'
import { useSession } from '../session-context.ts'
import { keyOf, type Offer } from './offer.ts'

export function OfferButtons({ offers }: { offers: readonly Offer[] }): ReactNode {
  const { run } = useSession()
  return offers.map(({ label, intent, pressed }) => (
    <button
      // A toggle stays the same button when it flips, so that it keeps the focus.
      key={intent.type === 'set' && pressed === undefined ? intent.part : keyOf(intent)}
      type="button"
      data-intent={keyOf(intent)}
      aria-pressed={pressed}
      onClick={() => run.dispatch(intent)}
    >
      {label}
    </button>
  ))
}
