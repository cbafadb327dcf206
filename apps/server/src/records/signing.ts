import { Refusal } from '@lockstep/protocol'
import type { Person } from '@lockstep/protocol/people'
import { type Content, type DraftInput, draftSchema } from '@lockstep/protocol/records'
import { parseWith } from '@lockstep/step-engine'
import type { Library } from '../scenarios/library.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { contentOf } from './contents.ts'
import { coursesOffered } from './courses.ts'
import { requireSubjects } from './scopes.ts'
import { assess } from './standing.ts'

const MOST_LINES = 2000
const MOST_NAMED = 5

export interface Signing {
  tenant: TenantStore
  signer: Pick<Person, 'id' | 'name'>
  personIds: readonly string[]
  entry: DraftInput
}

/** Adds one entry to the record of each of these people, or to none of them. */
export async function sign(
  library: Library,
  { tenant, signer, personIds, entry }: Signing,
): Promise<{ signed: number }> {
  const draft = parseWith(draftSchema, entry)
  if (personIds.includes(signer.id))
    throw new Refusal('NOT_ALLOWED', 'Nobody signs their own record; ask another member of staff')
  const offered = await coursesOffered(library, tenant)
  return tenant.write(async (rows) => {
    const subjects = await assess(rows, await requireSubjects(rows, personIds), offered)
    const contents: { person_id: string; line: number; content: Content }[] = []
    const refusals: Refusal[] = []
    for (const subject of subjects) {
      const { person, entries } = subject.evidence
      try {
        if (entries.length >= MOST_LINES) throw new Refusal('CONFLICT', `a record holds ${MOST_LINES} entries at most`)
        contents.push({ person_id: person.id, line: entries.length + 1, content: contentOf(draft, subject, offered) })
      } catch (error) {
        // Only a conflict is about the person. Anything else is wrong with the entry itself.
        if (!(error instanceof Refusal && error.code === 'CONFLICT')) throw error
        refusals.push(new Refusal('CONFLICT', `${person.name}: ${error.message}.`))
      }
    }
    if (refusals.length > 0) {
      const more = refusals.length > MOST_NAMED ? [`…and ${refusals.length - MOST_NAMED} more.`] : []
      const named = refusals.slice(0, MOST_NAMED).map(({ message }) => message)
      throw new Refusal('CONFLICT', ['Nothing was signed.', ...named, ...more].join('\n'))
    }

    const stamp = { signer_id: signer.id, signed_at: Date.now() }
    await rows.insert(
      'signatures',
      { person_id: signer.id, signed_at: stamp.signed_at, name: signer.name },
      { ifNew: true },
    )
    await rows.insert(
      'record_entries',
      contents.map(({ content, ...key }) => ({ ...key, ...stamp, entry: JSON.stringify(content) })),
    )
    for (const { person_id: personId, line } of contents)
      await rows.audit({ type: 'record-signed', detail: `${draft.kind}, line ${line}`, actorId: signer.id, personId })
    return { signed: contents.length }
  })
}
