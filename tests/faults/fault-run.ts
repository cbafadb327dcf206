import { setTimeout as after } from 'node:timers/promises'
import { Dice } from '../../apps/server/src/demo/dice.ts'
import { openDatabase } from '../../apps/server/src/storage/database.ts'
import { FIRST_TENANT } from '../../apps/server/src/storage/ids.ts'
import { Tenants } from '../../apps/server/src/storage/tenants.ts'
import { assigns, CLAMP_JAM } from '../support/assigned.ts'
import { Postgres } from '../support/postgres.ts'
import { School } from '../support/school.ts'
import { Site } from '../support/site.ts'
import { Wire } from '../support/wire.ts'
import { Bot } from './bot.ts'
import { postgresOf, sqliteOf } from './database-faults.ts'
import { FAULTS } from './faults.ts'
import { Ledger } from './ledger.ts'

const MOST_MISSES = 20
const FINISH_WITHIN_MS = 180_000

/** Every kind comes once before any comes again. */
function scheduleOf(room, count, dice) {
  const kinds = Object.keys(FAULTS).filter((kind) => FAULTS[kind].isPossible?.(room) ?? true)
  const weighted = kinds.flatMap((kind) => Array(FAULTS[kind].weight).fill(kind))
  const next = () => (kinds.length > 0 ? kinds.splice(dice.between(0, kinds.length - 1), 1)[0] : dice.pick(weighted))
  return Array.from({ length: count }, next)
}

async function seatClass(site, { seed, size, ledger }) {
  const school = await School.open(site)
  const group = await school.startsClass(Array.from({ length: size }, (_, i) => `Bot ${i + 1}`))
  const assignment = await assigns(school.admin, group, { kind: 'practice', tasks: [CLAMP_JAM] })
  return Promise.all(
    group.trainees.map(async ({ cookie, me }) => {
      const wire = await new Wire().plugInto(site)
      return new Bot({ name: me.person.name, wire, cookie, seed, ledger, assignment })
    }),
  )
}

async function audit(site, ledger) {
  const db = await openDatabase(site.dataDir, { url: site.databaseUrl })
  return ledger.audit(new Tenants(db).get(FIRST_TENANT)).finally(() => db.close())
}

/** Injects faults into a class at work on one kind of database. One that struck nothing in flight is done again. */
export async function runFaults({ kind, seed, count, size, onFault = () => {} }) {
  const postgres = kind === 'postgres' ? await new Postgres({ fsync: true }).start() : null
  const site = new Site({ DATABASE_URL: postgres?.database() ?? '' })
  const [ledger, struck] = [new Ledger(), []]
  let bots = []
  try {
    await site.start()
    bots = await seatClass(site, { seed, size, ledger })
    const working = Promise.all(bots.map((bot) => bot.works()))
    const room = { site, bots, database: postgres ? postgresOf(site, postgres) : sqliteOf(site) }

    async function inject() {
      for (const fault of scheduleOf(room, count, new Dice(`${seed}`))) {
        let seen = false
        for (let misses = 0; !seen; misses++) {
          if (misses === MOST_MISSES) throw new Error(`${fault} never struck work in flight`)
          if (site.process.exitCode !== null) throw new Error(`The server crashed: ${site.stderr.slice(-2000)}`)
          seen = await FAULTS[fault].strike({ ...room, dice: new Dice(`${seed} ${struck.length} ${misses}`) })
        }
        struck.push({ fault, seen })
        onFault({ fault, seen }, struck.length)
      }
      for (const bot of bots) bot.finish()
      const late = after(FINISH_WITHIN_MS, 'late', { ref: false })
      if ((await Promise.race([working, late])) === 'late') throw new Error('A bot could not finish its run')
      await Promise.all(bots.map(({ browser }) => browser.hasSentAll()))
    }
    await Promise.all([inject(), working]).catch((error) => ledger.problems.push(error.message))
    for (const bot of bots) bot.stop()
    // Nothing may depend on the server's having a chance to tidy up.
    await site.kill()
    return { struck, ...(await audit(site, ledger)), problems: [...new Set(ledger.problems)] }
  } finally {
    for (const bot of bots) bot.stop()
    await site.remove()
    await postgres?.remove()
  }
}
