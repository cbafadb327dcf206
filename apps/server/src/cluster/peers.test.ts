import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Peers } from './peers.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const passes = (ms) => vi.advanceTimersByTimeAsync(ms)
const HERE = { personId: 'p', classId: 'c', runId: null, openedAt: 0 }

/** Two servers, and a post from the first to the second that can hold letters back. */
async function twoServers() {
  const reported = []
  const [one, other] = [new Peers(() => {}), new Peers((line) => reported.push(line))]
  const readers = []
  const rig = { one, other, reported, held: null, heard: [], screens: new Map(), catchUp: vi.fn() }
  rig.deliver = (letter) => readers[1]?.onLetter(letter)
  const sends = [
    (letter) => (rig.held ? rig.held.push(letter) : rig.deliver(letter)),
    (letter) => readers[0].onLetter(letter),
  ]
  other.on('cut-off', ({ room }) => rig.heard.push(room))
  other.onStated('screen', (id, screen) => (screen ? rig.screens.set(id, screen) : rig.screens.delete(id)))
  other.whenBehind(rig.catchUp)
  for (const [i, peers] of [one, other].entries())
    peers.join((reader) => readers.push(reader) && { send: sends[i], close: async () => {} })
  await passes(3000)
  rig.catchUp.mockClear()
  rig.holds = async (...deeds) => {
    rig.held = []
    for (const deed of deeds) {
      deed()
      await passes(20)
    }
    const { held } = rig
    rig.held = null
    return held
  }
  return rig
}

test('letters that come out of order, or twice, are read once and in order, with no catching up', async () => {
  const { one, holds, deliver, heard, screens, catchUp } = await twoServers()
  const [a, b, c, d] = await holds(
    () => one.state('screen', 'tab', HERE),
    () => one.tell('cut-off', { room: 'first' }),
    () => one.state('screen', 'tab', null),
    () => one.tell('cut-off', { room: 'second' }),
  )
  for (const letter of [d, c, b, d, a, a]) deliver(letter)
  await passes(5000)
  expect([heard, screens.size, catchUp.mock.calls.length]).toEqual([['first', 'second'], 0, 0])
})

test('a lost letter is noticed though nothing else happens, and catching up goes on until it works', async () => {
  const { one, holds, screens, catchUp, reported } = await twoServers()
  one.state('screen', 'old tab', HERE)
  await passes(20)
  await holds(
    () => one.state('screen', 'old tab', null),
    () => one.state('screen', 'new tab', HERE),
  )
  catchUp.mockRejectedValueOnce(new Error('no database')).mockRejectedValueOnce(new Error('no database'))
  await passes(10_000)
  expect([[...screens.keys()], catchUp.mock.calls.length]).toEqual([['new tab'], 3])
  expect(reported).toEqual([expect.stringContaining('no database')])
})

test('a server that falls silent is forgotten and caught up with, and is known again when it speaks', async () => {
  const rig = await twoServers()
  rig.one.state('screen', 'tab', HERE)
  await passes(20)
  rig.held = []
  await passes(10_000)
  expect([rig.other.count, rig.screens.size, rig.catchUp.mock.calls.length]).toEqual([0, 0, 1])
  rig.held = null
  await passes(2000)
  expect([rig.other.count, rig.screens.size]).toEqual([1, 1])
})

test('a server that closes is forgotten at once, after its last note', async () => {
  const { one, other, heard, screens, catchUp } = await twoServers()
  one.state('screen', 'tab', HERE)
  await passes(20)
  one.tell('cut-off', { room: 'last' })
  await one.close()
  expect([other.count, screens.size, heard]).toEqual([0, 0, ['last']])
  await passes(20_000)
  expect(catchUp).not.toHaveBeenCalled()
})
