import { compareSchema, type KeptRun } from '@lockstep/protocol/offline'
import { parseWith } from '@lockstep/step-engine'
import { purgedUpTo } from '../guests/expiry.ts'
import type { Site } from '../serve/site.ts'
import type { Client } from '../serve/sockets.ts'

const DAY_MS = 24 * 3600_000

/** Someone else's run is answered for as if it were not here. */
async function behindOf(
  { tenant, owner }: Client,
  kept: KeptRun[],
  isWanted: (run: KeptRun) => boolean,
): Promise<string[]> {
  const runIds = kept.map(({ runId }) => runId)
  const requestIds = kept.flatMap(({ lastTurn }) => lastTurn ?? [])
  const runs = tenant.read.select('runs').select(['run_id', 'verdict']).where('run_id', 'in', runIds)
  const stored = await runs.where('owner', '=', owner).execute()
  const said = tenant.read.select('agent_transcripts').select(['run_id', 'request_id']).where('run_id', 'in', runIds)
  const turns = requestIds.length > 0 ? await said.where('request_id', 'in', requestIds).execute() : []

  async function isBehind(run: KeptRun): Promise<boolean> {
    const { runId, seq, lastTurn } = run
    const row = stored.find(({ run_id }) => run_id === runId)
    if (!row) return isWanted(run)
    if (lastTurn && !turns.some(({ run_id, request_id }) => run_id === runId && request_id === lastTurn)) return true
    return row.verdict === null && seq > 0 && (await tenant.actions(runId, seq - 1)).length === 0
  }
  const behind: string[] = []
  for (const run of kept) if (await isBehind(run)) behind.push(run.runId)
  return behind
}

/** Tells a device which of the runs that it was told were stored are not, as after a restore from a backup. */
export function addLostRunEvents({ sockets, operations, db }: Site): void {
  sockets.on('run:compare', 'anyone', async (message, client) => {
    const { runs } = parseWith(compareSchema, message)
    const purged = client.tenant.isGuests ? await purgedUpTo(db.read) : 0
    const lifeMs = (client.tenant.isGuests && operations.guestDays * DAY_MS) || Infinity
    const keptMs = Math.min(lifeMs, purged ? Date.now() - purged : Infinity)
    // A guest's run that may have expired or been deleted was not lost, and must stay gone.
    const isWanted = ({ startedAgoMs = -1 }: KeptRun): boolean =>
      keptMs === Infinity || (startedAgoMs >= 0 && startedAgoMs < keptMs)
    return { behind: await behindOf(client, runs, isWanted) }
  })
}
