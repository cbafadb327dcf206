import {
  MAX_MEDIA_DESCRIPTION,
  MAX_MEDIA_TITLE,
  MEDIA_MEGABYTES,
  type MediaPlace,
  type OwnMedia,
} from '@lockstep/protocol/admin'
import { type ReactNode, useState } from 'react'
import { Field, Form } from '../ui/form.tsx'
import { change } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Choice, fileIn, queryOf } from './controls.tsx'
import { posterOf } from './poster.ts'

export const MEDIA = '/api/admin/media'

interface Props {
  item: OwnMedia | undefined
  places: MediaPlace[]
  onDone(id: string): void
}

export function MediaForm({ item, places, onDone }: Props): ReactNode {
  // Once the file is up, a refusal of its captions must not upload it again.
  const [stored, setStored] = useState(item)
  const [seemsVideo, setSeemsVideo] = useState(false)
  const [sending, setSending] = useState(false)
  const [moduleId, setModuleId] = useState(item?.moduleId)
  const place = places.find(({ id }) => id === moduleId) ?? places[0]
  const optionsOf = (list: MediaPlace['steps'] = []): [string, string][] => [
    ['', t('admin.media.nowhere')],
    ...list.map(({ id, title }): [string, string] => [id, title]),
  ]

  async function save(
    { title, description, stepId, topic }: Record<string, string>,
    form: HTMLFormElement,
  ): Promise<void> {
    const details = { title, description, moduleId: place?.id, stepId: stepId || undefined, topic: topic || undefined }
    const captions = fileIn(form, 'captions', MEDIA_MEGABYTES.captions)
    const chosenPoster = fileIn(form, 'poster', MEDIA_MEGABYTES.poster)
    const saved = await (stored
      ? change<OwnMedia>('PUT', `${MEDIA}/${stored.contentId}`, details)
      : change<OwnMedia>('POST', `${MEDIA}?${queryOf(details)}`, fileIn(form, 'file', MEDIA_MEGABYTES.VIDEO)))
    setStored(saved)
    const poster = chosenPoster ?? (saved.lacks.includes('poster') ? await posterOf(saved.approvedUrl) : null)
    for (const [part, file] of Object.entries({ poster, captions }))
      if (file && saved.contentType === 'VIDEO') await change('PUT', `${MEDIA}/${saved.contentId}/${part}`, file)
    onDone(saved.contentId)
  }

  return (
    <Form
      submit={t(sending ? 'admin.media.sending' : stored ? 'admin.save' : 'admin.media.send')}
      onSubmit={(values, form) => {
        setSending(true)
        return save(values, form).finally(() => setSending(false))
      }}
    >
      {!stored && (
        <Field
          label={t('admin.media.file')}
          note={t('admin.media.fileNote', MEDIA_MEGABYTES)}
          name="file"
          type="file"
          accept=".mp4,.m4v,.webm,.png,.jpg,.jpeg,.webp,.md,.txt"
          onChange={({ target }) => setSeemsVideo(target.files?.[0]?.type.startsWith('video/') ?? false)}
          required
        />
      )}
      {(stored ? stored.contentType === 'VIDEO' : seemsVideo) && (
        <div className="admin-pairs">
          <Field
            label={t('admin.media.captions')}
            note={t('admin.media.captionsNote')}
            name="captions"
            type="file"
            accept=".vtt,.srt"
          />
          <Field
            label={t('admin.media.poster')}
            note={t('admin.media.posterNote')}
            name="poster"
            type="file"
            accept=".png,.jpg,.jpeg,.webp"
          />
        </div>
      )}
      <div className="admin-pairs">
        <Field
          label={t('admin.media.name')}
          note={t('admin.media.nameNote')}
          name="title"
          defaultValue={item?.title}
          maxLength={MAX_MEDIA_TITLE}
          autoComplete="off"
          required
        />
        <Choice
          label={t('admin.media.machine')}
          value={place?.id}
          onChange={({ target }) => setModuleId(target.value)}
          options={places.map(({ id, title }) => [id, title])}
        />
      </div>
      <Field
        label={t('admin.media.description')}
        note={t('admin.media.descriptionNote')}
        name="description"
        defaultValue={item?.description}
        maxLength={MAX_MEDIA_DESCRIPTION}
        autoComplete="off"
        required
      />
      <div key={place?.id} className="admin-pairs">
        <Choice
          label={t('admin.media.step')}
          name="stepId"
          defaultValue={item?.stepId ?? ''}
          options={optionsOf(place?.steps)}
        />
        <Choice
          label={t('admin.media.topic')}
          name="topic"
          defaultValue={item?.topics[0]}
          options={optionsOf(place?.topics)}
        />
      </div>
    </Form>
  )
}
