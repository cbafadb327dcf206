import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { createStore } from 'zustand/vanilla'

export interface Area {
  left: number
  top: number
  width: number
  height: number
}

/** The part of the window that no panel covers. The camera fits its subject into it. */
export const freeArea = createStore<Area>(() => ({ left: 0, top: 0, width: innerWidth, height: innerHeight }))

export function FreeArea({ children }: { children?: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const area = element.current
    if (!area) return
    const observer = new ResizeObserver(() => {
      const { left, top, width, height } = area.getBoundingClientRect()
      if (width > 0 && height > 0) freeArea.setState({ left, top, width, height })
    })
    observer.observe(area)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={element} className="free-area">
      {children}
    </div>
  )
}
