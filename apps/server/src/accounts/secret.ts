import { randomBytes } from 'node:crypto'
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../content/documents.ts'

/** Signs cookies and yields every PIN. It lies outside the database, so that a copy of that alone lets nobody in. */
export function secretIn(dataDir: string): string {
  const file = join(dataDir, 'secret.key')
  if (!existsSync(file)) {
    // A server killed at this moment must leave a whole key or none.
    const draft = `${file}.${process.pid}`
    writeFileSync(draft, randomBytes(32).toString('hex'), { mode: 0o600, flush: true })
    try {
      linkSync(draft, file)
    } catch {
      if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600, flush: true })
    }
    rmSync(draft)
  }
  const secret = readFileSync(file, 'utf8').trim()
  if (secret.length < 32)
    throw new UserError(`${file}: the key is damaged; restore it, or delete it and print every class's cards again`)
  return secret
}
