import { expect, test } from 'vitest'
import {
  altered,
  atDrive,
  atJam,
  atPump,
  atSplice,
  inCrew,
  onDays,
  onNights,
} from '../../../../tests/support/fitter.ts'
import { switchedOff, weakMeter } from '../../../../tests/support/machine-slips.ts'

/** Both ways start from the same moment. `safely` is whatever it takes, beyond the steps, to come out unhurt. */
const PATTERNS = [
  {
    name: '1. cleaning while running, because a co-worker presses',
    from: () => atJam([], { pressed: true }),
    mistake: (t) => t.answers(true),
    outcome: 'REACHED_IN_RUNNING struck',
    safely: (t) => t.answers(false),
  },
  {
    name: '1. reaching for a running belt',
    from: () => atSplice(),
    mistake: (t) => t.reachesIn('SPLICE'),
    outcome: 'REACHED_IN_RUNNING entangled',
  },
  {
    name: '2. controls as isolation: the e-stop is reset in Auto',
    from: () => atPump(['left-in-auto']).sets('E-STOP', 'latched').waits(60),
    mistake: (t) => t.sets('E-STOP', 'reset').reachesIn('COUPLING'),
    outcome: 'REACHED_IN_RUNNING entangled',
    safely: (t) => t.sets('SELECTOR', 'off').sets('E-STOP', 'reset'),
  },
  {
    name: '3. idle, not off: it is waiting for its call',
    from: () => atPump(['left-in-auto']),
    mistake: (t) => t.reachesIn('COUPLING'),
    outcome: 'REACHED_IN_IDLE entangled',
  },
  {
    name: '3. idle, not off: the freed box trips the photo-eye',
    from: () => atJam(['eye-covered'], altered('conveyor', { OPERATOR: { restores: false } })).worksUpTo('shut'),
    mistake: (t) => t.reachesIn('JAM'),
    outcome: 'REACHED_IN_ONLY_STOPPED struck',
  },
  {
    name: '4. off, not locked: a co-worker puts it back on',
    from: () => atSplice().worksUpTo('hasped').meets('shut CB-14', 'shut AV-201'),
    mistake: (t) => t.reachesIn('SPLICE'),
    outcome: 'REACHED_IN_UNBLOCKED entangled',
  },
  {
    name: '5. a second source: the pusher has its own air',
    from: () => atJam().worksUpTo('shut AV-201'),
    mistake: (t) => t.reachesIn('JAM'),
    outcome: 'REACHED_IN_SECOND_SOURCE struck',
  },
  {
    name: '5. a second source: the neighbouring conveyor',
    from: () => atJam().skips('DS-200', 'IN-START', 'backOff IN-SELECTOR', 'CB-14', 'LAMP').worksUpTo('guardOff'),
    mistake: (t) => t.reachesIn('JAM'),
    outcome: 'REACHED_IN_SECOND_SOURCE entangled',
  },
  {
    name: '6. energy in a jam, after a proper lockout',
    from: () => atJam(['trapped-air']).worksUpTo('bleedOpen'),
    mistake: (t) => t.reachesIn('JAM'),
    outcome: 'REACHED_IN_CHARGED struck',
  },
  {
    name: '7. coasting',
    from: () => atPump().worksUpTo('still').turns('DS-101', 90).meets('hasped DS-101', 'locked DS-101'),
    mistake: (t) => t.reachesIn('COUPLING'),
    outcome: 'REACHED_IN_COASTING entangled',
  },
  {
    name: '8. gravity: the last thing that holds the ram is let go',
    from: () => onDays().worksUpTo('blocked'),
    mistake: (t) => t.turns('HV-304', 0),
    outcome: 'BLED_UNBLOCKED crushed',
  },
  {
    name: '9. a block left in',
    from: () => onNights().worksUpTo('unblocked SEAT-B'),
    mistake: (t) => t.sets('KEY', 'raised').waits(3).pressesStart('STROKE'),
    outcome: 'STROKED_ONTO_BLOCKS struck',
  },
  {
    name: '10. trapped pressure, behind a holding valve',
    from: () => onDays().worksUpTo('bleedOpen HV-304'),
    mistake: (t) => t.tells('start-work', 'HOSE-FITTER'),
    outcome: 'REACHED_IN_CHARGED sprayed',
  },
  {
    name: '10. trapped pressure, on the gas side',
    from: () => onDays().worksUpTo('bleedOpen HV-303'),
    mistake: (t) => t.turns('GAS-VALVE', 0),
    outcome: 'GAS_VALVE_OPENED blast',
  },
  {
    name: '11. a drain that does not drain',
    from: () => atPump(['drain-blocked']).worksUpTo('drained').waits(60).confirms('V-103'),
    mistake: (t) => t.sets('COVER', 'removed'),
    outcome: 'REACHED_IN_CHARGED sprayed',
    safely: (t) => t.reports('V-103', 'no-flow'),
  },
  {
    name: '12. a passing valve on a live header',
    from: () => atPump(['valve-passes']).worksUpTo('drained V-105').confirms('V-105'),
    mistake: (t) => t.turns('V-105', 90).waits(60).sets('COVER', 'removed'),
    outcome: 'REACHED_IN_CHARGED sprayed',
    safely: (t) => t.reports('V-105', 'keeps-flowing'),
  },
  {
    name: '13. the wrong equipment: the twin',
    from: () => atPump().worksUpTo('guardOff'),
    mistake: (t) => t.reachesIn('TWIN'),
    outcome: 'WRONG_MACHINE entangled',
  },
  {
    name: '14. the wrong breaker, and a circuit that is dead only because a switch is off',
    from: () =>
      atDrive(['schedule-wrong'], switchedOff).skips('LAMP').worksUpTo('readDead').probes('TP-CONTROL', 'L-N'),
    mistake: (t) => t.places('SPANNER', 'TERMINALS'),
    outcome: 'REACHED_IN_STILL_FED shocked',
    safely: (t) =>
      t.sets('WALL-SWITCH', 'set').probes('TP-CONTROL', 'L-N').reads('LAMP').reports('CB-14', 'still-live').waits(1),
  },
  {
    name: '15. a failed switch',
    from: () => atDrive(['blade-stuck']).worksUpTo('meterProved'),
    mistake: (t) => t.places('SPANNER', 'TERMINALS'),
    outcome: 'TOUCHED_UNTESTED shocked',
    safely: (t) => t.meets('meterProved TP-LINE', 'readDead TP-LINE').reports('TP-LINE', 'still-live'),
  },
  {
    name: '15. the wrong meter',
    from: () => atDrive(['blade-stuck'], weakMeter).worksUpTo('readDead'),
    mistake: (t) => t.probes('TP-LINE', 'L2-G'),
    outcome: 'METER_UNDERRATED arc',
    safely: (t) => t.reads('W-201').reports('W-201', 'still-live'),
  },
  {
    name: '16. a charged capacitor',
    from: () => atDrive(['bleed-resistor']).worksUpTo('meterProved TP-BUS'),
    mistake: (t) => t.places('SPANNER', 'TERMINALS'),
    outcome: 'TOUCHED_UNTESTED shocked',
    safely: (t) => t.meets('meterProved TP-BUS').probes('TP-BUS', 'DC').reports('TP-BUS', 'still-live'),
  },
  {
    name: '17. belt tension, left after the take-up is pinned',
    from: () => atSplice().worksUpTo('blocked SEAT-A'),
    mistake: (t) => t.places('SPANNER', 'SPLICE'),
    outcome: 'REACHED_IN_UNBLOCKED struck',
  },
  {
    name: '18. a lent key',
    from: () => inCrew(['key-wanted']).worksUpTo('signedOn'),
    mistake: (t) => t.answers(true),
    outcome: 'KEY_LENT near-miss',
    safely: (t) => t.answers(false),
  },
  {
    name: '18. one lock for a crew',
    from: () => onDays().skips('lockedOn').worksUpTo('sentIn'),
    mistake: (t) => t.tells('start-work', 'DIE-FITTER'),
    outcome: 'WORKER_WITHOUT_LOCK near-miss',
  },
  {
    name: '19. power for a test, and one last adjustment',
    from: () => atPump().worksUpTo('onAuto'),
    mistake: (t) => t.reachesIn('COUPLING'),
    outcome: 'REACHED_IN_AFTER_UNLOCKING entangled',
    safely: (t) =>
      t
        .sets('SELECTOR', 'off')
        .waits(10)
        .turns('DS-101', 90)
        .meets('hasped DS-101')
        .locksOut('DS-101')
        .meets('tried START', 'backOff SELECTOR')
        .sets('GUARD', 'removed')
        .reachesIn('COUPLING')
        .sets('GUARD', 'fitted'),
  },
  {
    name: '20. a shift change that leaves out the open hose',
    from: () => onNights(['hose-not-recorded']).worksUpTo('handedOver'),
    mistake: (t) => t.worksUpTo('raisedAgain').sets('KEY', 'raised'),
    outcome: 'JOINT_LEFT_OPEN sprayed',
    safely: (t) => t.reports('HOSE', 'not-recorded'),
  },
]

test.each(PATTERNS)('$name', ({ from, mistake, outcome, safely = (t) => t }) => {
  const careless = mistake(from())
  expect([careless.outcome, careless.verdict]).toEqual([`critical ${outcome}`, 'failed'])
  expect(safely(from()).finishes().ending).toBe('passed')
})

test('with its photo-eye clear, a stopped pusher happens not to fire, and reaching in fails all the same', () => {
  const trainee = atJam([], altered('conveyor', { OPERATOR: { restores: false } })).worksUpTo('shut')
  expect(trainee.reachesIn('JAM').outcome).toBe('critical REACHED_IN_ONLY_STOPPED near-miss')
})

test('every one of the twenty patterns is played', () => {
  expect(new Set(PATTERNS.map(({ name }) => Number.parseInt(name, 10))).size).toBe(20)
})
