import type { Area } from '../../hud/free-area.tsx'
import { shortcutOf } from '../keys.tsx'
import type { FreeCamera } from './free-camera.ts'

const KEY_PX = 24
const KEY_ZOOM = 1.15
const ZOOM_A_PIXEL = 0.0015
/** A click is not a wish to leave the trainee's camera. */
const LEAST_DRAG_PX = 4

const BY_KEY: Record<string, (camera: FreeCamera) => void> = {
  a: (camera) => camera.orbit(KEY_PX, 0),
  d: (camera) => camera.orbit(-KEY_PX, 0),
  w: (camera) => camera.orbit(0, KEY_PX),
  s: (camera) => camera.orbit(0, -KEY_PX),
  z: (camera) => camera.zoom(1 / KEY_ZOOM),
  x: (camera) => camera.zoom(KEY_ZOOM),
}

/** Mouse, touch and keys for the free camera. `take` frees it, and gives it to be moved. */
export function steer(canvas: HTMLElement, take: () => FreeCamera, area: () => Area, signal: AbortSignal): void {
  const down = new Map<number, PointerEvent>()
  const apart = (a: PointerEvent, b: PointerEvent): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    canvas.addEventListener(type, listener, { signal, passive: false })

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId)
    down.set(event.pointerId, event)
  })
  on('pointermove', (event) => {
    const last = down.get(event.pointerId)
    if (!last || (last.type === 'pointerdown' && apart(event, last) < LEAST_DRAG_PX)) return
    down.set(event.pointerId, event)
    const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY]
    const other = [...down.values()].find((one) => one !== event)
    const camera = take()
    if (other) {
      camera.zoom(Math.max(1, apart(last, other)) / Math.max(1, apart(event, other)))
      camera.slide(x / 2, y / 2, area())
    } else if (event.shiftKey || event.buttons > 1) camera.slide(x, y, area())
    else camera.orbit(x, y)
  })
  on('lostpointercapture', ({ pointerId }) => down.delete(pointerId))
  on('contextmenu', (event) => event.preventDefault())
  on('wheel', (event) => {
    event.preventDefault()
    take().zoom(Math.exp(event.deltaY * ZOOM_A_PIXEL))
  })
  addEventListener('keydown', (event) => BY_KEY[shortcutOf(event) ?? '']?.(take()), { signal })
}
