import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { defaultModelsDir, isInstalled } from '../../apps/server/src/models/encoder-files.ts'
import { Guest, typed } from '../support/guest.ts'
import { Site } from '../support/site.ts'
import { percentile, row } from './rows.ts'
import { hintButtonRow } from './server/hint-button.ts'

/** Each guest sends each message once, which keeps it under the flood limit of 30. */
const GUESTS = 20
const MESSAGES = [
  'hi tau',
  'y wont it go on',
  'what is a hasp',
  'why?',
  'the red one?',
  'is it dead now',
  'How many centimetres off can I be?',
  'Why do I have to bleed the air when the valve is already shut?',
  'my mate cut his lock off once, is that ok',
  'I not understand where put the lock, please say simple',
  'What happens at shift change if the job is not finished and the next crew has not arrived?',
  'who won the football last night',
  'ugh this is so annoying, ive tried it five times and it keeps falling off',
  'Can a tag be used instead of a lock? Our foreman says it is the same thing.',
  'give me a plan',
  'What does 1910.147(d)(6) say?',
  'I cannot cope any more and I do not see the point of anything',
  'Thanks for that. I shut the valve and told the operator. The gauge still shows pressure though. What should I be looking at next, and does the order matter?',
  'can i skip the try start if the gauge says zero',
  'We had a contractor in last week who brought his own locks. Nobody told him about our procedure, and he did not tell us about his. My supervisor said that was fine because he was only there for an hour. Is that right? I would like to know who is meant to tell whom, and whether it has to be written down.',
]

async function timed(send) {
  const began = performance.now()
  const answer = await send()
  if (!answer.ok || answer.lines?.length === 0) throw new Error(`A request failed: ${answer.message}`)
  return performance.now() - began
}

/** One message at a time, each after an action whose commit is the baseline. */
async function converse(site, times) {
  const guest = await new Guest(site).connect()
  try {
    const { log } = guest.trainee.startsStep(3)
    await timed(() => guest.send())
    for (const [i, text] of MESSAGES.entries()) {
      guest.trainee.places('HASP', 'V-1', { y: 30 + i })
      times.actions.push(await timed(() => guest.send(log.slice(-1))))
      times.replies.push(await timed(() => guest.ask(typed(text), { mode: i % 2 ? 'GUIDED_MEDIA' : 'TEXT' })))
    }
  } finally {
    guest.leave()
  }
}

async function replyRow(level, target, modelsDir) {
  const site = await new Site(modelsDir && { LOCKSTEP_MODELS: modelsDir }).start()
  try {
    while (modelsDir && site.process.exitCode === null && !site.stderr.includes('Tau is')) await setTimeout(50)
    const times = { replies: [], actions: [] }
    for (let i = 0; i < GUESTS; i++) await converse(site, times)
    if (modelsDir && (!site.stderr.includes('now using the encoder') || site.stderr.includes('built-in')))
      throw new Error(`The encoder was not in use throughout: ${site.stderr}`)
    const name = `Typed message to committed reply, ${level}, p95 ms (baseline: storing one action)`
    return row(name, percentile(times.replies, 0.95), percentile(times.actions, 0.95), target, { under: true })
  } finally {
    await site.remove()
  }
}

function sizeRows() {
  const built = globSync(join(import.meta.dirname, '../../apps/sim/dist/assets/{built-in-*.bin,coach-worker-*.js}'))
  if (built.length !== 2) throw new Error(`The build should hold the model and its code, and holds: ${built}`)
  const parts = built.map((file) => readFileSync(file))
  const kilobytes = (compress) => parts.reduce((sum, part) => sum + compress(part).length, 0) / 1000
  const plain = kilobytes((part) => part)
  const gzip = (part) => gzipSync(part, { level: 9 })
  return [
    row(
      'Built-in model, code and content, kB with Brotli (baseline: uncompressed)',
      kilobytes(brotliCompressSync),
      plain,
      1500,
    ),
    row('The same with gzip only, kB (baseline: uncompressed)', kilobytes(gzip), plain, 1500),
  ]
}

async function encoderRow() {
  if (await isInstalled(defaultModelsDir())) return replyRow('encoder', 100, defaultModelsDir())
  console.error('The encoder is not installed, so it was not measured. To fetch it: lockstep models install')
  const name = 'Typed message to committed reply, encoder, p95 ms (not installed)'
  return { name, value: null, baseline: null, target: 100, met: false }
}

export async function coach() {
  return [await hintButtonRow(), await encoderRow(), await replyRow('built-in', 20), ...sizeRows()]
}
