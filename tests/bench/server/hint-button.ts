import { percentile, row } from '../rows.ts'
import { Player } from './player.ts'
import { playScripts } from './scripts.ts'
import { BareSite, copyOf, enrolled, using } from './sites.ts'

const TRAINEES = 25
/** Each, which keeps them under the flood limit of 30. */
const PRESSES = 24
const ALLOWED_MS = 2

async function timePress(player) {
  await new Promise((done) => player.acts(done))
  await player.run.link.flush()
  const began = performance.now()
  await player.asksForHint()
  return performance.now() - began
}

/** One press at a time, each after an action, to each server in turn. Neither is warmed up first. */
export async function hintButtonRow() {
  const { site, people, hashes } = await enrolled(TRAINEES)
  const own = copyOf(site)
  await site.remove()
  const scripts = playScripts(hashes)
  const times = [[], []]
  async function press(sites, person, script) {
    const { promise: refused, reject } = Promise.withResolvers()
    const players = sites.map(({ url }) => new Player(url, person, () => script, reject))
    try {
      await Promise.race([refused, Promise.all(players.map((player) => player.catchesUp()))])
      for (let made = 0; made < PRESSES; made++)
        for (const [i, player] of players.entries()) times[i].push(await Promise.race([refused, timePress(player)]))
    } finally {
      for (const player of players) player.leave()
    }
  }
  await using(own, () =>
    using(new BareSite({ alone: true }), async (bare) => {
      for (const [i, person] of people.entries())
        await press([own, bare], person, scripts[Math.floor((i * scripts.length) / TRAINEES)])
    }),
  )
  const [hint, echo] = times.map((all) => percentile(all, 0.5))
  const name = `Hint button round trip, p50 ms (baseline: a socket.io echo with one synced insert; target: ${ALLOWED_MS} ms more)`
  return row(name, hint, echo, Number((echo + ALLOWED_MS).toPrecision(3)))
}
