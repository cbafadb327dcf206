import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { t } from '../wording.ts'

export function Modal({
  title,
  wide,
  onClose,
  children,
}: {
  title: string
  wide?: boolean
  onClose(): void
  children: ReactNode
}): ReactNode {
  const element = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('input, select, textarea')?.focus()
    return () => dialog?.close()
  }, [])

  return (
    <dialog ref={element} className={wide ? 'modal wide' : 'modal'} aria-labelledby={id} onCancel={onClose}>
      <header className="row spread">
        <h2 id={id}>{title}</h2>
        <button type="button" className="quiet" onClick={onClose}>
          {t('shell.close')}
        </button>
      </header>
      {children}
    </dialog>
  )
}
