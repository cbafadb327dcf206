import { extname } from 'node:path'
import { type MediaEntry, Refusal } from '@lockstep/protocol'
import { COMPANIONS, type OwnMedia } from '@lockstep/protocol/admin'
import { isoDay } from '../../records/dates.ts'
import type { Rows } from '../../storage/rows.ts'
import type { Tables } from '../../storage/tables.ts'
import { namesOf } from '../names.ts'

export type Item = Tables['media'] & { files: Tables['media_files'][] }

export function statusOf({ approved_at, withdrawn_at }: Tables['media']): OwnMedia['status'] {
  return withdrawn_at !== null ? 'withdrawn' : approved_at !== null ? 'approved' : 'waiting'
}

export function lacksOf({ content_type, files }: Item): OwnMedia['lacks'] {
  return content_type === 'VIDEO' ? COMPANIONS.filter((one) => !files.some(({ part }) => part === one)) : []
}

/** A tenant's uploads, oldest first, or the one with this id. */
async function itemsOf(rows: Rows, id?: string): Promise<Item[]> {
  const all = rows.select('media').selectAll().where('removed_at', 'is', null).orderBy('uploaded_at')
  const found = await (id === undefined ? all : all.where('id', '=', id)).execute()
  if (found.length === 0) return []
  const ids = found.map((row) => row.id)
  const files = await rows.select('media_files').selectAll().where('media_id', 'in', ids).execute()
  const byItem = Map.groupBy(files, ({ media_id }) => media_id)
  return found.map((row) => ({ ...row, files: byItem.get(row.id) ?? [] }))
}

export const noSuchMedia = (): Refusal => new Refusal('NOT_FOUND', 'There is no such media item')

export async function requireItem(rows: Rows, id: string): Promise<Item> {
  const [item] = await itemsOf(rows, id)
  if (!item) throw noSuchMedia()
  return item
}

export function entryOf(item: Item): Omit<MediaEntry, 'approvedBy' | 'lastApprovedAt'> {
  const { id, title, description, topic, files } = item
  const ending = extname(files.find(({ part }) => part === 'main')?.file ?? '')
  return {
    contentId: id,
    tenantId: item.tenant_id,
    moduleId: item.module_id,
    stepId: item.step_id,
    topics: topic === null ? [] : [topic],
    title,
    description,
    contentType: item.content_type,
    approvedUrl: `/media/own/${id}/item${ending}`,
    startSeconds: null,
    durationSeconds: null,
    standards: [],
  }
}

/** What Tau may attach. The approver goes by id, because these entries are copied into transcripts. */
export async function approvedMediaOf(rows: Rows): Promise<MediaEntry[]> {
  return (await itemsOf(rows))
    .filter((item) => statusOf(item) === 'approved')
    .map((item) => ({
      ...entryOf(item),
      approvedBy: item.approved_by ?? '',
      lastApprovedAt: isoDay(item.approved_at ?? 0),
    }))
}

export async function ownMediaOf(rows: Rows, id?: string): Promise<OwnMedia[]> {
  const items = await itemsOf(rows, id)
  const nameOf = await namesOf(
    rows,
    items.map(({ approved_by }) => approved_by),
  )
  return items.toReversed().map((item) => ({
    ...entryOf(item),
    status: statusOf(item),
    approval: item.approved_by && item.approved_at ? { by: nameOf(item.approved_by), at: item.approved_at } : null,
    lacks: lacksOf(item),
    bytes: item.files.reduce((sum, { bytes }) => sum + bytes, 0),
    uploadedAt: item.uploaded_at,
  }))
}
