// Bundled and run in each JavaScript engine, so it uses nothing but the language itself.
import { parseScenario, reduce, startRun, verdictOf, viewOf } from '@lockstep/step-engine'

function digestOf(text, start) {
  let hash = start
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hash
}

/** For each log: its verdict, its whole last state, and a digest of every view and event on the way. */
export function replayAll({ documents, logs }) {
  const scenarios = new Map(documents.map((document) => [document.id, parseScenario(document)]))
  return logs.map(({ id, header, actions }) => {
    let state = startRun(scenarios.get(id), header)
    let digest = 0
    for (const action of actions) {
      const next = reduce(state, action)
      state = next.state
      digest = digestOf(JSON.stringify([viewOf(state), next.events, state.plant.levels]), digest)
    }
    const { plant, attempts, findings, draw } = state
    return JSON.stringify({ id, verdict: verdictOf(state), digest, draw, findings, attempts, plant })
  })
}
