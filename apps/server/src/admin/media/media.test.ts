import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { companionsOf } from '@lockstep/protocol'
import { expect, test } from 'vitest'
import { typed } from '../../../../../tests/support/guest.ts'
import { Trainee } from '../../../../../tests/support/trainee.ts'
import { withTwoSchools } from '../../../../../tests/support/two-schools.ts'

const two = withTwoSchools()
const shipped = (ending) =>
  readFileSync(new URL(`../../../../../assets/media/module-1/step-1.${ending}`, import.meta.url))
const PLACE = { moduleId: 'module-1', stepId: new Trainee().scenario.steps[0].id }
const DETAILS = { title: 'Our placard', description: 'The placard in bay four.', ...PLACE }
const uploads = (file, more = {}) =>
  two.ours.admin.post(`/api/admin/media?${new URLSearchParams({ ...DETAILS, ...more })}`, Buffer.from(file))
const filesKept = () =>
  two.site.databaseUrl
    ? two.site.sql('select distinct file from media_pieces').length
    : readdirSync(join(two.site.dataDir, 'media', 'main')).length

test('an upload reaches Tau and trainees only while it is approved, and only in its own tenant', async () => {
  const { admin, trainee } = two.ours
  const { contentId, approvedUrl, contentType } = await uploads(shipped('jpg'))
  const path = `/api/admin/media/${contentId}`
  const runs = await Promise.all([trainee, two.theirs.trainee].map((one) => one.opens(new Trainee())))
  const isAttached = async (run) =>
    (await run.reply({ trigger: 'hint' }, { mode: 'GUIDED_MEDIA' })).mediaReferences.some(
      (media) => media.contentId === contentId,
    )
  const fetchers = [admin, trainee, two.theirs.admin, two.ours.visitor()]
  const reach = async () =>
    [
      await Promise.all(runs.map(isAttached)),
      await Promise.all(fetchers.map(async (one) => (await one.fetch('GET', approvedUrl)).status)),
    ].flat()

  expect([contentType, await reach()]).toEqual(['DIAGRAM', [false, false, 200, 404, 404, 401]])
  await expect(two.theirs.admin.post(`${path}/approval`)).rejects.toThrow('404')
  expect((await admin.post(`${path}/approval`)).approval.by.name).toBe('Site Admin')
  expect(await reach()).toEqual([true, false, 200, 200, 404, 401])
  expect((await two.theirs.admin.get('/api/admin/media')).own).toEqual([])
  await expect(admin.put(path, { ...DETAILS, title: 'Changed' })).rejects.toThrow(/Withdraw it first/)
  await admin.delete(`${path}/approval`)
  expect(await reach()).toEqual([false, false, 200, 404, 404, 401])
  await admin.delete(path)
  expect([filesKept(), (await admin.get('/api/admin/media')).own]).toEqual([0, []])
})

test('a video is approved only with captions and a poster, and can be sought', async () => {
  const { admin, trainee } = two.ours
  const video = await uploads(shipped('mp4'))
  const path = `/api/admin/media/${video.contentId}`
  await expect(admin.post(`${path}/approval`)).rejects.toThrow(/captions and poster first/)
  await expect(admin.put(`${path}/captions`, Buffer.from('WEBVTT\n'))).rejects.toThrow(/not captions/)
  await admin.put(`${path}/captions`, Buffer.from('1\r\n00:00:01,000 --> 00:00:02,500\r\nRead it, then act.\r\n'))
  await admin.put(`${path}/poster`, shipped('jpg'))
  await admin.post(`${path}/approval`)
  const captions = await trainee.fetch('GET', companionsOf(video).captions)
  expect(await captions.text()).toBe('WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.500\nRead it, then act.\n')
  const part = await trainee.fetch('GET', video.approvedUrl, undefined, { range: 'bytes=10-19' })
  expect([part.status, part.headers.get('content-type')]).toEqual([206, 'video/mp4'])
  expect(Buffer.from(await part.arrayBuffer())).toEqual(shipped('mp4').subarray(10, 20))
})

test('a document goes with Tau’s answers on its topic, whatever its encoding', async () => {
  const { admin, trainee } = two.ours
  const { contentId, approvedUrl } = await uploads(Buffer.from('\ufeffHasps: café cupboard', 'utf16le'), {
    topic: 'hasp',
  })
  await admin.post(`/api/admin/media/${contentId}/approval`)
  const run = await trainee.opens(new Trainee())
  const { mediaReferences } = await run.reply(typed('What is a hasp for?'), { mode: 'GUIDED_MEDIA' })
  expect(mediaReferences).toContainEqual(expect.objectContaining({ contentId }))
  expect(await (await trainee.fetch('GET', approvedUrl)).text()).toBe('Hasps: café cupboard\n')
})

test.each([
  [/file is empty/, ''],
  [/SVG and HTML/, shipped('svg')],
  [/cannot show PDF/, '%PDF-1.7\n1 0 obj\n'],
  [/no kind of file/, [1, 2, 3, 4, 5, 6]],
  [/413.*limit of 5 MB/, Buffer.concat([shipped('jpg'), Buffer.alloc(5 * 2 ** 20)])],
  [/413.*limit of 0.25 MB/, 'word '.repeat(60_000)],
  [/description.*is empty/, 'Text', { description: ' ' }],
  [/has no step/, 'Text', { stepId: 'nowhere' }],
  [/Tau may not say this title/, 'Text', { title: 'The machine is safe to work on' }],
])('an upload is refused with %s, and leaves nothing behind', async (cause, file, more = {}) => {
  const before = filesKept()
  await expect(uploads(file, more)).rejects.toThrow(cause)
  expect(filesKept()).toBe(before)
})
