import { type Intent, ofKind, type PartOf, type PlacedPart, partName } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import { HandleKeys } from './key-control.tsx'
import { useRun, useSession } from './session-context.ts'

function Do({ intent, children, pressed }: { intent: Intent; children: string; pressed?: boolean }): ReactNode {
  const { run } = useSession()
  return (
    <button type="button" aria-pressed={pressed} onClick={() => run.dispatch(intent)}>
      {children}
    </button>
  )
}

export function WriteOnTag(): ReactNode {
  const { screen } = useSession()
  return (
    <button type="button" onClick={() => screen.setState({ dialog: 'tag' })}>
      {t('actions.write')}
    </button>
  )
}

function Isolator({ id }: PartOf<'isolator'>): ReactNode {
  const { layout } = useSession()
  const devices = useRun((view) => view.devices)
  const hung = ofKind(layout.parts, 'device').filter((device) => {
    const on = devices[device.id]?.on
    return on === id || devices[on ?? '']?.on === id
  })
  const locks = hung.filter(({ model }) => model === 'padlock')
  return (
    <>
      {locks
        .filter((lock) => devices[lock.id]?.keyIn)
        .map((lock) => (
          <Do key={lock.id} intent={{ type: 'takeKey', device: lock.id }}>
            {t('actions.keepKey')}
          </Do>
        ))}
      {locks.length > 0 && <Do intent={{ type: 'tug', part: id }}>{t('actions.tug')}</Do>}
      {hung.some(({ model }) => model === 'tag') && <WriteOnTag />}
      {/* A hasp cannot come off while anything is through it. */}
      {hung
        .filter((device) => !hung.some((other) => devices[other.id]?.on === device.id))
        .map((device) => (
          <Do key={device.id} intent={{ type: 'take', device: device.id }}>
            {t('actions.takeOff', { device: partName(layout, device.id) })}
          </Do>
        ))}
      <HandleKeys part={id} label={t('keys.turn')} />
    </>
  )
}

function Store({ store, chosen }: { store: string; chosen: string }): ReactNode {
  const { layout } = useSession()
  const releases = ofKind(layout.parts, 'release').filter(({ from }) => from === store)
  return (
    <>
      {releases.map(({ id }) => (
        <Do key={id} intent={{ type: 'confirm', part: id }}>
          {t('actions.confirm')}
        </Do>
      ))}
      {releases.some(({ id }) => id === chosen) && <HandleKeys part={chosen} label={t('keys.turn')} />}
    </>
  )
}

function Zone({ zone }: { zone: string }): ReactNode {
  const { layout } = useSession()
  const positions = useRun((view) => view.positions)
  const devices = useRun((view) => view.devices)
  return (
    <>
      {ofKind(layout.parts, 'device')
        .filter(({ id }) => devices[id]?.on === zone)
        .map(({ id }) =>
          positions[zone] === 'jammed' ? (
            <div key={id} className="tool-actions">
              <HandleKeys part={id} label={t('keys.lever')} />
              <Do intent={{ type: 'take', device: id }}>{t('actions.takeToolOut')}</Do>
            </div>
          ) : (
            <Do key={id} intent={{ type: 'take', device: id }}>
              {t('actions.takeToolOut')}
            </Do>
          ),
        )}
      {ofKind(layout.parts, 'guard')
        .filter(({ covers }) => covers === zone)
        .map(({ id }) => {
          const fitted = positions[id] === 'fitted'
          return (
            <Do key={id} intent={{ type: 'set', part: id, position: fitted ? 'removed' : 'fitted' }}>
              {t(fitted ? 'actions.guardOff' : 'actions.guardOn')}
            </Do>
          )
        })}
      <Do intent={{ type: 'reach', part: zone }}>{t('actions.reach')}</Do>
    </>
  )
}

function Switch({
  part,
  positions,
}: {
  part: string
  positions: readonly ('off' | 'run' | 'set' | 'down')[]
}): ReactNode {
  const now = useRun((view) => view.positions[part])
  return positions.map((position) => (
    <Do key={position} intent={{ type: 'set', part, position }} pressed={now === position}>
      {t(`actions.set.${position}`)}
    </Do>
  ))
}

function Controls({ commands }: PartOf<'control'>): ReactNode {
  const { layout } = useSession()
  return ofKind(layout.parts, 'control')
    .filter((control) => control.commands === commands)
    .map(({ id, model }) =>
      model === 'selector' ? (
        <Switch key={id} part={id} positions={['off', 'run']} />
      ) : (
        <Do key={id} intent={{ type: 'press', part: id }}>
          {t('actions.start')}
        </Do>
      ),
    )
}

/** Everything that can be done at a part, the unwise things too. */
export function PartActions({ part }: { part: PlacedPart }): ReactNode {
  switch (part.kind) {
    case 'isolator':
      return <Isolator {...part} />
    case 'store':
      return <Store store={part.id} chosen={part.id} />
    case 'release':
    case 'instrument':
      return <Store store={part.from} chosen={part.id} />
    case 'zone':
      return <Zone zone={part.id} />
    case 'guard':
      return <Zone zone={part.covers} />
    case 'control':
      return <Controls {...part} />
    case 'passage':
      return <Switch part={part.id} positions={['set', 'down']} />
    case 'person':
      return (['lockout', 'stand-clear', 'restart'] as const).map((about) => (
        <Do key={about} intent={{ type: 'tell', part: part.id, about }}>
          {t(`actions.tell.${about}`)}
        </Do>
      ))
    default:
      return null
  }
}
