import { MAX_NOTICE_LENGTH } from '@lockstep/protocol/live'
import type { ReactNode } from 'react'
import { api } from '../../api.ts'
import { Field, Form } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { t } from '../wording.ts'
import type { TileFacts } from './tile.tsx'

interface Props {
  classId: string
  tiles: readonly TileFacts[]
  /** With none, it goes to everyone. */
  personId: string | undefined
  /** Given what to tell the sender, if it was sent. */
  onClose(outcome?: string): void
}

export function MessageDialog({ classId, tiles, personId, onClose }: Props): ReactNode {
  const to = tiles.filter(({ seat }) => personId === undefined || seat.personId === personId)
  const name = to[0]?.name
  async function send({ text }: Record<string, string>): Promise<void> {
    const { sent } = await api<{ sent: number }>('POST', `/api/classes/${classId}/messages`, { text, personId })
    onClose(personId ? t('live.message.sentTo', { name }) : t('live.message.sent', { count: sent }))
  }
  return (
    <Modal title={personId ? t('live.tile.message', { name }) : t('live.message.everyone')} onClose={() => onClose()}>
      <Form submit={t('live.message.send')} onSubmit={send}>
        <Field
          name="text"
          label={t('live.message.label')}
          note={t('live.message.note', { count: MAX_NOTICE_LENGTH })}
          autoComplete="off"
          required
        />
        {to.some(({ run }) => run?.kind === 'exam' && run.step) && <p className="warning">{t('live.message.exam')}</p>}
        {to.some(({ seat }) => seat.link !== 'online') && <p className="fine">{t('live.message.offline')}</p>}
      </Form>
    </Modal>
  )
}
