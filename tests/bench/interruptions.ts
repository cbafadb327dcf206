import { CLIP_RATE } from '@lockstep/protocol/voice'
import { anyEcho, INTERRUPTIONS, interrupting, tausWords } from '../support/interruptions.ts'
import { inRoom } from '../support/room.ts'
import { motorSound } from '../support/simulator-sounds.ts'
import { SPEAKERS, spoken } from '../support/speakers.ts'
import { seeded } from '../support/workshop-noise.ts'
import { percentile, row } from './rows.ts'

const REPLIES = [
  'What does the gauge tell you about the air that is still in the line? Which valve would let it out?',
  'A lock keeps the valve shut while your hands are in the machine. Only you hold its key. Where will you hang it?',
  'Good. Now watch the needle until it settles, and listen for the hiss to stop. Shall we go on?',
]
const ROOMS = 60
/** A voice that Tau never stops for counts as this long. */
const NEVER_MS = 5000

/** Tau in simulated rooms whose echo the browser has not cancelled. Times are counted in samples. */
export async function interruptionRows() {
  const [replies, clips, random] = [[], [], seeded(1)]
  for (const text of REPLIES) replies.push(await tausWords(text))
  for (const speaker of SPEAKERS) for (const text of INTERRUPTIONS) clips.push(await spoken(text, speaker))

  const delaysAt = (from, gain) =>
    clips.map((clip, i) => {
      const echo = gain === null ? [] : anyEcho(random, gain)
      return Math.min(NEVER_MS, 1000 * interrupting(replies[i % replies.length], clip, from + random(), echo).delay)
    })
  const late = (delays) => delays.filter((delay) => delay > 200).length
  const rows = [
    ['Voice over Tau', 2.5, 200],
    ['Voice over Tau’s very first words', 0.4, null],
  ].flatMap(([name, from, target]) => {
    const [echoing, quiet] = [delaysAt(from, -10), delaysAt(from, null)]
    const figure = (what, of, most = null) => row(`${name}: ${what}, beside no echo`, of(echoing), of(quiet), most)
    return [
      figure('ms to silence at p50', (delays) => percentile(delays, 0.5)),
      figure('ms to silence at p95', (delays) => percentile(delays, 0.95), target),
      figure(`over 200 ms, of ${clips.length}`, late),
    ]
  })

  const rooms = Array.from({ length: ROOMS }, (_, i) => {
    const words = replies[i % replies.length]
    return inRoom({ seconds: words.length / CLIP_RATE + 2, tau: [[0.3, words]], echo: anyEcho(random, -30 * random()) })
  })
  const count = (list) => rooms.filter((room) => room[list].length > 0).length
  const motor = [[0.2, motorSound(8)]]
  const starts = clips.map(() => 2.5 + 2 * random())
  const [overMotor, inQuiet] = [motor, []].map((noises) =>
    clips.map((clip, i) => 1000 * interrupting(replies[i % replies.length], clip, starts[i], [], 1.6, noises).delay),
  )
  const unheard = (delays) => delays.filter((delay) => delay === Infinity).length
  return [
    ...rows,
    row(`Voice over Tau and a coasting motor: over 200 ms, of ${clips.length}`, late(overMotor), late(inQuiet)),
    row('The same: never heard', unheard(overMotor), unheard(inQuiet), 0),
    row(`Rooms of ${ROOMS} where Tau’s echo was taken for a voice`, count('heard'), 0, 0),
    row(`Rooms of ${ROOMS} where Tau paused at its echo and went on`, count('hesitations'), 0),
  ]
}
