import { type Attempt, type Finding, parseRunFile, type RunState, replay, verdictOf } from '@lockstep/step-engine'
import { readJson } from '../content/documents.ts'

function clock(atMs: number): string {
  return `${Math.floor(atMs / 60_000)}:${((atMs % 60_000) / 1000).toFixed(1).padStart(4, '0')}`
}

function attemptLine({ atMs, step, failure }: Attempt): string {
  if (!failure) return `  ${clock(atMs)}  ${step}  passed`
  const { code, part, direction, measure, stopped } = failure
  const figures = measure && `${Number(measure.measured.toFixed(2))} ${measure.unit} against ${measure.threshold}`
  return `  ${clock(atMs)}  ${step}  ${stopped ? 'stopped' : 'failed'}: ${[`${code} at ${part}`, direction, figures].filter(Boolean).join(', ')}`
}

function findingLine({ atMs, grade, code, part, citation, corrected, rewound }: Finding): string {
  const fate = rewound ? 'rewound' : corrected ? 'corrected' : null
  return `  ${clock(atMs)}  ${grade}: ${[`${code} at ${part}`, citation, fate].filter(Boolean).join(', ')}`
}

function listed(title: string, lines: string[]): string {
  return `${title}:${lines.length > 0 ? `\n${lines.join('\n')}` : ' none'}`
}

export function play(file: string, json: boolean): string {
  const state: RunState = readJson(file, (input) => {
    const { scenario, actions, runId, rulesVersion, job, kind, seed } = parseRunFile(input)
    return replay(scenario, { runId, rulesVersion, job, kind, seed }, actions)
  })
  const { attempts, findings, reports, rewinds, assistedSteps, ending, header, machine } = state
  // A log that stops before the run's end is an unfinished run.
  const verdict = verdictOf({ ...state, ending: ending ?? 'quit' })
  if (json) {
    const about = { runId: header.runId, scenario: machine.scenario.id, job: header.job, kind: header.kind }
    return JSON.stringify({ ...about, verdict, ending, attempts, findings, reports, rewinds, assistedSteps }, null, 2)
  }
  return [
    `${machine.scenario.messages.en.title}: ${header.kind} run ${header.runId}`,
    listed('Attempts', attempts.map(attemptLine)),
    listed('Findings', findings.map(findingLine)),
    `Verdict: ${verdict}${rewinds > 0 ? ` (rewinds: ${rewinds})` : ''}`,
  ].join('\n')
}
