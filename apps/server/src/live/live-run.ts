import type { LiveRun } from '@lockstep/protocol/live'
import { type Finding, type RunState, type Scenario, verdictOf, viewOf } from '@lockstep/step-engine'

export interface RunFacts {
  personId: string
  activeAt: number
  /** In "practise from here", the actions up to this one were copied from another run. */
  inheritedSeq: number
}

export function criticalsIn(findings: readonly Finding[], inheritedSeq: number): LiveRun['criticals'] {
  return findings
    .filter(({ grade, seq }) => grade === 'critical' && seq > inheritedSeq)
    .map(({ seq, code }) => ({ seq, code }))
}

export function labelsOf({ machineTag, messages }: Scenario, job: string): Pick<LiveRun, 'machineTag' | 'jobTitle'> {
  return { machineTag, jobTitle: messages.en.jobs[job]?.title ?? job }
}

export function liveRunOf(state: RunState, { personId, activeAt, inheritedSeq }: RunFacts): LiveRun {
  const { runId, kind, job } = state.header
  const { scenario } = state.machine
  const { status, currentStep, failureCount } = viewOf(state)
  const tasks = state.progress.flat()
  const step = {
    number: scenario.steps.findIndex(({ id }) => id === currentStep) + 1,
    of: scenario.steps.length,
    title: scenario.messages.en.steps[currentStep]?.title ?? currentStep,
    done: tasks.filter(Boolean).length,
    tasks: tasks.length,
    failures: failureCount,
  }
  return {
    ...{ runId, personId, kind, status, activeAt, seq: state.seq, verdict: verdictOf(state) },
    ...labelsOf(scenario, job),
    step: state.ending ? null : step,
    criticals: criticalsIn(state.findings, inheritedSeq),
  }
}
