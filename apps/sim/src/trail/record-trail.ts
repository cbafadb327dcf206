import { packTrail, TRAIL_PACE_MS, type TrailPoint } from '@lockstep/protocol/trail'
import type { Session } from '../run/session.ts'
import type { TrailOutlet } from '../saving/recorder.ts'
import type { Framing } from '../scene/parts/rig.ts'
import type { CameraRig, ScreenPoint } from '../scene/view/camera-rig.ts'
import { TrailSender } from './trail-sender.ts'

export interface Sight {
  canvas: HTMLCanvasElement
  rig: CameraRig
  /** What the camera was last sent to. */
  framing(): Framing | null
}

/** A pointer that looks along the plane meets it a long way off. */
const FURTHEST_MM = 8000

/** Notes the hand and the camera whenever they have changed, until `signal` says that the scene has gone. */
export function recordTrail(
  { runId, run, hands, overlay, saving }: Session,
  { socket, runTime }: TrailOutlet,
  { canvas, rig, framing }: Sight,
  signal: AbortSignal,
): void {
  if (signal.aborted) return
  const sender = new TrailSender(socket, runId, () => sessionStorage)
  let onScreen: ScreenPoint | null = null
  let pressed = false
  let [noted, lastCause] = ['', '']

  function pointNow(): Omit<TrailPoint, 'atMs'> | null {
    const shot = framing()
    if (!shot) return null
    const { centre, from, size, level = false } = shot
    const met = onScreen && !rig.flying ? rig.onPlane(onScreen, centre).clampLength(0, FURTHEST_MM) : null
    return {
      hand: hands.state,
      pointer: met?.divideScalar(1000).add(centre).toArray() ?? null,
      pressed,
      camera: { centre: centre.toArray(), from: [...from], size: [...size], level, look: rig.look.toArray() },
    }
  }

  function note(): void {
    const { status } = run.getState()
    // In a demonstration the camera is Tau's.
    if (status === 'paused' || status === 'ended' || overlay.getState().shown || saving.getState().takenOver) return
    // The picture is moved by parts of a pixel to smooth it, which is no movement of the hand.
    const cause = JSON.stringify([onScreen, pressed, hands.state, framing(), rig.look, rig.flying])
    const point = cause === lastCause ? null : pointNow()
    if (!point) return
    lastCause = cause
    const rounded = JSON.stringify(packTrail([{ ...point, atMs: 0 }]))
    if (rounded !== noted) sender.add({ ...point, atMs: runTime() })
    noted = rounded
  }

  function onPointer({ type, target, clientX, clientY, buttons, isPrimary, pointerType }: PointerEvent): void {
    if (!isPrimary) return
    pressed = buttons !== 0
    const lifted = type === 'pointercancel' || (pointerType === 'touch' && !pressed)
    onScreen = !lifted && (target === canvas || (pressed && hands.state.held)) ? { clientX, clientY } : null
    // A click is over before the next beat.
    if (type !== 'pointermove') note()
  }

  // On the way down to its target, so that a device is noted where it was let go, while it is still in hand.
  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, onPointer, { signal, passive: true, capture: true })
  addEventListener('pagehide', () => sender.shelve(), { signal })
  const beat = setInterval(note, TRAIL_PACE_MS)
  const unsubscribe = hands.store.subscribe((now, before) => {
    if (now.held !== before.held || now.gripping !== before.gripping || now.liningUp !== before.liningUp) note()
  })
  signal.addEventListener('abort', () => {
    clearInterval(beat)
    unsubscribe()
    sender.close()
  })
}
