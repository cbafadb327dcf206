import { io } from 'socket.io-client'
import { Site } from '../support/site.ts'
import { Trainee } from '../support/trainee.ts'
import { percentile, row } from './rows.ts'

const REQUESTS = 500

export async function coach() {
  const site = await new Site().start()
  const socket = io(site.url, { auth: { protocolVersion: 1, guestKey: 'b'.repeat(32) }, transports: ['websocket'] })
  async function timed(event, message) {
    const began = performance.now()
    const answer = await socket.timeout(10_000).emitWithAck(event, message)
    if (!answer.ok || answer.lines?.length === 0) throw new Error(`${event} failed: ${answer.message}`)
    return performance.now() - began
  }
  try {
    const { scenarios } = await (await fetch(`${site.url}/api/catalogue`)).json()
    const trainee = new Trainee().startsStep(3)
    const { header, log } = trainee
    const { runId } = header
    await timed('run:open', {
      header,
      scenarioHash: scenarios.find(({ scenario }) => scenario.id === 'clamp-station').hash,
      drive: true,
    })
    await timed('run:append', { runId, actions: log })
    const [hints, actions] = [[], []]
    for (let i = 0; i < REQUESTS; i++) {
      trainee.places('HASP', 'V-1', { y: 30 + (i % 50) })
      actions.push(await timed('run:append', { runId, actions: log.slice(-1) }))
      hints.push(
        await timed('coach:ask', {
          requestId: `hint-${i}`,
          runId,
          seq: log.length,
          mode: 'GUIDED_MEDIA',
          prompt: { trigger: 'hint' },
        }),
      )
    }
    return [
      row(
        'Hint request to committed reply, p95 ms (baseline: storing one action)',
        percentile(hints, 0.95),
        percentile(actions, 0.95),
        50,
        { under: true },
      ),
    ]
  } finally {
    socket.close()
    await site.remove()
  }
}
