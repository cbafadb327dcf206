import { Readable } from 'node:stream'
import { checklistQuerySchema, type PersonRecord, sheetQuerySchema } from '@lockstep/protocol/records'
import { parseWith } from '@lockstep/step-engine'
import type { Caller } from '../../accounts/accounts.ts'
import { causeOf } from '../../content/documents.ts'
import type { Call } from '../../serve/routes.ts'
import type { Site } from '../../serve/site.ts'
import { requireCourse, requireJobOf } from '../contents.ts'
import { coursesOffered } from '../courses.ts'
import { recordsOf } from '../person-records.ts'
import { type Scope, scopeOf } from '../scopes.ts'
import { WORDS } from '../words.ts'
import { packFiles, requirePackable } from './audit-pack.ts'
import { checklistSheet } from './checklist-paper.ts'
import { csvOf } from './csv.ts'
import { attachment } from './file-names.ts'
import { html } from './html.ts'
import { type Letterhead, letterheadOf, page } from './paper.ts'
import { recordSheet } from './record-paper.ts'
import { SHEETS } from './sheets.ts'
import { zipOf } from './zip.ts'

type Asked = Caller & Pick<Call, 'query' | 'reply'> & { scope: Scope; head: Letterhead }

const [TENANT, CLASS, PERSON] = ['/api', '/api/classes/:classId', '/api/people/:personId']
const HTML = 'text/html; charset=utf-8'

export function addExportRoutes({ routes, library, report }: Site): void {
  function offer(file: string, scopes: string[], answer: (asked: Asked) => Promise<unknown>): void {
    for (const prefix of scopes) {
      routes.get(`${prefix}/${file}`, 'staff', async (call) => {
        const scope = await scopeOf(call.tenant.read, call.params)
        return answer({ ...call, scope, head: await letterheadOf(call.tenant) })
      })
    }
  }

  /** Records leave the server here, so the audit trail is told. */
  async function handOut({ tenant, person, scope }: Asked, what: string): Promise<PersonRecord[]> {
    const records = await recordsOf(tenant.read, scope.people, await coursesOffered(library, tenant))
    const { classId, personId = null } = scope.about
    const detail = classId ? `${what}, class ${classId}` : what
    await tenant.write((rows) => rows.audit({ type: 'records-exported', detail, actorId: person.id, personId }))
    return records
  }

  offer('records.html', [CLASS, PERSON], async (asked) => {
    const { head, scope, reply } = asked
    const sheets = (await handOut(asked, 'records.html')).map((record) => recordSheet(head, record))
    reply.type(HTML)
    return page(head, `${WORDS.title}: ${scope.name}`, sheets.length > 0 ? sheets : html`<p>${WORDS.paper.nobody}</p>`)
  })

  offer('checklist.html', [TENANT, CLASS, PERSON], async ({ tenant, head, scope, query, reply }) => {
    const wanted = parseWith(checklistQuerySchema, query)
    const course = requireCourse(await coursesOffered(library, tenant), wanted.scenarioId)
    const job = requireJobOf(course, wanted.job)
    const named = scope.name === null ? [] : scope.people.filter(({ active }) => active)
    const sheets = (named.length > 0 ? named : [null]).map((person) => checklistSheet(head, course, job, person))
    reply.type(HTML)
    return page(head, `${WORDS.checklist.title}: ${scope.name ?? course.title}`, sheets)
  })

  for (const [name, scopes] of [
    ['records', [TENANT, CLASS, PERSON]],
    ['due', [TENANT, CLASS]],
  ] as const) {
    offer(`${name}.csv`, [...scopes], async (asked) => {
      const { head, scope, query, reply } = asked
      const { separator } = parseWith(sheetQuerySchema, query)
      const rows = SHEETS[name](head, await handOut(asked, `${name}.csv`))
      reply.type('text/csv; charset=utf-8').header('content-disposition', attachment(head, name, scope.name, 'csv'))
      return csvOf(rows, separator)
    })
  }

  offer('audit-pack.zip', [TENANT, CLASS, PERSON], async (asked) => {
    const { tenant, head, scope, reply } = asked
    await requirePackable(tenant, scope.people)
    const files = packFiles(tenant, head, scope.name ?? WORDS.paper.everyone, await handOut(asked, 'audit-pack.zip'))
    reply.type('application/zip').header('content-disposition', attachment(head, 'audit-pack', scope.name, 'zip'))
    // The download breaks off, so that nobody takes part of a pack for the whole.
    return Readable.from(zipOf(files)).on('error', (error) => report(`An audit pack broke off: ${causeOf(error)}`))
  })
}
