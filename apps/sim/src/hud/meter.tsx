import { ofKind, type Part, type PartOf, partName } from '@lockstep/step-engine'
import { type ReactNode, useEffect } from 'react'
import { t } from '../wording.ts'
import { Dialog } from './dialog.tsx'
import { OfferButtons } from './offers/offer-buttons.tsx'
import { probeOffers, settingOffers } from './offers/offers.ts'
import { useRun, useSession } from './session-context.ts'

export const isProbed = (part: Part): boolean => probeOffers('', part).length > 0

function Display({ meter, at }: { meter: string; at: Part | undefined }): ReactNode {
  const { layout } = useSession()
  const range = useRun((view) => view.positions[meter])
  // The probes come off when the trainee moves on, so an old reading is never taken for this part's.
  const reading = useRun((view) => (view.meter?.part === at?.id ? view.meter : null))
  const on = range === 'ac' || range === 'dc'
  const where = reading && (reading.pair ? t(`meter.pairs.${reading.pair}`) : partName(layout, reading.part))
  return (
    <output className="meter-display">
      <small>{on ? (where ?? t('meter.idle')) : t('meter.off')}</small>{' '}
      {on && <b>{t('meter.reading', { volts: reading?.volts.toFixed(1) ?? '– –', range: t(`meter.${range}`) })}</b>}
    </output>
  )
}

function Meter({ meter, at }: { meter: PartOf<'device'>; at: Part | undefined }): ReactNode {
  const { layout, run, overlay } = useSession()
  const positions = useRun((view) => view.positions)
  // Its dial is in plain sight here, so whatever it was left on has been seen.
  useEffect(() => {
    if (!overlay.getState().shown) run.dispatch({ type: 'observe', part: meter.id })
  }, [run, overlay, meter])

  return (
    <fieldset className="meter">
      <legend>
        {partName(layout, meter.id)} {meter.rating && <small>{t('meter.rating', { volts: meter.rating })}</small>}
      </legend>
      <Display meter={meter.id} at={at} />
      <fieldset className="actions meter-range" aria-label={t('meter.range')}>
        <OfferButtons offers={settingOffers(layout, positions, meter)} />
      </fieldset>
      {at && (
        <fieldset className="actions meter-probes" aria-label={t('meter.probes')}>
          <OfferButtons offers={probeOffers(meter.id, at)} />
        </fieldset>
      )}
    </fieldset>
  )
}

/** Each meter in the kit, with the places for its probes if it is `at` a test point or a proving unit. */
export function Meters({ at }: { at?: Part }): ReactNode {
  const meters = ofKind(useSession().layout.parts, 'device').filter(({ model }) => model === 'meter')
  if (meters.length === 0) return <p className="how">{t('card.noMeter')}</p>
  return meters.map((meter) => <Meter key={meter.id} meter={meter} at={at} />)
}

export function MeterDialog(): ReactNode {
  return (
    <Dialog title={t('run.kit')}>
      <Meters />
      <p className="fine">{t('meter.how')}</p>
    </Dialog>
  )
}
