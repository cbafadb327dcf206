import type { TraineeView } from '@lockstep/step-engine'
import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useMemo, useRef } from 'react'
import { LinearMipmapLinearFilter, LinearMipmapNearestFilter, Matrix4, PerspectiveCamera } from 'three'
import { fetchBuiltIn } from '../../coaching/built-in.ts'
import { BARE, newCues } from '../../coaching/overlay.ts'
import { freeArea } from '../../hud/free-area.tsx'
import type { Session } from '../../run/session.ts'
import { LOOK } from '../light/materials.ts'
import type { Workshop } from '../workshop.ts'
import { Animator } from './animator.ts'
import { CameraRig } from './camera-rig.ts'
import { Gestures } from './gestures.ts'
import { Ghost } from './ghost.ts'
import { HarmShow } from './harm-show.ts'
import { extentOf, placeOutline } from './outlines.ts'
import { Painter } from './painter.ts'
import { placePins } from './pins.ts'
import { listenToPointer } from './pointer.ts'
import { noteFrame, type Tier } from './quality.ts'

const DIMMED = 0.3
/** The rest between frames while nothing moves but a running motor. */
const RUNNING_REST_MS = 30
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

interface Props {
  workshop: Workshop
  session: Session | null
  idle: TraineeView
  tier: Tier
  /** Whether nothing else has been put in the scene. A change calls for a new picture. */
  isBare: boolean
}

/** Poses the workshop from the run, moves the camera and draws: on change only, and with no React state. */
export function Director({ workshop, session, idle, tier, isBare }: Props): null {
  const { gl, camera, invalidate, size, viewport } = useThree()
  const rig = useMemo(
    () => new CameraRig(camera instanceof PerspectiveCamera ? camera : new PerspectiveCamera()),
    [camera],
  )
  const painter = useMemo(() => new Painter(gl, tier.multisamples), [gl, tier])
  const animator = useMemo(() => new Animator(), [])
  const ghost = useMemo(() => new Ghost(workshop), [workshop])
  const harm = useMemo(() => new HarmShow(workshop), [workshop])
  const live = useRef({
    changed: true,
    pressed: false,
    wasMoving: false,
    drawnAt: 0,
    paintedAt: 0,
    running: false,
    timer: 0,
  })
  const redraw = useMemo(
    () => (): void => {
      live.current.changed = true
      gl.domElement.dataset.picture = 'moving'
      invalidate()
    },
    [gl, invalidate],
  )

  useEffect(() => () => painter.dispose(), [painter])
  useEffect(() => {
    workshop.root.add(ghost.object, harm.object)
    return () => {
      workshop.root.remove(ghost.object, harm.object)
      clearTimeout(live.current.timer)
    }
  }, [workshop, ghost, harm])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new size or pixel ratio clears the canvas
  useEffect(() => {
    const startAfresh = (): void => {
      painter.forget()
      redraw()
    }
    startAfresh()
    gl.domElement.addEventListener('webglcontextrestored', startAfresh)
    return () => gl.domElement.removeEventListener('webglcontextrestored', startAfresh)
  }, [gl, painter, redraw, size, viewport.dpr, isBare])
  useEffect(() => {
    for (const texture of workshop.pictures) {
      texture.anisotropy = tier.anisotropy
      texture.minFilter = tier.anisotropy > 1 ? LinearMipmapLinearFilter : LinearMipmapNearestFilter
      texture.needsUpdate = true
    }
  }, [workshop, tier])

  useEffect(() => {
    const canvas = gl.domElement
    const stops = [freeArea.subscribe(redraw)]
    animator.reset()
    rig.look.set(0, 0)
    if (session) {
      const { run, hands, screen, overlay } = session
      const listen = (): (() => void) =>
        listenToPointer(canvas, new Gestures(session, workshop, rig, redraw), (pressed) => {
          live.current.pressed = pressed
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

  function pose(now: number): boolean {
    const overlay = session?.overlay.getState() ?? BARE
    const view = overlay.shown?.view ?? session?.run.getState() ?? idle
    const moment = session?.screen.getState().moment
    const hand = moment ? null : (overlay.shown?.hand ?? session?.hands.state ?? null)
    const frame = animator.frame(moment?.view ?? view, hand, camera.position, now)
    for (const part of workshop.rigs.values()) part.pose?.(frame)
    ghost.show(overlay.ghost)
    LOOK.exposure.value = frame.ease('exposure', moment ? DIMMED * 100 : 100, 160) / 100

    // The camera holds still while a hand is at work: a flight that is under way simply ends.
    const atWork = live.current.pressed && !!(hand?.gripping || hand?.workPlane)
    const framing = workshop.rigs.get(hand?.chosen ?? '')?.framing?.(view) ?? workshop.overview
    const area = freeArea.getState()
    const flying = rig.follow(ghost.within(framing, hand?.chosen), area, size, now, atWork || reducedMotion.matches)
    if (!hand?.chosen) placePins(workshop, rig)
    for (const id of overlay.marked) placeOutline(id, extentOf(workshop, id), rig, area)
    if (ghost.bounds) placeOutline('ghost', ghost.bounds, rig, area)
    // For anything that drives the page from outside, such as a test: where the scene lands on the screen.
    gl.domElement.dataset.camera = flying
      ? ''
      : new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).elements.join()

    const jolt = harm.pose(frame)
    if (jolt > 0 && !reducedMotion.matches) rig.shift(0, Math.sin(jolt * 34) * (1 - jolt) * 14)
    return flying || animator.moving
  }

  useFrame(({ scene }) => {
    const state = live.current
    const now = performance.now()
    let drew = false
    const setting = (): string => `${LOOK.exposure.value} ${workshop.pictures.map(({ version }) => version)}`
    if (state.running && painter.settled && !state.changed && !state.wasMoving) {
      state.wasMoving = pose(now)
      painter.drawRunning(scene, rig, setting())
    } else if (state.changed || state.wasMoving || painter.settled) {
      if (state.wasMoving) noteFrame(now - state.drawnAt)
      state.changed = false
      state.drawnAt = now
      state.wasMoving = pose(now)
      drew = painter.drawChanges(scene, rig, setting())
    }
    if (drew) state.paintedAt = now
    const restMs = state.wasMoving || painter.settled ? 0 : state.paintedAt + tier.restMs - now
    if (!drew && !state.wasMoving && !painter.settled && restMs <= 0) painter.refine(scene, rig)
    gl.domElement.dataset.picture = state.wasMoving ? 'moving' : painter.settled ? 'settled' : 'still'
    clearTimeout(state.timer)
    state.running = animator.running && !reducedMotion.matches
    if (restMs > 0) state.timer = window.setTimeout(invalidate, restMs)
    else if (state.wasMoving || !painter.settled) invalidate()
    else {
      if (session) fetchBuiltIn()
      if (state.running) state.timer = window.setTimeout(invalidate, RUNNING_REST_MS)
    }
  }, 1)

  return null
}
