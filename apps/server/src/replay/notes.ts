import { Refusal } from '@lockstep/protocol'
import { inStep, MAX_NOTES, type Note, newNoteSchema } from '@lockstep/protocol/replay'
import { parseWith } from '@lockstep/step-engine'
import type { Site } from '../serve/site.ts'
import { newId } from '../storage/ids.ts'
import type { Rows } from '../storage/rows.ts'
import { requireRun } from './stored-runs.ts'

export async function notesOf(rows: Rows, runId: string): Promise<Note[]> {
  const notes = await rows
    .select('notes')
    .leftJoin('people', (join) =>
      join.onRef('people.tenant_id', '=', 'notes.tenant_id').onRef('people.id', '=', 'notes.author_id'),
    )
    .selectAll('notes')
    .select('people.name')
    .where('run_id', '=', runId)
    .orderBy('notes.created_at')
    .execute()
  return notes
    .map(({ id, seq, at_ms, text, author_id, name, created_at }) => ({
      ...{ id, seq, atMs: at_ms, text },
      ...{ author: { id: author_id, name: name ?? '' }, createdAt: created_at },
    }))
    .sort(inStep)
}

export function addNoteRoutes({ routes }: Site): void {
  routes.get('/api/runs/:runId/notes', 'signed-in', async (call): Promise<Note[]> => {
    const { run_id } = await requireRun(call, call.params.runId)
    return notesOf(call.tenant.read, run_id)
  })

  routes.post('/api/runs/:runId/notes', 'staff', async (call): Promise<Note> => {
    const { tenant, person } = call
    const { run_id, owner } = await requireRun(call, call.params.runId)
    const { seq, atMs: wantedMs = 0, text } = parseWith(newNoteSchema, call.body)
    const log = await tenant.actions(run_id)
    if (seq > log.length) throw new Refusal('BAD_MESSAGE', `seq: this run has only ${log.length} actions`)
    const atMs = Math.max(log[seq - 1]?.atMs ?? 0, Math.min(wantedMs, log[seq]?.atMs ?? wantedMs))
    const [id, createdAt] = [newId(), Date.now()]

    await tenant.write(async (rows) => {
      const written = await rows.select('notes').select('id').where('run_id', '=', run_id).execute()
      if (written.length >= MAX_NOTES)
        throw new Refusal('CONFLICT', `A run holds ${MAX_NOTES} notes at most; remove one first`)
      await rows.insert('notes', { id, run_id, seq, at_ms: atMs, text, author_id: person.id, created_at: createdAt })
      await rows.audit({ type: 'note-added', detail: id, actorId: person.id, personId: owner, runId: run_id })
    })
    return { id, seq, atMs, text, author: { id: person.id, name: person.name }, createdAt }
  })

  routes.delete('/api/runs/:runId/notes/:noteId', 'staff', async (call) => {
    const { tenant, person, params } = call
    const { run_id, owner } = await requireRun(call, params.runId)
    await tenant.write(async (rows) => {
      const note = rows.delete('notes').where('run_id', '=', run_id).where('id', '=', params.noteId)
      if (!(await note.executeTakeFirst()).numDeletedRows) throw new Refusal('NOT_FOUND', 'There is no such note')
      await rows.audit({
        type: 'note-removed',
        detail: params.noteId,
        actorId: person.id,
        personId: owner,
        runId: run_id,
      })
    })
  })
}
