import { randomBytes } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import { cardFor, isSameSecret } from '../accounts/cards.ts'
import { personOf } from '../accounts/people.ts'
import { admit } from '../accounts/sign-in-routes.ts'
import { membersOf } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import { SAMPLE_TENANT } from '../storage/ids.ts'
import { SPARE_SEAT } from './lessons.ts'
import { playPast } from './past.ts'
import { foundSampleClass } from './sample-class.ts'

export interface Demo {
  /** Fills the sample class, and gives the lines that tell a newcomer how to get in. */
  start(url: string): Promise<string[]>
}

export function addDemo(site: Site): Demo {
  const tenant = site.tenants.get(SAMPLE_TENANT)
  const token = randomBytes(24).toString('base64url')
  let classId = ''

  site.routes.get('/demo/:token', 'anyone', async (call) => {
    const admins = tenant.read.select('people').selectAll().where('role', '=', 'admin').where('active', '=', 1)
    const admin = isSameSecret(call.params.token, token) && (await admins.orderBy('created_at').executeTakeFirst())
    if (!admin) throw new Refusal('NOT_FOUND', 'This link is out of date. Use the one that the server printed last.')
    await admit(site, call, { tenant, person: personOf(admin), classId: null })
    return call.reply.redirect(`/console.html#/classes/${classId}/live`)
  })

  return {
    async start(url) {
      const { id, code } = await foundSampleClass(site)
      classId = id
      const members = await membersOf(tenant.read, id)
      await Promise.all(members.map((member) => playPast(site, tenant, member)))
      const spare = members.find(({ enrolment }) => enrolment.seat === SPARE_SEAT)
      const lines = [`To see the sample class as its admin, open ${url}/demo/${token}`]
      if (spare) {
        const { pin } = cardFor(site.accounts.secret, code, spare.enrolment)
        lines.push(`To join it as a trainee, use another browser or a private window: class code ${code}, PIN ${pin}`)
      }
      return lines
    },
  }
}
