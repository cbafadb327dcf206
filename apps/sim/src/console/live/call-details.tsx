import type { CallWords, HelpCall } from '@lockstep/protocol/live'
import { type ReactNode, useState } from 'react'
import { api } from '../../api.ts'
import { momentOf } from '../../dates.ts'
import { ActionButton } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { t } from '../wording.ts'
import { watchLink } from './run-links.ts'

/** The words are not fetched until they are asked for, and are forgotten on closing: this screen may be on a wall. */
export function CallDetails({ call, onClose }: { call: HelpCall; onClose(): void }): ReactNode {
  const [words, setWords] = useState<CallWords | null>(null)
  const read = async (): Promise<void> => setWords(await api('GET', `/api/escalations/${call.id}/words`))
  return (
    <Modal title={t('live.calls.private')} onClose={onClose}>
      {words ? (
        <div className="stack" role="status">
          <h3>
            <bdi>{call.person.name}</bdi> <bdi className="fine">{call.class?.name}</bdi>
          </h3>
          <p>{t(`live.calls.${call.kind}About`)}</p>
          {words.map(({ at, text }) => (
            <blockquote key={`${at} ${text}`} className="call-words">
              <p dir="auto">{text}</p>
              <small className="fine">{momentOf(at)}</small>
            </blockquote>
          ))}
          <a href={watchLink(call.runId)} target="_blank" rel="noreferrer">
            {t('live.calls.openRun')}
          </a>
        </div>
      ) : (
        <>
          <p>{t('live.calls.privateWhy')}</p>
          <ActionButton className="primary" onPress={read}>
            {t('live.calls.show')}
          </ActionButton>
        </>
      )}
    </Modal>
  )
}
