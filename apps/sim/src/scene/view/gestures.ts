import { isHolder, isTool, OPEN, ofKind, type Part, SHUT } from '@lockstep/step-engine'
import { type Box3, MathUtils, Vector3 } from 'three'
import { touchOf } from '../../hands/touches.ts'
import { gearingOf } from '../../hands/travel.ts'
import { visit } from '../../hud/pins.tsx'
import type { Session } from '../../run/session.ts'
import { isDue } from '../parts/general/zone-rig.ts'
import { seatOf } from '../parts/hanging.ts'
import { boundsOf, type Rig } from '../parts/rig.ts'
import type { Workshop } from '../workshop.ts'
import type { CameraRig, ScreenPoint } from './camera-rig.ts'

/** What one press does, from the moment it lands. */
export interface Gesture {
  move?(event: PointerEvent): void
  /** A press that did not move. With `follow`, the hand keeps hold until the next click. */
  tap?: ((event: PointerEvent) => void) | 'follow'
  end?(event: PointerEvent): void
  cancel?(): void
  /** False once something else, such as Escape, has taken the thing out of the hand. */
  holds?(): boolean
}

/** Something that the pointer is over, and the gesture that a press there would begin. */
export interface Target {
  part: string | null
  cursor: 'grab' | 'pointer' | 'none' | 'default'
  begin(event: PointerEvent): Gesture
}

/** A finger would hide what it carries, so that rides this far above it. */
const ABOVE_FINGER_PX = 56
const PULL_PX = 45

/** Works out what a pointer means, in the scene as it now stands. */
export class Gestures {
  readonly #session: Session
  readonly #workshop: Workshop
  readonly #rig: CameraRig
  readonly #redraw: () => void

  constructor(session: Session, workshop: Workshop, rig: CameraRig, redraw: () => void) {
    this.#session = session
    this.#workshop = workshop
    this.#rig = rig
    this.#redraw = redraw
  }

  #nearest<T>(point: ScreenPoint, candidates: [Box3, T][]): T | undefined {
    const under = candidates.flatMap(([box, value]) => {
      const claim = this.#rig.claimOn(point, box)
      return claim === null ? [] : [{ claim, value }]
    })
    return under.sort((a, b) => a.claim - b.claim)[0]?.value
  }

  #partAt(point: ScreenPoint): string | undefined {
    return this.#nearest(
      point,
      [...this.#workshop.rigs].flatMap(([id, { bounds }]): [Box3, string][] => (bounds ? [[bounds(), id]] : [])),
    )
  }

  /** Turning something about a pivot, clockwise from where the pointer took hold, through any number of turns. */
  #swing(event: PointerEvent, pivot: Vector3, to: (degrees: number) => void): Pick<Gesture, 'move' | 'tap'> {
    const bearing = (point: ScreenPoint): number => {
      const { x, y } = this.#rig.onPlane(point, pivot)
      return MathUtils.radToDeg(Math.atan2(x, y))
    }
    let [last, turned] = [bearing(event), 0]
    const move = (point: ScreenPoint): void => {
      turned += ((bearing(point) - last + 540) % 360) - 180
      last = bearing(point)
      to(turned)
    }
    return { tap: 'follow', move }
  }

  /** Takes hold of a handle, which `follow` moves from the angle that it had. */
  #grip(id: string, follow: (event: PointerEvent, from: number) => Pick<Gesture, 'move' | 'tap'>): Target['begin'] {
    const { hands } = this.#session
    return (event) => {
      if (hands.part(id)?.kind !== 'device' && hands.state.chosen !== id) hands.choose(id)
      hands.grip(id)
      return {
        ...follow(event, hands.angle),
        end: () => hands.letGo(),
        cancel: () => hands.cancel(),
        holds: () => hands.state.gripping === id,
      }
    }
  }

  #turn(id: string, pivot: Vector3): Target['begin'] {
    const { hands } = this.#session
    const gearing = gearingOf(hands.part(id))
    return this.#grip(id, (event, from) => this.#swing(event, pivot, (by) => hands.turnTo(from + by / gearing)))
  }

  /** A switch goes over once the hand is half-way along its stroke. */
  #throw(id: string, handle: Box3, stroke: Vector3): Target['begin'] {
    const { hands } = this.#session
    const along = (point: ScreenPoint): number => {
      const { x, y } = this.#rig.onPlane(point, handle.getCenter(new Vector3()))
      return (x * stroke.x + y * stroke.y) / 1000 / stroke.lengthSq()
    }
    return this.#grip(id, (event, from) => ({
      tap: 'follow',
      move: (point) => hands.turnTo(from / SHUT + along(point) - along(event) > 0.5 ? SHUT : OPEN),
    }))
  }

  /** A button or knob is worked by a touch. A knob of three positions goes towards the side that is touched or pulled. */
  #touch(part: Part, handle: Box3): Target['begin'] {
    const { run } = this.#session
    const sideOf = (point: ScreenPoint): number => this.#rig.onPlane(point, handle.getCenter(new Vector3())).x
    const work = (rightwards: number): void => {
      const intent = touchOf(part, run.getState(), rightwards > 0)
      if (intent) run.dispatch(intent)
    }
    return (start) => ({ tap: () => work(sideOf(start)), end: (end) => work(end.clientX - start.clientX) })
  }

  /** Anything with a consequence takes a deliberate pull, so that a stray click cannot do it. */
  #pull(id: string | null, act: () => void): Target['begin'] {
    return (start) => ({
      tap: () => id && visit(this.#session, id),
      end: ({ clientX, clientY }) => Math.hypot(clientX - start.clientX, clientY - start.clientY) > PULL_PX && act(),
    })
  }

  #lineUp(held: string): Target['begin'] {
    const { hands } = this.#session
    return (event) => {
      const { tilt } = hands.state.pose
      const pivot = this.#workshop.rigs.get(held)?.handle?.pivot?.() ?? seatOf(this.#workshop, held)
      const swing = this.#swing(event, pivot, (by) => hands.swingTo(tilt + by))
      return {
        ...swing,
        end: () => hands.release(),
        cancel: () => hands.swingTo(tilt),
        holds: () => hands.state.liningUp !== null,
      }
    }
  }

  carryTo(event: PointerEvent): void {
    const { hands } = this.#session
    const { workPlane, liningUp } = hands.state
    if (!workPlane || liningUp) return
    const point = {
      clientX: event.clientX,
      clientY: event.clientY - (event.pointerType === 'touch' ? ABOVE_FINGER_PX : 0),
    }
    const { x, y } = this.#rig.onPlane(point, seatOf(this.#workshop, workPlane))
    hands.carryTo(x, y)
  }

  /** Carrying the held device. Over a panel it stays in the hand; over a part it goes there. */
  carry(): Gesture {
    const { hands } = this.#session
    const { held } = hands.state
    const end = (event: PointerEvent): void => {
      if (!(document.elementFromPoint(event.clientX, event.clientY) instanceof HTMLCanvasElement)) return
      const part = hands.state.workPlane ? undefined : this.#partAt(event)
      if (part) visit(this.#session, part)
      else if (!this.#rig.flying) {
        this.carryTo(event)
        hands.release()
      }
    }
    return { move: (event) => this.carryTo(event), end, tap: end, holds: () => hands.state.held === held }
  }

  #handleTarget(id: string, handle: NonNullable<Rig['handle']>): Target['begin'] | null {
    const { run, hands } = this.#session
    const view = run.getState()
    const { positions, devices } = view
    const part = hands.part(id)
    const pivot = handle.pivot?.()
    switch (part?.kind) {
      case 'isolator':
      case 'release':
        if (handle.stroke) return this.#throw(id, boundsOf(handle.object), handle.stroke)
        return pivot ? this.#turn(id, pivot) : null
      case 'control':
      case 'passage':
      case 'lift':
        return this.#touch(part, boundsOf(handle.object))
      case 'guard':
        return this.#pull(id, () =>
          run.dispatch({ type: 'set', part: id, position: positions[id] === 'fitted' ? 'removed' : 'fitted' }),
        )
      case 'zone': {
        const guarded = ofKind(this.#workshop.layout.parts, 'guard').some(
          (guard) => guard.covers === id && positions[guard.id] === 'fitted',
        )
        // With a tool at the jam, a drag there means the tool.
        const tooled = Object.values(devices).some(({ on }) => on === id)
        return guarded || tooled || positions[id] !== 'jammed'
          ? null
          : this.#pull(id, () => run.dispatch({ type: 'reach', part: id }))
      }
      case 'device': {
        const on = devices[id]?.on ?? ''
        if (pivot && isTool(part) && isDue(view, on)) return this.#turn(id, pivot)
        // A cover hides the handle, so once it is locked a pull on it is the tug.
        const covers = isHolder(part) && part.model !== 'hasp' && Object.values(devices).some((one) => one.on === id)
        return this.#pull(null, () => run.dispatch(covers ? { type: 'tug', part: on } : { type: 'take', device: id }))
      }
      default:
        return null
    }
  }

  /** Only what belongs to the view that the camera is in can be taken hold of. */
  #handleAt(point: ScreenPoint): Target['begin'] | undefined {
    const { run, hands } = this.#session
    const { rigs } = this.#workshop
    const view = run.getState()
    const { devices } = view
    const here = rigs.get(hands.state.chosen ?? '')?.framing?.(view).centre
    const isHere = (id: string): boolean => {
      const on = devices[id]?.on
      return on ? isHere(on) : !!here && !!rigs.get(id)?.framing?.(view).centre.equals(here)
    }
    const candidates = [...rigs].flatMap(([id, rig]): [Box3, Target['begin']][] => {
      const begin = rig.handle && isHere(id) ? this.#handleTarget(id, rig.handle) : null
      if (!begin || !rig.handle) return []
      const takeKey = (): unknown => run.dispatch({ type: 'takeKey', device: id })
      const key: [Box3, Target['begin']][] =
        rig.key && devices[id]?.keyIn ? [[rig.key(), () => ({ tap: takeKey, end: takeKey })]] : []
      return [[boundsOf(rig.handle.object), begin], ...key]
    })
    return this.#nearest(point, candidates)
  }

  #lookOrChoose(part: string | undefined): Target['begin'] {
    const { hands, screen } = this.#session
    return (start) => {
      let last: ScreenPoint = start
      const move = (point: ScreenPoint): void => {
        this.#rig.turnHead(point.clientX - last.clientX, point.clientY - last.clientY)
        last = point
        if (!screen.getState().lookedAround) screen.setState({ lookedAround: true })
        this.#redraw()
      }
      return { tap: () => part && visit(this.#session, part), move: hands.state.chosen ? undefined : move }
    }
  }

  targetAt(point: ScreenPoint): Target {
    const { run, hands } = this.#session
    const { held, workPlane, liningUp } = hands.state
    if (run.getState().status !== 'running')
      return { part: null, cursor: 'default', begin: this.#lookOrChoose(undefined) }
    if (held && liningUp) return { part: null, cursor: 'grab', begin: this.#lineUp(held) }
    if (workPlane) return { part: null, cursor: 'none', begin: () => this.carry() }
    const handle = this.#rig.flying ? undefined : this.#handleAt(point)
    if (handle) return { part: null, cursor: 'grab', begin: handle }
    const part = this.#partAt(point)
    return { part: part ?? null, cursor: part ? 'pointer' : 'default', begin: this.#lookOrChoose(part) }
  }
}
