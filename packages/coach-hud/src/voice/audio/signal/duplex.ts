// biome-ignore-all lint/style/noNonNullAssertion: each loop stays inside its arrays
import type { Talk } from '../audio.ts'
import { Detector } from './detector.ts'
import { HandsFree } from './hands-free.ts'
import { Playhead, type Sentence } from './playhead.ts'
import { PushToTalk } from './push-to-talk.ts'
import { Resampler } from './resample.ts'
import { HOP, RATE } from './spectrum.ts'
import { Tape } from './tape.ts'
import type { TurnEvent, Turns } from './turns.ts'

/** `listen` drops any turn that is under way. Its `id` marks the turns that follow. */
export type Order =
  | ({ type: 'play' } & Sentence)
  | { type: 'listen'; id: number; talk: Talk | null }
  | { type: 'stop' | 'hold' | 'release' }

export type Report = { type: 'played'; id: number } | (TurnEvent & { id: number })

/** Until the room is known, Tau's echo has to be allowed for at its worst. Spoken softly, it hides less of a voice. */
const SOFT_START = 0.4

/** All that the audio thread does. It both plays and listens, so it needs nothing of the page to stop Tau. */
export class Duplex {
  readonly #report: (report: Report) => void
  readonly #playhead: Playhead
  readonly #detector = new Detector()
  readonly #tape = new Tape()
  readonly #heard: Resampler
  readonly #played: Resampler
  readonly #blocks = [new Float32Array(2048), new Float32Array(2048)] as const
  readonly #hops = [new Float32Array(HOP), new Float32Array(HOP)] as const
  #filled = 0
  #turns: Turns | null = null

  constructor(rate: number, report: (report: Report) => void) {
    this.#report = report
    this.#playhead = new Playhead(rate, (id) => report({ type: 'played', id }))
    this.#heard = new Resampler(rate, RATE)
    this.#played = new Resampler(rate, RATE)
  }

  obey(order: Order): void {
    if (order.type === 'play') this.#playhead.add(order)
    else if (order.type === 'stop') this.#playhead.stop()
    else if (order.type === 'listen') this.#listen(order.id, order.talk)
    else if (this.#turns instanceof PushToTalk) this.#turns[order.type]()
  }

  #listen(id: number, talk: Talk | null): void {
    if (!this.#turns) this.#detector.restart()
    const Finder = talk === 'hands-free' ? HandsFree : PushToTalk
    this.#turns =
      talk &&
      new Finder(this.#detector, this.#tape, (event) => {
        if (event.type === 'speech') this.#playhead.stop()
        this.#report({ ...event, id })
      })
  }

  process(microphone: Float32Array, loudspeaker: Float32Array): void {
    const turns = this.#turns
    const volume = turns instanceof HandsFree ? SOFT_START ** (1 - this.#detector.echo.sureness) : 1
    this.#playhead.fill(loudspeaker, turns?.talking ?? false, volume)
    const [heard, played] = this.#hops
    const count = this.#heard.convert(microphone, this.#blocks[0])
    this.#played.convert(loudspeaker, this.#blocks[1])
    for (let i = 0; i < count; i++) {
      heard[this.#filled] = this.#blocks[0][i]!
      played[this.#filled] = this.#blocks[1][i]!
      if (++this.#filled < HOP) continue
      this.#filled = 0
      if (turns) {
        this.#detector.add(heard, played, turns.talking)
        this.#tape.add(this.#detector.samples)
        turns.step()
      } else this.#detector.follow(played)
    }
  }
}
