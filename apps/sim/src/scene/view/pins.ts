import { Vector3 } from 'three'
import type { Workshop } from '../workshop.ts'
import type { CameraRig } from './camera-rig.ts'

const GAP_PX = 2

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Moves each marker and label on to its part. A label that would cover another drops below it. */
export function placePins({ rigs }: Workshop, rig: CameraRig): void {
  const labels: DOMRect[] = []
  for (const pin of document.querySelectorAll<HTMLElement>('[data-pin]')) {
    const part = rigs.get(pin.dataset.pin ?? '')
    const bounds = part?.bounds?.()
    // Somebody who is away has no bounds, and so no marker.
    const centre = bounds?.isEmpty() ? null : (part?.pin?.() ?? bounds?.getCenter(new Vector3()))
    const at = centre && rig.toScreen(centre)
    const moveTo = (x: number, y: number): void =>
      pin.style.setProperty('translate', `${Math.round(x)}px ${Math.round(y)}px`)
    moveTo(at?.x ?? -999, at?.y ?? 0)
    if (!at || pin.hidden || pin instanceof HTMLButtonElement) continue
    const label = pin.getBoundingClientRect()
    const { top } = label
    for (const other of labels.sort((a, b) => a.top - b.top)) if (overlap(label, other)) label.y = other.bottom + GAP_PX
    moveTo(at.x, at.y + label.top - top)
    labels.push(label)
  }
}
