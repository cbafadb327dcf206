import { type Invitation, LONGEST_PASSWORD, SHORTEST_PASSWORD } from '@lockstep/protocol/accounts'
import { MAX_NAME_LENGTH } from '@lockstep/protocol/people'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { api } from '../../api.ts'
import { Field, Form } from '../ui/form.tsx'
import { Trouble } from '../ui/loaded.tsx'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Doorway, startAfresh } from './doorway.tsx'

/** Where a one-time link leads. */
export function Welcome({ token }: { token: string }): ReactNode {
  const path = `/api/invitations/${encodeURIComponent(token)}`
  const { data, error } = useApi<Invitation>(path)
  if (!data)
    return (
      error && (
        <Doorway title={t('signIn.title')}>
          <Trouble>{error.message}</Trouble>
          <Link href="/">{t('welcome.signIn')}</Link>
        </Doorway>
      )
    )
  const { person } = data
  return (
    <Doorway title={t(person ? 'welcome.accept' : 'welcome.found')}>
      <p>{person ? t('welcome.acceptLead', person) : t('welcome.foundLead')}</p>
      <Form submit={t('welcome.submit')} onSubmit={(values) => api('POST', path, values).then(() => startAfresh())}>
        {!person && (
          <>
            <Field label={t('welcome.organisation')} name="organisation" maxLength={MAX_NAME_LENGTH} required />
            <Field label={t('welcome.name')} name="name" autoComplete="name" maxLength={MAX_NAME_LENGTH} required />
            <Field
              label={t('signIn.email')}
              note={t('welcome.emailNote')}
              name="email"
              type="email"
              autoComplete="username"
              required
            />
          </>
        )}
        <Field
          label={t('welcome.password')}
          note={t('welcome.passwordNote', { count: SHORTEST_PASSWORD })}
          name="password"
          type="password"
          autoComplete="new-password"
          minLength={SHORTEST_PASSWORD}
          maxLength={LONGEST_PASSWORD}
          required
        />
      </Form>
    </Doorway>
  )
}
