import type { Site } from '../serve/site.ts'
import type { Client } from '../serve/sockets.ts'
import type { TenantStore } from '../storage/tenant-store.ts'

const RUNS_AT_ONCE = 500

interface Claim {
  client: Client
  runId: string
  /** Its place among the times that the run has been opened to be played, on any server. */
  drive: Promise<number>
}

export const roomOfRun = ({ tenantId }: TenantStore, runId: string): string => `run/${tenantId}/${runId}`

async function countDrive(tenant: TenantStore, runId: string): Promise<number> {
  const { drives } = await tenant.writeToRun(runId, (rows) =>
    rows
      .update('runs')
      .set((eb) => ({ drives: eb(eb.fn.coalesce('drives', eb.lit(0)), '+', 1) }))
      .where('run_id', '=', runId)
      .returning('drives')
      .executeTakeFirstOrThrow(),
  )
  return drives ?? 0
}

/**
 * One tab drives a run, and gives way to the next that asks to. Between servers the database says which that is, since
 * a note can be late, or lost. Gives the function that takes a run over.
 */
export function createDriving({ sockets: { io, peers } }: Site): (client: Client, runId: string) => Promise<void> {
  const { adapter } = io.sockets
  /** Of the latest driver on this server, by room. */
  const claims = new Map<string, Claim>()

  async function giveWay(room: string, latest: number): Promise<void> {
    const claim = claims.get(room)
    if (!claim || (await claim.drive) >= latest || claims.get(room) !== claim) return
    claims.delete(room)
    claim.client.socket.emit('run:taken-over', { runId: claim.runId })
  }

  adapter.on(
    'leave-room',
    (room: string, id: string) => claims.get(room)?.client.socket.id === id && claims.delete(room),
  )
  peers.on('run-taken', ({ room, drive }) => giveWay(room, drive))
  peers.whenBehind(async () => {
    for (const all of Map.groupBy(claims.values(), ({ client }) => client.tenant.tenantId).values()) {
      for (let some = all.splice(0, RUNS_AT_ONCE); some[0]; some = all.splice(0, RUNS_AT_ONCE)) {
        const { tenant } = some[0].client
        const ids = some.map(({ runId }) => runId)
        const runs = await tenant.read.select('runs').select(['run_id', 'drives']).where('run_id', 'in', ids).execute()
        for (const { run_id, drives } of runs) await giveWay(roomOfRun(tenant, run_id), drives ?? 0)
      }
    }
  })

  return async (client, runId) => {
    const { socket, tenant } = client
    const room = roomOfRun(tenant, runId)
    // A request that was held up must not take the run from the connection that has replaced its own.
    if (!socket.connected) return
    if (adapter.rooms.has(room)) socket.local.to(room).emit('run:taken-over', { runId })
    socket.join(room)
    if (!peers.isJoined) return
    const drive = countDrive(tenant, runId)
    claims.set(room, { client, runId, drive: drive.catch(() => Number.POSITIVE_INFINITY) })
    peers.tell('run-taken', { room, drive: await drive })
  }
}
