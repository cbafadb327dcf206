import { type Db, index, table, tenantTable } from '../ddl.ts'

export interface AccountTables {
  /** A one-time link. With no person, it founds its tenant. */
  invitations: { tenant_id: string; token_hash: string; person_id: string | null; expires_at: number }
}

export async function addAccounts(db: Db): Promise<void> {
  await tenantTable(
    db,
    'invitations',
    ['token_hash'],
    { token_hash: 'text', expires_at: 'bigint' },
    { person_id: 'text' },
  )
  // The rest are better-auth's, and only it reads them.
  const stamped = { id: 'text', createdAt: 'text', updatedAt: 'text' } as const
  const text = (...names: string[]): Record<string, 'text'> => Object.fromEntries(names.map((name) => [name, 'text']))
  const tables = {
    auth_users: [{ ...text('name', 'email'), emailVerified: 'bigint' }, text('image')],
    auth_sessions: [text('userId', 'token', 'expiresAt'), text('ipAddress', 'userAgent', 'classId')],
    auth_accounts: [
      text('userId', 'accountId', 'providerId'),
      text(
        'password',
        'scope',
        'accessToken',
        'refreshToken',
        'idToken',
        'accessTokenExpiresAt',
        'refreshTokenExpiresAt',
      ),
    ],
    auth_verifications: [text('identifier', 'value', 'expiresAt'), {}],
  } as const
  for (const [name, [required, optional]] of Object.entries(tables))
    await table(db, name, { ...stamped, ...required }, optional)
      .addPrimaryKeyConstraint(`${name}_key`, ['id'])
      .execute()
  await index(db, 'auth_users', ['email'], { unique: true })
  await index(db, 'auth_sessions', ['token'], { unique: true })
  await index(db, 'auth_sessions', ['userId'])
  await index(db, 'auth_accounts', ['userId'])
}
