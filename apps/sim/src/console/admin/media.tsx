import type { MediaEntry } from '@lockstep/protocol'
import type { MediaPlace, MediaRegistry, OwnMedia } from '@lockstep/protocol/admin'
import { type ReactNode, useState } from 'react'
import { dayOf } from '../../dates.ts'
import { ActionButton, Form } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Modal } from '../ui/modal.tsx'
import { change, useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Listing } from './controls.tsx'
import { MEDIA, MediaForm } from './media-form.tsx'
import { MediaPreview } from './media-preview.tsx'

type Open = { dialog: 'upload' } | { dialog: 'view' | 'edit' | 'delete'; id: string }

const BADGES = { approved: 'good', waiting: 'warn', withdrawn: '' }
const isOwn = (item: OwnMedia | MediaEntry): item is OwnMedia => 'status' in item

function Status({ item }: { item: OwnMedia }): ReactNode {
  const { status, approval, lacks } = item
  return (
    <>
      <span className={`badge ${BADGES[status]}`}>{t(`admin.media.status.${status}`)}</span>
      <small className="fine">
        {status === 'approved' && approval && `${approval.by.name}, ${dayOf(approval.at)}`}
        {lacks.map((part) => t(`admin.media.lacks.${part}`)).join(' ')}
      </small>
    </>
  )
}

interface TableProps {
  items: (OwnMedia | MediaEntry)[]
  places: MediaPlace[]
  onOpen(open: Open): void
}

function MediaTable({ items, places, onOpen }: TableProps): ReactNode {
  return (
    <Listing headings={[...(['name', 'kind', 'place', 'approval'] as const).map((key) => t(`admin.media.${key}`)), '']}>
      {items.map((item) => {
        const place = places.find(({ id }) => id === item.moduleId)
        const shownWith = [
          ...(place?.steps.filter(({ id }) => id === item.stepId) ?? []),
          ...(place?.topics.filter(({ id }) => item.topics.includes(id)) ?? []),
        ]
        const button = (dialog: 'view' | 'edit' | 'delete', label: string): ReactNode => (
          <button
            type="button"
            className="quiet"
            aria-label={`${label}: ${item.title}`}
            onClick={() => onOpen({ dialog, id: item.contentId })}
          >
            {label}
          </button>
        )
        const isOffShow = isOwn(item) && item.status !== 'approved'
        return (
          <tr key={item.contentId}>
            <th scope="row">
              <bdi>{item.title}</bdi>
            </th>
            <td className="admin-short">{t(`admin.media.kinds.${item.contentType}`)}</td>
            <td>
              {place?.title ?? t('admin.media.noMachine', { id: item.moduleId })}
              <small className="fine">{shownWith.map(({ title }) => title).join(' · ')}</small>
            </td>
            <td>{isOwn(item) ? <Status item={item} /> : <small className="fine">{item.approvedBy}</small>}</td>
            <td className="admin-buttons">
              {isOffShow && button('edit', t('admin.media.edit'))}
              {isOffShow && button('delete', t('admin.media.delete'))}
              {button('view', t(isOffShow ? 'admin.media.review' : 'admin.media.view'))}
            </td>
          </tr>
        )
      })}
    </Listing>
  )
}

/** Approval is given here alone, with the item in view. */
function Approval({ item, onDone }: { item: OwnMedia; onDone(): void }): ReactNode {
  const set = (method: 'POST' | 'DELETE'): Promise<void> =>
    change(method, `${MEDIA}/${item.contentId}/approval`).then(onDone)
  if (item.status === 'approved')
    return (
      <div className="row admin-part">
        <ActionButton onPress={() => set('DELETE')}>{t('admin.media.withdraw')}</ActionButton>
        <p className="fine">{t('admin.media.withdrawNote')}</p>
      </div>
    )
  return (
    <Form className="row spread admin-part" submit={t('admin.media.approve')} onSubmit={() => set('POST')}>
      <label className="check">
        <input type="checkbox" required />
        {t('admin.media.statement')}
      </label>
    </Form>
  )
}

function Registry({ own, shipped, places }: MediaRegistry): ReactNode {
  const [open, setOpen] = useState<Open | null>(null)
  const close = (): void => setOpen(null)
  const item = open && 'id' in open ? [...own, ...shipped].find(({ contentId }) => contentId === open.id) : undefined
  const mine = item && isOwn(item) ? item : undefined
  return (
    <>
      <div className="row spread">
        <p className="fine admin-grows">{t('admin.media.lead')}</p>
        <button type="button" className="primary" onClick={() => setOpen({ dialog: 'upload' })}>
          {t('admin.media.upload')}
        </button>
      </div>
      {own.length > 0 ? (
        <MediaTable items={own} places={places} onOpen={setOpen} />
      ) : (
        <p className="empty">{t('admin.media.none')}</p>
      )}
      <details className="fold">
        <summary>{t('admin.shipped', { count: shipped.length })}</summary>
        <MediaTable items={shipped} places={places} onOpen={setOpen} />
      </details>
      {(open?.dialog === 'upload' || open?.dialog === 'edit') && (
        <Modal wide title={t(mine ? 'admin.media.edit' : 'admin.media.upload')} onClose={close}>
          <MediaForm item={mine} places={places} onDone={(id) => setOpen({ dialog: 'view', id })} />
        </Modal>
      )}
      {open?.dialog === 'view' && item && (
        <Modal wide title={item.title} onClose={close}>
          <MediaPreview item={item} />
          {mine && <Approval item={mine} onDone={close} />}
        </Modal>
      )}
      {open?.dialog === 'delete' && mine && (
        <Modal title={mine.title} onClose={close}>
          <Form
            danger
            submit={t('admin.media.delete')}
            onSubmit={() => change('DELETE', `${MEDIA}/${mine.contentId}`).then(close)}
          >
            <p>{t('admin.media.deleteLead')}</p>
          </Form>
        </Modal>
      )}
    </>
  )
}

export function Media(): ReactNode {
  return <Loaded from={useApi<MediaRegistry>(MEDIA)}>{(registry) => <Registry {...registry} />}</Loaded>
}
