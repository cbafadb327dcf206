import type { Rows } from '../storage/rows.ts'

export async function pausedAt(rows: Rows, classId: string): Promise<number | null> {
  const row = await rows.select('pauses').select('paused_at').where('class_id', '=', classId).executeTakeFirst()
  return row?.paused_at ?? null
}

export async function setPaused(rows: Rows, classId: string, paused: boolean, actorId: string): Promise<void> {
  if (paused === ((await pausedAt(rows, classId)) !== null)) return
  if (paused) await rows.insert('pauses', { class_id: classId, paused_at: Date.now() })
  else await rows.delete('pauses').where('class_id', '=', classId).execute()
  await rows.audit({ type: paused ? 'room-paused' : 'room-resumed', detail: classId, actorId })
}
