import { altered, atDrive, atJam, atPump, atSplice, inCrew, onDays, onNights } from './fitter.ts'

export const weakMeter = altered('conveyor', { METER: { rating: 300 } })
/** A switch on the wall, which is no isolator, is keeping the control circuit dead. */
export const switchedOff = altered('conveyor', {
  'WALL-SWITCH': { kind: 'passage', model: 'wall-switch', from: 'CB-14', startsOff: true, at: [0, 1, 0] },
  'TP-CONTROL': { from: 'WALL-SWITCH' },
})

/** One way to make each error that the clamp station cannot, as [error, its grade, how]. */
export const MACHINE_SLIPS = [
  ['NOT_BRIEFED', 'major', () => onDays().skips('briefed ELECTRICIAN').worksUpTo('shut HV-301')],
  ['REACHED_IN_IDLE', 'critical', () => atPump(['left-in-auto']).reachesIn('COUPLING')],
  ['REACHED_IN_COASTING', 'critical', () => atPump().worksUpTo('still').locksOut('DS-101').reachesIn('COUPLING')],
  ['WRONG_MACHINE', 'critical', () => atPump().worksUpTo('guardOff').sets('TWIN-GUARD', 'removed')],
  ['SHUT_OUT_OF_ORDER', 'minor', () => atPump().worksUpTo('shut').meets('shut V-101')],
  ['REACHED_IN_SECOND_SOURCE', 'critical', () => atJam().worksUpTo('shut AV-201').reachesIn('JAM')],
  ['NO_LOCK_HOLE', null, () => atPump().worksUpTo('covered V-102').places('LOCK-2', 'V-102')],
  ['NOTHING_TO_SECURE', null, () => onDays().worksUpTo('bleedOpen HV-302').places('JOB-LOCK-4', 'HV-302')],
  ['WRONG_LOCK', null, () => onDays().worksUpTo('locked DS-301').places('LOCK', 'DS-301')],
  ['KEY_LENT', 'critical', () => inCrew(['key-wanted']).worksUpTo('signedOn').answers(true)],
  ['GAS_VALVE_OPENED', 'critical', () => onDays().worksUpTo('bleedOpen').turns('GAS-VALVE', 0)],
  [
    'REACHED_IN_HOT',
    'critical',
    () => atPump().skips('readSafe TI-101').worksUpTo('guardOff').sets('COVER', 'removed'),
  ],
  ['WAIT_SKIPPED', 'major', () => atDrive().skips('waited').worksUpTo('meterProved')],
  ['NOT_INSPECTED', 'minor', () => atSplice().skips('checked').worksUpTo('blocked HOLE-B')],
  ['UNRATED_SUPPORT', null, () => onDays().worksUpTo('blocked').places('TIMBER', 'SEAT-A')],
  ['NO_ROOM_FOR_SUPPORT', null, () => atSplice().worksUpTo('raised').places('PIN-A', 'HOLE-A')],
  ['RIGGED_LIVE', 'critical', () => atSplice().worksUpTo('hasped').sets('HOIST', 'raised')],
  ['BLED_UNBLOCKED', 'critical', () => onDays().worksUpTo('blocked').turns('HV-304', 0)],
  ['REACHED_IN_UNBLOCKED', 'critical', () => onDays().worksUpTo('blocked').reachesIn('DIE')],
  [
    'RELIED_ON_LIFT',
    'critical',
    () => atSplice().worksUpTo('blocked HOLE-A').meets('blocked SEAT-A', 'blocked SEAT-B').reachesIn('SPLICE'),
  ],
  ['TRY_MASKED', null, () => atPump(['e-stop-latched']).worksUpTo('tried').sets('SELECTOR', 'run').pressesStart()],
  ['REACHED_IN_STILL_FED', 'critical', () => atPump(['labels-swapped']).worksUpTo('tried').reachesIn('COUPLING')],
  ['NO_PPE', 'critical', () => atDrive().worksUpTo('worn').sets('DOOR', 'removed')],
  ['NOT_QUALIFIED', 'critical', () => atJam().worksUpTo('guardOff').sets('DOOR', 'removed')],
  ['METER_NOT_PROVED', null, () => atDrive().worksUpTo('meterProved').sets('METER', 'ac').probes('TP-LINE', 'L1-L2')],
  ['METER_DEAD', null, () => atDrive(['broken-lead']).worksUpTo('meterReproved').probes('PROVER')],
  ['METER_UNDERRATED', 'critical', () => atDrive([], weakMeter).worksUpTo('readDead').probes('TP-LINE', 'L1-L2')],
  ['WRONG_RANGE', null, () => atDrive().worksUpTo('readDead').probes('TP-BUS', 'DC')],
  ['STILL_LIVE', null, () => atDrive(['blade-stuck']).worksUpTo('readDead').probes('TP-LINE', 'L2-G')],
  ['TEST_MASKED', null, () => atDrive([], switchedOff).worksUpTo('readDead').probes('TP-CONTROL', 'L-N')],
  ['TOUCHED_UNTESTED', 'critical', () => atDrive().worksUpTo('meterProved').places('SPANNER', 'TERMINALS')],
  ['KEY_OUTSIDE_BOX', 'critical', () => onDays().worksUpTo('keysBoxed').sets('GATE', 'removed')],
  ['NO_CONTINUITY_LOCK', 'major', () => onDays().skips('continuityOn').worksUpTo('sentIn')],
  [
    'NO_PERSONAL_LOCK',
    'critical',
    () => inCrew().worksUpTo('ownLockOn').meets('worn GLOVES').places('SPANNER', 'HOSE'),
  ],
  ['LOCKED_ON_TOO_EARLY', null, () => onDays().tells('lock-on', 'DIE-FITTER')],
  [
    'WORKER_WITHOUT_LOCK',
    'critical',
    () => onDays().skips('lockedOn DIE-FITTER').worksUpTo('sentIn').meets('sentIn DIE-FITTER'),
  ],
  ['NOT_SIGNED_ON', 'major', () => onDays().skips('signedOn').worksUpTo('sentIn')],
  ['COUNT_WRONG', null, () => onDays(['late-worker']).worksUpTo('counted').confirms('BOX')],
  ['NOT_RECHECKED', 'minor', () => onDays().skips('rechecked').worksUpTo('inspected')],
  ['UNSAFE_TEST_RUN', 'critical', () => onDays(['quick-stroke']).worksUpTo('counted').answers(true)],
  ['NO_HANDOVER_WALK', 'major', () => onDays().worksUpTo('walked').tells('hand-over', 'NIGHT-LEAD')],
  [
    'BOX_LEFT_UNLOCKED',
    'critical',
    () =>
      onDays()
        .worksUpTo('walked')
        .meets('lockedOff DIE-FITTER', 'lockedOff HOSE-FITTER', 'lockedOff ELECTRICIAN')
        .takes('LOCK')
        .takes('CONTINUITY'),
  ],
  [
    'REMOVED_OTHERS_LOCK',
    'critical',
    () => onNights(['lock-abandoned']).worksUpTo('lockedOff HOSE-FITTER').takes('HOSE-LOCK'),
  ],
  ['OWNER_ON_SITE', null, () => onNights().does({ type: 'removal', device: 'HOSE-LOCK', step: 'off-site' })],
  ['BOX_STILL_LOCKED', null, () => onNights().does({ type: 'keys', part: 'BOX', move: 'out' })],
  [
    'WRONG_TOOL',
    null,
    () =>
      atJam([], altered('conveyor', { SPANNER: { jobs: undefined } }))
        .worksUpTo('worked')
        .places('SPANNER', 'JAM'),
  ],
  ['JOINT_LEFT_OPEN', 'critical', () => onNights(['hose-not-recorded']).worksUpTo('raisedAgain').sets('KEY', 'raised')],
  ['BLOCK_LEFT_IN', 'major', () => atSplice().skips('unblocked SEAT-A').worksUpTo('toldAgain')],
  ['FORCED_UNDER_LOAD', 'critical', () => onNights().worksUpTo('raisedAgain').meets('unblocked SEAT-A')],
  ['STROKED_ONTO_BLOCKS', 'critical', () => onNights().worksUpTo('loweredAgain').waits(3).pressesStart('STROKE')],
  ['WOULD_NOT_LIFT', null, () => onNights().worksUpTo('energised').sets('KEY', 'raised')],
  [
    'FAULT_NOT_REPORTED',
    'major',
    () =>
      onNights(
        ['creeps'],
        altered(
          'hydraulic-press',
          {},
          { faults: [{ id: 'creeps', part: 'RAM', effect: 'creeps', showsAt: [], afterReport: 'replace-part' }] },
        ),
      ).worksUpTo('unblocked SEAT-B'),
  ],
  ['STARTED_DRY', 'major', () => atPump().skips('primed').worksUpTo('onAuto')],
  ['STARTED_OUT_OF_ORDER', 'major', () => atJam().worksUpTo('cycled').meets('cycled IN-START')],
  ['NO_WARNING', 'minor', () => atJam().worksUpTo('warned').meets('cycled START')],
]
