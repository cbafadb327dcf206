import { expect, test } from 'vitest'
import { captionOf, endedSounds, ongoingSounds } from '../apps/sim/src/hud/captions.ts'
import { backgroundOf, SILENCE } from '../apps/sim/src/sound/background.ts'
import { play } from '../apps/sim/src/sound/score.ts'
import { CUES, layoutOf, playCarefully, reduce, viewOf } from '../packages/step-engine/src/index.ts'
import { SHIPPED } from './support/fitter.ts'

test('every cue that makes a sound has a caption, but for the meter’s beep, which comes with its reading', () => {
  const layout = layoutOf(SHIPPED['clamp-station'])
  const uncaptioned = CUES.filter((cue) => {
    const [event, notes] = [{ type: 'cue', cue, part: 'V-1' }, []]
    play({ burst: () => notes.push('burst'), tone: () => notes.push('tone') }, event)
    return notes.length > 0 && !/^(?!captions\.)./.test(captionOf(layout, event) ?? '')
  })
  expect(uncaptioned).toEqual(['probed'])
})

const CAPTIONS = { hiss: /hissing|blowing|blasting/, splash: /running|trickling/, speed: /motor/, load: /motor/ }

test('every sound that goes on is captioned for just as long, and so is its end', () => {
  expect(Object.keys(CAPTIONS)).toEqual(Object.keys(SILENCE))
  const ended = new Set()
  for (const scenario of Object.values(SHIPPED)) {
    for (const { id: job } of scenario.jobs) {
      const layout = layoutOf(scenario, job)
      const { start, deeds } = playCarefully(scenario, job, [])
      let state = start
      for (const action of deeds.flatMap(({ actions }) => actions)) {
        const before = viewOf(state)
        state = reduce(state, action).state
        const view = viewOf(state)
        for (const [sound, level] of Object.entries(backgroundOf(layout, view))) {
          expect(CAPTIONS[sound].test(ongoingSounds(layout, view).join()), `${job}: ${sound}`).toBe(level > 0)
          if (level > 0 || view.status !== 'running' || backgroundOf(layout, before)[sound] === 0) continue
          expect(endedSounds(layout, view, before)).not.toEqual([])
          ended.add(sound)
        }
      }
    }
  }
  expect([...ended].sort()).toEqual(Object.keys(SILENCE).sort())
})
