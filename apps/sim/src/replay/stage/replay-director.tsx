import type { TrailPoint } from '@lockstep/protocol/replay'
import { type TagWriting, type TraineeView, viewOf } from '@lockstep/step-engine'
import { useThree } from '@react-three/fiber'
import { type ReactNode, useEffect, useMemo, useRef } from 'react'
import { Vector3 } from 'three'
import type { StoreApi } from 'zustand/vanilla'
import { EMPTY_HAND } from '../../hands/hands.ts'
import type { Area } from '../../hud/free-area.tsx'
import { LOOK } from '../../scene/light/materials.ts'
import type { Frame, Framing } from '../../scene/parts/rig.ts'
import { EnergyLines } from '../../scene/view/guides.tsx'
import { reducedMotion, usePainting } from '../../scene/view/painting.ts'
import { placePins } from '../../scene/view/pins.ts'
import type { Tier } from '../../scene/view/quality.ts'
import type { Workshop } from '../../scene/workshop.ts'
import { attentionAt } from '../attention.ts'
import { triesIn } from '../laid-over.ts'
import type { Viewing } from '../viewing.ts'
import { FreeCamera } from './free-camera.ts'
import { freshMiss, Ghosts } from './ghosts.ts'
import { type Marks, marksOfTries, spotOf } from './marks.ts'
import { steer } from './steering.ts'

const LABEL_GAP_EM = 2.1
const DIMMED = 0.38
/** Left clear for the switches. */
const TOP_PX = 44
/** Faster than this, the camera would never finish a flight. */
const FASTEST_FLOWN = 2

interface Props {
  workshop: Workshop
  tier: Tier
  viewing: Viewing
  marks: StoreApi<Marks>
  /** The parts that have energy, if that is on show. */
  live: string[] | undefined
  unnamed(text: string): string
}

/** A trail comes from a trainee's browser, so its camera may frame nothing. */
function framingOf({ camera: { centre, from, size, level } }: TrailPoint): Framing | null {
  const isSound = Math.min(...size, Math.hypot(from[0], from[2])) > 0
  return isSound ? { centre: new Vector3(...centre), from, size, level } : null
}

/** Gives the same object for the same writing, since a tag is printed again whenever its writing is another. */
function tagRewriter(unnamed: Props['unnamed']): (view: TraineeView) => TraineeView {
  const known = new WeakMap<TagWriting, TagWriting>()
  const rewrite = (writing: TagWriting): TagWriting => {
    const { name, date, job } = writing
    const rewritten = known.get(writing) ?? { name: unnamed(name), date: unnamed(date), job: unnamed(job) }
    known.set(writing, rewritten)
    return rewritten
  }
  return (view) => {
    const devices = Object.entries(view.devices).map(([id, one]) => [
      id,
      { ...one, writing: one.writing && rewrite(one.writing) },
    ])
    return { ...view, devices: Object.fromEntries(devices) }
  }
}

/** Poses the workshop from wherever the replay stands, and places the camera as the viewer has chosen. */
export function ReplayDirector({ workshop, tier, viewing, marks, live, unnamed }: Props): ReactNode {
  const { player, look, run, replay } = viewing
  const { gl, camera, size } = useThree()
  const { rig, animator, redraw } = usePainting({ workshop, tier, pose })
  const free = useMemo(() => new FreeCamera(workshop.overview), [workshop])
  const ghosts = useMemo(() => new Ghosts(workshop), [workshop])
  const rewriteTags = useMemo(() => tagRewriter(unnamed), [unnamed])
  const area = useRef<Area>({ left: 0, top: 0, width: 1, height: 1 })
  area.current = { left: 0, top: TOP_PX, width: size.width, height: Math.max(1, size.height - TOP_PX) }

  useEffect(() => {
    const shown = new AbortController()
    const take = (): FreeCamera => {
      look.setState({ camera: 'free' })
      return free
    }
    steer(gl.domElement, take, () => area.current, shown.signal)
    const stops = [
      player.store.subscribe(redraw),
      look.subscribe(redraw),
      run.store.subscribe(redraw),
      player.onMove(({ cut, events }) => {
        if (cut) animator.reset()
        for (const event of events) {
          if (event.type === 'rewound') animator.reset()
          if (event.type === 'cue') animator.cue(event)
        }
      }),
      () => shown.abort(),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }, [gl, player, look, run, free, animator, redraw])
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these changes the picture
  useEffect(redraw, [redraw, live, unnamed])

  function pose(now: number): Frame {
    const moment = player.now
    const { camera: chosen, laidOver, energy } = look.getState()
    const { hand, point } = laidOver
      ? { hand: { ...EMPTY_HAND, chosen: laidOver.part }, point: null }
      : attentionAt(run.timeline, run.store.getState().trail, moment)
    const view = rewriteTags(viewOf(moment.state))
    const frame = animator.frame(view, hand, camera.position, now)
    for (const part of workshop.rigs.values()) part.pose?.(frame)
    LOOK.exposure.value = frame.ease('exposure', energy ? DIMMED * 100 : 100, 160) / 100

    const tries = laidOver ? triesIn(moment.tries, laidOver) : []
    // A device that is still in the hand is seen where it missed.
    ghosts.show(laidOver ? tries : hand.held ? [] : freshMiss(moment))
    const closeUp = workshop.rigs.get(hand.chosen ?? '')?.framing?.(view) ?? workshop.overview
    const own = laidOver?.part ? ghosts.closeOn(closeUp) : ((point && framingOf(point)) ?? closeUp)
    const framing = chosen === 'free' ? free.framing : chosen === 'whole' ? workshop.overview : own
    if (chosen !== 'free') free.adopt(framing)
    rig.look.fromArray(chosen === 'trainee' && point ? point.camera.look : [0, 0])
    const cuts = chosen === 'free' || reducedMotion.matches || (moment.playing && moment.speed > FASTEST_FLOWN)
    rig.follow(framing, area.current, size, now, cuts)
    if (energy) placePins(workshop, rig)

    const pointer = point?.pointer && spotOf(rig, new Vector3(...point.pointer))
    const gap = laidOver ? LABEL_GAP_EM * Number.parseFloat(getComputedStyle(gl.domElement).fontSize) : 0
    const drawn: Marks = {
      pointer: pointer ? { ...pointer, pressed: point.pressed } : null,
      ...marksOfTries(workshop, rig, {
        tries,
        gap,
        ghosts: ghosts.each,
        withLimits: replay.showsNumbers && !!laidOver?.part,
      }),
    }
    if (JSON.stringify(drawn) !== JSON.stringify(marks.getState())) marks.setState(drawn)
    return frame
  }

  return (
    <>
      <primitive object={ghosts.object} />
      {live && <EnergyLines workshop={workshop} live={live} />}
    </>
  )
}
