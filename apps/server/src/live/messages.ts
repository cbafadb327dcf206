import { Refusal } from '@lockstep/protocol'
import type { Notice, RoomState } from '@lockstep/protocol/live'
import type { SelectQueryBuilder } from 'kysely'
import { canAttend, membersOf } from '../classes/classes.ts'
import type { OpenRun } from '../runs/open-run.ts'
import { newId } from '../storage/ids.ts'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { currentEscalations, namesOf } from './calls.ts'
import { isPaused } from './pauses.ts'
import { sittingBegan } from './sitting.ts'

/** Any more wait behind these. */
const SHOWN_AT_ONCE = 20

/** One to the room is about today, and is not shown to someone who next signs in a week later. */
export function unreadMessages(rows: Rows): SelectQueryBuilder<Tables, 'messages', object> {
  return rows
    .select('messages')
    .where('dismissed_at', 'is', null)
    .where((eb) => eb('to_room', '=', 0).or('created_at', '>', sittingBegan()))
}

interface Message {
  classId: string
  personId?: string | undefined
  text: string
  actorId: string
}

/** `playing` is each person's open run. Gives those whom it went to. */
export async function sendMessage(
  rows: Rows,
  { classId, personId, text, actorId }: Message,
  playing: ReadonlyMap<string, OpenRun | null>,
): Promise<string[]> {
  const members = (await membersOf(rows, classId)).filter(canAttend).map(({ person }) => person.id)
  const to = members.filter((id) => personId === undefined || id === personId)
  if (personId !== undefined && to.length === 0) throw new Refusal('NOT_FOUND', 'There is no such person in this class')
  if (to.length === 0) throw new Refusal('CONFLICT', 'Nobody is in this class yet')
  const common = { id: newId(), class_id: classId, text, sent_by: actorId, created_at: Date.now() }
  await rows.insert(
    'messages',
    to.map((id) => {
      const state = playing.get(id)?.state
      const moment = state && !state.ending && { run_id: state.header.runId, seq: state.seq }
      return { ...common, ...moment, person_id: id, to_room: personId === undefined ? 1 : 0 }
    }),
  )
  await rows.audit({ type: 'message-sent', detail: classId, actorId, personId: personId ?? null })
  return to
}

/** The people of a class who have a message on show that belongs to no run yet. */
export async function awaitingRuns(rows: Rows, classId: string): Promise<string[]> {
  const loose = unreadMessages(rows).select('person_id').distinct().where('run_id', 'is', null)
  return (await loose.where('class_id', '=', classId).execute()).map(({ person_id }) => person_id)
}

/** A message that belongs to no run yet, and is still on show, joins the run that is open under it. Says if any did. */
export async function carryMessagesInto({ store, owner, state }: OpenRun): Promise<boolean> {
  if (state.ending) return false
  const loose = unreadMessages(store.read).select('id').where('person_id', '=', owner).where('run_id', 'is', null)
  const ids = (await loose.limit(SHOWN_AT_ONCE).execute()).map(({ id }) => id)
  if (ids.length === 0) return false
  const moment = { run_id: state.header.runId, seq: state.seq }
  await store.write((rows) => {
    const own = rows.update('messages').set(moment).where('person_id', '=', owner)
    return own.where('id', 'in', ids).where('run_id', 'is', null).execute()
  })
  return true
}

export interface Desk {
  tenant: TenantStore
  personId: string
  classId: string
}

export async function roomStateOf({ tenant: { read }, personId, classId }: Desk): Promise<RoomState> {
  const unread = unreadMessages(read).selectAll().where('person_id', '=', personId)
  const messages = await unread.orderBy('created_at').limit(SHOWN_AT_ONCE).execute()
  const escalations = await currentEscalations(read, personId)
  const calling = escalations.some(({ acknowledged_at }) => acknowledged_at === null)
  // News of an earlier call would be taken for news of the one that waits.
  const answered = escalations.at(-1)
  const names = await namesOf(read, 'people', [
    ...messages.map((one) => one.sent_by),
    answered?.acknowledged_by_id ?? null,
  ])
  const notices = messages.map(
    ({ id, text, created_at, sent_by, to_room }): Notice => ({
      ...{ kind: 'message', id, text, at: created_at },
      ...{ from: names.get(sent_by) ?? '', toRoom: to_room === 1 },
    }),
  )
  if (answered?.acknowledged_at && answered.dismissed_at === null) {
    const from = names.get(answered.acknowledged_by_id) ?? answered.acknowledged_by ?? ''
    notices.unshift({ kind: 'acknowledged', id: answered.id, at: answered.acknowledged_at, from })
  }
  return { paused: await isPaused(read, classId), notices, calling }
}

export async function dismiss(rows: Rows, personId: string, id: string): Promise<void> {
  const change = { dismissed_at: Date.now() }
  const message = await rows
    .update('messages')
    .set(change)
    .where('person_id', '=', personId)
    .where('id', '=', id)
    .executeTakeFirst()
  if (message.numUpdatedRows > 0) return
  const call = (await currentEscalations(rows, personId)).find((one) => one.id === id)
  if (!call?.acknowledged_at) throw new Refusal('NOT_FOUND', 'There is no such message')
  await rows.update('escalations').set(change).where('id', '=', id).execute()
}
