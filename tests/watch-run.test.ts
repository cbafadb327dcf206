import { packTrail, unpackTrail } from '@lockstep/protocol/trail'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { followRun } from '../apps/sim/src/trail/follow-run.ts'
import { TrailSender } from '../apps/sim/src/trail/trail-sender.ts'
import { typed } from './support/guest.ts'
import { School } from './support/school.ts'
import { sitsDown } from './support/stored-runs.ts'
import { withSite } from './support/with-site.ts'

const { site } = withSite()
let [school, group, trainee] = []
beforeAll(async () => {
  school = await School.open(site)
  group = await school.startsClass(['First Trainee'])
  ;[trainee] = group.trainees
})
afterAll(() => school.close())

const soon = (check) => vi.waitFor(check, { timeout: 20_000 })
const says = (text) => school.admin.post(`/api/classes/${group.id}/messages`, { personId: trainee.id, text })

/** The replay page's own client, on a socket that reconnects as a browser's does. */
async function watches({ runId }, watcher = school.admin) {
  const socket = watcher.socket({ reconnection: true, reconnectionDelay: 50, reconnectionDelayMax: 200 })
  const { timeline, store, watch } = followRun(await watcher.get(`/api/runs/${runId}`))
  const stop = watch(socket)
  onTestFinished(stop)
  await soon(() => expect(store.getState().link).toBe('live'))

  /** All that it holds is what someone who opened the run now would get. */
  async function isLevel() {
    const { file, conversation, trail, results } = await watcher.get(`/api/runs/${runId}`)
    const said = (lines) => lines.map(({ id, seq, content }) => [id, seq, content])
    await soon(() => {
      const held = store.getState()
      expect([held.link, held.seq, held.results]).toEqual(['live', file.actions.length, results])
      expect([said(held.conversation), held.trail]).toEqual([said(conversation), unpackTrail(trail)])
    })
    expect(timeline.actions).toEqual(file.actions)
  }
  return { socket, timeline, store, stop, isLevel }
}

test('a watcher gets each action, movement and line as it is stored, and then the results', async () => {
  const run = await sitsDown(trainee, { kind: 'learn' })
  run.trainee.prepares()
  await run.sync()
  const watcher = await watches(run)
  run.trainee.isolates()
  await run.sync()
  await run.reply(typed('I want to kill myself'))
  await run.reply(typed('what is a hasp for?'))
  await says('I am on my way')
  await watcher.isLevel()
  expect(watcher.store.getState().conversation.map(({ role }) => role)).toEqual(['trainee', 'coach', 'instructor'])

  run.trainee.finishes()
  await run.sync()
  await watcher.isLevel()
  expect([watcher.timeline.last, watcher.store.getState().results.verdict]).toEqual([run.trainee.truth, 'passed'])
})

test('a watcher whose connection drops, or whose server restarts, catches up on all that they missed', async () => {
  const run = await sitsDown(trainee)
  const watcher = await watches(run)
  async function playsUpTo(goal) {
    run.trainee.worksUpTo(goal)
    await run.sync()
    await run.reply({ trigger: 'hint' })
    await says(`Next: ${goal}`)
  }
  await playsUpTo('shut')
  await watcher.isLevel()

  watcher.socket.disconnect()
  await playsUpTo('bleedOpen')
  expect(watcher.store.getState().seq).toBeLessThan(run.trainee.log.length)
  watcher.socket.connect()
  await watcher.isLevel()

  await site.kill()
  await soon(() => expect(watcher.store.getState().link).toBe('catching-up'))
  await site.start()
  await run.connect()
  await playsUpTo(undefined)
  await watcher.isLevel()
  expect(watcher.timeline.last).toEqual(run.trainee.truth)
})

test('news stops when the watcher leaves, and for good when they sign out', async () => {
  const [run, instructor] = [await sitsDown(trainee), await school.hires()]
  const [leaver, stayer] = [await watches(run, instructor), await watches(run, instructor)]
  const heard = vi.fn()
  leaver.stop()
  leaver.socket.on('run:news', heard)
  // Any answer on a connection follows all that was sent down it before.
  await leaver.socket.emitWithAck('clock:read')
  run.trainee.prepares()
  await run.sync()
  await Promise.all([stayer.isLevel(), leaver.socket.emitWithAck('clock:read')])
  expect(heard).not.toHaveBeenCalled()

  await instructor.post('/api/sign-out')
  await soon(() => expect(stayer.store.getState().link).toBe('refused'))
})

test('a trail that was noted with no connection outlasts a reload, and goes up whole', async () => {
  const run = await sitsDown(trainee)
  const { points } = run.trainee.finishes()
  const kept = new Map()
  const shelf = () => ({
    getItem: (key) => kept.get(key),
    setItem: (key, value) => kept.set(key, value),
    removeItem: (key) => kept.delete(key),
  })
  const before = new TrailSender(run.socket, run.runId, shelf)
  for (const point of points.slice(0, 100)) before.add(point)
  await before.send()
  run.socket.close()
  for (const point of points.slice(100, 900)) before.add(point)
  before.shelve()

  await run.connect()
  const after = new TrailSender(run.socket, run.runId, shelf)
  for (const point of points.slice(900)) after.add(point)
  await after.close()
  expect([(await school.admin.get(`/api/runs/${run.runId}`)).trail, kept.size]).toEqual([packTrail(points), 0])
})

test('the trail of a run that was left with no connection follows its actions', async () => {
  const run = await sitsDown(trainee)
  const { header, points } = run.trainee.prepares().quits()
  const sender = new TrailSender(run.socket.disconnect(), run.runId, () => {
    throw new Error('This browser refuses storage')
  })
  for (const point of points) sender.add(point)
  await sender.close()

  await run.socket.connect().emitWithAck('run:open', { header, scenarioHash: run.scenarioHash, drive: false })
  await run.send()
  await soon(async () => expect((await trainee.get(`/api/runs/${run.runId}`)).trail).toEqual(packTrail(points)))
})
