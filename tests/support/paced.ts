import { TRAIL_PACE_MS } from '@lockstep/protocol/trail'
import { Fitter, SHIPPED } from './fitter.ts'

const FRAME_MS = 1000 / 60
const DEGREES_A_SECOND = 70
const EMPTY = { held: null, workPlane: null, liningUp: null, gripping: null, pose: { x: 90, y: 50, tilt: 0, pried: 0 } }

/**
 * A Fitter with a person's pace and a mouse. They look at each part before they work on it, drag handles at 60 events
 * a second, and keep the pointer moving for `busy` of the time. `points` is the trail that this leaves.
 */
export class Paced extends Fitter {
  points = []
  /** When Tau spoke unasked, as in a guided run. */
  prompts = []
  chosen = null
  pointer = [0, 0]

  constructor(kind, id, { thinkMs = 3000, busy = 0.7, seed = 1, ...more } = {}) {
    super(kind, { scenario: SHIPPED[id], ...more })
    Object.assign(this, { thinkMs, busy, seed })
  }

  random() {
    this.seed = (this.seed * 48_271) % 2_147_483_647
    return this.seed / 2_147_483_647
  }

  notes(hand = {}) {
    const at = this.scenario.parts.find(({ id }) => id === this.chosen)?.at
    const camera = at
      ? { centre: at, from: [0.1, 0.15, 0.9], size: [0.6, 0.45], level: false, look: [0, 0] }
      : { centre: [0, 1.2, 0], from: [0, 0.4, 4], size: [5, 2.6], level: true, look: [0, 0] }
    const [x, y] = this.pointer.map((share, i) => camera.centre[i] + share * camera.size[i])
    const pressed = Boolean(hand.gripping ?? hand.held)
    const point = {
      hand: { ...EMPTY, chosen: this.chosen, ...hand },
      pointer: [x, y, camera.centre[2]],
      pressed,
      camera,
    }
    if (this.nowMs > (this.points.at(-1)?.atMs ?? -1)) this.points.push({ atMs: Math.round(this.nowMs), ...point })
  }

  /** Strokes of the mouse to places all over the screen, with a tremor, and rests between them. */
  wanders(ms, carried) {
    for (const end = this.nowMs + ms; this.nowMs < end; ) {
      const [from, to] = [this.pointer, [this.random() - 0.5, this.random() - 0.5]]
      const beats = 4 + Math.floor(this.random() * 8)
      for (let beat = 1; beat <= beats; beat++) {
        const share = (1 - Math.cos((Math.PI * beat) / beats)) / 2
        this.pointer = from.map((start, i) => start + (to[i] - start) * share + (this.random() - 0.5) * 0.02)
        this.nowMs += TRAIL_PACE_MS + Math.round(this.random() * 6) - 3
        const [x, y] = this.pointer.map((side) => Math.round(side * 500))
        this.notes(carried && { held: carried, workPlane: this.chosen, pose: { ...EMPTY.pose, x, y } })
      }
      this.nowMs += Math.round((beats * TRAIL_PACE_MS * (1 - this.busy)) / this.busy)
    }
    this.store.tick()
  }

  drags({ part, angle }) {
    const from = this.view.angles[part]
    const frames = Math.ceil((Math.abs(angle - from) / DEGREES_A_SECOND) * 60)
    for (let frame = 1, last = from; frame < frames; frame++) {
      this.nowMs += Math.round(FRAME_MS + this.random() * 4 - 2)
      const now = Math.round(from + ((angle - from) * frame) / frames)
      if (now !== last) this.store.dispatch({ type: 'turn', part, angle: now })
      last = now
      this.pointer = [Math.sin((now * Math.PI) / 180) / 4, Math.cos((now * Math.PI) / 180) / 4]
      if (frame % 6 === 0) this.notes({ gripping: part })
    }
  }

  does(intent) {
    const { currentStep } = this.view
    const part = intent.part ?? intent.on
    if (part && part !== this.chosen && this.scenario.parts.find(({ id }) => id === part).kind !== 'device') {
      this.chosen = null
      this.wanders(this.thinkMs / 2)
      this.chosen = part
      if (intent.type !== 'observe') this.store.dispatch({ type: 'observe', part })
    }
    if (intent.type === 'wait' && intent.ms <= 20_000) {
      this.wanders(intent.ms)
      return this
    }
    const midDrag = this.log.at(-1)?.type === 'turn'
    if (!midDrag) this.wanders(this.thinkMs * (0.5 + this.random()), intent.type === 'place' && intent.device)
    const model = this.scenario.parts.find(({ id }) => id === part)?.model
    if (intent.type === 'turn' && !['disconnect', 'breaker'].includes(model)) this.drags(intent)
    this.nowMs += Math.round(FRAME_MS)
    this.store.dispatch(intent)
    if (this.header.kind === 'learn' && this.isWorking && this.view.currentStep !== currentStep)
      this.prompts.push({ seq: this.log.length, prompt: { trigger: 'step' } })
    return this
  }
}
