import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { t } from '../wording.ts'
import { useSession } from './session-context.ts'

/** The run goes on behind it. */
export function Dialog({
  title,
  className,
  children,
}: {
  title: string
  className?: string
  children: ReactNode
}): ReactNode {
  const { screen } = useSession()
  const element = useRef<HTMLDialogElement>(null)
  const close = (): void => screen.setState({ dialog: null })

  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus()
    // Closing it before it is removed hands the focus back to where it was.
    return () => dialog?.close()
  }, [])

  return (
    <dialog ref={element} className={className} aria-labelledby="dialog-title" onCancel={close}>
      <header>
        <h2 id="dialog-title">{title}</h2>
        <button type="button" className="quiet" onClick={close}>
          {t('run.close')}
        </button>
      </header>
      {children}
    </dialog>
  )
}
