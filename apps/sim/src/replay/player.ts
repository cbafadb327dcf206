import type { InStep } from '@lockstep/protocol/replay'
import type { Finding, RunEvent, RunState } from '@lockstep/step-engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { FollowedRun } from '../trail/follow-run.ts'
import type { Address } from './address.ts'
import { type Deed, deedAt, Story, type Try } from './story.ts'

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const
/** How long before an act "just before" is, if nothing else was done in between. */
const RUN_UP_MS = 3000
/** Live, the picture keeps this far behind the latest news, so that the hand glides between pieces of its trail. */
const LIVE_LAG_MS = 700
/** And it jumps, where it has drifted further than this. */
const LIVE_DRIFT_MS = 1000

export interface Playback extends InStep {
  /** The engine's state at this moment. */
  state: RunState
  lengthMs: number
  playing: boolean
  speed: number
  /** It keeps up with a run that is being played. */
  live: boolean
  /** A finding that is about to happen. Play stops once it has. */
  awaited: Finding | null
  deeds: readonly Deed[]
  tries: readonly Try[]
  findings: readonly Finding[]
}

/** `cut` is a jump, which nothing should be seen to move across. */
type MoveListener = (move: { cut: boolean; events: readonly RunEvent[] }) => void

/** Where a replay stands, and every way of moving it. It has no clock of its own: `pass` gives it the time. */
export class Player {
  readonly store: StoreApi<Playback>
  readonly #run: FollowedRun
  readonly #story: Story
  readonly #listeners = new Set<MoveListener>()

  constructor(run: FollowedRun) {
    const state = run.timeline.after(0)
    this.#run = run
    this.#story = new Story(state)
    const still = { seq: 0, atMs: 0, state, playing: false, speed: 1, live: false, awaited: null }
    this.store = createStore<Playback>(() => ({ ...still, ...this.#readOn() }))
    run.store.subscribe((now, before) => {
      const lengthMs = Math.max(this.#knownMs, this.#isOver ? 0 : this.now.atMs)
      this.store.setState({ ...this.#readOn(), lengthMs })
      if (this.now.live && (now.seq !== before.seq || now.trail !== before.trail)) this.#keepUp()
    })
  }

  get now(): Playback {
    return this.store.getState()
  }

  get firstCritical(): Finding | undefined {
    return this.now.findings.find(({ grade }) => grade === 'critical')
  }

  get #isOver(): boolean {
    return this.#run.store.getState().results !== null
  }

  get #knownMs(): number {
    const { trail, conversation } = this.#run.store.getState()
    const since = this.#isOver ? [] : [trail.at(-1)?.atMs ?? 0, conversation.at(-1)?.atMs ?? 0]
    return Math.max(this.#run.timeline.last.atMs, ...since)
  }

  #readOn(): Pick<Playback, 'deeds' | 'tries' | 'findings' | 'lengthMs'> {
    const story = this.#story
    const fresh = this.#run.timeline.actions.slice(story.state.seq)
    if (fresh.length > 0) story.add(fresh)
    const { findings } = this.#run.store.getState().results ?? story.state
    return { deeds: story.deeds, tries: story.tries, findings, lengthMs: this.#knownMs }
  }

  onMove(listener: MoveListener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** The actions after `since` are seen to happen. */
  #move(to: InStep, cut: boolean, since: number, change: Partial<Playback> = {}): void {
    const { timeline } = this.#run
    const state = timeline.at(to.atMs, to.seq)
    const events = timeline.actions.slice(since, state.seq).flatMap(({ seq }) => timeline.eventsOf(seq))
    for (const listener of this.#listeners) listener({ cut, events })
    this.store.setState({ seq: state.seq, atMs: to.atMs, state, ...change })
  }

  /** Stops at an action, or at a time between it and the next. What the action set off is shown again. */
  seek(wanted: number, wantedMs = 0): void {
    const { timeline } = this.#run
    const { seq, atMs: fromMs } = timeline.after(Math.max(0, wanted))
    const atMs = Math.max(fromMs, Math.min(wantedMs, timeline.actions[seq]?.atMs ?? this.now.lengthMs))
    const since = atMs === fromMs ? Math.max(0, seq - 1) : seq
    this.#move({ seq, atMs }, true, since, { playing: false, live: false, awaited: null })
  }

  /** Goes to a time, and plays on if it was playing. */
  scrub(wantedMs: number): void {
    const atMs = Math.max(0, Math.min(wantedMs, this.now.lengthMs))
    const seq = atMs === 0 ? 0 : this.#run.timeline.seqAt(atMs)
    this.#move({ seq, atMs }, true, seq, { live: false, awaited: null })
  }

  step(by: 1 | -1): void {
    const { deeds, seq } = this.now
    if (by < 0) this.seek(deeds.findLast((deed) => deed.seq < seq)?.seq ?? 0)
    else this.#playTo(deeds.find((deed) => deed.seq > seq) ?? this.now)
  }

  #playTo({ seq, atMs }: InStep): void {
    this.#move({ seq, atMs }, false, this.now.seq, { playing: false, live: false, awaited: null })
  }

  stepToMistake(by: 1 | -1): void {
    const { tries, seq } = this.now
    const failed = tries.filter(({ failure }) => failure)
    const next = by > 0 ? failed.find((one) => one.seq > seq) : failed.findLast((one) => one.seq < seq)
    if (next) this.seek(next.seq)
  }

  /** Stops short of the whole deed that raised a finding, such as the turn of a handle. */
  seekBefore(finding: Finding): void {
    const { seq, atMs } = deedAt(this.now.deeds, finding.seq)?.action ?? finding
    const gapMs = atMs - this.#run.timeline.after(seq - 1).atMs
    this.seek(seq - 1, atMs - Math.min(RUN_UP_MS, Math.ceil(gapMs * 0.4)))
    this.store.setState({ awaited: finding })
  }

  get atEnd(): boolean {
    return this.now.atMs >= this.now.lengthMs && this.now.seq === this.#run.timeline.actions.length
  }

  pause(): void {
    this.store.setState({ playing: false, live: false })
  }

  playOrPause(): void {
    if (this.now.playing) return void this.pause()
    if (this.atEnd) this.seek(0)
    this.store.setState({ playing: true })
  }

  shiftSpeed(by: 1 | -1): void {
    const { speed } = this.now
    this.setSpeed(SPEEDS.find((_, i) => SPEEDS[i - by] === speed) ?? speed)
  }

  setSpeed(speed: number): void {
    this.store.setState({ speed, live: false })
  }

  goLive(): void {
    this.seek(this.#run.timeline.actions.length, this.now.lengthMs)
    if (!this.#isOver) this.store.setState({ playing: true, live: true, speed: 1 })
  }

  #keepUp(): void {
    const { timeline } = this.#run
    const { seq, atMs: shownMs } = this.now
    const wantedMs = this.#knownMs - LIVE_LAG_MS
    if (Math.abs(wantedMs - shownMs) <= LIVE_DRIFT_MS) return
    const atMs = Math.max(wantedMs, timeline.after(seq).atMs)
    const reached = timeline.seqAt(atMs)
    // Of all that was missed, only the last is acted out.
    this.#move({ seq: reached, atMs }, false, Math.max(seq, reached - 1), { lengthMs: this.#knownMs })
  }

  /** Plays on through this much real time. */
  pass(elapsedMs: number): void {
    const { timeline, store } = this.#run
    const { playing, live, speed, state, seq: since, awaited, lengthMs } = this.now
    if (!playing) return
    const next = timeline.actions[since]
    // Nothing happens while a run is paused, however long that was.
    const wantedMs = state.paused ? (next?.atMs ?? lengthMs) : this.now.atMs + elapsedMs * speed
    // Dials go on moving while a trainee only watches them, which sends no news.
    const runsOn = live && !this.#isOver
    const atMs = runsOn && store.getState().link === 'live' ? wantedMs : Math.min(wantedMs, lengthMs)
    const seq = timeline.seqAt(atMs)
    if (awaited && seq >= awaited.seq) return void this.#playTo(awaited)
    const stops = !runsOn && atMs >= lengthMs && { playing: false, live: false }
    this.#move({ seq, atMs }, false, since, { lengthMs: Math.max(lengthMs, atMs), ...stops })
  }

  open({ seq, atMs, critical, live }: Address): void {
    const finding = critical && this.firstCritical
    if (finding) this.seekBefore(finding)
    else if (live) this.goLive()
    else this.seek(seq ?? 0, atMs ?? 0)
  }
}
