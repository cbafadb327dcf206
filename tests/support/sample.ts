import { once } from 'node:events'
import { Visitor } from './school.ts'

/** What `serve --demo` prints once its class is ready. */
export async function demoLinesOf(site) {
  const printed = () => /(?<link>http:\S+\/demo\/\S+)\n.*class code (?<code>\w+), PIN (?<pin>\d+)\n/.exec(site.stderr)
  const exited = once(site.process, 'exit').then(() => true)
  while (!printed())
    if (await Promise.race([exited, once(site.process.stderr, 'data').then(() => false)]))
      throw new Error(`The sample class was not made: ${site.stderr}`)
  return printed().groups
}

/** Follows the printed link, which also wakes the bots. */
export async function sampleAdminOf(site) {
  const admin = new Visitor(site)
  const landing = await admin.fetch('GET', new URL((await demoLinesOf(site)).link).pathname)
  await admin.get('/api/me')
  return { admin, classId: /classes\/(\w+)/.exec(landing.headers.get('location'))[1] }
}
