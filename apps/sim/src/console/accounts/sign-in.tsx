import type { Me } from '@lockstep/protocol/accounts'
import type { ReactNode } from 'react'
import { api } from '../../api.ts'
import { Field, Form } from '../ui/form.tsx'
import { t } from '../wording.ts'
import { Doorway, startAfresh } from './doorway.tsx'

export function SignIn({ trainee, lead }: { trainee: Me | null; lead?: string }): ReactNode {
  return (
    <Doorway title={t('signIn.title')}>
      {lead && <p>{lead}</p>}
      {trainee && <p className="fine">{t('signIn.asTrainee', { name: trainee.person.name })}</p>}
      <Form
        submit={t('signIn.submit')}
        onSubmit={(values) => api('POST', '/api/sign-in/password', values).then(() => startAfresh(location.hash))}
      >
        <Field label={t('signIn.email')} name="email" type="email" autoComplete="username" required />
        <Field label={t('signIn.password')} name="password" type="password" autoComplete="current-password" required />
      </Form>
      <p className="fine">{t('signIn.lost')}</p>
      <a href="/">{t('signIn.trainees')}</a>
    </Doorway>
  )
}
