import type { RunEvent } from '@lockstep/step-engine'
import type { Synth } from './synth.ts'

/** What each event of a run sounds like. */
export function play(on: Pick<Synth, 'burst' | 'tone'>, event: RunEvent): void {
  const knock = (hertz: number, loudness: number, delay = 0): void => {
    on.burst(hertz * 6, 0.04, loudness, delay)
    on.tone(hertz, 0.11, loudness * 0.7, delay)
  }
  switch (event.type === 'cue' ? event.cue : event.type) {
    case 'seated':
      knock(260, 0.5)
      break
    case 'switched':
      knock(420, 0.3)
      break
    case 'hung':
    case 'taken':
      on.burst(3600, 0.09, 0.25)
      break
    case 'clicked':
      on.burst(5200, 0.025, 0.5)
      knock(950, 0.4, 0.06)
      break
    case 'held-fast':
      for (const delay of [0, 0.17, 0.34]) knock(640, 0.25, delay)
      break
    case 'freed':
      for (const [i, delay] of [0, 0.22, 0.36].entries()) on.tone(1250, 0.3, 0.25 / (i + 1), delay)
      knock(200, 0.5)
      break
    case 'thump':
      on.burst(2600, 0.35, 0.3)
      knock(75, 0.9)
      break
    case 'cycled':
      for (const delay of [0, 0.95]) on.burst(2800, 0.4, 0.3, delay)
      knock(90, 0.7, 0.4)
      break
    case 'blast':
      on.burst(4200, 1.3, 1)
      break
    case 'slam':
    case 'fall':
      on.burst(700, 0.6, 1)
      on.tone(52, 0.9, 1)
      on.tone(1180, 1.4, 0.12)
      break
    case 'starts':
      knock(140, 0.7)
      break
    case 'binds':
      on.tone(310, 0.35, 0.2)
      on.burst(900, 0.3, 0.25)
      break
    case 'probed':
      on.tone(2400, 0.08, 0.12)
      break
    case 'written':
      for (const delay of [0, 0.14, 0.3]) on.burst(5600, 0.1, 0.08, delay)
      break
    case 'finished':
      for (const delay of [0, 0.09, 0.18, 0.27]) knock(880, 0.2, delay)
      break
    case 'horn':
      for (const hertz of [392, 466]) for (const delay of [0, 0.3, 0.6]) on.tone(hertz, 1.2, 0.25, delay)
      break
    case 'spray':
      on.burst(1500, 1.6, 1)
      break
    case 'arc':
      on.burst(6000, 0.5, 1)
      on.burst(300, 0.8, 1)
      on.tone(120, 0.7, 0.6)
      break
    case 'snag':
      for (const delay of [0, 0.12, 0.24]) knock(110, 0.8, delay)
      break
    case 'step-done':
      on.tone(660, 0.2, 0.1, 0.12)
      on.tone(990, 0.35, 0.1, 0.24)
      break
    case 'setback':
      on.tone(196, 0.28, 0.16)
      break
  }
}
