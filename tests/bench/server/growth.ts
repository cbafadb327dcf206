import { Trainee } from '../../support/trainee.ts'
import { multiply, SHAPES } from '../multiply.ts'
import { percentile, row } from '../rows.ts'
import { Player } from './player.ts'
import { playScripts } from './scripts.ts'
import { copyOf, enrolled, usageOf, using } from './sites.ts'

const TARGET = 1.2
const PLAYERS = 8
const ROUNDS = 5
const STORED_RUNS = 1000
const RUN_LENGTH = 1000
/** For each player in each round. It holds the same number of bundlings wherever it starts. */
const STRETCH = 128

function fail(error) {
  throw error
}

async function seat(site, people, nextScript) {
  const players = people.map((person) => new Player(site.url, person, nextScript, fail))
  await Promise.all(players.map((player) => player.catchesUp()))
  return players
}

const acts = (player) => new Promise((done) => player.acts(done))

function leave(players) {
  for (const player of players) player.leave()
}

/** Microseconds of the server's processor time for each action, when each is sent on the answer to the last. */
async function costOf(site, players) {
  const before = await usageOf(site)
  for (let made = 0; made < STRETCH; made++) await Promise.all(players.map(acts))
  return ((await usageOf(site)).cpuUs - before.cpuUs) / STRETCH / players.length
}

/** Rounds alternate, so that a busy moment falls on both. The first only warms the servers up. */
async function compare(name, small, large) {
  const rounds = []
  for (let round = 0; round <= ROUNDS; round++) rounds.push([await small(), await large()])
  const [base, grown] = [0, 1].map((side) =>
    percentile(
      rounds.slice(1).map((costs) => costs[side]),
      0.5,
    ),
  )
  return row(name, grown, base, Number((base * TARGET).toPrecision(3)))
}

function inTurn(scripts) {
  let given = 0
  return () => scripts[given++ % scripts.length]
}

/** Whole runs with their hints, to be copied until there are enough. */
async function playSome(site, people, scripts) {
  const players = await seat(site, people, inTurn(scripts))
  for (let made = 0; made < STRETCH * 2; made++) {
    await Promise.all(players.map(acts))
    if (made % 10 === 0) await Promise.all(players.map((player) => player.asksForHint()))
  }
  leave(players)
  await site.kill()
}

function storedRunsRow(played, people, scripts) {
  const [few, many] = [STORED_RUNS, STORED_RUNS * 10].map((runs) => {
    const site = copyOf(played)
    multiply(site, SHAPES['one class'], runs)
    return site
  })
  const name = `An action with ${(STORED_RUNS * 10).toLocaleString('en')} runs stored, CPU µs (baseline: a tenth as many; target: ${TARGET}×)`
  return using(few, () =>
    using(many, async () => {
      const crowds = await Promise.all([few, many].map((site) => seat(site, people, inTurn(scripts))))
      try {
        return await compare(
          name,
          () => costOf(few, crowds[0]),
          () => costOf(many, crowds[1]),
        )
      } finally {
        leave(crowds.flat())
      }
    }),
  )
}

/** Someone who cannot get the hasp on. One action in eight is a miss, so the attempts grow with the log. */
function endlessRun(hashes, length) {
  const trainee = new Trainee('practice').startsStep(3)
  for (let i = 0; trainee.log.length <= length; i++)
    if (i % 8 === 0) trainee.places('HASP', 'V-1', { y: 30 + (i % 50) })
    else trainee.reads(i % 2 ? 'PG-1' : 'PLACARD')
  return { header: trainee.header, scenarioHash: hashes[trainee.scenario.id], actions: trainee.log }
}

async function runLengthRow(site, people, hashes) {
  // Ten times as far in as the short runs are at the end of their stretch.
  const longFrom = 10 * (RUN_LENGTH + STRETCH)
  const script = endlessRun(hashes, longFrom + (ROUNDS + 1) * STRETCH)
  async function seatAt(seq) {
    const players = await seat(site, people, () => script)
    for (const player of players) while (player.run.log.length < seq - 1) player.acts()
    await Promise.all(players.map(acts))
    return players
  }
  const long = await seatAt(longFrom)
  async function costInShortRuns() {
    const short = await seatAt(RUN_LENGTH)
    return costOf(site, short).finally(() => leave(short))
  }
  const name = `An action after ${longFrom.toLocaleString('en')} in its run, CPU µs (baseline: a tenth as many; target: ${TARGET}×)`
  return compare(name, costInShortRuns, () => costOf(site, long)).finally(() => leave(long))
}

export async function growthRows() {
  console.error('Ten times the runs, and ten times the length…')
  const { site, people, hashes } = await enrolled(PLAYERS)
  return using(site, async () => {
    const scripts = playScripts(hashes)
    await playSome(site, people, scripts)
    return [
      await storedRunsRow(site, people, scripts),
      await using(copyOf(site), (copy) => runLengthRow(copy, people, hashes)),
    ]
  })
}
