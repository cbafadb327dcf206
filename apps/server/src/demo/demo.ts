import { randomBytes } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import { cardFor, isSameSecret } from '../accounts/cards.ts'
import { personOf } from '../accounts/people.ts'
import { admit } from '../accounts/sign-in-routes.ts'
import { causeOf } from '../content/documents.ts'
import type { Site } from '../serve/site.ts'
import { LAST_PRESENT_SEAT, SPARE_SEAT } from './lessons.ts'
import { playLive } from './live-bot.ts'
import { doPaperwork } from './paperwork.ts'
import { playPast } from './past.ts'
import { openSampleClass, type SampleClass } from './sample-class.ts'

/** After the link was last opened. */
const LIVE_MS = 30 * 60_000

export interface Demo {
  /** Fills the sample class, and gives the lines that tell a newcomer how to get in. */
  start(url: string): Promise<string[]>
  stop(): void
}

export function addDemo(site: Site): Demo {
  const token = randomBytes(24).toString('base64url')
  const playing = new Set<string>()
  let filled: { sample: SampleClass; url: string } | undefined
  let bell = new AbortController()
  let lessonEnds: NodeJS.Timeout | undefined
  let stopped = false

  /** Bots play only while someone is likely to be looking. */
  function wakeBots(sample: SampleClass, url: string): void {
    clearTimeout(lessonEnds)
    if (bell.signal.aborted) bell = new AbortController()
    lessonEnds = setTimeout(() => bell.abort(), LIVE_MS).unref()
    for (const member of sample.members) {
      const { person, enrolment } = member
      if (playing.has(person.id) || enrolment.seat > LAST_PRESENT_SEAT) continue
      playing.add(person.id)
      playLive(sample, member, url, bell.signal)
        .catch((error: unknown) => stopped || site.report(`A bot of the sample class stopped: ${causeOf(error)}`))
        .finally(() => playing.delete(person.id))
    }
  }

  site.routes.get('/demo/:token', 'anyone', async (call) => {
    const gone = new Refusal('NOT_FOUND', 'This link is out of date. Use the one that the server printed last.')
    if (!filled || !isSameSecret(call.params.token, token)) throw gone
    const { tenant, id } = filled.sample
    const admins = tenant.read.select('people').selectAll().where('role', '=', 'admin').where('active', '=', 1)
    const admin = await admins.orderBy('created_at').executeTakeFirst()
    if (!admin) throw gone
    await admit(site, call, { tenant, person: personOf(admin), classId: null })
    wakeBots(await openSampleClass(site), filled.url)
    return call.reply.redirect(`/console.html#/classes/${id}/live`)
  })

  async function fill(url: string): Promise<string[]> {
    const sample = await openSampleClass(site)
    await Promise.all(sample.members.map((member) => playPast(sample, member)))
    await doPaperwork(sample)
    filled = { sample, url }
    const lines = [`To see the sample class as its admin, open ${url}/demo/${token}`]
    const spare = sample.members.find(({ enrolment }) => enrolment.seat === SPARE_SEAT)
    if (!spare) return lines
    const { pin } = cardFor(site.accounts.secret, sample.code, spare.enrolment)
    return [...lines, `To join it as a trainee, use a private window: class code ${sample.code}, PIN ${pin}`]
  }

  return {
    start(url) {
      site.report('Bots are playing the sample class…')
      // Closing the server takes the database from under them. The next start carries on from there.
      return fill(url).catch((error: unknown) => (stopped ? [] : Promise.reject(error)))
    },
    stop() {
      stopped = true
      bell.abort()
    },
  }
}
