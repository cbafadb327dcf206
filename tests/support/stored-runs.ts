import { randomUUID } from 'node:crypto'
import { MAX_BATCH } from '@lockstep/protocol'
import { packTrail } from '@lockstep/protocol/trail'
import { Paced } from './paced.ts'

export function accepted(answer) {
  if (!answer.ok) throw new Error(`${answer.code}: ${answer.message}`)
  return answer
}

/** Opens a practice run on the clamp station, or on `id`, for someone with a mouse. `sync` sends all that is new. */
export async function sitsDown(visitor, { kind = 'practice', id = 'clamp-station', scenarioHash, ...more } = {}) {
  const run = await visitor.opens(new Paced(kind, id, { runId: randomUUID(), ...more }), { scenarioHash })
  const sent = { log: 0, points: 0 }
  const sendTrail = (points) => run.socket.emitWithAck('run:trail', { runId: run.runId, trail: packTrail(points) })
  async function sync() {
    for (const [name, send] of Object.entries({ log: (actions) => run.send(actions), points: sendTrail })) {
      while (sent[name] < run.trainee[name].length) {
        const piece = run.trainee[name].slice(sent[name], sent[name] + MAX_BATCH)
        accepted(await send(piece))
        sent[name] += piece.length
      }
    }
    return run
  }
  return Object.assign(run, { sendTrail, sync })
}
