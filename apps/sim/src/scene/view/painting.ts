import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react'
import { LinearMipmapLinearFilter, LinearMipmapNearestFilter, Matrix4, PerspectiveCamera } from 'three'
import { LOOK } from '../light/materials.ts'
import { releaseRetired } from '../light/retired.ts'
import type { Frame } from '../parts/rig.ts'
import type { Workshop } from '../workshop.ts'
import { Animator } from './animator.ts'
import { CameraRig } from './camera-rig.ts'
import { useDrawing } from './drawing.ts'
import { HarmShow } from './harm-show.ts'
import { Painter } from './painter.ts'
import { noteFrame, type Tier } from './quality.ts'

/** The rest between frames while nothing moves but a running motor. */
const RUNNING_REST_MS = 30
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

interface Brief {
  workshop: Workshop
  tier: Tier
  /** Whether nothing else has been put in the scene. A change calls for a new picture. */
  isBare?: boolean
  /** Poses the parts and places the camera, and gives the frame that it did so from. */
  pose(now: number): Frame
  onSettled?(): void
}

export interface Painting {
  rig: CameraRig
  animator: Animator
  redraw(): void
}

/** Filters what is seen at a slant as well as the tier can afford. */
export function useFiltering(workshop: Workshop, tier: Tier): void {
  // Before the first frame, or each picture would be sent to the graphics card twice.
  useLayoutEffect(() => {
    for (const texture of workshop.pictures) {
      texture.anisotropy = tier.anisotropy
      texture.minFilter = tier.anisotropy > 1 ? LinearMipmapLinearFilter : LinearMipmapNearestFilter
      texture.needsUpdate = true
    }
  }, [workshop, tier])
}

/** Draws the workshop: on change only, and with no React state. */
export function usePainting({ workshop, tier, isBare, pose, onSettled }: Brief): Painting {
  const { gl, camera, invalidate, size, viewport } = useThree()
  const rig = useMemo(
    () => new CameraRig(camera instanceof PerspectiveCamera ? camera : new PerspectiveCamera()),
    [camera],
  )
  const painter = useMemo(() => new Painter(gl, tier.multisamples), [gl, tier])
  const animator = useMemo(() => new Animator(), [])
  const harm = useMemo(() => new HarmShow(workshop), [workshop])
  const live = useRef({
    changed: true,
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
    workshop.root.add(harm.object)
    return () => {
      workshop.root.remove(harm.object)
      clearTimeout(live.current.timer)
    }
  }, [workshop, harm])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new size or pixel ratio clears the canvas
  useLayoutEffect(() => {
    const startAfresh = (): void => {
      painter.forget()
      redraw()
    }
    startAfresh()
    gl.domElement.addEventListener('webglcontextrestored', startAfresh)
    return () => gl.domElement.removeEventListener('webglcontextrestored', startAfresh)
  }, [gl, painter, redraw, size, viewport.dpr, isBare])
  useEffect(() => workshop.finished.subscribe(redraw), [workshop, redraw])
  useFiltering(workshop, tier)

  /** Says whether anything is still on its way. */
  function arrange(now: number): boolean {
    const eye = camera.position.clone()
    const frame = pose(now)
    // For anything that drives the page from outside, such as a test: where the scene lands on the screen.
    gl.domElement.dataset.camera = rig.flying
      ? ''
      : new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).elements.join()

    const jolt = harm.pose(frame)
    if (jolt > 0 && !reducedMotion.matches) rig.shift(0, Math.sin(jolt * 34) * (1 - jolt) * 14)
    // What faces the trainee was posed before the camera moved, so a cut needs one more frame.
    return rig.flying || animator.moving || !camera.position.equals(eye)
  }

  useDrawing(({ scene }) => {
    const state = live.current
    const now = performance.now()
    let drew = false
    const setting = (): string => `${LOOK.exposure.value} ${workshop.pictures.map(({ version }) => version)}`
    if (state.running && painter.settled && !state.changed && !state.wasMoving) {
      state.wasMoving = arrange(now)
      painter.drawRunning(scene, rig, setting())
    } else if (state.changed || state.wasMoving || painter.settled) {
      // Frames that share the processor with the bake say nothing about the device.
      if (state.wasMoving && workshop.finished.getState()) noteFrame(now - state.drawnAt)
      state.changed = false
      state.drawnAt = now
      state.wasMoving = arrange(now)
      drew = painter.drawChanges(scene, rig, setting())
    }
    if (drew) state.paintedAt = now
    const restMs = state.wasMoving || painter.settled ? 0 : state.paintedAt + tier.restMs - now
    // A sketch is not worth refining, and is drawn again when it is finished.
    const waits = !state.wasMoving && !workshop.finished.getState()
    if (!drew && !state.wasMoving && !painter.settled && restMs <= 0 && !waits) painter.refine(scene, rig)
    gl.domElement.dataset.picture = state.wasMoving ? 'moving' : painter.settled ? 'settled' : 'still'
    clearTimeout(state.timer)
    if (waits) return
    state.running = animator.running && !reducedMotion.matches
    if (restMs > 0) state.timer = window.setTimeout(invalidate, restMs)
    else if (state.wasMoving || !painter.settled) invalidate()
    else {
      releaseRetired()
      onSettled?.()
      if (state.running) state.timer = window.setTimeout(invalidate, RUNNING_REST_MS)
    }
  })

  return { rig, animator, redraw }
}
