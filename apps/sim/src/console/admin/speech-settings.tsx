import type { SettingsView, SpeechView } from '@lockstep/protocol/admin'
import type { ReactNode } from 'react'
import { Loaded } from '../ui/loaded.tsx'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Card } from './settings-card.tsx'

const HALVES = ['hearing', 'speaking'] as const
const INSTALL = 'lockstep models install'

function Services({ view, browserMayHear }: { view: SpeechView; browserMayHear: boolean }): ReactNode {
  return (
    <>
      <dl className="admin-speech">
        {HALVES.map((half) => {
          const services = [...view[half], ...(half === 'speaking' || browserMayHear ? (['browser'] as const) : [])]
          return (
            <div key={half}>
              <dt>{t(`admin.settings.speech.${half}`)}</dt>
              <dd>
                {services.length === 0 ? (
                  t('admin.settings.speech.nothing')
                ) : (
                  <ol>
                    {services.map((service) => (
                      <li key={service}>{t(`admin.settings.speech.${service}`)}</li>
                    ))}
                  </ol>
                )}
              </dd>
            </div>
          )
        })}
      </dl>
      {view.hearing.includes('endpoint') && <p className="fine">{t('admin.settings.speech.sent')}</p>}
      {HALVES.some((half) => view[half].length === 0) && (
        <p className="admin-notice">
          {t('admin.settings.speech.install')} <code className="admin-command">{INSTALL}</code>
        </p>
      )}
    </>
  )
}

export function SpeechSettings({ settings: { browserRecognition } }: SettingsView): ReactNode {
  return (
    <Card title={t('admin.settings.speech.title')} bodyOf={({ allow }) => ({ browserRecognition: !!allow })}>
      <p className="fine">{t('admin.settings.speech.lead')}</p>
      <Loaded from={useApi<SpeechView>('/api/admin/voice')}>
        {(view) => <Services view={view} browserMayHear={browserRecognition} />}
      </Loaded>
      <label className="check">
        <input type="checkbox" name="allow" defaultChecked={browserRecognition} />
        <span>
          {t('admin.settings.speech.allow')} <small className="fine">{t('admin.settings.speech.allowNote')}</small>
        </span>
      </label>
    </Card>
  )
}
