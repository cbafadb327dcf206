import { extname } from 'node:path'
import { mediaOfTenant } from '@lockstep/coach'
import { companionsOf, Refusal } from '@lockstep/protocol'
import {
  COMPANIONS,
  MAX_MEDIA_ITEMS,
  MEDIA_MEGABYTES,
  MEDIA_QUOTA_MEGABYTES,
  type MediaRegistry,
  mediaDetailsSchema,
  type OwnMedia,
} from '@lockstep/protocol/admin'
import { parseWith } from '@lockstep/step-engine'
import type { Caller } from '../../accounts/accounts.ts'
import type { Site } from '../../serve/site.ts'
import { newId } from '../../storage/ids.ts'
import type { Rows } from '../../storage/rows.ts'
import type { Tables } from '../../storage/tables.ts'
import type { TenantStore } from '../../storage/tenant-store.ts'
import { MediaFiles, type Stored } from './files.ts'
import { type Ending, MIME_TYPES, readCompanion, readMedia, requireFile, type Upload } from './formats.ts'
import { placesIn, requireFit } from './places.ts'
import { entryOf, type Item, lacksOf, noSuchMedia, ownMediaOf, requireItem, statusOf } from './registry.ts'

type Details = Pick<Tables['media'], 'title' | 'description' | 'module_id' | 'step_id' | 'topic'>

async function requireRoom(rows: Rows): Promise<void> {
  const files = await rows.select('media_files').select(['part', 'bytes']).execute()
  const full = (limit: string): Refusal =>
    new Refusal('TOO_LARGE', `That would take your media over the limit of ${limit}. Delete some first.`)
  if (files.reduce((sum, { bytes }) => sum + bytes, 0) > MEDIA_QUOTA_MEGABYTES * 2 ** 20)
    throw full(`${MEDIA_QUOTA_MEGABYTES} MB`)
  if (files.filter(({ part }) => part === 'main').length > MAX_MEDIA_ITEMS) throw full(`${MAX_MEDIA_ITEMS} items`)
}

/** What trainees see is always what was approved. */
async function requireOffShow(rows: Rows, id: string): Promise<Item> {
  const item = await requireItem(rows, id)
  if (statusOf(item) === 'approved') throw new Refusal('CONFLICT', 'Trainees can see this. Withdraw it first.')
  return item
}

export function addMediaRoutes({ routes, library, coach, db, dataDir }: Site): void {
  const store = new MediaFiles(db.kind, dataDir)
  const discard = (tenant: TenantStore, files: readonly Stored[]): Promise<unknown> =>
    Promise.all(files.map(({ file }) => store.discard(tenant, file)))
  const listed = async (tenant: TenantStore, id: string): Promise<OwnMedia | undefined> =>
    (await ownMediaOf(tenant.read, id))[0]

  /** The file is stored before any row names it, and is taken away again if the row is refused. */
  async function keep<T>(
    tenant: TenantStore,
    upload: Upload,
    record: (rows: Rows, stored: Stored) => Promise<T>,
  ): Promise<T> {
    const stored = { file: `${newId()}.${upload.ending}`, bytes: upload.bytes.length }
    try {
      await store.put(tenant, stored.file, upload.bytes)
      return await tenant.write(async (rows) => {
        const result = await record(rows, stored)
        await requireRoom(rows)
        return result
      })
    } catch (error) {
      await discard(tenant, [stored]).catch(() => {})
      throw error
    }
  }

  async function detailsIn(tenant: TenantStore, input: unknown): Promise<Details> {
    const details = parseWith(mediaDetailsSchema, input)
    requireFit(coach.content, await library.offeredTo(tenant), details)
    const { title, description, moduleId, stepId = null, topic = null } = details
    return { title, description, module_id: moduleId, step_id: stepId, topic }
  }

  async function set(
    rows: Rows,
    id: string,
    values: Partial<Tables['media']>,
    type: string,
    by: Caller['person'],
  ): Promise<void> {
    await rows.update('media').set(values).where('id', '=', id).execute()
    await rows.audit({ type, detail: id, actorId: by.id })
  }

  routes.get(
    '/api/admin/media',
    'admin',
    async ({ tenant }): Promise<MediaRegistry> => ({
      own: await ownMediaOf(tenant.read),
      shipped: mediaOfTenant(coach.content.media, tenant.tenantId),
      places: placesIn(coach.content, await library.offeredTo(tenant)),
    }),
  )

  routes.post(
    '/api/admin/media',
    'admin',
    async ({ tenant, person, query, body }) => {
      const details = await detailsIn(tenant, query)
      const upload = await readMedia(requireFile(body))
      const id = newId()
      await keep(tenant, upload, async (rows, stored) => {
        const uploaded = { uploaded_by: person.id, uploaded_at: Date.now() }
        await rows.insert('media', { id, content_type: upload.contentType, ...details, ...uploaded })
        await rows.insert('media_files', { media_id: id, part: 'main', ...stored })
        await rows.audit({ type: 'media-uploaded', detail: id, actorId: person.id })
      })
      return listed(tenant, id)
    },
    { megabytes: MEDIA_MEGABYTES.VIDEO },
  )

  for (const part of COMPANIONS)
    routes.put(
      `/api/admin/media/:contentId/${part}`,
      'admin',
      async ({ tenant, person, params, body }) => {
        const { id, content_type } = await requireItem(tenant.read, params.contentId)
        if (content_type !== 'VIDEO') throw new Refusal('BAD_MESSAGE', 'Only a video has captions and a poster')
        const replaced = await keep(tenant, await readCompanion(requireFile(body), part), async (rows, stored) => {
          const { files } = await requireOffShow(rows, id)
          await rows.delete('media_files').where('media_id', '=', id).where('part', '=', part).execute()
          await rows.insert('media_files', { media_id: id, part, ...stored })
          await rows.audit({ type: 'media-changed', detail: id, actorId: person.id })
          return files.filter((file) => file.part === part)
        })
        await discard(tenant, replaced)
        return listed(tenant, id)
      },
      { megabytes: MEDIA_MEGABYTES[part] },
    )

  routes.put('/api/admin/media/:contentId', 'admin', async ({ tenant, person, params, body }) => {
    const { id } = await requireItem(tenant.read, params.contentId)
    const details = await detailsIn(tenant, body)
    await tenant.write(async (rows) => {
      await requireOffShow(rows, id)
      await set(rows, id, details, 'media-changed', person)
    })
    return listed(tenant, id)
  })

  routes.post('/api/admin/media/:contentId/approval', 'admin', async ({ tenant, person, params }) => {
    await tenant.write(async (rows) => {
      const item = await requireItem(rows, params.contentId)
      const lacks = lacksOf(item)
      if (lacks.length > 0) throw new Refusal('CONFLICT', `Add this video’s ${lacks.join(' and ')} first`)
      const approval = { approved_by: person.id, approved_at: Date.now(), withdrawn_at: null }
      await set(rows, item.id, approval, 'media-approved', person)
    })
    return listed(tenant, params.contentId)
  })

  routes.delete('/api/admin/media/:contentId/approval', 'admin', async ({ tenant, person, params }) => {
    await tenant.write(async (rows) => {
      const item = await requireItem(rows, params.contentId)
      if (statusOf(item) === 'approved')
        await set(rows, item.id, { withdrawn_at: Date.now() }, 'media-withdrawn', person)
    })
    return listed(tenant, params.contentId)
  })

  routes.delete('/api/admin/media/:contentId', 'admin', async ({ tenant, person, params }) => {
    const files = await tenant.write(async (rows) => {
      const { id, files } = await requireOffShow(rows, params.contentId)
      await rows.delete('media_files').where('media_id', '=', id).execute()
      await set(rows, id, { removed_at: Date.now() }, 'media-deleted', person)
      return files
    })
    await discard(tenant, files)
  })

  routes.get('/media/own/:contentId/:file', 'signed-in', async ({ tenant, person, params, reply }) => {
    const item = await requireItem(tenant.read, params.contentId)
    const entry = entryOf(item)
    const urls = { ...companionsOf(entry), main: entry.approvedUrl }
    const stored = item.files.find(({ part }) => urls[part].endsWith(`/${params.file}`))
    if (!stored || (statusOf(item) !== 'approved' && person.role !== 'admin')) throw noSuchMedia()
    reply
      .type(MIME_TYPES[extname(stored.file).slice(1) as Ending])
      .headers({ 'cache-control': 'private, no-cache', 'content-security-policy': "sandbox; default-src 'none'" })
    return store.send(tenant, stored, reply)
  })
}
