import type { ReactNode } from 'react'

interface Props<T> {
  label: string
  options: readonly (readonly [T, ReactNode])[]
  value: T
  onChange(value: T): void
}

/** Buttons and not radios, whose arrow keys would take over from stepping through the run. */
export function Switch<T>({ label, options, value, onChange }: Props<T>): ReactNode {
  return (
    <fieldset className="switch" aria-label={label}>
      {options.map(([option, words]) => (
        <button key={String(option)} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {words}
        </button>
      ))}
    </fieldset>
  )
}
