import { MAX_SITE_NOTES, TIERS } from '@lockstep/protocol'
import type { SettingsView } from '@lockstep/protocol/admin'
import { type ReactNode, useId, useState } from 'react'
import { dayOf } from '../../dates.ts'
import { ActionButton, Field, Form } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { change, useApi, useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Backups } from './backups.tsx'
import { Choice } from './controls.tsx'
import { Card, SETTINGS } from './settings-card.tsx'
import { SpeechSettings } from './speech-settings.tsx'

const READINESS = '/api/admin/readiness'

function Contacts({ settings: { contacts }, guestContacts }: SettingsView): ReactNode {
  const bodyOf = ({ emergency = '', support = '', guests }: Record<string, string>): object => ({
    contacts: { emergency: emergency.trim() || null, support: support.trim() || null },
    ...(guests && { contactsForGuests: true }),
  })
  const areShared = guestContacts?.emergency === contacts.emergency && guestContacts.support === contacts.support
  return (
    <Card title={t('admin.settings.contacts')} bodyOf={bodyOf}>
      <p className="fine">{t('admin.settings.contactsLead')}</p>
      {(['emergency', 'support'] as const).map((name) => (
        <Field
          key={name}
          label={t(`admin.settings.${name}`)}
          note={t(`admin.settings.${name}Note`)}
          name={name}
          defaultValue={contacts[name] ?? ''}
          maxLength={120}
          autoComplete="off"
        />
      ))}
      {guestContacts && (
        <label className="check">
          <input
            type="checkbox"
            name="guests"
            defaultChecked={areShared && !!(contacts.emergency ?? contacts.support)}
          />
          {t('admin.settings.forGuests')}
        </label>
      )}
    </Card>
  )
}

function Features({ settings: { tier: savedTier, flags, readiness } }: SettingsView): ReactNode {
  const [tier, setTier] = useState<string>(savedTier)
  const bar = tier === 'PILOT' ? 'needsTier' : readiness ? null : 'needsReadiness'
  const bodyOf = ({ media, live }: Record<string, string>): object => ({
    tier,
    flags: { aiAgentGuidedMedia: !!media, aiAgentLiveConversational: !!live },
  })
  return (
    <Card title={t('admin.settings.features')} bodyOf={bodyOf}>
      <Choice
        label={t('admin.settings.tier')}
        value={tier}
        onChange={({ target }) => setTier(target.value)}
        options={TIERS.map((one) => [one, t(`admin.tiers.${one}`)])}
      />
      <label className="check">
        <input type="checkbox" name="media" defaultChecked={flags.aiAgentGuidedMedia} />
        <span>
          {t('admin.settings.media')} <small className="fine">{t('admin.settings.mediaNote')}</small>
        </span>
      </label>
      <label className="check">
        <input
          key={bar}
          type="checkbox"
          name="live"
          disabled={!!bar}
          defaultChecked={!bar && flags.aiAgentLiveConversational}
        />
        <span>
          {t('admin.settings.live')} <small className="fine">{t(`admin.settings.${bar ?? 'liveNote'}`)}</small>
        </span>
      </label>
    </Card>
  )
}

function Readiness({ settings: { readiness }, signedBy }: SettingsView): ReactNode {
  const { name } = useMe().person
  return (
    <section className="card stack" aria-label={t('admin.settings.readiness')}>
      <h2>{t('admin.settings.readiness')}</h2>
      {readiness ? (
        <>
          <p role="status">
            {t('admin.settings.signed', { name: signedBy?.name, day: dayOf(Date.parse(`${readiness.on}T12:00`)) })}
          </p>
          <div className="row">
            <ActionButton onPress={() => change('DELETE', READINESS)}>{t('admin.settings.withdraw')}</ActionButton>
            <p className="fine">{t('admin.settings.withdrawNote')}</p>
          </div>
        </>
      ) : (
        <Form submit={t('admin.settings.sign')} onSubmit={() => change('POST', READINESS)}>
          <p className="fine">{t('admin.settings.readinessLead')}</p>
          <label className="check">
            <input type="checkbox" required />
            {t('admin.settings.statement', { name })}
          </label>
        </Form>
      )}
    </section>
  )
}

function SiteNotes({ settings, hasLanguageModel }: SettingsView): ReactNode {
  const [notes, setNotes] = useState(settings.siteNotes)
  const id = useId()
  return (
    <Card title={t('admin.settings.notes')} bodyOf={() => ({ siteNotes: notes })}>
      <p className="fine">{t('admin.settings.notesLead')}</p>
      {!hasLanguageModel && <p className="admin-notice">{t('admin.settings.noModel')}</p>}
      <div className="field">
        <label htmlFor={id}>{t('admin.settings.notesLabel')}</label>
        <textarea id={id} rows={5} value={notes} onChange={({ target }) => setNotes(target.value)} />
        <small className="fine">{t('admin.settings.length', { used: notes.length, most: MAX_SITE_NOTES })}</small>
      </div>
    </Card>
  )
}

export function Settings(): ReactNode {
  return (
    <Loaded from={useApi<SettingsView>(SETTINGS)}>
      {(view) => (
        <div className="columns admin-settings">
          <div className="stack">
            <Backups />
            <Contacts {...view} />
            <SiteNotes {...view} />
            <Card title={t('admin.settings.units')} bodyOf={(values) => values}>
              <Choice
                label={t('admin.settings.pressure')}
                note={t('admin.settings.pressureNote')}
                name="pressureUnit"
                defaultValue={view.settings.pressureUnit}
                options={(['bar', 'psi'] as const).map((unit) => [unit, unit])}
              />
            </Card>
          </div>
          <div className="stack">
            <Features {...view} />
            <Readiness {...view} />
            <SpeechSettings {...view} />
          </div>
        </div>
      )}
    </Loaded>
  )
}
