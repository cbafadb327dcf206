import { MAX_NOTE_LENGTH } from '@lockstep/protocol/replay'
import type { ReactNode } from 'react'
import { mutate } from 'swr'
import { api, type Method } from '../../api.ts'
import { ActionButton, Form } from '../../console/ui/form.tsx'
import { t } from '../../console/wording.ts'
import { dayOf } from '../../dates.ts'
import { CopyLink, useIsStaff } from '../header.tsx'
import { hasCome, useNotes, usePlayback, useUnnamed, useViewing } from '../viewing.ts'
import { clockOf } from '../words.ts'
import { MomentRow, whenOf } from './moment-row.tsx'

/** Only the notes are fetched again, since a run is large. */
async function changeNotes(runId: string, method: Method, tail: string, body?: unknown): Promise<void> {
  const path = `/api/runs/${runId}/notes`
  await api(method, path + tail, body)
  await mutate(path)
}

function NewNote(): ReactNode {
  const { replay, player } = useViewing()
  const time = usePlayback(({ atMs }) => clockOf(atMs))
  async function add({ text }: Record<string, string>, form: HTMLFormElement): Promise<void> {
    await changeNotes(replay.runId, 'POST', '', { seq: player.now.seq, atMs: Math.floor(player.now.atMs), text })
    form.reset()
  }
  return (
    <Form submit={t('replay.notes.add')} onSubmit={add} className="stack new-note">
      <label className="field">
        {t('replay.notes.label', { time })}
        <textarea
          name="text"
          rows={3}
          required
          maxLength={MAX_NOTE_LENGTH}
          onFocus={() => player.pause()}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        />
      </label>
      <small className="fine">{t('replay.notes.seenBy')}</small>
    </Form>
  )
}

export function Notes(): ReactNode {
  const { runId } = useViewing().replay
  const notes = useNotes()
  const come = usePlayback((now) => notes.findLastIndex((note) => hasCome(note, now)) + 1)
  const [isStaff, unnamed] = [useIsStaff(), useUnnamed()]
  return (
    <>
      {isStaff && <NewNote />}
      {notes.length === 0 && <p className="empty">{t('replay.notes.none')}</p>}
      <ol className="moments">
        {notes.map((note, i) => (
          <li key={note.id} className="run-note">
            <MomentRow at={note} when={whenOf(i, come)}>
              <bdi>{unnamed(note.text)}</bdi>
              <small className="fine">
                <bdi>{note.author.name}</bdi> · {dayOf(note.createdAt)}
              </small>
            </MomentRow>
            <div className="row">
              <CopyLink to={note} />
              {isStaff && (
                <ActionButton className="quiet" onPress={() => changeNotes(runId, 'DELETE', `/${note.id}`)}>
                  {t('replay.notes.remove')}
                </ActionButton>
              )}
            </div>
          </li>
        ))}
      </ol>
    </>
  )
}
