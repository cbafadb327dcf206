import { liveness } from '../plant/signs.ts'
import { type Ending, type Finding, type RunState, type Verdict, verdictOf } from './state.ts'

/** The truth about a run, for consequences and the debrief. It holds no threshold or measured value. */
export interface Revealed {
  verdict: Verdict | null
  ending: Ending | null
  /** Time on the plant's clock. */
  durationMs: number
  /** The parts that have energy at their outlet. */
  live: string[]
  findings: readonly Finding[]
  faults: { id: string; name: string; clue: string; outcome: string; seen: boolean; reported: boolean }[]
  failures: { step: string; count: number }[]
  falseReports: number
  rewinds: number
  assistedSteps: readonly string[]
}

export function reveal(state: RunState): Revealed {
  const { machine, plant, draw, reports } = state
  const { scenario } = machine
  return {
    verdict: verdictOf(state),
    ending: state.ending,
    durationMs: plant.clockMs,
    live: scenario.parts.filter(liveness(machine, plant)).map(({ id }) => id),
    findings: state.findings,
    // A run that can still be rewound keeps its faults to itself.
    faults: (state.ending ? draw.faults : []).flatMap(({ id }) => {
      const words = scenario.messages.en.faults[id]
      const seen = plant.cluesSeen.includes(id)
      return words ? [{ id, ...words, seen, reported: reports.some(({ fault }) => fault === id) }] : []
    }),
    failures: scenario.steps.map(({ id }) => ({
      step: id,
      count: state.attempts.filter(({ step, failure }) => step === id && failure).length,
    })),
    falseReports: reports.filter(({ fault }) => fault === null).length,
    rewinds: state.rewinds,
    assistedSteps: state.assistedSteps,
  }
}
