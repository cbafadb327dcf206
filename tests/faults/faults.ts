import { setTimeout as after, setImmediate as soon } from 'node:timers/promises'
import { until } from '../support/bare-browser.ts'
import { CAN_FILL_DISK } from './database-faults.ts'

/** Longer than the server waits for its database. */
const LONG_OUTAGE_MS = 6000
const TURN_WITHIN_MS = 10_000

const isWrite = ({ event }) => ['run:append', 'coach:ask', 'coach:sync'].includes(event)
const isSettled = (message) => !message.browser.flying.has(message)
const writesOf = (bots) => bots.flatMap(({ browser }) => [...browser.flying].filter(isWrite))
const botOf = (bots, message) => bots.find(({ browser }) => browser === message.browser)
const named = (messages) => [...new Set(messages.map(({ event }) => event))].join(', ')

/**
 * The next write that any bot sends. Only a bot that has caught up asks Tau on the server, so it sometimes waits for
 * that, or faults would come too fast for it ever to happen.
 */
async function nextWrite({ bots, dice }, onSent = () => {}) {
  const patientUntil = dice.chance(0.3) ? Date.now() + TURN_WITHIN_MS : 0
  const isWanted = ({ event }) => event === 'coach:ask' || Date.now() > patientUntil
  const { promise, resolve, reject } = Promise.withResolvers()
  const late = setTimeout(reject, 120_000, new Error('The bots have stopped sending'))
  function hear(message) {
    if (!isWrite(message) || !isWanted(message)) return
    for (const { browser } of bots) browser.off('sent', hear)
    onSent(message)
    resolve(message)
  }
  for (const { browser } of bots) browser.on('sent', hear)
  return promise.finally(() => clearTimeout(late))
}

/** A write that is still unanswered a moment later, when it may be on the wire, being scored or being committed. */
async function writeInFlight(room) {
  for (;;) {
    const [message, ms] = [await nextWrite(room), room.dice.between(0, 8)]
    if (ms > 0) await after(ms)
    if (!isSettled(message)) return message
  }
}

async function unanswered(messages) {
  await until('the messages are answered or lost', () => messages.every(isSettled))
  const lost = messages.filter(({ answer }) => !answer)
  return lost.length > 0 && `${named(lost)} got no answer`
}

const heldUp = (messages) => {
  const held = messages.filter(({ answer, lostAnswer }) => !(answer ?? lostAnswer)?.ok)
  return held.length > 0 && `${named(held)} ${held.some(({ answer }) => answer) ? 'was refused' : 'was held up'}`
}

const outageMs = (dice) => (dice.chance(0.15) ? LONG_OUTAGE_MS : dice.between(200, 1000))

/** Each strikes, mends what it broke, and says what it was seen to interrupt, or false if it missed. */
export const FAULTS = {
  'server killed': {
    weight: 2,
    async strike(room) {
      await writeInFlight(room)
      const flying = writesOf(room.bots)
      await room.site.kill()
      const [seen] = await Promise.all([unanswered(flying), room.site.start()])
      return seen
    },
  },

  'socket cut': {
    weight: 4,
    async strike(room) {
      const message = await writeInFlight(room)
      const { wire } = botOf(room.bots, message)
      wire.cut()
      setTimeout(() => wire.mend(), room.dice.between(0, 1500))
      return unanswered([message])
    },
  },

  'acknowledgement dropped': {
    weight: 4,
    async strike(room) {
      const message = await nextWrite(room, (sent) => Object.assign(sent, { losesAnswer: true }))
      await until('the server has answered', () => isSettled(message))
      // The bot either waits out its patience, or finds that the connection has gone.
      if (room.dice.chance(0.6)) {
        const { wire } = botOf(room.bots, message)
        wire.cut()
        wire.mend()
      }
      return message.lostAnswer?.ok === true && `${message.event} was stored, and the bot was not told`
    },
  },

  'database locked': {
    weight: 2,
    async strike(room) {
      await writeInFlight(room)
      const unlock = await room.database.lock()
      await after(outageMs(room.dice))
      const seen = heldUp(writesOf(room.bots))
      await unlock()
      return seen
    },
  },

  'database restarted': {
    weight: 2,
    isPossible: ({ database }) => 'stop' in database,
    async strike(room) {
      await writeInFlight(room)
      const flying = writesOf(room.bots)
      await room.database.stop({ crash: room.dice.chance(0.7) })
      await after(outageMs(room.dice))
      const seen = heldUp(flying)
      await room.database.start()
      return seen
    },
  },

  'disk full': {
    weight: 2,
    isPossible: () => CAN_FILL_DISK,
    async strike(room) {
      await writeInFlight(room)
      const sent = writesOf(room.bots)
      const note = (message) => isWrite(message) && sent.push(message)
      for (const { browser } of room.bots) browser.on('sent', note)
      const { hasFailed, mend } = await room.database.fillDisk()
      const seen = await until('a write has failed', () => hasFailed() && heldUp(sent), 20_000).catch(() => false)
      await after(room.dice.between(0, 500))
      for (const { browser } of room.bots) browser.off('sent', note)
      await mend()
      return seen && `the kernel refused the write, and ${seen}`
    },
  },

  'tab reloaded': {
    weight: 4,
    async strike(room) {
      const message = await writeInFlight(room)
      const [{ browser }, crash] = [message, room.dice.chance(0.5)]
      let seen = `${message.event} got no answer`
      // Or else a step sooner, while an action is still on its way to the outbox.
      if (room.dice.chance(0.5)) {
        const { tab } = browser
        const { run } = tab.state.session ?? {}
        if (!run) return false
        const acted = Promise.withResolvers()
        const stopListening = run.onAction(acted.resolve)
        const action = await Promise.race([acted.promise, after(1000)])
        stopListening()
        await soon()
        if (!action || tab.writes.size === 0) return false
        seen = 'an action was being written to the outbox'
      }
      browser.crashed ||= crash
      browser.reload({ crash })
      return `${seen}${crash ? ', with no warning to the page' : ''}`
    },
  },
}
