import type { ClassState } from '@lockstep/protocol/live'
import type { Rows } from '../storage/rows.ts'

export async function pauseOf(rows: Rows, classId: string): Promise<Pick<ClassState, 'pausedAt' | 'resumedAt'>> {
  const row = await rows.select('pauses').selectAll().where('class_id', '=', classId).executeTakeFirst()
  return { pausedAt: row?.resumed_at === null ? row.paused_at : null, resumedAt: row?.resumed_at ?? null }
}

export async function isPaused(rows: Rows, classId: string): Promise<boolean> {
  return (await pauseOf(rows, classId)).pausedAt !== null
}

export async function setPaused(rows: Rows, classId: string, paused: boolean, actorId: string): Promise<void> {
  if (paused === (await isPaused(rows, classId))) return
  if (paused) {
    await rows.delete('pauses').where('class_id', '=', classId).execute()
    await rows.insert('pauses', { class_id: classId, paused_at: Date.now() })
  } else await rows.update('pauses').set({ resumed_at: Date.now() }).where('class_id', '=', classId).execute()
  await rows.audit({ type: paused ? 'room-paused' : 'room-resumed', detail: classId, actorId })
}
