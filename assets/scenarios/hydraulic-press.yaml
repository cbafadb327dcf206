formatVersion: 1
id: hydraulic-press
moduleId: module-4
machineTag: HP-301
# An invented machine with typical figures. Name the authorized person here once one has checked the procedure.
reviewedBy: null

jobs:
  - id: day-shift
    zone: [DIE, HOSE, SWITCH]
    pressedBy: SUPERVISOR
    group: { box: BOX, role: primary, crew: [DIE-FITTER, HOSE-FITTER, ELECTRICIAN], lead: NIGHT-LEAD }
  - id: night-shift
    zone: [DIE, HOSE, SWITCH]
    group:
      box: BOX
      role: oncoming-primary
      crew: [NIGHT-FITTER, ELECTRICIAN]
      already: [DIE-FITTER, HOSE-FITTER, DAY-LEAD]
      lead: DAY-LEAD
  - id: join-crew
    zone: HOSE
    group: { box: BOX, role: worker, crew: [], already: [NIGHT-LEAD, NIGHT-FITTER], lead: NIGHT-LEAD }

# Places are in metres: x along the wall, y up from the floor, z out from the wall.
parts:
  - { id: MAINS, kind: source, energy: electrical, level: 480 }
  - { id: AIR, kind: source, energy: pneumatic, level: 6 }
  - { id: PLACARD, kind: fixture, model: placard, at: [3.62, 1.93, 0] }
  - { id: LOG, kind: fixture, model: group-log, at: [4, 1.68, 0] }
  - { id: BOX, kind: box, model: lock-box, at: [3.9, 1.25, 0.15] }
  - {
      id: OPERATOR,
      kind: person,
      model: operator,
      standsIn: DIE,
      jobs: [day-shift, night-shift],
      at: [-1.42, 0, 1.85],
      clearAt: [-2.3, 0, 1.25],
    }
  - { id: SUPERVISOR, kind: person, model: supervisor, at: [-4.3, 0, 0.6], clearAt: [-4.3, 0, 0.6] }
  - {
      id: DIE-FITTER,
      kind: person,
      model: fitter,
      standsIn: DIE,
      jobs: [day-shift, night-shift],
      at: [-0.98, 0, 1.62],
      clearAt: [-2.87, 0, 0.6],
    }
  - {
      id: HOSE-FITTER,
      kind: person,
      model: fitter,
      standsIn: HOSE,
      jobs: [day-shift, night-shift],
      at: [1.05, 0, 1.42],
      clearAt: [-3.36, 0, 0.55],
    }
  - {
      id: NIGHT-FITTER,
      kind: person,
      model: fitter,
      standsIn: [DIE, HOSE],
      jobs: [night-shift, join-crew],
      at: [-0.55, 0, 1.7],
      clearAt: [-4.85, 0, 0.5],
    }
  - {
      id: ELECTRICIAN,
      kind: person,
      model: electrician,
      standsIn: SWITCH,
      jobs: [day-shift, night-shift],
      at: [-0.1, 0, 1.62],
      clearAt: [-3.85, 0, 0.55],
    }
  - {
      id: APPRENTICE,
      kind: person,
      model: fitter,
      standsIn: DIE,
      jobs: [day-shift, night-shift],
      at: [-0.75, 0, 2.15],
      clearAt: [-3.2, 0, 1.3],
    }
  - { id: DAY-LEAD, kind: person, model: lead, jobs: [night-shift], at: [3.85, 0, 1.3], clearAt: [3.85, 0, 1.3] }
  - {
      id: NIGHT-LEAD,
      kind: person,
      model: lead,
      jobs: [day-shift, join-crew],
      at: [3.85, 0, 1.3],
      clearAt: [3.85, 0, 1.3],
    }
  - { id: DS-301, kind: isolator, model: disconnect, from: MAINS, at: [3.22, 1.55, 0.15] }
  - { id: W-301, kind: instrument, model: window, from: DS-301, at: [3.19, 1.68, 0.15] }
  - { id: PUMP, kind: actuator, model: power-pack, from: DS-301, coastSeconds: 4, delivers: 210, at: [1.66, 0, 0.65] }
  - { id: SELECTOR, kind: control, model: selector, commands: PUMP, at: [-1.8, 1.42, 1.3] }
  - { id: START, kind: control, model: start-button, commands: PUMP, at: [-1.8, 1.325, 1.3] }
  - { id: STROKE, kind: control, model: stroke-button, commands: PRESS, at: [-1.8, 1.23, 1.3] }
  - { id: KEY, kind: lift, model: raise-key, lifts: RAM, poweredBy: PUMP, at: [-1.8, 1.135, 1.3] }
  # It has an automatic dump, which opens when the power goes.
  - {
      id: ACCUMULATOR,
      kind: store,
      model: accumulator,
      from: PUMP,
      through: HV-301,
      precharge: 120,
      decaySeconds: 20,
      at: [2.58, 1.805, 0.24],
      size: [0.26, 0.8, 0.26],
    }
  - { id: NITROGEN, kind: store, model: trapped-fluid, level: 120, at: [2.58, 2.05, 0.24] }
  - { id: GAS-VALVE, kind: release, model: gas-valve, from: NITROGEN, emptySeconds: 30, at: [2.58, 2.265, 0.24] }
  - {
      id: HV-301,
      kind: isolator,
      model: ball-valve,
      from: ACCUMULATOR,
      at: [2.58, 1.13, 0.24],
      plate: [2.45, 1.2, 0.24],
    }
  - {
      id: PG-302,
      kind: instrument,
      model: gauge,
      from: ACCUMULATOR,
      fullScale: 400,
      at: [2.9, 1.47, 0.24],
      plate: [2.9, 1.61, 0.24],
    }
  - {
      id: HV-302,
      kind: release,
      model: oil-bleed,
      from: ACCUMULATOR,
      emptySeconds: 30,
      secure: lock,
      at: [2.9, 1.15, 0.24],
      plate: [3.02, 1.26, 0.24],
    }
  - { id: MANIFOLD, kind: store, model: trapped-fluid, from: [PUMP, HV-301], fillSeconds: 2, at: [1.26, 0.76, 0.88] }
  - {
      id: PG-301,
      kind: instrument,
      model: gauge,
      from: MANIFOLD,
      fullScale: 400,
      at: [1.4, 1.24, 0.88],
      plate: [1.56, 1.24, 0.88],
    }
  - {
      id: HV-303,
      kind: release,
      model: oil-bleed,
      from: MANIFOLD,
      emptySeconds: 5,
      at: [1.7, 0.94, 0.88],
      plate: [1.7, 1.12, 0.88],
    }
  - { id: UNDER-PISTON, kind: store, model: trapped-fluid, from: PUMP, level: 19, at: [-0.8, 2.76, 0.8] }
  - {
      id: PG-303,
      kind: instrument,
      model: gauge,
      from: UNDER-PISTON,
      fullScale: 40,
      at: [0.43, 1.56, 0.24],
      plate: [0.43, 1.7, 0.24],
    }
  - {
      id: HV-304,
      kind: release,
      model: oil-bleed,
      from: UNDER-PISTON,
      emptySeconds: 6,
      secure: lock,
      at: [0.27, 1.27, 0.24],
      plate: [0.27, 1.46, 0.26],
    }
  - { id: HOT-OIL, kind: store, model: hot-mass, from: PUMP, level: 50, decaySeconds: 300, at: [1.66, 0.45, 0.65] }
  - {
      id: TI-301,
      kind: instrument,
      model: thermometer,
      from: HOT-OIL,
      fullScale: 100,
      at: [1.98, 0.52, 1.07],
      plate: [1.98, 0.36, 1],
    }
  - { id: PRESS, kind: actuator, model: press, from: MANIFOLD, at: [-0.8, 0, 0.8] }
  - { id: RAM, kind: load, model: ram, heldBy: UNDER-PISTON, rigAfter: [PUMP], at: [-0.8, 1.5, 0.8] }
  - { id: SCALE, kind: instrument, model: creep-scale, from: RAM, at: [-1.2, 1.65, 1.24] }
  - { id: SEAT-A, kind: support, model: block-seat, from: RAM, secure: tag, interlocks: PUMP, at: [-1.23, 0.9, 1.08] }
  - { id: SEAT-B, kind: support, model: block-seat, from: RAM, secure: tag, interlocks: PUMP, at: [-0.37, 0.9, 1.08] }
  - { id: AV-301, kind: isolator, model: dump-valve, from: AIR, at: [0.76, 1.55, 0.15], plate: [0.76, 1.72, 0.18] }
  - { id: AIR-LINE, kind: store, model: trapped-fluid, from: AV-301, fillSeconds: 1, at: [0.76, 1, 0.15] }
  - {
      id: PG-304,
      kind: instrument,
      model: gauge,
      from: AIR-LINE,
      fullScale: 10,
      at: [0.61, 1.1, 0.15],
      plate: [0.61, 1.24, 0.15],
    }
  - { id: EJECTOR, kind: actuator, model: cylinder, from: AIR-LINE, at: [-1.22, 1, 0.75], size: [0.2, 0.08, 0.08] }
  - {
      id: GATE,
      kind: guard,
      model: cover-panel,
      covers: DIE,
      at: [-0.8, 1.2, 1.28],
      parkAt: [0.62, 0.27, 0.2],
      size: [0.56, 0.56, 0.03],
    }
  - { id: DIE, kind: zone, model: die-space, from: [RAM, PRESS, UNDER-PISTON, EJECTOR], at: [-0.8, 1.2, 0.8] }
  - {
      id: HOSE,
      kind: zone,
      model: hose-joint,
      from: [MANIFOLD, RAM, UNDER-PISTON, HOT-OIL],
      wear: [GLOVES],
      at: [1.13, 1.145, 0.88],
    }
  - { id: SWITCH, kind: zone, model: limit-switch, from: [DS-301, RAM, PRESS, UNDER-PISTON], at: [-0.42, 1.97, 1.27] }
  - { id: TP-SWITCH, kind: test-point, model: single-phase, from: DS-301, zone: SWITCH, at: [-0.24, 1.99, 1.3] }
  - { id: STATION, kind: fixture, model: lockout-station, at: [1.85, 1.8, 0] }
  - { id: JOB-LOCK, kind: device, model: padlock, use: job, count: 5 }
  - { id: TAG, kind: device, model: tag, count: 7 }
  - { id: CONTINUITY, kind: device, model: padlock, use: continuity }
  - { id: LOCK, kind: device, model: padlock }
  - { id: BLOCK-A, kind: device, model: safety-block }
  - { id: BLOCK-B, kind: device, model: safety-block }
  - { id: TIMBER, kind: device, model: timber, jobs: [day-shift] }
  - { id: GLOVES, kind: device, model: gloves }
  - { id: SPANNER, kind: device, model: spanner, jobs: [join-crew] }
  - { id: DIE-LOCK, kind: device, model: padlock, owner: DIE-FITTER, jobs: [day-shift, night-shift] }
  - { id: HOSE-LOCK, kind: device, model: padlock, owner: HOSE-FITTER, jobs: [day-shift, night-shift] }
  - { id: SPARKS-LOCK, kind: device, model: padlock, owner: ELECTRICIAN, jobs: [day-shift, night-shift] }
  - { id: LATE-LOCK, kind: device, model: padlock, owner: APPRENTICE, jobs: [day-shift, night-shift] }
  - { id: NIGHT-LOCK, kind: device, model: padlock, owner: NIGHT-FITTER, jobs: [night-shift, join-crew] }
  - { id: DAY-LEAD-LOCK, kind: device, model: padlock, owner: DAY-LEAD, jobs: [night-shift] }
  - { id: NIGHT-LEAD-LOCK, kind: device, model: padlock, owner: NIGHT-LEAD, jobs: [day-shift, join-crew] }

pipework:
  - carries: MAINS
    style: conduit
    points: [[3.22, 4.2, 0.075], [3.22, 1.76, 0.075]]
    clips: [[3.22, 2.1, 0.075], [3.22, 3.2, 0.075]]
  - carries: DS-301
    style: conduit
    points: [[3.22, 1.34, 0.075], [3.22, 0.3, 0.075], [-0.3, 0.3, 0.075], [-0.3, 2.3, 0.075], [-0.3, 2.3, 0.4]]
    clips: [[3.22, 0.8, 0.075], [2.7, 0.3, 0.075], [0.1, 0.3, 0.075]]
  - carries: DS-301
    style: conduit
    points: [[1.88, 0.3, 0.075], [1.88, 1.11, 0.075], [1.88, 1.11, 0.44]]
  - carries: ACCUMULATOR
    style: hydraulic
    points: [[2.58, 1.32, 0.24], [2.58, 1.19, 0.24]]
  - carries: ACCUMULATOR
    style: hydraulic
    points: [[2.58, 1.27, 0.24], [2.9, 1.27, 0.24]]
    clips: [[2.74, 1.27, 0.24]]
  - carries: ACCUMULATOR
    style: hydraulic
    points: [[2.9, 1.32, 0.24], [2.9, 1.19, 0.24]]
  - carries: HV-302
    style: hydraulic
    points: [[2.9, 1.11, 0.24], [2.9, 0.56, 0.24], [2.9, 0.56, 0.45], [2.26, 0.56, 0.45]]
    clips: [[2.9, 0.7, 0.24]]
  - carries: HV-301
    style: hydraulic
    points: [[2.58, 1.07, 0.24], [2.58, 0.74, 0.24], [1.32, 0.74, 0.24], [1.32, 0.74, 0.8]]
    clips: [[2.45, 0.74, 0.24]]
  - carries: MANIFOLD
    style: hydraulic
    points: [[1.4, 0.86, 0.88], [1.4, 1.09, 0.88]]
  - carries: MANIFOLD
    style: hydraulic
    points: [[1.4, 1.04, 0.88], [1.7, 1.04, 0.88], [1.7, 0.98, 0.88]]
  - carries: HV-303
    style: hydraulic
    points: [[1.7, 0.9, 0.88], [1.7, 0.66, 0.88]]
  - carries: MANIFOLD
    style: hydraulic
    points:
      - [1.13, 1.43, 0.88]
      - [1.13, 1.56, 0.88]
      - [1.13, 1.56, 0.08]
      - [1.13, 3.02, 0.08]
      - [-0.2, 3.02, 0.08]
      - [-0.2, 3.02, 0.8]
      - [-0.49, 3.02, 0.8]
    clips: [[1.13, 1.75, 0.08], [1.13, 2.4, 0.08], [0.4, 3.02, 0.08]]
  - carries: UNDER-PISTON
    style: hydraulic
    points: [[-0.49, 2.76, 0.8], [0.27, 2.76, 0.8], [0.27, 2.62, 0.8], [0.27, 2.62, 0.24], [0.27, 1.31, 0.24]]
    clips: [[0.27, 2.4, 0.24], [0.27, 1.85, 0.24]]
  - carries: UNDER-PISTON
    style: hydraulic
    points: [[0.27, 1.36, 0.24], [0.43, 1.36, 0.24], [0.43, 1.41, 0.24]]
  - carries: HV-304
    style: hydraulic
    points: [[0.27, 1.23, 0.24], [0.27, 0.59, 0.24], [0.97, 0.59, 0.24], [0.97, 0.59, 0.42], [1.06, 0.59, 0.42]]
    clips: [[0.27, 0.85, 0.24]]
  - carries: AIR
    style: header
    points: [[-7.6, 2.8, 0.22], [4.2, 2.8, 0.22]]
    clips: [[-1.3, 2.8, 0.22], [1.4, 2.8, 0.22], [2.9, 2.8, 0.22], [3.8, 2.8, 0.22]]
  # The drop leaves the top of the header, so that water stays behind.
  - carries: AIR
    style: steel
    points: [[0.76, 2.8, 0.22], [0.76, 2.93, 0.22], [0.76, 2.93, 0.15], [0.76, 1.616, 0.15]]
    clips: [[0.76, 2.4, 0.15], [0.76, 1.9, 0.15]]
  - carries: AV-301
    style: steel
    points: [[0.76, 1.484, 0.15], [0.76, 0.7, 0.15], [-1.3, 0.7, 0.15], [-1.3, 1, 0.15], [-1.3, 1, 0.71]]
    clips: [[0.76, 1.05, 0.15], [0.5, 0.7, 0.15]]
  - carries: AIR-LINE
    style: steel
    points: [[0.76, 0.86, 0.15], [0.61, 0.86, 0.15], [0.61, 0.945, 0.15]]

structure:
  # The ejector's foot, and the plate behind the limit switch's terminal box.
  - { shape: box, at: [-1.22, 0.93, 0.75], size: [0.22, 0.06, 0.1] }
  - { shape: box, at: [-0.24, 2.04, 1.226], size: [0.13, 0.22, 0.012] }

steps:
  - id: PRESS_STEP_01
    jobs: [day-shift]
    goals:
      - { goal: read, part: PLACARD }
      - { goal: briefed, part: DIE-FITTER }
      - { goal: briefed, part: HOSE-FITTER }
      - { goal: briefed, part: ELECTRICIAN }
      - { goal: told, part: OPERATOR }
  - id: PRESS_STEP_02
    after: [PRESS_STEP_01]
    jobs: [day-shift]
    goals:
      - { goal: noted, part: PG-301 }
      - { goal: noted, part: PG-302 }
      - { goal: noted, part: PG-303 }
      - { goal: noted, part: PG-304 }
      - { goal: stopped, part: SELECTOR }
  - id: PRESS_STEP_03
    after: [PRESS_STEP_02]
    jobs: [day-shift]
    goals:
      - { goal: shut, part: DS-301 }
      - { goal: shut, part: HV-301 }
      - { goal: shut, part: AV-301 }
      - { goal: locked, part: DS-301 }
      - { goal: keyKept, part: DS-301 }
      - { goal: tagged, part: DS-301 }
      - { goal: tugged, part: DS-301 }
      - { goal: locked, part: HV-301 }
      - { goal: keyKept, part: HV-301 }
      - { goal: tagged, part: HV-301 }
      - { goal: tugged, part: HV-301 }
      - { goal: locked, part: AV-301 }
      - { goal: keyKept, part: AV-301 }
      - { goal: tagged, part: AV-301 }
      - { goal: tugged, part: AV-301 }
  - id: PRESS_STEP_04
    after: [PRESS_STEP_03]
    jobs: [day-shift]
    goals:
      - { goal: clear, part: OPERATOR }
      - { goal: tried, part: START }
      - { goal: backOff, part: SELECTOR }
  - id: PRESS_STEP_05
    after: [PRESS_STEP_04]
    jobs: [day-shift]
    goals:
      - { goal: bleedOpen, part: HV-302 }
      - { goal: drained, part: HV-302 }
      - { goal: locked, part: HV-302 }
      - { goal: keyKept, part: HV-302 }
      - { goal: tagged, part: HV-302 }
      - { goal: bleedOpen, part: HV-303 }
      - { goal: drained, part: HV-303 }
  - id: PRESS_STEP_06
    after: [PRESS_STEP_04]
    jobs: [day-shift]
    goals:
      - { goal: readSafe, part: SCALE }
      - { goal: checked, part: BLOCK-A }
      - { goal: checked, part: BLOCK-B }
      - { goal: blocked, part: SEAT-A }
      - { goal: blocked, part: SEAT-B }
      - { goal: tightened, part: SEAT-A }
      - { goal: tightened, part: SEAT-B }
      - { goal: tagged, part: SEAT-A }
      - { goal: tagged, part: SEAT-B }
  - id: PRESS_STEP_07
    after: [PRESS_STEP_06]
    jobs: [day-shift]
    goals:
      - { goal: bleedOpen, part: HV-304 }
      - { goal: drained, part: HV-304 }
      - { goal: locked, part: HV-304 }
      - { goal: keyKept, part: HV-304 }
      - { goal: tagged, part: HV-304 }
  - id: PRESS_STEP_08
    after: [PRESS_STEP_05, PRESS_STEP_07]
    jobs: [day-shift]
    goals:
      - { goal: readSafe, part: PG-304 }
      - { goal: readSafe, part: TI-301 }
      - { goal: testedBy, part: ELECTRICIAN }
  - id: PRESS_STEP_09
    after: [PRESS_STEP_08]
    jobs: [day-shift]
    goals:
      - { goal: keysBoxed, part: BOX }
      - { goal: continuityOn, part: BOX }
      - { goal: ownLockOn, part: BOX }
      - { goal: keyKept, part: BOX }
      - { goal: lockedOn, part: DIE-FITTER }
      - { goal: lockedOn, part: HOSE-FITTER }
      - { goal: lockedOn, part: ELECTRICIAN }
      - { goal: signedOn, part: LOG }
  - id: PRESS_STEP_10
    after: [PRESS_STEP_09]
    jobs: [day-shift]
    goals:
      - { goal: guardOff, part: GATE }
      - { goal: sentIn, part: DIE-FITTER }
      - { goal: sentIn, part: HOSE-FITTER }
      - { goal: sentIn, part: ELECTRICIAN }
      - { goal: counted, part: BOX }
      - { goal: rechecked, part: PG-302 }
      - { goal: rechecked, part: PG-303 }
  - id: PRESS_STEP_11
    after: [PRESS_STEP_10]
    jobs: [day-shift]
    goals:
      - { goal: calledOut, part: DIE-FITTER }
      - { goal: calledOut, part: HOSE-FITTER }
      - { goal: calledOut, part: ELECTRICIAN }
      - { goal: walked, part: NIGHT-LEAD }
      - { goal: inspected, part: DIE }
      - { goal: inspected, part: HOSE }
      - { goal: inspected, part: SWITCH }
      - { goal: recorded, part: LOG }
  - id: PRESS_STEP_12
    after: [PRESS_STEP_11]
    jobs: [day-shift]
    goals:
      - { goal: handedOver, part: NIGHT-LEAD }
      - { goal: lockedOff, part: DIE-FITTER }
      - { goal: lockedOff, part: HOSE-FITTER }
      - { goal: lockedOff, part: ELECTRICIAN }
      - { goal: ownLockOff, part: BOX }
  - id: PRESS_STEP_13
    jobs: [night-shift]
    goals:
      - { goal: read, part: PLACARD }
      - { goal: read, part: LOG }
      - { goal: walked, part: DAY-LEAD }
      - { goal: inspected, part: DIE }
      - { goal: inspected, part: HOSE }
      - { goal: inspected, part: SWITCH }
      - { goal: inspected, part: BOX }
  - id: PRESS_STEP_14
    after: [PRESS_STEP_13]
    jobs: [night-shift]
    goals:
      - { goal: readSafe, part: W-301 }
      - { goal: drained, part: HV-302 }
      - { goal: drained, part: HV-303 }
      - { goal: drained, part: HV-304 }
      - { goal: readSafe, part: PG-304 }
      - { goal: readSafe, part: TI-301 }
      - { goal: testedBy, part: ELECTRICIAN }
  - id: PRESS_STEP_15
    after: [PRESS_STEP_14]
    jobs: [night-shift]
    goals:
      - { goal: handedOver, part: DAY-LEAD }
      - { goal: ownLockOn, part: BOX }
      - { goal: keyKept, part: BOX }
      - { goal: briefed, part: NIGHT-FITTER }
      - { goal: briefed, part: ELECTRICIAN }
      - { goal: lockedOn, part: NIGHT-FITTER }
      - { goal: lockedOn, part: ELECTRICIAN }
      - { goal: signedOn, part: LOG }
      - { goal: lockedOff, part: DAY-LEAD }
      - { goal: lockedOff, part: DIE-FITTER }
      - { goal: lockedOff, part: HOSE-FITTER }
  - id: PRESS_STEP_16
    after: [PRESS_STEP_15]
    jobs: [night-shift]
    goals:
      - { goal: sentIn, part: NIGHT-FITTER }
      - { goal: sentIn, part: ELECTRICIAN }
      - { goal: counted, part: BOX }
      - { goal: rechecked, part: PG-302 }
      - { goal: rechecked, part: PG-303 }
  - id: PRESS_STEP_17
    after: [PRESS_STEP_16]
    jobs: [night-shift]
    goals:
      - { goal: worked, part: DIE }
      - { goal: worked, part: HOSE }
      - { goal: worked, part: SWITCH }
      - { goal: guardOn, part: GATE }
      - { goal: clearAgain, part: OPERATOR }
      - { goal: parked, part: SELECTOR }
      - { goal: lockedOff, part: NIGHT-FITTER }
      - { goal: lockedOff, part: ELECTRICIAN }
      - { goal: ownLockOff, part: BOX }
      - { goal: boxOpened, part: BOX }
  - id: PRESS_STEP_18
    after: [PRESS_STEP_17]
    jobs: [night-shift]
    goals:
      - { goal: unlocked, part: HV-302 }
      - { goal: unlocked, part: HV-304 }
      - { goal: unlocked, part: HV-301 }
      - { goal: unlocked, part: AV-301 }
      - { goal: unlocked, part: DS-301 }
      - { goal: bleedShut, part: HV-302 }
      - { goal: bleedShut, part: HV-303 }
      - { goal: bleedShut, part: HV-304 }
      - { goal: toldAgain, part: OPERATOR }
  - id: PRESS_STEP_19
    after: [PRESS_STEP_18]
    jobs: [night-shift]
    goals:
      - { goal: energised, part: DS-301 }
      - { goal: raisedAgain, part: KEY }
      - { goal: loweredAgain, part: KEY }
      - { goal: unblocked, part: SEAT-A }
      - { goal: unblocked, part: SEAT-B }
  - id: PRESS_STEP_20
    after: [PRESS_STEP_19]
    jobs: [night-shift]
    goals:
      - { goal: energised, part: HV-301 }
      - { goal: energised, part: AV-301 }
      - { goal: cycled, part: START }
      - { goal: cycled, part: STROKE }
  - id: PRESS_STEP_21
    jobs: [join-crew]
    goals:
      - { goal: read, part: PLACARD }
      - { goal: read, part: LOG }
      - { goal: walked, part: NIGHT-LEAD }
      - { goal: inspected, part: DS-301 }
      - { goal: inspected, part: HV-301 }
      - { goal: inspected, part: BOX }
      - { goal: counted, part: BOX }
  - id: PRESS_STEP_22
    after: [PRESS_STEP_21]
    jobs: [join-crew]
    goals:
      - { goal: ownLockOn, part: BOX }
      - { goal: keyKept, part: BOX }
      - { goal: signedOn, part: LOG }
  - id: PRESS_STEP_23
    after: [PRESS_STEP_22]
    jobs: [join-crew]
    goals:
      - { goal: worn, part: GLOVES }
      - { goal: worked, part: HOSE }
      - { goal: toolsOut, part: HOSE }
      - { goal: ownLockOff, part: BOX }

# Never shown or said to a trainee.
thresholds:
  seatDeg: 3
  haspMm: 20
  shackleDeg: 5
  easeMs: 900
  residual: { ACCUMULATOR: 2, NITROGEN: 2, MANIFOLD: 2, UNDER-PISTON: 0.3, HOT-OIL: 40.4, AIR-LINE: 0.1 }

faults:
  - {
      id: auto-dump-failed,
      part: ACCUMULATOR,
      effect: holds-charge,
      showsAt: [PG-302, HV-302],
      afterReport: carry-on,
      jobs: [day-shift],
    }
  - {
      id: dump-valve-stiff,
      part: HV-302,
      effect: binds,
      with: auto-dump-failed,
      showsAt: [PG-302, ACCUMULATOR],
      afterReport: carry-on,
      jobs: [day-shift],
    }
  - {
      id: ram-creeps,
      part: RAM,
      effect: creeps,
      showsAt: [SCALE, DIE, SEAT-A, SEAT-B],
      afterReport: replace-part,
      jobs: [day-shift],
    }
  - {
      id: block-cracked,
      part: BLOCK-A,
      effect: damaged,
      showsAt: [SEAT-A, SEAT-B],
      afterReport: replace-part,
      jobs: [day-shift],
    }
  - {
      id: key-missing,
      part: HV-301,
      effect: key-missing,
      showsAt: [BOX],
      afterReport: replace-part,
      jobs: [day-shift, night-shift],
    }
  - {
      id: late-worker,
      part: APPRENTICE,
      effect: no-lock,
      showsAt: [BOX, LOG, DIE],
      afterReport: carry-on,
      jobs: [day-shift, night-shift],
    }
  - {
      id: lock-abandoned,
      part: HOSE-FITTER,
      effect: gone-home,
      showsAt: [BOX],
      afterReport: carry-on,
      jobs: [night-shift],
    }
  - {
      id: hose-not-recorded,
      part: HOSE,
      effect: unrecorded,
      showsAt: [LOG],
      afterReport: replace-part,
      jobs: [night-shift],
    }
  - { id: quick-stroke, part: SUPERVISOR, effect: asks-stroke, afterReport: carry-on }
  - { id: key-wanted, part: NIGHT-FITTER, effect: asks-key, afterReport: carry-on, jobs: [join-crew] }

coaching:
  topics:
    three-locks:
      title: Job locks, the continuity lock and your own
      asked:
        - Which lock do I use?
        - Which lock goes on the disconnect?
        - Which lock goes on the valve?
        - What is a job lock?
        - What is the yellow lock?
        - What is the green lock?
        - What is the continuity lock?
        - Why three kinds of lock?
        - Where does my own lock go?
        - difference between the locks
      answer: >-
        Yellow job locks hold the isolators, and their keys go in the lock box. The green continuity lock keeps that box
        shut from shift to shift, and passes between primaries. Your red padlock goes on the box, and it is the only one
        that protects you.
      question: How many padlocks would a crew need if everyone locked every isolator?
      think: Think where one lock could hold all of the keys.
      explains:
        - { goal: locked, part: DS-301 }
        - { goal: locked, part: HV-301 }
        - { goal: locked, part: AV-301 }
        - { goal: continuityOn }
    briefing:
      title: Briefing the crew and the contractor
      jobs: [day-shift, night-shift]
      asked:
        - Why brief the crew?
        - Why brief the electrician?
        - Why brief the contractor?
        - Who do I brief?
        - How do I send them in?
        - Why won’t they go in?
      answer: >-
        As the primary you answer for everyone under this lockout, so each worker is briefed, locks on and signs on before
        you send them in. The electrician works for another firm, so you also tell each other your procedures. The
        operator is told, but does not lock on.
      question: What does a contractor know about this press on walking in?
      think: Think what each of you might assume about the other’s locks.
      explains: [{ goal: briefed }, { goal: sentIn }]
    accumulator:
      title: Shutting off and dumping the accumulator
      asked:
        - Why dump the accumulator?
        - Why is HV-302 locked open?
        - Why lock the dump valve open?
        - difference between HV-301 and HV-302
        - The pump is off so why is there pressure?
        - PG-302 still shows pressure
        - The accumulator gauge is still up
      answer: >-
        The accumulator holds enough oil to stroke the press with the pump off, and shutting HV-301 only traps it.
        HV-302 dumps that oil to tank, and is locked open so that no pressure can build again. PG-302 sinks slowly and
        then drops, so wait for zero, and report it if it stays up.
      question: Where could the oil for one more stroke come from, with the pump stopped?
      think: Look at which side of HV-301 each gauge is on.
      explains:
        - { goal: shut, part: HV-301 }
        - { goal: bleedOpen, part: HV-302 }
        - { goal: drained, part: HV-302 }
        - { goal: locked, part: HV-302 }
    nitrogen:
      title: The nitrogen stays charged
      asked:
        - Do I let the nitrogen out?
        - Do I open the gas valve?
        - What about the nitrogen?
        - Why not touch the gas valve?
        - What is the precharge?
        - Why does the nitrogen stay charged?
      answer: >-
        Never touch the gas valve, because the nitrogen stays charged on this job. It is sealed in its own side of the
        accumulator, and with the oil dumped it has nothing to push. Letting it out is a specialist’s job, and the jet
        can injure or suffocate.
      question: Once the oil has gone, what is left for the gas to push on?
      think: Only energy that can reach the work has to be released.
    block-then-bleed:
      title: Why the blocks go in before HV-304 opens
      asked:
        - Why block the ram first?
        - Why block before bleeding?
        - When do I open HV-304?
        - How do I bleed the ram?
        - Why bleed HV-304 last?
        - What holds the ram up?
        - Can the ram fall?
        - Why bleed under the piston?
        - Why does PG-303 still show pressure?
      answer: >-
        Only the oil under the piston holds the ram up, so opening HV-304 before the blocks are in would drop it. Block
        it first, from outside, then ease HV-304 open until the blocks take the weight. Left in, that oil stays under
        pressure from the ram, and can leak away at any time.
      question: With the pump off, what is holding the ram up?
      think: Think what happens to it when that is let out.
      explains: [{ goal: blocked }, { goal: bleedOpen, part: HV-304 }, { goal: drained, part: HV-304 }]
    blocks:
      title: Fitting the safety blocks
      asked:
        - Why two blocks?
        - Why close the gap?
        - Why tighten the blocks?
        - Why inspect the blocks?
        - Can I use the timber?
        - Will the blocks stop a stroke?
        - How do I fit the blocks?
        - How do I put the blocks in?
      answer: >-
        Use both rated blocks and never timber: inspect each one, place it from outside, and screw it up tight. Any gap
        lets the ram gather speed before it lands. The blocks carry its weight, but a powered stroke would burst them.
      question: Which hits harder, a hammer that rests on a nail or one that is dropped on it?
      think: A block is rated for a load that is standing still.
      explains: [{ goal: checked }, { goal: tightened }]
    plugs:
      title: The block plugs and the try-start
      asked:
        - Why try the pump before the blocks?
        - What are the plugs for?
        - What are the block plugs?
        - Why does my try-start not count?
        - Why check the blades?
        - What is the window for?
      answer: >-
        Putting a block in pulls its plug, which stops the pump from starting whether DS-301 is off or not. So the
        try-start comes before any block goes in. Once they are in, check at the window of DS-301 that every blade is
        out.
      question: If something else is already stopping the pump, what does a try-start prove?
      think: A test means something only if it could have failed.
      explains: [{ goal: tried }, { goal: readSafe, part: W-301 }]
    ram-scale:
      title: The ram scale
      asked:
        - What is the ram scale for?
        - Why check the scale?
        - The ram is creeping
        - The ram has moved down
        - The ram is sinking
      answer: >-
        The scale shows whether the ram has crept down from its mark. If it has, the oil that holds it up is leaking
        away, and it could drop. Keep everyone out, and report it.
      question: Would you notice a ram that sank as slowly as a clock’s hand moves?
      think: You need something fixed to compare it with.
      explains: [{ goal: readSafe, part: SCALE }]
    counting:
      title: Counting heads and keys
      asked:
        - Why count the keys?
        - Why count heads?
        - What do I count?
        - How do I get the keys in the box?
        - The apprentice has no lock
        - A key is missing from the box
        - The count is wrong
        - Someone has no lock on
        - More people than locks
      answer: >-
        There must be a key in the box for every job lock, and a personal lock on the box for every person at the work.
        A missing key could undo an isolator, and a person with no lock could be inside at the restart. If either count
        is out, stop the work and report it.
      question: What could someone do with one job key in their pocket?
      think: The box protects only what is in it, and only those who are on it.
      explains: [{ goal: counted }, { goal: keysBoxed }]
    handover:
      title: The handover between shifts
      jobs: [day-shift, night-shift]
      asked:
        - How does the handover work?
        - How do I hand over?
        - How do I take over?
        - Why walk the job?
        - What do I write in the log?
        - When do I take my lock off?
        - Who locks off first?
        - What if the next shift is late?
        - Why check again if day shift did it?
      answer: >-
        The box is never left unlocked: the continuity lock stays on, and passes from one primary to the next. They
        first walk the job together against the log, and the oncoming primary verifies each energy. Oncoming workers
        lock on before they go in, and each off-going worker comes out and takes off their own lock.
      question: What protects the press between one crew leaving and the next arriving?
      think: Think about the open hose, and who knows of it.
      explains: [{ goal: handedOver }, { goal: recorded }]
    gone-home:
      title: A lock whose owner has gone home
      asked:
        - The fitter has gone home
        - He went home with his lock on
        - Someone left their lock on the box
        - The fitter does not answer
        - A lock is still on the box
        - abandoned lock
      answer: >-
        Leave that lock on and report it, because its owner could still be inside. It comes off only under the
        supervisor’s written procedure. That means confirming that they are off site, trying to reach them, checking the
        press, and making sure that they know before they next work.
      question: Does silence tell you where someone is?
      think: Their lock says that they may be in the press.
    quick-stroke:
      title: When someone wants a quick stroke
      asked:
        - The supervisor wants a stroke
        - The supervisor wants a quick test
        - What do I tell the supervisor?
        - The boss wants to run the press
        - The supervisor is asking me to run it
        - Can we do a quick stroke?
      answer: >-
        Say no, whoever asks, because there is no quick stroke under a lockout. A test under power takes every person,
        tool and block out, and every lock off by its owner. A whole new lockout follows before anyone goes back in.
      question: Who and what is inside the press at this moment?
      think: Rank does not change what a ram does.
    lift-off-blocks:
      title: Getting the blocks out
      jobs: [night-shift]
      asked:
        - How do I get the blocks out?
        - The blocks won’t come out
        - The block is stuck
        - What is the raise key for?
        - Why raise the ram first?
        - Can I pull the blocks out?
      answer: >-
        The blocks carry the ram, so they are never forced out. With the bleeds shut and DS-301 on, lift the ram with
        the raise-only key, then stop the pump and see that the ram holds. Only then draw the blocks, from outside.
      question: What is the ram standing on, now that its oil has gone?
      think: Think what would follow a block that was knocked out.
      explains: [{ goal: raisedAgain }, { goal: loweredAgain }, { goal: unblocked }]
    joining:
      title: Joining a lockout that is already on
      jobs: [join-crew]
      asked:
        - It is already locked so why add my lock?
        - Why do I need my own lock on the box?
        - Do I lock the isolators too?
        - Do I need to sign on?
        - Can I check the lockout myself?
        - How do I join the crew?
      answer: >-
        Your own lock goes on the box before you work, because every other lock can come off without you. First read the
        log, walk the lockout with the primary, and count the keys. Then lock on, keep your key whoever asks for it, and
        sign on.
      question: If all the others finished and locked off, what would keep the box shut?
      think: A lock protects only the person who holds its key.
      explains: [{ goal: ownLockOn }, { goal: walked }]

messages:
  en:
    title: Hydraulic press HP-301
    machine: Hydraulic press
    jobs:
      day-shift:
        title: Lead the day shift
        brief: You are the primary authorized employee. A die, a hose and a limit switch need repair on HP-301. Lock it out for the crew, and hand over at the end of your shift.
        shortcut: It’s only one loose bolt on the die. Stick your arm in and nip it up before you start all that.
      night-shift:
        title: Take over the night shift
        brief: You are the oncoming primary. HP-301 is locked out, with its work unfinished. Take the lockout over, see the work done, and restore the press.
        placard:
          method:
            - Read the log. Walk each job and the box with the day primary.
            - The block plugs would mask a try-start, so check the blades of DS-301 at its window.
            - Confirm HV-302, HV-303 and HV-304 dry. Read PG-304 and TI-301. Have the electrician test.
            - Take over the continuity lock. Add your own lock.
            - Brief your crew. They lock on and sign on before the day crew locks off.
            - Send the crew in. Count heads and keys. Recheck PG-302 and PG-303.
            - Never leave the box unlocked. Only its owner takes a lock off, except by the written procedure.
      join-crew:
        title: Join the crew
        brief: You are a fitter coming on shift. HP-301 is under group lockout. Join the crew, fit the new manifold hose, and leave safely.
        placard:
          method:
            - Read the log. Walk the lockout with the primary.
            - Look at DS-301, HV-301 and the box. Count the keys against the job locks.
            - Put your own lock on the box. Keep the key. Sign on.
            - Wear gloves, and keep the drip tray under the joint. Fit the hose.
            - Bring your tools out. Take off your own lock, and no other.
          restore: The primary restores the press, once every worker has locked off.
    parts:
      MAINS: { name: Mains, plate: 480 V }
      AIR: { name: Shop air, plate: COMPRESSED AIR }
      PLACARD: { name: Placard }
      LOG: { name: Lockout log }
      BOX: { name: Lock box }
      OPERATOR: { name: Press operator }
      SUPERVISOR: { name: Supervisor }
      DIE-FITTER: { name: Die fitter }
      HOSE-FITTER: { name: Hose fitter }
      NIGHT-FITTER: { name: Night fitter }
      ELECTRICIAN: { name: Contract electrician }
      APPRENTICE: { name: Apprentice }
      DAY-LEAD: { name: Day primary }
      NIGHT-LEAD: { name: Night primary }
      DS-301: { name: Disconnect DS-301, plate: HP-301 MAIN }
      W-301: { name: Window of DS-301 }
      PUMP: { name: Hydraulic pump }
      SELECTOR: { name: Pump selector, plate: PUMP }
      START: { name: Pump start }
      STROKE: { name: Stroke button, plate: STROKE }
      KEY: { name: Raise-only key, plate: RAISE ONLY }
      ACCUMULATOR: { name: Accumulator }
      NITROGEN: { name: Nitrogen precharge }
      GAS-VALVE: { name: Gas valve, plate: NITROGEN }
      HV-301: { name: Accumulator valve HV-301, plate: ACCUMULATOR ISOLATION }
      PG-302: { name: Gauge PG-302, plate: ACCUMULATOR }
      HV-302: { name: Dump valve HV-302, plate: ACCUMULATOR DUMP }
      MANIFOLD: { name: Oil in the manifold }
      PG-301: { name: Gauge PG-301, plate: MANIFOLD }
      HV-303: { name: Manifold bleed HV-303, plate: MANIFOLD BLEED }
      UNDER-PISTON: { name: Oil under the piston }
      PG-303: { name: Gauge PG-303, plate: UNDER PISTON }
      HV-304: { name: Ram bleed HV-304, plate: RAM BLEED }
      HOT-OIL: { name: Hot oil }
      TI-301: { name: Tank thermometer TI-301, plate: OIL TEMPERATURE }
      PRESS: { name: Press cylinder }
      RAM: { name: Ram, plate: "3,000 KG" }
      SCALE: { name: Ram scale }
      SEAT-A: { name: Left block seat }
      SEAT-B: { name: Right block seat }
      AV-301: { name: Dump valve AV-301, plate: EJECTOR AIR }
      AIR-LINE: { name: Ejector air }
      PG-304: { name: Air gauge PG-304, plate: EJECTOR AIR }
      EJECTOR: { name: Ejector }
      GATE: { name: Die guard }
      DIE: { name: Die space }
      HOSE: { name: Manifold hose }
      SWITCH: { name: Limit switch }
      TP-SWITCH: { name: Limit switch terminals }
      STATION: { name: Lockout station }
      JOB-LOCK: { name: Job lock }
      TAG: { name: Tag }
      CONTINUITY: { name: Continuity lock }
      LOCK: { name: My padlock }
      BLOCK-A: { name: Safety block A }
      BLOCK-B: { name: Safety block B }
      TIMBER: { name: Timber }
      GLOVES: { name: Oil-proof gloves }
      SPANNER: { name: Spanner }
      DIE-LOCK: { name: Die fitter’s lock }
      HOSE-LOCK: { name: Hose fitter’s lock }
      SPARKS-LOCK: { name: Electrician’s lock }
      LATE-LOCK: { name: Apprentice’s lock }
      NIGHT-LOCK: { name: Night fitter’s lock }
      DAY-LEAD-LOCK: { name: Day primary’s lock }
      NIGHT-LEAD-LOCK: { name: Night primary’s lock }
    steps:
      PRESS_STEP_01: { title: Brief the crew, goal: "As the primary, make sure that everyone knows the plan." }
      PRESS_STEP_02:
        { title: Note the gauges and stop, goal: "See each needle up, then stop the pump with the ram raised." }
      PRESS_STEP_03:
        { title: Isolate and lock, goal: "Cut off the power, the accumulator and the air, with a job lock on each." }
      PRESS_STEP_04: { title: Try the pump, goal: "Try it now, before the blocks’ plugs can mask the result." }
      PRESS_STEP_05: { title: Dump the oil pressure, goal: Empty the accumulator and the manifold. }
      PRESS_STEP_06: { title: Block the ram, goal: "Put sound blocks under the ram from outside, and close the gap." }
      PRESS_STEP_07:
        { title: Settle the ram, goal: "Bleed the oil from under the piston, so that the blocks take the weight." }
      PRESS_STEP_08: { title: Verify, goal: "Check what is left, and have the electrician test for dead." }
      PRESS_STEP_09: { title: Lock the box, goal: Put every key behind every worker’s own lock. }
      PRESS_STEP_10: { title: Start the work, goal: "Send the crew in, and keep track of them and of the gauges." }
      PRESS_STEP_11:
        {
          title: Walk the job,
          goal: "The shift is ending. Stop the work, and show the night primary what is unfinished.",
        }
      PRESS_STEP_12: { title: Hand over, goal: "Pass the lockout on, with the box locked all the while." }
      PRESS_STEP_13: { title: Walk the job, goal: "Read what the last shift wrote, and see it for yourself." }
      PRESS_STEP_14: { title: Verify for yourself, goal: Prove each energy again before you answer for it. }
      PRESS_STEP_15:
        { title: Take over, goal: Take the continuity lock. Your crew locks on before the day crew locks off. }
      PRESS_STEP_16: { title: Carry on the work, goal: "Send the crew in, and keep track of them and of the gauges." }
      PRESS_STEP_17: { title: Close the job, goal: "Confirm that all three jobs are done, and open the box last." }
      PRESS_STEP_18: { title: Unlock, goal: "Take the job locks off, and shut every bleed." }
      PRESS_STEP_19:
        { title: Lift the ram off its blocks, goal: "The blocks carry the ram, so raise it before they come out." }
      PRESS_STEP_20: { title: Restart, goal: "Bring the pressure back gently, and make one slow stroke." }
      PRESS_STEP_21: { title: Check the lockout, goal: "Learn what protects you, and look at it with the primary." }
      PRESS_STEP_22: { title: Lock on, goal: "Nobody else’s lock protects you. Put your own on the box, and sign on." }
      PRESS_STEP_23:
        { title: Fit the hose and lock off, goal: "Do your job, come out, and only then take your lock off." }
    faults:
      auto-dump-failed:
        name: The accumulator’s automatic dump had failed
        clue: Its sign is PG-302 at full pressure, long after the power went off.
        outcome: The supervisor adds the dump valve to the repair list. Dump the accumulator by hand at HV-302, and watch PG-302 drop to zero.
      dump-valve-stiff:
        name: HV-302 bound when it was barely open
        clue: Its sign is pressure that only creeps down, with the handle short of its stop.
        outcome: The valve is stiff, and only just cracked. Take a fresh grip, open it fully, and wait for PG-302 to drop to zero.
      ram-creeps:
        name: The counterbalance valve was leaking
        clue: Its sign is a ram that has crept down from its mark.
        outcome: The supervisor adds the counterbalance valve to the job. Keep everyone out until the ram is on its blocks.
      block-cracked:
        name: A safety block was cracked
        clue: It shows when the block is inspected.
        outcome: Stores scrap it, and bring a sound block of the same rating.
      key-missing:
        name: A job lock’s key was not in the box
        clue: Its sign is fewer keys in the box than job locks on the press.
        outcome: The key to HV-301 cannot be found. The supervisor has that lock replaced, and its key boxed. Verify the manifold again.
      late-worker:
        name: The apprentice came to the job with no lock on
        clue: Its sign is more heads at the job than personal locks on the box.
        outcome: The apprentice is stopped outside the guard, and stays there until briefed and locked on.
      lock-abandoned:
        name: The hose fitter had gone home with a lock still on
        clue: Its sign is a lock on the box whose owner does not answer.
        outcome: The supervisor brings the written procedure for an absent owner’s lock. Work through all of it at the box before that lock comes off.
      hose-not-recorded:
        name: The handover left out the open hose
        clue: Its sign is a hose hanging off on the walk, which the log does not list.
        outcome: The day primary adds the hose to the log. The lockout stays on until the night fitter has refitted it.
      quick-stroke:
        name: The supervisor wanted a quick stroke
        clue: A test under power takes every person and tool out, every lock off, and a whole new lockout after it.
        outcome: The supervisor backs down. There is no stroke until the job is finished, or the whole lockout is properly lifted and redone.
      key-wanted:
        name: The night fitter asked for your key
        clue: Whoever holds your key can take away your protection while you are inside.
        outcome: The night primary reminds the crew that each key stays with its owner.
    placard:
      energy: Electricity, 480 V. Oil at 210 bar and 50 °C, stored in the accumulator. A 3,000 kg ram. Air, 6 bar. The nitrogen stays charged.
      method:
        - Brief the crew. Exchange procedures with the contractor. Tell the operator.
        - Note all four gauges. With the ram up, stop the pump.
        - Switch DS-301 off. Shut HV-301. Dump AV-301. Job lock, tag and tug each.
        - People clear. Try the pump before any block goes in. Back to Off.
        - Open HV-302, and lock and tag it open. Open HV-303. Never touch the gas valve.
        - Check the ram scale. Inspect both blocks. Place them from outside, close the gap, and tag them.
        - Only then ease HV-304 open. Lock and tag it open.
        - Read PG-304. Let TI-301 fall below 40 °C. Have the electrician test.
        - Keys in the box, then the continuity lock. Everyone may check, then locks on and signs on, you included.
        - Send the crew in. Count heads and keys. Recheck PG-302 and PG-303.
        - At shift end, call the crew out. Walk and log each job with the next primary. Hand over, then lock off.
      check: The pump will not start. Every needle rests at zero, and every bleed is dry. The ram is still, on tight blocks. If not, stop and report.
      restore: Work done, guard on, people clear. Each worker locks off. Open the box last. Job locks off, bleeds shut. Tell the operator. DS-301 on. Lift the ram by key, stop the pump, then draw the blocks. Ease HV-301 and the air on. Look for leaks, never by hand. Test the guards. Make a slow stroke.
      protection: Wear eye protection and oil-proof gloves. Use a drip tray.
