import { type Beat, type Dials, type Intent, ofKind } from '@lockstep/step-engine'
import { EMPTY_HAND, type HandState, OFFERED_TILT, PRY_DEG } from '../hands/hands.ts'
import { holeFor, type Spot } from '../hands/seats.ts'
import type { Setup } from './coach-stage.ts'
import type { Shown } from './overlay.ts'
import type { Timeline } from './timeline.ts'

/** Where devices come from and go back to, in millimetres from the seat: towards the kit. */
const AT_HAND: Spot = { x: 260, y: -190 }
const FOR_WRITING: Spot = { x: 130, y: -50 }
const CARRY_MS = 1100
const TAKE_MS = 550
const SWING_MS = 900
/** A slow machine's long slices of waiting are shown no slower than this. */
const LONGEST_SLICE_MS = 80
/** The share of its scale that a needle or a hiss must move in a slice for that to be worth watching. */
const VISIBLE = 0.001

/** How long the eye needs for what an intent sets going. */
const AFTERMATH_MS: Partial<Record<Intent['type'], number>> = {
  observe: 1300,
  confirm: 900,
  tell: 1300,
  set: 900,
  press: 1600,
  letGo: 300,
  tug: 1200,
  place: 400,
  takeKey: 1000,
  write: 900,
  pry: 500,
  work: 900,
  probe: 1200,
  keys: 1000,
  record: 900,
  removal: 900,
}

/** Acts out planned intents with an unseen hand. What each one does was settled by the engine beforehand. */
export class Actor {
  readonly #setup: Setup
  readonly #timeline: Timeline
  readonly #pace: number

  constructor(setup: Setup, timeline: Timeline, pace: number) {
    this.#setup = setup
    this.#timeline = timeline
    this.#pace = pace
  }

  get #shown(): Shown {
    const { shown } = this.#setup.overlay.getState()
    if (!shown) throw new Error('The demonstration is over')
    return shown
  }

  get hand(): HandState {
    return this.#shown.hand
  }

  show(change: Partial<Shown>): void {
    this.#setup.overlay.setState({ shown: { ...this.#shown, ...change } })
  }

  #hold(change: Partial<HandState>, pose: Partial<HandState['pose']> = {}): void {
    this.show({ hand: { ...this.hand, ...change, pose: { ...this.hand.pose, ...pose } } })
  }

  #pass(ms: number, onFrame?: (share: number) => void): Promise<void> {
    return this.#timeline.pass(ms * this.#pace, onFrame)
  }

  /** The work plane that a device is on when it is put on this part or hasp, and its spot there. */
  #seatOf(device: string, on: string): { workPlane: string; spot: Spot } {
    const hasp = this.#shown.view.devices[on]
    const part = this.#setup.hands.part(device)
    if (!hasp?.on || part?.kind !== 'device') return { workPlane: on, spot: { x: 0, y: 0 } }
    const hole = holeFor(this.#setup.layout, this.#shown.view.devices, part, on)
    return { workPlane: hasp.on, spot: { x: hasp.x + hole.x, y: hasp.y + hole.y } }
  }

  #carry(held: string, workPlane: string, from: Spot, to: Spot, ms: number): Promise<void> {
    return this.#pass(ms, (share) =>
      this.#hold({ held, workPlane }, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }),
    )
  }

  async #bring(device: string, on: string): Promise<void> {
    const { workPlane, spot } = this.#seatOf(device, on)
    const part = this.#setup.hands.part(device)
    const swings =
      part?.kind === 'device' && part.model === 'padlock' && this.#setup.hands.part(workPlane)?.kind === 'isolator'
    const from = this.hand.held === device ? this.hand.pose : AT_HAND
    this.#hold({}, { tilt: swings ? OFFERED_TILT : 0 })
    await this.#carry(device, workPlane, from, spot, CARRY_MS)
    if (swings)
      await this.#pass(SWING_MS, (share) => this.#hold({ liningUp: on }, { tilt: OFFERED_TILT * (1 - share) }))
  }

  async #remove(device: string): Promise<void> {
    const hung = this.#shown.view.devices[device]
    if (!hung?.on) return
    const { workPlane, spot } = this.#seatOf(device, hung.on)
    await this.#carry(device, workPlane, { x: spot.x + hung.x, y: spot.y + hung.y }, AT_HAND, TAKE_MS)
  }

  #isWorthWatching({ readings, flows }: Dials): boolean {
    const before = this.#shown.view.dials
    const moves = (id: string, scale: number): boolean =>
      Math.abs((readings[id] ?? flows[id] ?? 0) - (before.readings[id] ?? before.flows[id] ?? 0)) > scale * VISIBLE
    return (
      Object.keys(flows).some((id) => moves(id, 1)) ||
      ofKind(this.#setup.layout.parts, 'instrument').some(({ id, fullScale = 1 }) => moves(id, fullScale))
    )
  }

  async act({ intent, view, cues }: Beat, next: Beat | undefined): Promise<void> {
    const { chosen } = this.hand
    const levers = intent.type === 'pry' || intent.type === 'work'
    if (intent.type === 'write' && chosen && !view.devices[intent.device]?.on) {
      // A tag from the kit is held up blank, and stays in the hand to be hung.
      await this.#carry(intent.device, chosen, AT_HAND, FOR_WRITING, CARRY_MS)
      await this.#pass(TAKE_MS)
      this.show({ view, cues })
      return
    }
    if (intent.type === 'place') await this.#bring(intent.device, intent.on)
    else if (intent.type === 'take') await this.#remove(intent.device)
    else if (levers) await this.#pass(SWING_MS, (share) => this.#hold({}, { pried: PRY_DEG * share }))
    else if (intent.type === 'wait' && (next?.intent.type === 'turn' || this.#isWorthWatching(view.dials)))
      await this.#timeline.pass(Math.min(intent.ms, LONGEST_SLICE_MS))

    const pried = levers ? PRY_DEG : 0
    this.show({ view, cues, hand: { ...EMPTY_HAND, chosen, pose: { ...EMPTY_HAND.pose, pried } } })
    await this.#pass(AFTERMATH_MS[intent.type] ?? 0)
  }
}
