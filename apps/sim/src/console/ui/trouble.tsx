import type { ReactNode } from 'react'

export function Trouble({ children }: { children: string | null | undefined }): ReactNode {
  return (
    children && (
      <p className="warning" role="alert">
        {children}
      </p>
    )
  )
}
