import { readFileSync } from 'node:fs'
import { createRunStore, drawRun, parseScenario, reduce, startRun, verdictOf } from '@lockstep/step-engine'
import { parse } from 'yaml'

export const CLAMP_FILE = new URL('../../assets/scenarios/clamp-station.yaml', import.meta.url)
export const clampDocument = () => parse(readFileSync(CLAMP_FILE, 'utf8'))
export const clamp = parseScenario(clampDocument())

/** The first seed that draws exactly these faults. */
export function seedFor(kind, faults = [], scenario = clamp, job = scenario.jobs[0].id, pressed = false) {
  const { pressedBy } = scenario.jobs.find(({ id }) => id === job)
  for (let seed = 0; seed < 10_000; seed++) {
    const draw = drawRun(scenario, kind, seed, job)
    const drawn = draw.faults.map(({ id }) => id)
    if (drawn.toSorted().join() === faults.toSorted().join() && (draw.shortcut && !!pressedBy) === pressed) return seed
  }
  throw new Error(`No ${kind} seed draws ${faults}`)
}

/** Drives the real run store as a trainee would, on a clock that the test moves. */
export class Trainee {
  log = []
  events = []
  nowMs = 0

  constructor(
    kind = 'learn',
    { faults = [], scenario = clamp, job = scenario.jobs[0].id, pressed, runId = 'run-1' } = {},
  ) {
    this.scenario = scenario
    this.header = { runId, rulesVersion: 1, job, kind, seed: seedFor(kind, faults, scenario, job, pressed) }
    this.truth = startRun(scenario, this.header)
    this.store = createRunStore({ scenario, header: this.header, now: () => this.nowMs })
    this.store.onAction((action, events) => {
      this.log.push(action)
      this.truth = reduce(this.truth, action).state
      this.events.push(...events)
    })
  }

  get view() {
    return this.store.getState()
  }
  get verdict() {
    return verdictOf(this.truth)
  }
  get findings() {
    return this.truth.findings.map(({ grade, code }) => `${grade} ${code}`)
  }
  get lastError() {
    return this.truth.attempts.findLast(({ failure }) => failure)?.failure.code
  }
  get file() {
    return { formatVersion: 1, ...this.header, scenario: this.scenario, actions: this.log }
  }

  does(intent) {
    this.nowMs += 200
    this.store.dispatch(intent)
    return this
  }
  waits(seconds) {
    this.nowMs += seconds * 1000
    this.store.tick()
    return this
  }
  reads = (part) => this.does({ type: 'observe', part })
  tells = (about, part = 'OPERATOR') => this.does({ type: 'tell', part, about })
  sets = (part, position) => this.does({ type: 'set', part, position })
  turns = (part, angle) => this.does({ type: 'turn', part, angle }).does({ type: 'letGo', part })
  places = (device, on, pose = {}) => this.does({ type: 'place', device, on, x: 0, y: 0, tilt: 0, ...pose })
  takes = (device) => this.does({ type: 'take', device })
  keepsKey = (device = 'LOCK') => this.does({ type: 'takeKey', device })
  writesTag = (name = 'Guest') => this.does({ type: 'write', device: 'TAG', name, date: '25 Dec', job: 'Jam' })
  tugs = () => this.does({ type: 'tug', part: 'V-1' })
  confirms = (part = 'BV-1') => this.does({ type: 'confirm', part })
  pressesStart = (part = 'START') => this.does({ type: 'press', part })
  reachesIn = (part = 'JAWS') => this.does({ type: 'reach', part })
  reports = (part, symptom) => this.does({ type: 'report', part, symptom })
  rewinds = () => this.does({ type: 'rewind' })
  quits = () => this.does({ type: 'quit' })

  prepares = () => this.reads('PLACARD').reads('PG-1').tells('lockout').sets('SELECTOR', 'off')
  isolates = () => this.turns('V-1', 90)
  fitsHasp = () => this.places('HASP', 'V-1')
  locksAndTags = () => this.places('LOCK', 'HASP').keepsKey().writesTag().places('TAG', 'HASP').tugs()
  bleeds = () => this.turns('BV-1', 0).waits(15).confirms()
  triesStart = () => this.tells('stand-clear').sets('SELECTOR', 'run').pressesStart().sets('SELECTOR', 'off')
  verifies = () => this.triesStart().reads('PG-1')
  clearsJam = () => this.sets('GUARD', 'removed').places('BAR', 'JAWS').does({ type: 'pry', device: 'BAR' })
  closesUp = () => this.takes('BAR').sets('GUARD', 'fitted').turns('BV-1', 90).tells('stand-clear')
  unlocks = () => this.takes('LOCK').takes('TAG').takes('HASP')
  easesAirOn = () => this.does({ type: 'turn', part: 'V-1', angle: 75 }).waits(2).turns('V-1', 0).waits(4)
  testCycles = () => this.sets('SELECTOR', 'run').pressesStart()
  restores = () => this.closesUp().unlocks().tells('restart').easesAirOn().testCycles()

  /** Does the steps from `first` to `last` by the book. */
  doesSteps(first, last) {
    const job = () => this.clearsJam().restores()
    const steps = [this.prepares, this.isolates, this.fitsHasp, this.locksAndTags, this.bleeds, this.verifies, job]
    for (const step of steps.slice(first - 1, last)) step()
    return this
  }
  startsStep = (step) => this.doesSteps(1, step - 1)
}
