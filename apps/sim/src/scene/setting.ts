import {
  type Layout,
  layoutOf,
  RULES_VERSION,
  type Scenario,
  startRun,
  type TraineeView,
  viewOf,
} from '@lockstep/step-engine'

export interface Setting {
  scenarioHash: string
  layout: Layout
  /** How the machine stands when no run is on screen. */
  idle: TraineeView
}

export function idleSetting({ scenario, hash, job }: { scenario: Scenario; hash: string; job: string }): Setting {
  const header = { runId: 'backdrop', rulesVersion: RULES_VERSION, job, kind: 'learn', seed: 0 } as const
  return { scenarioHash: hash, layout: layoutOf(scenario, job), idle: viewOf(startRun(scenario, header)) }
}
