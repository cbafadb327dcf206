import type { InputHTMLAttributes, ReactNode } from 'react'
import { useId } from 'react'
import { Trouble } from './loaded.tsx'
import { useAttempt } from './use-api.ts'

interface FormProps {
  submit: string
  /** Gets each named field's text. A refusal is shown, and what was typed stays. */
  onSubmit(values: Record<string, string>, form: HTMLFormElement): Promise<unknown>
  danger?: boolean
  className?: string
  children?: ReactNode
}

export function Form({ submit, onSubmit, danger, className = 'stack', children }: FormProps): ReactNode {
  const { busy, trouble, run } = useAttempt()
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault()
        if (busy) return
        const form = event.currentTarget
        const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]))
        run(() => onSubmit(values, form))
      }}
    >
      {children}
      <Trouble>{trouble}</Trouble>
      <button type="submit" className={danger ? 'danger' : 'primary'} aria-disabled={busy}>
        {submit}
      </button>
    </form>
  )
}

export function Field({
  label,
  note,
  ...input
}: { label: string; note?: string } & InputHTMLAttributes<HTMLInputElement>): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={note && `${id}-note`} {...input} />
      {note && (
        <small id={`${id}-note`} className="fine">
          {note}
        </small>
      )}
    </div>
  )
}

/** A button whose work can be refused. It is never `disabled`, which would drop the keyboard's focus. */
export function ActionButton({
  onPress,
  className,
  children,
}: {
  onPress(): Promise<unknown>
  className?: string
  children: ReactNode
}): ReactNode {
  const { busy, trouble, run } = useAttempt()
  return (
    <>
      <button type="button" className={className} aria-disabled={busy} onClick={() => busy || run(onPress)}>
        {children}
      </button>
      <Trouble>{trouble}</Trouble>
    </>
  )
}
