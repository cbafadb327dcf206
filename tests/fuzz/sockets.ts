import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'
import { RUN_KINDS } from '@lockstep/step-engine'
import fc from 'fast-check'
import { startServer } from '../../apps/server/src/serve/server.ts'
import { pairsKiosk } from '../support/devices.ts'
import { School } from '../support/school.ts'
import { JOBS, restamped } from './machines.ts'
import { soundMessages } from './messages.ts'
import { anyPlace, edits, mutate, poolOf } from './mutate.ts'

/** Enough trainees for the limit on one person's prompts not to refuse most of them. */
const CLASS_SIZE = 8
/** An event with more to it is tried more often. */
const BUSY = ['run:append', 'run:append', 'run:append', 'coach:ask', 'coach:sync', 'coach:sync', 'run:trail']
const ROLES = ['guest', 'trainee', 'trainee', 'instructor', 'device']
/** The server reports these as it should. Whatever else it reports is an internal error. */
const EXPECTED = /may be in distress|has called for an instructor/

const connected = (socket) =>
  new Promise((settle) =>
    socket
      .on('connect', () => settle(null))
      .on('connect_error', settle)
      .on('disconnect', settle),
  )

/** socket.io itself closes the connection of a message that is too large, or that has bytes and is nested deep. */
function isPastLimits(message) {
  const text = JSON.stringify(message, (_, value) =>
    ArrayBuffer.isView(value) || value?.type === 'Buffer' ? '(bytes)' : value,
  )
  return text.length > 900_000 || (text.includes('(bytes)') && text.includes('['.repeat(50)))
}

export async function start(file) {
  const reports = []
  // In this process, so that the list of events is the server's own, and the caps on memory and time are on it.
  const server = await startServer({
    ...{ port: 0, host: '127.0.0.1', dataDir: join(dirname(file), 'data') },
    databaseUrl: process.env.DATABASE_URL || undefined,
    report: (message) => EXPECTED.test(message) || reports.push(message),
  })
  const link = await server.setupLink()
  const school = await School.open({ url: server.url, foundingLink: () => link })
  const { admin } = school
  await admin.post('/api/admin/readiness')
  await admin.patch('/api/admin/settings', { flags: { aiAgentGuidedMedia: true, aiAgentLiveConversational: true } })
  const group = await school.startsClass(Array.from({ length: CLASS_SIZE }, (_, i) => `Trainee ${i + 1}`))
  await admin.post(`/api/classes/${group.id}/messages`, { text: 'Five minutes left' })
  const notices = await server.site.db.read.selectFrom('messages').select(['id', 'person_id']).execute()
  const [instructor, kiosk] = [await school.hires(), await pairsKiosk(school)]
  const { scenarios } = await admin.get('/api/catalogue')
  const watcher = admin.socket()
  for (const event of ['class:watch', 'calls:watch']) await watcher.emitWithAck(event, { classId: group.id })

  const events = [...server.site.sockets.events.keys()]
  const [seats, everTaken, classRuns] = [new Map(), new Set(), []]
  const sound = await soundMessages()
  reports.length = 0

  function handshakeOf(role, n) {
    const trainee = group.trainees[n % CLASS_SIZE]
    const [visitor, auth] = {
      guest: [school.visitor(), { guestKey: randomUUID() }],
      trainee: [trainee, { personId: trainee.id }],
      instructor: [instructor, { personId: instructor.id }],
      device: [kiosk, { personId: trainee.id, viaDevice: { classId: group.id } }],
    }[role]
    return { visitor, auth: { protocolVersion: 1, ...auth } }
  }

  /** A connection with a run open on it, which lasts until that run ends or goes astray. */
  async function seatOf(role, n) {
    const last = seats.get(role)
    if (last?.socket.connected && !last.isOver && last.uses++ < 60) return last
    last?.socket.close()
    const { visitor, auth } = handshakeOf(role, n)
    const job = JOBS[(n >> 4) % 3 ? 0 : (n >> 6) % JOBS.length]
    const header = { runId: randomUUID(), rulesVersion: 1, job: job.job, kind: RUN_KINDS[(n >> 12) % 3], seed: n }
    const scenarioHash = scenarios.find(({ id }) => id === job.scenario.id).hash
    const open = { header, scenarioHash, drive: role !== 'device' }
    const noticeId = (notices.find(({ person_id }) => person_id === auth.personId) ?? notices[0]).id
    const seat = { socket: visitor.socket({ auth }), job, open, noticeId, uses: 0, last: { seq: 0, atMs: 0 } }
    const opened = await seat.socket.emitWithAck('run:open', open)
    if (!opened.ok) throw new Error(`A sound run could not be opened: ${opened.message}`)
    if (role === 'trainee' || role === 'device') classRuns.push(header.runId)
    if (role === 'trainee')
      await watcher.emitWithAck('run:watch', { runId: header.runId, seq: 0, line: 0, trailMs: -1 })
    if (classRuns.length > 2) await watcher.emitWithAck('run:unwatch', { runId: classRuns.at(-3) })
    return seats.set(role, seat).get(role)
  }

  const about = (seat, n) => ({ ...seat, n, classId: group.id, classRunId: classRuns.at(-1) ?? 'none' })
  const pools = new Map()
  function poolFor(seat) {
    const variants = () => Array.from({ length: 40 }, (_, n) => Object.values(sound(about(seat, n))))
    if (!pools.has(seat.job))
      pools.set(seat.job, poolOf([seat.job, ...variants().flat()].map(({ scenario: _, ...rest }) => rest)))
    return pools.get(seat.job)
  }

  async function send(event, role, changes, n) {
    const seat = await seatOf(role, n)
    const messages = sound(about(seat, n))
    const message = mutate(messages[event] ?? {}, changes, poolFor(seat))
    if (n % 4 > 0 && Array.isArray(message?.actions)) message.actions = restamped(message.actions, seat.last)
    writeFileSync(file, `${event} from ${role}: ${inspect(message, { depth: 8, maxStringLength: 200 })}`)
    // Some come with no way to answer, or with more arguments than one.
    if (n % 23 === 0) seat.socket.emit(event, message, message)
    const answer = await seat.socket.emitWithAck(event, message).catch((error) => {
      if (!isPastLimits(message)) throw error
      return { ok: false, code: 'TOO_LARGE', message: 'closed' }
    })
    if (answer.ok && event === 'run:append') {
      const last = message.actions.find(({ seq }) => seq === answer.storedSeq) ?? seat.last
      Object.assign(seat, { last, isOver: answer.verdict !== null })
    }
    if (answer.ok && event === 'coach:ask') seat.requestId = answer.lines.at(-1)?.requestId ?? seat.requestId
    if (answer.ok) everTaken.add(event)
    else if (answer.code === 'NOT_SAVED' || !answer.message) reports.push(`${event} got ${answer.code}`)
    return answer.ok
  }

  async function greet(role, changes, n) {
    const { visitor, auth } = handshakeOf(role, n)
    const mutated = mutate(auth, changes, poolOf(ROLES.map((one) => handshakeOf(one, n + 1).auth)))
    writeFileSync(file, `A handshake from ${role}: ${inspect(mutated, { maxStringLength: 200 })}`)
    const socket = visitor.socket({ auth: mutated })
    const refusal = await connected(socket)
    socket.close()
    return refusal === null
  }

  function requireNoReport() {
    if (reports.length > 0) throw new Error(reports.splice(0).join('; ').slice(0, 400))
  }

  // A new event fails here, until it has a sound message to start from.
  for (const event of events.toSorted((a, b) => a.startsWith('voice') - b.startsWith('voice')))
    for (const role of ['trainee', 'instructor']) await send(event, role, [], 1)
  const untried = events.filter((event) => !everTaken.has(event) || !(event in sound(about(seats.get('trainee'), 1))))
  if (untried.length > 0) throw new Error(`Give messages.ts a sound message for: ${untried.join(', ')}`)

  return {
    cases: fc.tuple(
      fc.constantFrom(null, ...events, ...BUSY),
      fc.constantFrom(...ROLES),
      fc.option(edits, { nil: [], freq: 6 }),
      anyPlace,
    ),
    async tries([event, ...rest]) {
      const isTaken = await (event ? send(event, ...rest) : greet(...rest))
      requireNoReport()
      return isTaken ? 'taken' : 'refused'
    },
    /** Whatever was taken must not trouble those who read it later. */
    async close() {
      const paths = [
        ...classRuns.flatMap((runId) => [`/api/runs/${runId}`, `/api/runs/${runId}/file`]),
        ...group.trainees.map(({ id }) => `/api/people/${id}/record`),
        ...['/api/escalations', `/api/classes/${group.id}/insight`],
      ]
      for (const path of paths) await admin.get(path).catch(({ message }) => reports.push(`${path}: ${message}`))
      school.close()
      await server.close()
      requireNoReport()
    },
  }
}
