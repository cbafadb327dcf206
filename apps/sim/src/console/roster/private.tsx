import type { ReactNode } from 'react'
import { useNamesHidden } from '../ui/names.tsx'

/** Anything that would tell the room who someone is, while names are hidden. */
export function Private({ children }: { children: string | null }): ReactNode {
  const isHidden = useNamesHidden()
  return children && (isHidden ? '•••' : <bdi>{children}</bdi>)
}
