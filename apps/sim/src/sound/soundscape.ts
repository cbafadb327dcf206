import type { Layout, RunStore } from '@lockstep/step-engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { newCues, type Overlay } from '../coaching/overlay.ts'
import { recall, remember } from '../saving/preferences.ts'
import { inVr } from '../vr/presence.ts'
import { type Background, backgroundOf, SILENCE } from './background.ts'
import { play } from './score.ts'
import { Synth } from './synth.ts'

export const sound = createStore(() => ({ muted: recall('muted') !== null }))

let synth: Synth | undefined
sound.subscribe(({ muted }) => {
  remember('muted', muted ? 'yes' : null)
  synth?.setMuted(muted)
})

/** Gives a run its sounds, from the first touch or key: a browser allows none before. */
export function playSounds(run: RunStore, layout: Layout, overlay: StoreApi<Overlay>): () => void {
  const sustain = ({ hiss, splash, speed, load }: Background): void => {
    synth?.setHiss(hiss)
    synth?.setSplash(splash)
    synth?.setHum(speed, load)
  }
  const follow = (): void => sustain(backgroundOf(layout, overlay.getState().shown?.view ?? run.getState()))
  const wake = (): void => {
    if (typeof AudioContext === 'undefined') return
    synth ??= new Synth(sound.getState().muted)
    synth.wake()
    follow()
  }
  const listening = new AbortController()
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, listening)
  // In a headset the page gets neither, and standby suspends sound.
  if (inVr.getState()) wake()
  const stops = [
    inVr.subscribe(wake),
    run.subscribe(follow),
    overlay.subscribe((now, before) => {
      follow()
      for (const cue of newCues(now, before)) if (synth) play(synth, cue)
    }),
    run.onAction((_, events) => {
      for (const event of events) if (synth) play(synth, event)
    }),
  ]
  return () => {
    listening.abort()
    for (const stop of stops) stop()
    sustain(SILENCE)
  }
}
