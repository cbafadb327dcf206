import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { useStore } from 'zustand'
import type { Session } from '../run/session.ts'
import { Notices } from './notices.tsx'
import type { Seat } from './seat.ts'
import { t } from './wording.ts'

function open(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return
  dialog.showModal()
  // Not on a button, which a key meant for the scene would press.
  dialog.focus()
}

/** It is modal, so that nothing behind it takes a key or a touch. A call for help still goes. */
export function PauseDialog({ seat, session: { conversation } }: { seat: Seat; session: Session }): ReactNode {
  const { inTouch, calling } = useStore(seat.store)
  const callFailed = useStore(conversation.store, ({ failed }) => failed?.prompt.trigger === 'instructor')
  const element = useRef<HTMLDialogElement>(null)

  useLayoutEffect(() => {
    const dialog = element.current
    // A drag that is under way must not be finished, and lost, behind the dialog.
    dispatchEvent(new PointerEvent('pointercancel'))
    open(dialog)
    return () => dialog?.close()
  }, [])

  return (
    <dialog
      ref={element}
      className="room-pause"
      tabIndex={-1}
      aria-labelledby="room-pause-title"
      aria-describedby="room-pause-means"
      onCancel={(event) => event.preventDefault()}
      // A second Escape closes a dialog whatever the page says.
      onClose={() => open(element.current)}
    >
      <h2 id="room-pause-title">{t('paused')}</h2>
      <p id="room-pause-means">{t('pausedMeans')}</p>
      <Notices seat={seat} />
      {callFailed && !calling && (
        <p className="warning" role="alert">
          {t('callFailed')}
        </p>
      )}
      {!inTouch && <p role="status">{t('outOfTouch')}</p>}
      <footer>
        <button type="button" onClick={() => conversation.ask({ trigger: 'instructor' })}>
          {t('call')}
        </button>
        {!inTouch && (
          <button type="button" onClick={seat.carryOn}>
            {t('carryOn')}
          </button>
        )}
      </footer>
    </dialog>
  )
}
