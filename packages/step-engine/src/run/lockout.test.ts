import { describe, expect, test } from 'vitest'
import { MACHINE_SLIPS } from '../../../../tests/support/machine-slips.ts'
import { SLIPS } from '../../../../tests/support/slips.ts'
import { clampDocument, Trainee } from '../../../../tests/support/trainee.ts'
import { createRunStore, ERROR_CODES, parseScenario, RUN_KINDS } from '../index.ts'

const step = (n) => `LOTO_STEP_0${n}`

describe('by the book', () => {
  test.each(RUN_KINDS)('a %s run passes with one good attempt at each step', (kind) => {
    const t = new Trainee(kind)
    for (let n = 1; n <= 7; n++) {
      expect([t.view.currentStep, t.verdict]).toEqual([step(n), null])
      t.doesSteps(n, n)
    }
    expect(t.verdict).toBe('passed')
    expect(t.findings).toEqual([])
    expect(t.truth.attempts.map(({ step, failure }) => [step, failure])).toEqual(
      [1, 2, 3, 4, 5, 6, 7].map((n) => [step(n), null]),
    )
  })

  test('free orders pass: notice before placard, tag before lock, air on before the restart notice', () => {
    const t = new Trainee('exam')
      .sets('SELECTOR', 'off')
      .tells('stand-clear')
      .tells('lockout')
      .reads('PG-1')
      .reads('PLACARD')
    t.isolates().fitsHasp().writesTag().places('TAG', 'HASP').places('LOCK', 'HASP').tugs().keepsKey()
    t.turns('BV-1', 60).waits(2).turns('BV-1', 0).waits(15).reads('BV-1').verifies()
    t.clearsJam()
      .turns('BV-1', 90)
      .closesUp()
      .takes('TAG')
      .takes('LOCK')
      .takes('HASP')
      .easesAirOn()
      .tells('restart')
      .testCycles()
    expect([t.verdict, t.findings, t.lastError]).toEqual(['passed', [], undefined])
  })

  test('a miss at the very edge of each threshold still seats', () => {
    const t = new Trainee()
      .startsStep(2)
      .turns('V-1', 87)
      .places('HASP', 'V-1', { x: 12, y: -16 })
      .places('LOCK', 'HASP', { tilt: -5 })
    expect([t.lastError, t.view.nextGoal.goal]).toEqual([undefined, 'keyKept'])
  })

  test('the same machine passes under other tags, so no code knows it', () => {
    const rename = (value) =>
      JSON.parse(
        JSON.stringify(value).replace(/"(V-1|BV-1|PG-1|JAWS|HASP|LOCK|SELECTOR|OPERATOR|GUARD|RCV-1)"/g, '"X-$1"'),
      )
    const t = new Trainee('exam', { scenario: parseScenario(rename(clampDocument())) })
    for (const { seq, atMs, actor, ...intent } of new Trainee('exam').doesSteps(1, 7).log) {
      t.nowMs = atMs
      t.store.dispatch(rename(intent))
    }
    expect(t.verdict).toBe('passed')
  })
})

describe('errors', () => {
  test('every error has a run that makes it', () => {
    expect([...SLIPS, ...MACHINE_SLIPS].map(([code]) => code).sort()).toEqual([...ERROR_CODES].sort())
  })

  test.each(SLIPS)('%s counts against step %i and is graded %s', (code, n, grade, slip) => {
    const learner = slip(new Trainee('learn'))
    expect(learner.truth.attempts.filter(({ failure }) => failure)).toMatchObject([
      { step: step(n), failure: { code } },
    ])
    expect([learner.findings, learner.view.status]).toEqual([[], 'running'])

    const candidate = slip(new Trainee('exam'))
    expect(candidate.findings[0]).toBe(grade ? `${grade} ${code}` : undefined)
    expect(candidate.verdict).toBe(grade === 'critical' ? 'failed' : null)
  })

  test('a miss names its direction and trend, and failures belong to their own step', () => {
    const t = new Trainee().startsStep(2).turns('V-1', 40).turns('V-1', 70).isolates()
    expect(t.view).toMatchObject({ currentStep: step(3), attemptCount: 0, failureCount: 0, recentErrors: [] })
    for (const pose of [{ y: 100 }, { x: 70 }, { y: -30, x: 5 }, { x: -50 }]) t.places('HASP', 'V-1', pose)
    expect(t.view).toMatchObject({ attemptCount: 4, failureCount: 4 })
    expect(t.view.recentErrors.map(({ direction, distance, trend }) => [direction, distance, trend])).toEqual([
      ['right', 'far', 'closer'],
      ['low', 'near', 'closer'],
      ['left', 'near', 'further'],
    ])
    expect(t.doesSteps(3, 7).verdict).toBe('passed')
  })

  test('outside learn a wrong placement stays put and secures nothing', () => {
    const t = new Trainee('practice').startsStep(2).fitsHasp().places('LOCK', 'HASP').keepsKey().isolates()
    expect(t.view.devices.HASP).toMatchObject({ on: 'V-1', seated: false })
    expect(t.turns('V-1', 0).view.angles['V-1']).toBe(0)
    expect(new Trainee('learn').startsStep(2).fitsHasp().view.devices.HASP.on).toBeNull()
  })

  test('a locked handle holds, and a hasp stays on while a lock is through it', () => {
    const t = new Trainee('practice').startsStep(5).turns('V-1', 0).takes('HASP')
    expect([t.view.angles['V-1'], t.view.devices.HASP.on]).toEqual([90, 'V-1'])
  })

  test('an exam tells the trainee what the hands felt, and nothing about judgement', () => {
    const t = new Trainee('exam').isolates().places('HASP', 'V-1', { y: 50 }).turns('BV-1', 0).confirms()
    expect(t.events.filter(({ type }) => type !== 'cue').map(({ code }) => code)).toEqual(['HASP_MISSED'])
  })

  test('a cancelled drag puts the handle back and is no attempt', () => {
    const t = new Trainee()
      .startsStep(2)
      .does({ type: 'turn', part: 'V-1', angle: 90 })
      .does({ type: 'cancel', part: 'V-1' })
    expect(t.view).toMatchObject({ currentStep: step(2), attemptCount: 0, angles: { 'V-1': 0 } })
  })
})

describe('reaching in with V-1 shut and the receiver charged', () => {
  test('is stopped in learn', () => {
    const t = new Trainee('learn').startsStep(5).reachesIn()
    expect(t.events.at(-1)).toMatchObject({ type: 'setback', code: 'REACHED_IN_CHARGED', stopped: true })
    expect(t.events.map(({ cue }) => cue)).not.toContain('slam')
    expect(t.doesSteps(5, 7).verdict).toBe('passed')
  })

  test('happens in practice, and a rewind keeps the failure and the finding', () => {
    const t = new Trainee('practice').startsStep(5).reachesIn()
    expect(t.view.status).toBe('halted')
    const { revealed } = t.store.reveal()
    expect(revealed.findings).toMatchObject([{ harm: 'struck', citation: '29 CFR 1910.147(d)(5)(i)' }])
    expect(revealed.live).toEqual(expect.arrayContaining(['RCV-1', 'JAWS', 'V-1']))
    expect(t.bleeds().view.angles['BV-1']).toBe(90)

    t.rewinds()
    expect(t.view).toMatchObject({ status: 'running', currentStep: step(5), failureCount: 1 })
    expect(t.store.reveal()).toBeNull()
    expect(t.doesSteps(5, 7).verdict).toBe('passed')
    expect(t.store.reveal().revealed).toMatchObject({ rewinds: 1, findings: [{ rewound: true }] })
  })

  test('fails practice if it is not rewound, and fails an exam at once', () => {
    expect(new Trainee('practice').startsStep(5).reachesIn().quits().verdict).toBe('failed')
    expect(new Trainee('exam').startsStep(5).reachesIn().rewinds().verdict).toBe('failed')
  })
})

describe('verdicts', () => {
  test('quitting is incomplete', () => {
    expect(new Trainee('exam').startsStep(7).quits().verdict).toBe('incomplete')
  })

  test('a major finding must be put right before the job, not after it', () => {
    const untold = () => new Trainee('exam').reads('PLACARD').reads('PG-1').sets('SELECTOR', 'off').isolates()
    expect(untold().tells('lockout').doesSteps(3, 7).verdict).toBe('passed')
    expect(untold().doesSteps(3, 6).clearsJam().tells('lockout').restores().verdict).toBe('incomplete')
  })

  test('shutting the bleed cancels verification', () => {
    const t = new Trainee('exam').startsStep(7).turns('BV-1', 90).turns('BV-1', 0).sets('GUARD', 'removed')
    expect(t.findings).toEqual(['critical REACHED_IN_UNVERIFIED'])
  })

  test('a key left in the lock leaves the trainee unprotected', () => {
    const t = new Trainee('exam').startsStep(4).places('LOCK', 'HASP').doesSteps(5, 7)
    expect(t.findings.at(-1)).toBe('critical REACHED_IN_UNLOCKED')
  })

  test('air on with the guard off is critical', () => {
    const t = new Trainee('exam').startsStep(7).clearsJam().takes('BAR').turns('BV-1', 90).unlocks().easesAirOn()
    expect(t.findings).toEqual(['major GUARD_LEFT_OFF', 'critical GUARD_LEFT_OFF'])
  })

  test('a tool left in after unlocking reopens the lockout, and a new lockout gets it out', () => {
    const t = new Trainee('practice').startsStep(7).clearsJam().takes('LOCK')
    expect(t.view.nextGoal).toEqual({ goal: 'locked', part: 'V-1' })
    t.places('LOCK', 'HASP').keepsKey().tugs().confirms().verifies().restores()
    expect(t.verdict).toBe('passed')
  })
})

describe('time', () => {
  const needle = (t) => t.view.dials.readings['PG-1']

  test('the receiver holds its air behind a shut valve, then empties through the bleed', () => {
    const t = new Trainee().startsStep(5).waits(3600)
    expect(needle(t)).toBe(6)
    expect(needle(t.turns('BV-1', 0).waits(4.8))).toBeCloseTo(1.5, 1)
    expect(t.waits(6).view.dials).toMatchObject({ readings: { 'PG-1': 0 }, flows: { 'BV-1': 0 }, steady: true })
  })

  test('a pause stops the plant, however long it lasts, and a wait moves it', () => {
    const t = new Trainee().startsStep(5).turns('BV-1', 0).does({ type: 'pause' })
    const before = needle(t)
    expect(needle(t.waits(600).does({ type: 'resume' }))).toBe(before)
    expect(needle(t.does({ type: 'wait', ms: 20_000 }))).toBe(0)
  })

  test('a store resumed from its log shows the same view', () => {
    const t = new Trainee('practice').startsStep(5).turns('BV-1', 0).waits(2).confirms()
    const resumed = createRunStore({ scenario: t.scenario, header: t.header, actions: t.log, now: () => 123_456 })
    expect(resumed.getState()).toEqual(t.view)
  })
})

test('the view holds no threshold, measure or fault, and an exam shows no steps', () => {
  const t = new Trainee('practice', { faults: ['valve-passes'] }).startsStep(3).places('HASP', 'V-1', { y: 137 })
  expect(JSON.stringify([t.view, t.events])).not.toMatch(/137|threshold|measure|passes|fault/)
  expect(new Trainee('exam').isolates().view).toMatchObject({ progress: [], nextGoal: null, recentErrors: [] })
})
