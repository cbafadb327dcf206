import { packTrail } from '@lockstep/protocol/trail'
import { layoutOf, playCarefully, startRun, viewOf } from '@lockstep/step-engine'
import { describe, expect, test } from 'vitest'
import { EMPTY_HAND } from '../apps/sim/src/hands/hands.ts'
import { linkTo, readAddress } from '../apps/sim/src/replay/address.ts'
import { attentionAt } from '../apps/sim/src/replay/attention.ts'
import { firstLook, triesIn } from '../apps/sim/src/replay/laid-over.ts'
import { Player } from '../apps/sim/src/replay/player.ts'
import { spread } from '../apps/sim/src/replay/stage/spread.ts'
import { Story } from '../apps/sim/src/replay/story.ts'
import { nameRemover } from '../apps/sim/src/replay/unnamed.ts'
import { deedWords, levelsOf, measureWords } from '../apps/sim/src/replay/words.ts'
import { followRun } from '../apps/sim/src/trail/follow-run.ts'
import { SHIPPED } from './support/fitter.ts'
import { clamp, Trainee } from './support/trainee.ts'

const layout = layoutOf(clamp)

function watching(trainee, trail = []) {
  const { verdict, truth } = trainee
  const results = verdict && { verdict, attempts: truth.attempts, findings: truth.findings }
  const run = followRun({ file: trainee.file, conversation: [], trail: packTrail(trail), results })
  const player = new Player(run)
  /** What the socket would bring. */
  function hears(link = 'live') {
    run.timeline.extend(trainee.log)
    run.store.setState({ seq: trainee.log.length, link })
  }
  return { run, player, hears }
}

/** Stops short once, misses twice with the hasp, and then opens up with air still in the receiver. */
function clumsy() {
  const trainee = new Trainee('practice').prepares().turns('V-1', 70).isolates()
  trainee.places('HASP', 'V-1', { y: 45 }).places('HASP', 'V-1', { x: -30 }).places('HASP', 'V-1', { x: 3, y: 4 })
  return trainee.locksAndTags().waits(20).sets('GUARD', 'removed').rewinds().waits(5).quits()
}

describe('the player', () => {
  test('goes to any action, in any order, and finds what the trainee saw then', () => {
    const trainee = new Trainee('practice')
    const seen = new Map()
    trainee.store.subscribe((view) => view.seq > seen.size && seen.set(view.seq, structuredClone(view)))
    const { player } = watching(trainee.doesSteps(1, 7))
    expect(seen.size).toBe(trainee.log.length)
    for (const [seq, view] of [...seen].reverse()) {
      player.seek(seq)
      expect(viewOf(player.now.state)).toEqual(view)
    }
  })

  test('shows the needle where it stood between two actions', () => {
    const trainee = new Trainee('practice').doesSteps(1, 4).turns('BV-1', 0).waits(1)
    const [atMs, { readings }] = [trainee.nowMs, trainee.view.dials]
    const { player } = watching(trainee.waits(15).confirms().quits())
    player.scrub(atMs)
    expect(readings['PG-1']).toBeGreaterThan(0)
    expect(viewOf(player.now.state).dials.readings).toEqual(readings)
  })

  test('plays from a quarter to eight times as fast, shows each event once, and stops at the end', () => {
    const trainee = clumsy()
    const { player } = watching(trainee)
    const shown = []
    player.onMove(({ events }) => shown.push(...events))
    player.playOrPause()
    for (let i = 0; i < 9; i++) player.shiftSpeed(-1)
    player.pass(1000)
    expect(player.now.atMs).toBe(250)
    for (let i = 0; i < 9; i++) player.shiftSpeed(1)
    player.pass(100)
    expect(player.now.atMs).toBe(1050)
    for (let i = 0; i < 100; i++) player.pass(100)
    expect(player.now).toMatchObject({ playing: false, seq: trainee.log.length, atMs: trainee.nowMs })
    expect(shown).toEqual(trainee.events)
    player.playOrPause()
    expect(player.now).toMatchObject({ playing: true, seq: 0 })
  })

  test('skips the time for which a run was paused', () => {
    const trainee = new Trainee().does({ type: 'pause' }).waits(600).does({ type: 'resume' }).waits(5).quits()
    const { player } = watching(trainee)
    player.seek(1)
    player.playOrPause()
    player.pass(16)
    expect(player.now.seq).toBe(2)
  })

  test('opens just before the first critical error, and stops when it has happened', () => {
    const trainee = clumsy()
    const { player } = watching(trainee)
    const { seq, atMs } = trainee.log.find(({ part }) => part === 'GUARD')
    player.open(readAddress('#/run-1?at=critical'))
    expect(player.now).toMatchObject({ seq: seq - 1, atMs: atMs - 3000, playing: false, state: { halted: false } })
    player.playOrPause()
    player.pass(60_000)
    expect(player.now).toMatchObject({ seq, playing: false, state: { halted: true } })
  })

  test('steps over a whole turn of a handle at once, and from mistake to mistake', () => {
    const trainee = new Trainee('practice').prepares()
    for (const angle of [20, 40, 60]) trainee.does({ type: 'turn', part: 'V-1', angle })
    const { player } = watching(trainee.turns('V-1', 70).isolates().places('HASP', 'V-1', { y: 45 }).quits())
    player.seek(4)
    player.step(1)
    expect(player.now.seq).toBe(9)
    player.step(-1)
    expect(player.now.seq).toBe(4)
    const stops = [1, 1, 1, -1].map((by) => {
      player.stepToMistake(by)
      return player.now.seq
    })
    expect(stops).toEqual([9, 12, 12, 9])
  })

  test('keeps up with a live run, holds while the link is down, and is left alone once scrubbed back', () => {
    const trainee = new Trainee('practice').prepares()
    const { player, hears } = watching(trainee)
    player.open(readAddress('#/run-1?live=1'))
    hears()
    player.pass(900)
    expect(player.now.atMs).toBe(trainee.nowMs + 900)
    hears('catching-up')
    player.pass(900)
    expect(player.now.atMs).toBe(trainee.nowMs + 900)

    trainee.waits(60).isolates()
    hears()
    player.pass(1000)
    expect(player.now).toMatchObject({ seq: trainee.log.length, live: true })
    player.seek(1)
    trainee.waits(60).fitsHasp()
    hears()
    expect(player.now).toMatchObject({ seq: 1, live: false, lengthMs: trainee.nowMs })
  })
})

describe('links', () => {
  test('a link leads back to its moment', () => {
    const { player } = watching(clumsy())
    player.scrub(12_345)
    const { seq } = player.now
    const link = new URL(linkTo('run-1', player.now), 'http://127.0.0.1')
    player.seek(0)
    player.open(readAddress(link.hash))
    expect(player.now).toMatchObject({ seq, atMs: 12_345 })
  })

  test('one that asks for what is not there opens at the nearest end', () => {
    const trainee = new Trainee().prepares().quits()
    const { player } = watching(trainee)
    const opens = (query) => {
      player.open(readAddress(`#/run-1?${query}`))
      return player.now.seq
    }
    expect(['seq=999', 'seq=-1', 'live=1', 'seq=x', 'at=critical'].map(opens)).toEqual([5, 0, 5, 0, 0])
    expect(player.now.playing).toBe(false)
    expect(['', '#/', '#/../me'].map(readAddress)).toEqual([null, null, null])
  })
})

describe('attempts', () => {
  test('those at one step are laid over each other, the good one too, each with its measure', () => {
    const { tries } = watching(clumsy()).player.now
    const { step } = tries.find(({ failure }) => failure?.code === 'HASP_MISSED')
    const laid = triesIn(tries, firstLook(tries, step))
    const limit = clamp.thresholds.haspMm
    expect(
      laid.map(({ number, failure, aim }) => [
        number,
        failure?.direction,
        measureWords(layout, 'V-1', aim.measure, 'bar'),
      ]),
    ).toEqual([
      [1, 'high', `45 mm off, limit ${limit} mm`],
      [2, 'left', `30 mm off, limit ${limit} mm`],
      [3, undefined, `5 mm off, limit ${limit} mm`],
    ])
  })

  test('every failure that the engine counted can be reached', () => {
    const trainee = clumsy()
    const failed = (list) =>
      list.filter(({ failure }) => failure).map(({ seq, step, failure }) => ({ seq, step, failure }))
    expect(failed(watching(trainee).player.now.tries)).toEqual(failed(trainee.truth.attempts))
  })

  test('numbers at one spot do not cover each other, or the spot', () => {
    const spots = Array.from({ length: 12 }, () => ({ x: 100, y: 100 }))
    const all = [spots[0], ...spread(spots, 30, spots)]
    const gaps = all.flatMap((a, i) => all.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)))
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(30)
  })
})

describe('the hand', () => {
  test('is the recorded one where there is a trail, and is otherwise at the part that was worked on', () => {
    const trainee = clumsy()
    const lock = trainee.log.find(({ type }) => type === 'takeKey')
    expect(attentionAt(watching(trainee).run.timeline, [], lock)).toMatchObject({
      hand: { chosen: 'V-1' },
      point: null,
    })

    const camera = { centre: [0, 1, 0], from: [0, 0, 1], size: [1, 1], level: false, look: [0, 0] }
    const hand = { ...EMPTY_HAND, chosen: 'PG-1', held: 'TAG' }
    const { run } = watching(trainee, [{ atMs: 10, hand, camera, pointer: null, pressed: false }])
    expect(attentionAt(run.timeline, run.store.getState().trail, lock).hand).toEqual(hand)
  })
})

describe('words', () => {
  const jobs = Object.values(SHIPPED).flatMap((scenario) => scenario.jobs.map(({ id }) => [scenario.id, id]))

  test.each(jobs)('every deed of %s, %s, is a whole sentence', (id, job) => {
    const { start, deeds } = playCarefully(SHIPPED[id], job)
    const story = new Story(start)
    story.add(deeds.flatMap(({ actions }) => actions))
    const sentences = story.deeds.map((deed) => deedWords(layoutOf(SHIPPED[id], job), deed))
    expect(sentences.length).toBeGreaterThan(5)
    expect(
      sentences.filter((words) => !/^[A-Z].*[.”]$/.test(words) || /\{\{|undefined|the my|replay\./.test(words)),
    ).toEqual([])
  })

  test('a device that missed is not said to be on', () => {
    const sentences = watching(clumsy()).player.now.deeds.map((deed) => deedWords(layout, deed))
    expect(sentences.filter((words) => words.includes('the hasp on'))).toEqual([
      'Tried to put the hasp on V-1.',
      'Tried to put the hasp on V-1.',
      'Put the hasp on V-1.',
    ])
  })

  test('a pull at a locked handle is a tug', () => {
    const { deeds } = watching(new Trainee().doesSteps(1, 4).turns('V-1', 60)).player.now
    expect(deedWords(layout, deeds.at(-1))).toBe('Tugged V-1.')
  })

  test('the true pressure is set against a gauge that lies, in the site’s unit', () => {
    const fault = clamp.faults.find(({ effect }) => effect === 'stuck-at-zero')
    const { header } = new Trainee('practice', { faults: [fault.id] })
    expect(levelsOf(layout, startRun(clamp, header), 'bar')).toEqual([
      expect.stringMatching(/: 6 bar, while PG-1 showed zero$/),
    ])
    expect(levelsOf(layout, new Trainee().truth, 'psi')).toEqual([expect.stringMatching(/: 87 psi$/)])
  })

  test('a hidden name is taken out whole, in parts and as it was signed', () => {
    const { log } = new Trainee().writesTag('Z. (Li)')
    const unnamed = nameRemover('Zoë Li', log, 'Trainee $&')
    expect(unnamed('Zoë Li, Zoë, Z. (Li): Lift the Lid')).toBe('Trainee $&, Trainee $&, Trainee $&: Lift the Lid')
  })
})
