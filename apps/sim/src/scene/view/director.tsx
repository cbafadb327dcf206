import type { TraineeView } from '@lockstep/step-engine'
import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { fetchBuiltIn } from '../../coaching/built-in.ts'
import { BARE } from '../../coaching/overlay.ts'
import { freeArea } from '../../hud/free-area.tsx'
import { notePictureSettled } from '../../picture/settled.ts'
import type { Session } from '../../run/session.ts'
import type { Frame, Framing } from '../parts/rig.ts'
import type { Workshop } from '../workshop.ts'
import { Gestures } from './gestures.ts'
import { extentOf, placeOutline } from './outlines.ts'
import { reducedMotion, usePainting } from './painting.ts'
import { placePins } from './pins.ts'
import { listenToPointer } from './pointer.ts'
import { followSession, poseParts, useGhost } from './posing.ts'
import type { Tier } from './quality.ts'

interface Props {
  workshop: Workshop
  session: Session | null
  idle: TraineeView
  tier: Tier
  isBare: boolean
}

/** Poses the workshop from the run that is being played, moves the camera, and gives the pointer its hands. */
export function Director({ workshop, session, idle, tier, isBare }: Props): null {
  const { gl, camera, size } = useThree()
  const onSettled = (): unknown => (session ? fetchBuiltIn() : notePictureSettled())
  const { rig, animator, redraw } = usePainting({ workshop, tier, isBare, pose, onSettled })
  const ghost = useGhost(workshop)
  const pressed = useRef(false)
  const framed = useRef<Framing | null>(null)

  // The first frame that shows the machine must also answer the pointer.
  useLayoutEffect(() => {
    const canvas = gl.domElement
    const stops = [freeArea.subscribe(redraw)]
    animator.reset()
    rig.look.set(0, 0)
    if (session) {
      const { overlay } = session
      const listen = (): (() => void) =>
        listenToPointer(canvas, new Gestures(session, workshop, rig, redraw), (down) => {
          pressed.current = down
        })
      let stopListening = overlay.getState().shown ? null : listen()
      const ownLook = rig.look.clone()
      stops.push(
        followSession(session, animator, redraw),
        overlay.subscribe((now, before) => {
          if (!now.shown !== !before.shown) {
            stopListening?.()
            stopListening = now.shown ? null : listen()
            if (now.shown) ownLook.copy(rig.look)
            rig.look.copy(ownLook).multiplyScalar(now.shown ? 0 : 1)
          } else if (now.ghost || now.marked.some((id) => !before.marked.includes(id))) rig.look.set(0, 0)
        }),
        () => stopListening?.(),
      )
    }
    redraw()
    return () => {
      for (const stop of stops) stop()
    }
  }, [gl, session, workshop, rig, animator, redraw])

  useEffect(() => {
    const outlet = session?.trail
    if (!outlet) return
    const shown = new AbortController()
    // A run goes on without its trail if this cannot be fetched.
    import('../../trail/screen-sight.ts').then(
      ({ recordTrail, screenSight }) =>
        recordTrail(
          session,
          outlet,
          screenSight(gl.domElement, rig, session.hands, () => framed.current),
          shown.signal,
        ),
      () => {},
    )
    return () => shown.abort()
  }, [gl, session, rig])

  function pose(now: number): Frame {
    const overlay = session?.overlay.getState() ?? BARE
    const frame = poseParts({ workshop, session, idle, animator, ghost }, camera.position, now)
    const { view, hand } = frame

    // The camera holds still while a hand is at work: a flight that is under way simply ends.
    const atWork = pressed.current && !!(hand?.gripping || hand?.workPlane)
    const framing = workshop.rigs.get(hand?.chosen ?? '')?.framing?.(view) ?? workshop.overview
    const area = freeArea.getState()
    framed.current = ghost.within(framing, hand?.chosen)
    rig.follow(framed.current, area, size, now, atWork || reducedMotion.matches)
    if (!hand?.chosen) placePins(workshop, rig)
    for (const id of overlay.marked) placeOutline(id, extentOf(workshop, id), rig, area)
    if (ghost.bounds) placeOutline('ghost', ghost.bounds, rig, area)
    return frame
  }

  return null
}
