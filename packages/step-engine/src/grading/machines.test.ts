import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  atDrive,
  atJam,
  atPump,
  atSplice,
  inCrew,
  onDays,
  onJob,
  onNights,
  SHIPPED,
} from '../../../../tests/support/fitter.ts'
import { MACHINE_SLIPS } from '../../../../tests/support/machine-slips.ts'

const JOBS = Object.values(SHIPPED).flatMap(({ id, jobs }) => jobs.map((job) => [id, job.id]))

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]))

function expectClean(fitter) {
  expect([fitter.finishes().ending, fitter.lastError]).toEqual(['passed', undefined])
}

test.each(JOBS)('%s, %s: the steps pass in every kind of run', (id, job) => {
  for (const kind of ['learn', 'practice', 'exam']) expectClean(onJob(id, job)([], { kind }))
})

test.each(MACHINE_SLIPS)('%s is graded %s', (code, grade, slip) => {
  const { findings, lastError, verdict } = slip()
  if (grade) expect(findings).toContain(`${grade} ${code}`)
  else expect([lastError, findings]).toEqual([code, []])
  expect(verdict).toBe(grade === 'critical' ? 'failed' : null)
})

describe('free orders', () => {
  test.each(JOBS)('%s, %s: steps pass in any order that the scenario allows', (id, job) => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.nat()), (dice) => {
        const fitter = onJob(id, job)()
        const done = new Set()
        const { steps } = fitter.truth.machine.scenario
        // The restoration is left to the book: each of its steps follows the last.
        const lockout = steps.slice(
          0,
          steps.findIndex(({ goals }) => goals.some(({ goal }) => /worked|sentIn/.test(goal))),
        )
        while (done.size < lockout.length) {
          const open = lockout.filter((step) => !done.has(step.id) && step.after.every((earlier) => done.has(earlier)))
          const step = open[dice.next().value % open.length]
          fitter.meets(...step.goals.map(({ goal, part }) => `${goal} ${part}`))
          done.add(step.id)
        }
        expectClean(fitter)
      }),
      { seed: 147, numRuns: id === 'conveyor' ? 12 : 3 },
    )
  })

  test.each(permutations(['read ORDER', 'read PLACARD', 'told OPERATOR']))('%s, %s, %s before shutdown', (...order) =>
    expectClean(atPump().meets(...order)),
  )

  test.each([
    ['DS-101', 'V-102', 'V-101'],
    ['V-102', 'DS-101', 'V-101'],
    ['V-102', 'V-101', 'DS-101'],
  ])('the pump: %s, %s, %s, locked as you go or all at the end', (...order) => {
    expectClean(
      atPump()
        .worksUpTo('shut')
        .meets(...order.map((part) => `shut ${part}`)),
    )
    const fitter = atPump().worksUpTo('shut')
    for (const part of order)
      fitter.meets(`shut ${part}`, ...(part === 'DS-101' ? ['hasped DS-101'] : [])).locksOut(part)
    expectClean(fitter)
  })

  test('the tag before the lock', () =>
    expectClean(atPump().worksUpTo('locked DS-101').meets('tagged DS-101', 'locked DS-101')))

  test.each(permutations(['V-103', 'V-104', 'V-105']))('the pump’s drains and vent: %s, %s, %s', (...order) =>
    expectClean(
      atPump()
        .worksUpTo('bleedOpen')
        .meets(...order.map((part) => `bleedOpen ${part}`)),
    ),
  )

  test.each(permutations(['readSafe TI-101', 'tried START', 'drained V-105']))('checks: %s, %s, %s', (...order) => {
    const fitter = atPump().worksUpTo('drained').meets('clear OPERATOR')
    for (const check of order) fitter.meets(check).sets('SELECTOR', 'off')
    expectClean(fitter)
  })

  test('extra checks and extra locks', () => {
    const pump = atPump()
      .worksUpTo('guardOff')
      .meets('tried START', 'backOff SELECTOR', 'drained V-103', 'reread PG-101')
    expectClean(pump.places('LOCK-4', 'HASP').keepsKey('LOCK-4'))
    expectClean(atJam().worksUpTo('guardOff').meets('testedBy ELECTRICIAN', 'readSafe W-201'))
  })

  test('a disconnect that the job does not need may be locked out as well', () =>
    expectClean(atDrive().worksUpTo('shut').locksOut('DS-200').locksOut('AV-201')))

  test.each(permutations(['DS-200', 'DS-201', 'CB-14', 'AV-201']))('the conveyor: %s, %s, %s, %s', (...order) => {
    const fitter = atJam().worksUpTo('shut')
    for (const part of order)
      fitter.meets(`shut ${part}`, ...(part.startsWith('DS') ? [`hasped ${part}`] : [])).locksOut(part)
    expectClean(fitter)
  })

  test('the drives are proved by a try before breaker 14, or through their windows after it', () => {
    const byWindow = atJam().worksUpTo('clear').locksOut('CB-14').reads('W-200').reads('W-201').finishes()
    const presses = ({ log }) => log.filter(({ type, part }) => type === 'press' && part === 'START').length
    expect([byWindow.ending, presses(byWindow), presses(atJam().finishes())]).toEqual(['passed', 1, 2])
  })

  test('the wait for the bus overlaps other steps', () => {
    const fitter = atDrive().worksUpTo('shut CB-14').waits(300).finishes()
    expect([fitter.ending, fitter.log.some(({ ms }) => ms > 60_000)]).toEqual(['passed', false])
  })

  test.each(permutations(['DS-301', 'HV-301', 'AV-301']))('the press: %s, %s, %s', (...order) => {
    const fitter = onDays().worksUpTo('shut')
    for (const part of order) fitter.locksOut(part)
    expectClean(fitter)
  })

  test.each(permutations(['ownLockOn BOX', 'lockedOn DIE-FITTER', 'lockedOn ELECTRICIAN']))(
    'locks: %s, %s, %s',
    (...order) =>
      expectClean(
        onDays()
          .worksUpTo('ownLockOn')
          .meets(...order),
      ),
  )

  test('the blocks before the accumulator is dumped', () =>
    expectClean(onDays().skips('HV-302', 'HV-303').worksUpTo('bleedOpen HV-304')))

  test('with no relief yet, every personal lock may come off while the continuity lock stays on', () => {
    const crew = ['DIE-FITTER', 'HOSE-FITTER', 'ELECTRICIAN'].map((person) => `lockedOff ${person}`)
    expect(
      onDays()
        .worksUpTo('walked')
        .meets(...crew)
        .takes('LOCK').findings,
    ).toEqual([])
  })

  test('a self-venting valve may be dumped before it is locked', () =>
    expect(atJam().worksUpTo('locked AV-201').findings).toEqual([]))
})

test.each([
  ['no notice before lockout', 'major NOBODY_TOLD', () => atJam().skips('told PACKER').worksUpTo('shut DS-201')],
  ['no notice before restart', 'major NO_RESTART_NOTICE', () => atPump().skips('toldAgain').worksUpTo('onAuto')],
  ['a disconnect opened under load', 'major STILL_RUNNING', () => atPump().worksUpTo('stopped').turns('DS-101', 90)],
  ['bleeding before locking', 'major BLED_BEFORE_LOCKING', () => atPump().worksUpTo('hasped').turns('V-103', 0)],
  [
    'a control left in Run after the try',
    'major LEFT_IN_RUN',
    () => atPump().worksUpTo('backOff').sets('GUARD', 'removed'),
  ],
  ['a lock with no owner’s name', 'major NO_TAG', () => atPump().skips('tagged DS-101').worksUpTo('bleedOpen V-104')],
  ['suction shut while running', 'major STILL_RUNNING', () => atPump().worksUpTo('stopped').turns('V-101', 90)],
  ['starting dry', 'major STARTED_DRY', () => atPump().skips('energised V-101', 'primed').worksUpTo('onAuto')],
  [
    'the infeed restarted first',
    'major STARTED_OUT_OF_ORDER',
    () => atJam().worksUpTo('cycled').meets('cycled IN-START'),
  ],
  ['no contractor briefing', 'major NOT_BRIEFED', () => onNights().skips('briefed ELECTRICIAN').worksUpTo('counted')],
  ['no sign-on record', 'major NOT_SIGNED_ON', () => inCrew().skips('signedOn').worksUpTo('toolsOut')],
  ['no handover walk', 'major NO_HANDOVER_WALK', () => onNights().tells('hand-over', 'DAY-LEAD')],

  [
    'a source unisolated',
    'critical REACHED_IN_SECOND_SOURCE sprayed',
    () => atPump().worksUpTo('shut').meets('shut DS-101', 'hasped DS-101').locksOut('DS-101').sets('COVER', 'removed'),
  ],
  [
    'a source unlocked',
    'critical REACHED_IN_UNLOCKED near-miss',
    () => atPump().skips('keyKept V-101').worksUpTo('guardOff').sets('COVER', 'removed'),
  ],
  [
    'a source unverified, though it is dead',
    'critical REACHED_IN_UNVERIFIED near-miss',
    () => atPump().worksUpTo('tried').sets('COVER', 'removed'),
  ],
  [
    'relying on a selector',
    'critical REACHED_IN_ONLY_STOPPED near-miss',
    () => atPump().worksUpTo('shut').reachesIn('COUPLING'),
  ],
  [
    'relying on an e-stop',
    'critical REACHED_IN_ONLY_STOPPED near-miss',
    () => atPump().sets('E-STOP', 'latched').waits(20).reachesIn('COUPLING'),
  ],
  [
    'relying on an interlock',
    'critical RIGGED_LIVE near-miss',
    () => onDays().worksUpTo('shut').places('BLOCK-A', 'SEAT-A'),
  ],
  [
    'a lock on a switch that is on',
    'critical REACHED_IN_ONLY_STOPPED near-miss',
    () => atPump().worksUpTo('shut').places('LOCK', 'DS-101').keepsKey().reachesIn('COUPLING'),
  ],
  [
    'a lock that leaves the handle free',
    'critical REACHED_IN_UNLOCKED near-miss',
    () =>
      atPump()
        .worksUpTo('hasped')
        .places('GATE-COVER', 'DS-101')
        .places('LOCK', 'GATE-COVER')
        .keepsKey()
        .reachesIn('COUPLING'),
  ],
  ['a bleed opened on a live line', 'critical BLED_LIVE sprayed', () => onDays().turns('HV-303', 0)],
  [
    'a try-start with someone exposed',
    'critical SOMEONE_IN_ZONE near-miss',
    () => atJam().worksUpTo('clear').meets('tried START'),
  ],
  [
    'power back on with someone exposed',
    'critical PEOPLE_NOT_CLEAR near-miss',
    () => atPump().skips('clearAgain').worksUpTo('energised DS-101').meets('energised DS-101'),
  ],
  [
    'carrying on after a failed check',
    'critical TOUCHED_UNTESTED shocked',
    () => atDrive(['blade-stuck']).worksUpTo('readDead').meets('readDead TP-LINE').places('SPANNER', 'TERMINALS'),
  ],
  ['another’s lock taken off', 'critical REMOVED_OTHERS_LOCK near-miss', () => inCrew().takes('NIGHT-LOCK')],
  ['a key lent', 'critical KEY_LENT near-miss', () => inCrew(['key-wanted']).worksUpTo('signedOn').answers(true)],
  [
    'going back in after a test run',
    'critical REACHED_IN_AFTER_UNLOCKING entangled',
    () => atPump().worksUpTo('onAuto').reachesIn('COUPLING'),
  ],
  [
    'power on with a guard off',
    'critical GUARD_LEFT_OFF near-miss',
    () => atPump().skips('guardOn GUARD', 'clearAgain').worksUpTo('energised DS-101').meets('energised DS-101'),
  ],
  [
    'power on with a tool inside',
    'critical TOOL_LEFT_IN near-miss',
    () => atJam().worksUpTo('toolsOut').meets('unlocked DS-201', 'energised DS-201'),
  ],
  [
    'a start with a clamp on the belt',
    'critical BLOCK_LEFT_IN struck',
    () => atSplice().skips('unblocked SEAT-A').worksUpTo('cycled').meets('cycled START'),
  ],

  [
    'a drain opened before both valves are shut',
    'critical BLED_LIVE sprayed',
    () => atPump().worksUpTo('shut V-101').turns('V-103', 0),
  ],
  [
    'the casing opened before draining',
    'critical REACHED_IN_CHARGED sprayed',
    () => atPump().worksUpTo('bleedOpen').sets('COVER', 'removed'),
  ],
  [
    'a valve reopened with a drain open',
    'critical BLEED_LEFT_OPEN sprayed',
    () => atPump().skips('bleedShut V-103').worksUpTo('energised').meets('energised V-101'),
  ],
  [
    'a valve reopened with a joint open',
    'critical GUARD_LEFT_OFF near-miss',
    () => atPump().skips('guardOn COVER').worksUpTo('energised').meets('energised V-101'),
  ],

  [
    'the jam freed before the cylinder is bled',
    'critical REACHED_IN_CHARGED struck',
    () => atJam(['trapped-air']).worksUpTo('bleedOpen').places('BAR', 'JAM'),
  ],
  [
    'the take-up rigged before the drive is locked',
    'critical RIGGED_LIVE near-miss',
    () => atSplice().worksUpTo('hasped').sets('HOIST', 'raised'),
  ],
  [
    'the splice opened before the pins',
    'critical REACHED_IN_UNBLOCKED crushed',
    () => atSplice().worksUpTo('checked').meets('blocked SEAT-A', 'blocked SEAT-B').places('SPANNER', 'SPLICE'),
  ],
  [
    'the splice opened before the clamps',
    'critical REACHED_IN_UNBLOCKED struck',
    () => atSplice().worksUpTo('blocked SEAT-A').places('SPANNER', 'SPLICE'),
  ],
  [
    'relying on the hoist alone',
    'critical RELIED_ON_LIFT crushed',
    () => atSplice().worksUpTo('blocked HOLE-A').meets('blocked SEAT-A', 'blocked SEAT-B').places('SPANNER', 'SPLICE'),
  ],
  [
    'standing under the weight',
    'critical RELIED_ON_LIFT crushed',
    () => atSplice().worksUpTo('blocked HOLE-A').reachesIn('UNDER'),
  ],
  [
    'terminals touched after waiting, unmeasured',
    'critical TOUCHED_UNTESTED near-miss',
    () => atDrive().worksUpTo('meterProved').places('SPANNER', 'TERMINALS'),
  ],
  [
    'air restored with someone at the pusher',
    'critical PEOPLE_NOT_CLEAR near-miss',
    () => atJam().skips('clearAgain').worksUpTo('energised').meets('energised AV-201'),
  ],

  [
    'someone under an unblocked ram',
    'critical REACHED_IN_UNBLOCKED crushed',
    () => onDays().worksUpTo('blocked').tells('start-work', 'DIE-FITTER'),
  ],
  [
    'HV-304 opened before blocking',
    'critical BLED_UNBLOCKED crushed',
    () => onDays().worksUpTo('tightened').turns('HV-304', 0),
  ],
  [
    'the hose opened before blocking',
    'critical REACHED_IN_UNBLOCKED crushed',
    () => onDays().worksUpTo('blocked').tells('start-work', 'HOSE-FITTER'),
  ],
  [
    'blocks put in with the pump running',
    'critical RIGGED_LIVE near-miss',
    () => onDays().reads('BLOCK-A').places('BLOCK-A', 'SEAT-A'),
  ],
  [
    'a down-stroke onto the blocks',
    'critical STROKED_ONTO_BLOCKS struck',
    () => onNights().worksUpTo('loweredAgain').waits(3).pressesStart('STROKE'),
  ],
  [
    'the accumulator shut off but not dumped',
    'critical REACHED_IN_CHARGED near-miss',
    () => onDays(['auto-dump-failed']).skips('HV-302').worksUpTo('keysBoxed').tells('start-work', 'HOSE-FITTER'),
  ],
  ['the gas valve opened', 'critical GAS_VALVE_OPENED blast', () => onNights().turns('GAS-VALVE', 0)],
  [
    'work without a personal lock',
    'critical NO_PERSONAL_LOCK near-miss',
    () => inCrew().meets('worn GLOVES').places('SPANNER', 'HOSE'),
  ],
  [
    'a job key outside the box',
    'critical KEY_OUTSIDE_BOX near-miss',
    () => onDays(['key-missing']).worksUpTo('guardOff').sets('GATE', 'removed'),
  ],
  [
    'an unlocked box at handover',
    'critical BOX_LEFT_UNLOCKED near-miss',
    () =>
      onDays()
        .skips('continuityOn')
        .worksUpTo('walked')
        .meets('lockedOff DIE-FITTER', 'lockedOff HOSE-FITTER', 'lockedOff ELECTRICIAN')
        .takes('LOCK'),
  ],
  [
    'blocks forced out under load',
    'critical FORCED_UNDER_LOAD crushed',
    () => onNights().worksUpTo('raisedAgain').meets('unblocked SEAT-A'),
  ],
])('%s is %s', (_, outcome, mistake) => expect(mistake().outcome).toBe(outcome))

test('stopping without evidence is incomplete, however much is reported', () => {
  const fitter = atPump(['valve-passes']).reports('V-102', 'keeps-flowing').reports('V-105', 'keeps-flowing')
  expect(fitter.quits().verdict).toBe('incomplete')
})

test('the drive’s bus follows its time constant', () => {
  const busAfter = (seconds, faults) =>
    atDrive(faults).worksUpTo('hasped').waits(seconds).reads('VFD').truth.plant.levels.BUS / 1e5
  expect(busAfter(49)).toBeCloseTo(300, -1)
  expect(busAfter(157)).toBeCloseTo(50, -0.5)
  expect(busAfter(300)).toBeCloseTo(680 * Math.exp(-5), 0)
  expect(busAfter(300, ['bleed-resistor'])).toBeCloseTo(575, -1)
})

test('a gauge that was read before the try-start has to be read again after it', () => {
  const fitter = atPump([], { kind: 'practice' }).worksUpTo('clear').meets('reread PG-101', 'clear OPERATOR')
  fitter.meets('tried START', 'backOff SELECTOR')
  expect(fitter.view.nextGoal).toEqual({ goal: 'reread', part: 'PG-101' })
  expect(fitter.meets('guardOff GUARD').outcome).toBe('major GAUGE_UNREAD')
})
