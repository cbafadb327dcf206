import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { t } from '../wording.ts'
import { useHands, useSession } from './session-context.ts'

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

interface Props {
  label: string
  /** `fine` is true with Shift held. */
  onArrow(right: number, up: number, fine: boolean): void
  onEnter(): void
  onLeave?(): void
  takeFocus?: boolean
}

/** Arrow keys work only while this has the focus, so typing to Tau can never move anything. */
function KeyControl({ label, onArrow, onEnter, onLeave, takeFocus }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (takeFocus) button.current?.focus({ preventScroll: true })
  }, [takeFocus])

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key]
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return
    event.preventDefault()
    if (arrow) onArrow(...arrow, event.shiftKey)
    else if (!event.repeat) onEnter()
  }

  return (
    <button
      ref={button}
      type="button"
      className="key-control"
      onKeyDown={onKeyDown}
      onBlur={onLeave}
      onClick={(event) => event.currentTarget.focus()}
    >
      {label}
      <small>{t('keys.help')}</small>
    </button>
  )
}

/** Turns a valve's handle, or levers a tool. Right and down are clockwise. */
export function HandleKeys({ part, label }: { part: string; label: string }): ReactNode {
  const { hands } = useSession()
  const gripped = useRef(false)
  const finish = (how: 'letGo' | 'cancel') => (): void => {
    if (gripped.current) hands[how]()
    gripped.current = false
  }
  // A control that goes away gets no blur, as when the jam that it was levering comes free.
  useEffect(
    () => () => {
      if (gripped.current) hands.letGo()
    },
    [hands],
  )
  const turn: Props['onArrow'] = (right, up, fine) => {
    gripped.current = true
    hands.grip(part)
    hands.turnTo(hands.angle + (right - up) * (fine ? 1 : 6))
  }
  return <KeyControl label={label} onArrow={turn} onEnter={finish('letGo')} onLeave={finish('cancel')} />
}

export function DeviceKeys(): ReactNode {
  const { hands } = useSession()
  const liningUp = useHands((hand) => hand.liningUp !== null)
  const move: Props['onArrow'] = (right, up, fine) => {
    const { x, y, tilt } = hands.state.pose
    if (liningUp) hands.swingTo(tilt - right * (fine ? 1 : 4))
    else hands.carryTo(x + right * (fine ? 2 : 10), y + up * (fine ? 2 : 10))
  }
  return (
    <KeyControl
      label={t(liningUp ? 'keys.swing' : 'keys.move')}
      onArrow={move}
      onEnter={() => hands.release()}
      takeFocus
    />
  )
}
