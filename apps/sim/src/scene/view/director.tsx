import type { TraineeView } from '@lockstep/step-engine'
import { useThree } from '@react-three/fiber'
import { useEffect, useMemo, useRef } from 'react'
import { fetchBuiltIn } from '../../coaching/built-in.ts'
import { BARE, newCues } from '../../coaching/overlay.ts'
import { freeArea } from '../../hud/free-area.tsx'
import type { Session } from '../../run/session.ts'
import { LOOK } from '../light/materials.ts'
import type { Frame, Framing } from '../parts/rig.ts'
import type { Workshop } from '../workshop.ts'
import { Gestures } from './gestures.ts'
import { Ghost } from './ghost.ts'
import { extentOf, placeOutline } from './outlines.ts'
import { reducedMotion, usePainting } from './painting.ts'
import { placePins } from './pins.ts'
import { listenToPointer } from './pointer.ts'
import type { Tier } from './quality.ts'

const DIMMED = 0.3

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
  const onSettled = (): unknown => session && fetchBuiltIn()
  const { rig, animator, redraw } = usePainting({ workshop, tier, isBare, pose, onSettled })
  const ghost = useMemo(() => new Ghost(workshop), [workshop])
  const pressed = useRef(false)
  const framed = useRef<Framing | null>(null)

  useEffect(() => {
    workshop.root.add(ghost.object)
    return () => {
      workshop.root.remove(ghost.object)
    }
  }, [workshop, ghost])

  useEffect(() => {
    const canvas = gl.domElement
    const stops = [freeArea.subscribe(redraw)]
    animator.reset()
    rig.look.set(0, 0)
    if (session) {
      const { run, hands, screen, overlay } = session
      const listen = (): (() => void) =>
        listenToPointer(canvas, new Gestures(session, workshop, rig, redraw), (down) => {
          pressed.current = down
        })
      let stopListening = overlay.getState().shown ? null : listen()
      const ownLook = rig.look.clone()
      stops.push(
        run.subscribe(redraw),
        hands.store.subscribe(redraw),
        screen.subscribe(({ moment }, before) => moment !== before.moment && redraw()),
        run.onAction((_, events) => {
          for (const event of events) if (event.type === 'cue') animator.cue(event)
        }),
        overlay.subscribe((now, before) => {
          if (!now.shown !== !before.shown) {
            // A cut, since easing back would show a lockout being undone.
            animator.reset()
            stopListening?.()
            stopListening = now.shown ? null : listen()
            if (now.shown) ownLook.copy(rig.look)
            rig.look.copy(ownLook).multiplyScalar(now.shown ? 0 : 1)
          } else if (now.ghost || now.marked.some((id) => !before.marked.includes(id))) rig.look.set(0, 0)
          for (const cue of newCues(now, before)) animator.cue(cue)
          redraw()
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
    const sight = { canvas: gl.domElement, rig, framing: () => framed.current }
    // A run goes on without its trail if this cannot be fetched.
    import('../../trail/record-trail.ts').then(
      ({ recordTrail }) => recordTrail(session, outlet, sight, shown.signal),
      () => {},
    )
    return () => shown.abort()
  }, [gl, session, rig])

  function pose(now: number): Frame {
    const overlay = session?.overlay.getState() ?? BARE
    const view = overlay.shown?.view ?? session?.run.getState() ?? idle
    const moment = session?.screen.getState().moment
    const hand = moment ? null : (overlay.shown?.hand ?? session?.hands.state ?? null)
    const frame = animator.frame(moment?.view ?? view, hand, camera.position, now)
    for (const part of workshop.rigs.values()) part.pose?.(frame)
    ghost.show(overlay.ghost)
    LOOK.exposure.value = frame.ease('exposure', moment ? DIMMED * 100 : 100, 160) / 100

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
