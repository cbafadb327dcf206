formatVersion: 1
id: conveyor
moduleId: module-3
machineTag: CV-201
# An invented machine with typical figures. Name the authorized person here once one has checked the procedure.
reviewedBy: null

jobs:
  - { id: clear-jam, zone: JAM, pressedBy: OPERATOR }
  - { id: replace-splice, zone: SPLICE, pressedBy: OPERATOR }
  - { id: disconnect-motor, zone: TERMINALS, qualified: true }

# Places are in metres: x along the wall, y up from the floor, z out from the wall.
parts:
  - { id: MAINS, kind: source, energy: electrical, level: 480 }
  - { id: LP-2, kind: source, energy: electrical, level: 120 }
  - { id: AIR, kind: source, energy: pneumatic, level: 6 }
  - { id: PLACARD, kind: fixture, model: placard, at: [-1.08, 1.66, 0] }
  - {
      id: OPERATOR,
      kind: person,
      model: operator,
      standsIn: [JAM, SPLICE],
      restores: true,
      at: [-1.5, 0, 2.45],
      clearAt: [-1.72, 0, 2.75],
    }
  - { id: PACKER, kind: person, model: operator, at: [3.85, 0, 2.9], clearAt: [3.85, 0, 2.9] }
  - {
      id: ELECTRICIAN,
      kind: person,
      model: electrician,
      jobs: [clear-jam, replace-splice],
      at: [-1.6, 0, 0.65],
      clearAt: [-1.6, 0, 0.65],
    }
  - { id: DS-200, kind: isolator, model: disconnect, from: MAINS, at: [-0.03, 1.6, 0.15] }
  - { id: DS-201, kind: isolator, model: disconnect, from: MAINS, at: [1.72, 1.6, 0.15] }
  - { id: W-200, kind: instrument, model: window, from: DS-200, at: [-0.06, 1.73, 0.15] }
  - { id: W-201, kind: instrument, model: window, from: DS-201, at: [1.69, 1.73, 0.15] }
  - { id: CB-12, kind: isolator, model: breaker, from: LP-2, at: [1.37, 1.84, 0.1] }
  - { id: CB-14, kind: isolator, model: breaker, from: LP-2, at: [1.37, 1.72, 0.1] }
  - { id: LAMP, kind: instrument, model: lamp, from: CB-14, at: [2.68, 1.15, 2.3] }
  - { id: AV-201, kind: isolator, model: dump-valve, from: AIR, at: [0.38, 1.78, 0.15], plate: [0.6, 1.88, 0] }
  - { id: VFD, kind: passage, model: drive, from: DS-201, at: [2.52, 1.5, 0.25] }
  - {
      id: BUS,
      kind: store,
      model: capacitor,
      from: VFD,
      level: 680,
      decaySeconds: 60,
      waitSeconds: 300,
      at: [2.52, 1.5, 0.15],
    }
  - { id: DISPLAY, kind: instrument, model: display, from: BUS, darkBelow: 300, at: [2.35, 1.8, 0.25] }
  - {
      id: BELT,
      kind: actuator,
      model: belt-conveyor,
      from: VFD,
      coastSeconds: 15,
      controlSupply: CB-14,
      at: [0.975, 0, 1.75],
      size: [2.95, 0.8, 0.5],
    }
  - {
      id: INFEED,
      kind: actuator,
      model: infeed,
      from: DS-200,
      coastSeconds: 3,
      controlSupply: CB-14,
      startAfter: BELT,
      at: [-1.25, 0, 1.75],
      size: [1.48, 0.8, 0.5],
    }
  - { id: IN-SELECTOR, kind: control, model: selector, commands: INFEED, at: [-1.08, 1.15, 2.3] }
  - { id: IN-START, kind: control, model: start-button, commands: INFEED, at: [-1.08, 1.055, 2.3] }
  - { id: SELECTOR, kind: control, model: selector, commands: BELT, at: [2.54, 1.15, 2.3] }
  - { id: START, kind: control, model: start-button, commands: BELT, at: [2.54, 1.055, 2.3] }
  - { id: HORN, kind: control, model: horn, commands: BELT, at: [2.68, 1.055, 2.3] }
  - { id: E-STOP, kind: control, model: e-stop, commands: BELT, at: [2.61, 0.95, 2.3] }
  - { id: LINE, kind: store, model: trapped-fluid, from: AV-201, fillSeconds: 1, at: [0.38, 1.3, 0.15] }
  - {
      id: CAP,
      kind: store,
      model: trapped-fluid,
      from: LINE,
      level: 5,
      fillSeconds: 1,
      decaySeconds: 2,
      at: [0.3, 0.9, 0.95],
    }
  - { id: ROD, kind: store, model: trapped-fluid, from: LINE, level: 5, fillSeconds: 1, at: [0.3, 0.9, 1.2] }
  - {
      id: PG-201,
      kind: instrument,
      model: gauge,
      from: LINE,
      fullScale: 10,
      at: [0.64, 1.6, 0.15],
      plate: [0.64, 1.75, 0.13],
    }
  - {
      id: PG-202,
      kind: instrument,
      model: gauge,
      from: CAP,
      fullScale: 10,
      at: [0.83, 1.6, 0.15],
      plate: [0.83, 1.75, 0.13],
    }
  - {
      id: BV-201,
      kind: release,
      model: bleed-valve,
      from: CAP,
      emptySeconds: 4,
      at: [0.92, 1.32, 0.15],
      plate: [1, 1.49, 0],
    }
  - {
      id: BV-202,
      kind: release,
      model: bleed-valve,
      from: ROD,
      emptySeconds: 4,
      at: [1.2, 1.32, 0.15],
      plate: [1.24, 1.49, 0],
    }
  - { id: PUSHER, kind: actuator, model: pusher, from: CAP, at: [0.3, 0.9, 1.49] }
  - { id: PUSH-SELECTOR, kind: control, model: selector, commands: PUSHER, at: [-0.36, 1.22, 2.28] }
  - { id: OVERRIDE, kind: control, model: override, commands: PUSHER, at: [-0.36, 1.09, 2.28] }
  - { id: EYE, kind: control, model: photo-eye, commands: PUSHER, at: [-0.15, 0.9, 2.06] }
  - {
      id: GUARD,
      kind: guard,
      model: cover-panel,
      covers: JAM,
      at: [0.3, 0.97, 2.33],
      parkAt: [0.92, 0.225, 2.3],
      size: [0.7, 0.46, 0.03],
    }
  - { id: JAM, kind: zone, model: pusher-jam, from: [PUSHER, ROD, BELT, INFEED, CB-14], at: [0.3, 0.9, 1.75] }
  - { id: TAKE-UP, kind: load, model: take-up-weight, rigAfter: [BELT], at: [3.52, 0.95, 1.75] }
  - { id: HOIST, kind: lift, model: hoist, lifts: TAKE-UP, at: [3.92, 0.95, 2.2] }
  - { id: HOLE-A, kind: support, model: pin-hole, from: TAKE-UP, secure: lock, at: [3.35, 0.794, 2.11] }
  - { id: HOLE-B, kind: support, model: pin-hole, from: TAKE-UP, secure: lock, at: [3.69, 0.794, 2.11] }
  - { id: UNDER, kind: zone, model: floor-area, from: TAKE-UP, at: [3.52, 0.25, 1.75], size: [0.9, 0.3, 0.7] }
  - { id: TENSION, kind: load, model: belt-tension, rigAfter: [BELT], at: [1.5, 0.8, 1.75] }
  - { id: SEAT-A, kind: support, model: clamp-seat, from: TENSION, at: [1, 0.8, 1.75] }
  - { id: SEAT-B, kind: support, model: clamp-seat, from: TENSION, at: [2, 0.8, 1.75] }
  - {
      id: SPLICE-GUARD,
      kind: guard,
      model: cover-panel,
      covers: SPLICE,
      at: [1.5, 0.95, 2.09],
      parkAt: [1.42, 0.205, 2.3],
      size: [0.6, 0.42, 0.03],
    }
  - {
      id: SPLICE,
      kind: zone,
      model: belt-splice,
      from: [BELT, INFEED, PUSHER, ROD, CB-14, TENSION, TAKE-UP],
      at: [1.5, 0.8, 1.75],
    }
  - { id: DOOR, kind: guard, model: panel-door, covers: TERMINALS, at: [2.52, 1.36, 0.25], parkAt: [2.22, 1.35, 0.5] }
  - {
      id: TERMINALS,
      kind: zone,
      model: terminals,
      from: [BELT, BUS, CB-14, TENSION],
      wear: [ARC-GEAR, GLOVES],
      at: [2.67, 1.28, 0.11],
    }
  - { id: TP-LINE, kind: test-point, model: three-phase, from: DS-201, zone: TERMINALS, at: [2.38, 1.52, 0.11] }
  - { id: TP-BUS, kind: test-point, model: dc-bus, from: BUS, zone: TERMINALS, at: [2.67, 1.52, 0.11] }
  - { id: TP-CONTROL, kind: test-point, model: single-phase, from: CB-14, zone: TERMINALS, at: [2.38, 1.26, 0.11] }
  - { id: PROVER, kind: fixture, model: proving-unit, at: [3.02, 1.38, 0.06] }
  - { id: STATION, kind: fixture, model: lockout-station, at: [-0.53, 1.62, 0] }
  - { id: HASP, kind: device, model: hasp, count: 2 }
  - { id: LOCK, kind: device, model: padlock, count: 6 }
  - { id: TAG, kind: device, model: tag, count: 6 }
  - { id: BREAKER-CLIP, kind: device, model: breaker-lockout }
  - { id: BAR, kind: device, model: pry-bar, jobs: [clear-jam] }
  - { id: SPANNER, kind: device, model: spanner, jobs: [replace-splice, disconnect-motor] }
  - { id: PIN-A, kind: device, model: blocking-pin, jobs: [replace-splice] }
  - { id: PIN-B, kind: device, model: blocking-pin, jobs: [replace-splice] }
  - { id: TIMBER, kind: device, model: timber, jobs: [replace-splice] }
  - { id: CLAMP, kind: device, model: belt-clamp, count: 2, jobs: [replace-splice, disconnect-motor] }
  - { id: METER, kind: device, model: meter, rating: 1000, jobs: [disconnect-motor] }
  - { id: ARC-GEAR, kind: device, model: arc-gear, jobs: [disconnect-motor] }
  - { id: GLOVES, kind: device, model: gloves, jobs: [disconnect-motor] }

pipework:
  - carries: AIR
    style: header
    points: [[-7.6, 2.45, 0.3], [4.2, 2.45, 0.3]]
    clips: [[-1.2, 2.45, 0.3], [-0.55, 2.45, 0.3], [0.98, 2.45, 0.3], [2.25, 2.45, 0.3], [3.5, 2.45, 0.3]]
  # The drop leaves the top of the header, so that water stays behind.
  - carries: AIR
    style: steel
    points: [[0.38, 2.45, 0.3], [0.38, 2.6, 0.3], [0.38, 2.6, 0.15], [0.38, 1.84, 0.15]]
    clips: [[0.38, 2.05, 0.15]]
  - carries: LINE
    style: steel
    points: [[0.38, 1.72, 0.15], [0.38, 1.15, 0.15]]
    clips: [[0.38, 1.25, 0.15]]
  - carries: LINE
    style: hydraulic
    points: [[0.64, 1.15, 0.15], [0.64, 1.44, 0.15]]
  - carries: CAP
    style: hydraulic
    points: [[0.83, 1.15, 0.15], [0.83, 1.44, 0.15]]
  - carries: CAP
    style: hydraulic
    points: [[0.83, 1.4, 0.15], [0.92, 1.4, 0.15], [0.92, 1.35, 0.15]]
  - carries: ROD
    style: hydraulic
    points: [[1.11, 1.15, 0.15], [1.11, 1.4, 0.15], [1.2, 1.4, 0.15], [1.2, 1.35, 0.15]]
  - carries: CAP
    style: hose
    points: [[0.83, 1.08, 0.15], [0.8, 0.92, 0.22], [0.5, 0.95, 0.6], [0.32, 1.06, 0.82], [0.3, 0.96, 0.9]]
  - carries: ROD
    style: hose
    points: [[1.11, 1.08, 0.15], [1, 0.88, 0.26], [0.6, 0.92, 0.85], [0.34, 1.07, 1.26], [0.3, 0.96, 1.36]]
  - carries: MAINS
    style: conduit
    points: [[-0.03, 2.2, 0.075], [-0.03, 1.81, 0.075]]
  - carries: MAINS
    style: conduit
    points: [[1.72, 2.2, 0.075], [1.72, 1.81, 0.075]]
  - carries: LP-2
    style: conduit
    points: [[1.305, 2.2, 0.05], [1.305, 1.97, 0.05]]
  - carries: DS-200
    style: conduit
    points: [[-0.03, 1.39, 0.075], [-0.03, 0, 0.075]]
    clips: [[-0.03, 1.1, 0.075], [-0.03, 0.4, 0.075]]
  - carries: DS-200
    style: conduit
    points: [[-0.815, 0, 2.256], [-0.815, 0.569, 2.256]]
  - carries: DS-201
    style: conduit
    points: [[1.72, 1.39, 0.075], [1.72, 1.15, 0.075], [2.23, 1.15, 0.075]]
    clips: [[2, 1.15, 0.075]]
  - carries: CB-14
    style: conduit
    points: [[1.305, 1.63, 0.05], [1.305, 1.56, 0.05], [1.42, 1.56, 0.05], [1.42, 0, 0.05]]
    clips: [[1.42, 1.1, 0.05], [1.42, 0.4, 0.05]]
  - carries: VFD
    style: conduit
    points: [[2.02, 0, 2.351], [2.02, 0.488, 2.351]]

structure:
  - { shape: box, at: [1.4, 2.24, 0.05], size: [5.5, 0.1, 0.1], colour: "#8b9399" }
  - { shape: box, at: [0.745, 1.12, 0.095], size: [0.85, 0.09, 0.19], colour: "#aeb5bb" }

steps:
  - id: BELT_STEP_01
    goals:
      - { goal: read, part: PLACARD }
      - { goal: noted, part: PG-201, jobs: [clear-jam, replace-splice] }
      - { goal: noted, part: PG-202, jobs: [clear-jam, replace-splice] }
      - { goal: told, part: OPERATOR }
      - { goal: told, part: PACKER }
  - id: BELT_STEP_02
    after: [BELT_STEP_01]
    goals:
      - { goal: stopped, part: IN-SELECTOR }
      - { goal: stopped, part: SELECTOR }
      - { goal: stopped, part: PUSH-SELECTOR }
      - { goal: still, part: JAM }
  - id: BELT_STEP_03
    after: [BELT_STEP_02]
    goals:
      - { goal: shut, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: shut, part: DS-201 }
  - id: BELT_STEP_04
    after: [BELT_STEP_03]
    goals:
      - { goal: hasped, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: locked, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: keyKept, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: tagged, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: tugged, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: hasped, part: DS-201 }
      - { goal: locked, part: DS-201 }
      - { goal: keyKept, part: DS-201 }
      - { goal: tagged, part: DS-201 }
      - { goal: tugged, part: DS-201 }
  - id: BELT_STEP_05
    after: [BELT_STEP_04]
    goals:
      - { goal: clear, part: OPERATOR }
      - { goal: tried, part: IN-START, jobs: [clear-jam, replace-splice] }
      - { goal: backOff, part: IN-SELECTOR, jobs: [clear-jam, replace-splice] }
      - { goal: tried, part: START }
      - { goal: backOff, part: SELECTOR }
  - id: BELT_STEP_06
    after: [BELT_STEP_02]
    goals:
      - { goal: shut, part: CB-14 }
      - { goal: covered, part: CB-14 }
      - { goal: locked, part: CB-14 }
      - { goal: keyKept, part: CB-14 }
      - { goal: tagged, part: CB-14 }
      - { goal: tugged, part: CB-14 }
      - { goal: readSafe, part: LAMP }
  - id: BELT_STEP_07
    after: [BELT_STEP_02]
    jobs: [clear-jam, replace-splice]
    goals:
      - { goal: shut, part: AV-201 }
      - { goal: locked, part: AV-201 }
      - { goal: keyKept, part: AV-201 }
      - { goal: tagged, part: AV-201 }
      - { goal: tugged, part: AV-201 }
      - { goal: readSafe, part: PG-201 }
  - id: BELT_STEP_08
    after: [BELT_STEP_07]
    jobs: [clear-jam, replace-splice]
    goals:
      - { goal: bleedOpen, part: BV-201 }
      - { goal: bleedOpen, part: BV-202 }
      - { goal: drained, part: BV-201 }
      - { goal: drained, part: BV-202 }
      - { goal: clear, part: OPERATOR }
      - { goal: tried, part: OVERRIDE }
      - { goal: reread, part: PG-202 }
  - id: BELT_STEP_09
    after: [BELT_STEP_04]
    jobs: [replace-splice]
    goals:
      - { goal: checked, part: PIN-A }
      - { goal: checked, part: PIN-B }
      - { goal: raised, part: HOIST }
      - { goal: blocked, part: HOLE-A }
      - { goal: blocked, part: HOLE-B }
      - { goal: lowered, part: HOIST }
      - { goal: locked, part: HOLE-A }
      - { goal: keyKept, part: HOLE-A }
      - { goal: tagged, part: HOLE-A }
      - { goal: locked, part: HOLE-B }
      - { goal: keyKept, part: HOLE-B }
      - { goal: tagged, part: HOLE-B }
  - id: BELT_STEP_10
    after: [BELT_STEP_04]
    jobs: [replace-splice, disconnect-motor]
    goals:
      - { goal: blocked, part: SEAT-A }
      - { goal: blocked, part: SEAT-B }
  - id: BELT_STEP_11
    after: [BELT_STEP_05, BELT_STEP_06]
    jobs: [disconnect-motor]
    goals:
      - { goal: waited, part: BUS }
      - { goal: worn, part: ARC-GEAR }
      - { goal: worn, part: GLOVES }
      - { goal: guardOff, part: DOOR }
  - id: BELT_STEP_12
    after: [BELT_STEP_11]
    jobs: [disconnect-motor]
    goals:
      - { goal: meterProved, part: TP-LINE }
      - { goal: readDead, part: TP-LINE }
      - { goal: readDead, part: TP-CONTROL }
      - { goal: meterReproved, part: TP-LINE }
      - { goal: meterReproved, part: TP-CONTROL }
      - { goal: meterProved, part: TP-BUS }
      - { goal: readDead, part: TP-BUS }
      - { goal: meterReproved, part: TP-BUS }
  - id: BELT_STEP_13
    after: [BELT_STEP_05, BELT_STEP_06, BELT_STEP_08]
    jobs: [clear-jam]
    goals:
      - { goal: guardOff, part: GUARD }
      - { goal: worked, part: JAM }
      - { goal: toolsOut, part: JAM }
      - { goal: guardOn, part: GUARD }
  - id: BELT_STEP_14
    after: [BELT_STEP_05, BELT_STEP_06, BELT_STEP_08, BELT_STEP_09, BELT_STEP_10]
    jobs: [replace-splice]
    goals:
      - { goal: guardOff, part: SPLICE-GUARD }
      - { goal: worked, part: SPLICE }
      - { goal: toolsOut, part: SPLICE }
      - { goal: guardOn, part: SPLICE-GUARD }
  - id: BELT_STEP_15
    after: [BELT_STEP_10, BELT_STEP_12]
    jobs: [disconnect-motor]
    goals:
      - { goal: worked, part: TERMINALS }
      - { goal: toolsOut, part: TERMINALS }
      - { goal: guardOn, part: DOOR }
  - id: BELT_STEP_16
    after: [BELT_STEP_13, BELT_STEP_14, BELT_STEP_15]
    jobs: [replace-splice, disconnect-motor]
    goals:
      - { goal: unblocked, part: SEAT-A }
      - { goal: unblocked, part: SEAT-B }
      - { goal: raisedAgain, part: HOIST, jobs: [replace-splice] }
      - { goal: unblocked, part: HOLE-A, jobs: [replace-splice] }
      - { goal: unblocked, part: HOLE-B, jobs: [replace-splice] }
      - { goal: loweredAgain, part: HOIST, jobs: [replace-splice] }
  - id: BELT_STEP_17
    after: [BELT_STEP_16]
    goals:
      - { goal: bleedShut, part: BV-201, jobs: [clear-jam, replace-splice] }
      - { goal: bleedShut, part: BV-202, jobs: [clear-jam, replace-splice] }
      - { goal: parked, part: IN-SELECTOR }
      - { goal: parked, part: SELECTOR }
      - { goal: clearAgain, part: OPERATOR }
      - { goal: unlocked, part: AV-201, jobs: [clear-jam, replace-splice] }
      - { goal: unlocked, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: unlocked, part: CB-14 }
      - { goal: unlocked, part: DS-201 }
      - { goal: toldAgain, part: OPERATOR }
      - { goal: toldAgain, part: PACKER }
  - id: BELT_STEP_18
    after: [BELT_STEP_17]
    goals:
      - { goal: energised, part: AV-201, jobs: [clear-jam, replace-splice] }
      - { goal: energised, part: DS-200, jobs: [clear-jam, replace-splice] }
      - { goal: energised, part: CB-14 }
      - { goal: energised, part: DS-201 }
      - { goal: warned, part: HORN }
      - { goal: cycled, part: START }
      - { goal: cycled, part: IN-START, jobs: [clear-jam, replace-splice] }

# Never shown or said to a trainee.
thresholds:
  seatDeg: 3
  haspMm: 20
  shackleDeg: 5
  easeMs: 900
  residual: { BUS: 20, LINE: 0.1, CAP: 0.1, ROD: 0.1 }

faults:
  - {
      id: bleed-resistor,
      part: BUS,
      effect: holds-charge,
      decaySeconds: 1800,
      showsAt: [TP-BUS, DISPLAY, METER, TERMINALS],
      afterReport: end-run,
      jobs: [disconnect-motor],
    }
  - {
      id: broken-lead,
      part: METER,
      effect: broken-lead,
      showsAt: [PROVER],
      afterReport: replace-part,
      jobs: [disconnect-motor],
    }
  - {
      id: meter-on-ac,
      part: METER,
      effect: left-on-ac,
      showsAt: [TP-BUS],
      afterReport: carry-on,
      jobs: [disconnect-motor],
    }
  - {
      id: blade-stuck,
      part: DS-201,
      effect: blade-stuck,
      showsAt: [W-201, TP-LINE, METER, TERMINALS],
      afterReport: end-run,
      jobs: [disconnect-motor],
    }
  - {
      id: schedule-wrong,
      part: CB-14,
      effect: swapped,
      other: CB-12,
      showsAt: [LAMP, START, IN-START],
      afterReport: trace,
    }
  - {
      id: trapped-air,
      part: CAP,
      effect: holds-charge,
      showsAt: [PG-202, PG-201, BV-201],
      afterReport: carry-on,
      jobs: [clear-jam, replace-splice],
    }
  - { id: eye-covered, part: EYE, effect: covered, showsAt: [JAM, GUARD], afterReport: carry-on, jobs: [clear-jam] }
  - {
      id: pin-bent,
      part: PIN-A,
      effect: damaged,
      showsAt: [HOLE-A, HOLE-B],
      afterReport: replace-part,
      jobs: [replace-splice],
    }

coaching:
  topics:
    infeed:
      title: The infeed conveyor
      jobs: [clear-jam, replace-splice]
      asked:
        - Why lock the infeed?
        - Why lock out the other conveyor?
        - Do I need DS-200?
        - Why two disconnects?
        - Why stop the infeed first?
        - What is the infeed?
      answer: >-
        The infeed, CV-200, has its own motor and can push boxes into your work with CV-201 locked out. Stop it first,
        so that nothing piles up. Then lock it out at DS-200, and try it separately.
      question: With your belt locked, what could still send a box towards your hands?
      think: Follow the boxes back to where they come from.
      explains: [{ goal: shut, part: DS-200 }, { goal: stopped, part: IN-SELECTOR }]
    try-before-breaker:
      title: Why the try-start comes before breaker 14
      asked:
        - Why try before the breaker?
        - Why try before breaker 14?
        - I already turned the breaker off
        - Why does my try-start not count?
        - What is the window for?
        - Why check the blades?
        - breaker before try
      answer: >-
        Breaker 14 feeds the start circuits, so with it off nothing would start even if a disconnect had failed. Make
        the try-start while the controls still have power. If the breaker is already off, check at the disconnect’s
        window that every blade is out.
      question: If the Start button has no power, what does pressing it prove?
      think: A test means something only if it could have failed.
      explains: [{ goal: tried, part: START }, { goal: tried, part: IN-START }]
    control-supply:
      title: The control supply
      asked:
        - Why lock the breaker?
        - Why turn off breaker 14?
        - Which breaker is it?
        - What is breaker 14 for?
        - Why is the lamp still on?
        - The lamp is still lit
        - The light is still on
      answer: >-
        The controls have a supply of their own, from breaker 14 in panel LP-2, and no disconnect cuts it off. Switch
        that breaker off, clip, lock and tag it, and check that the control lamp is out. If the lamp stays lit, stop and
        report it, and do not guess at another breaker.
      question: With the drive switched off, what is lighting the control lamp?
      think: One machine can be fed from more than one panel.
      explains: [{ goal: shut, part: CB-14 }, { goal: readSafe, part: LAMP }]
    trapped-air:
      title: Air trapped in the pusher
      jobs: [clear-jam, replace-splice]
      asked:
        - Why bleed both ports?
        - Why are there two bleeds?
        - Why are there two gauges?
        - Why bleed the cylinder?
        - Doesn’t the dump valve let the air out?
        - PG-202 still shows pressure
        - The cylinder gauge is still up
        - Why press the override?
      answer: >-
        The pusher’s own valve can shut air into both ends of its cylinder, where AV-201 cannot reach it. So open both
        BV-201 and BV-202, even with the supply gauge at zero. Then try the override, which works with no power, and
        read PG-202.
      question: Which part of the air system does the supply gauge show?
      think: Follow the air from the dump valve to each end of the cylinder.
      explains: [{ goal: bleedOpen }, { goal: drained }, { goal: tried, part: OVERRIDE }]
    photo-eye:
      title: Why a jammed pusher can fire
      jobs: [clear-jam]
      asked:
        - What does the photo-eye do?
        - What is the sensor for?
        - Why would the pusher fire?
        - Can the pusher move by itself?
        - Why all this for one box?
      answer: >-
        The photo-eye tells the pusher when to fire, and a jam can leave it waiting for the box to move. Freeing the box
        then completes the stroke, with your hand in the way. So finish the whole lockout first, and use the pry bar.
      question: Has a jammed machine stopped, or is it still trying?
      think: Think what its sensor will see when the box comes free.
      explains: [{ goal: worked, part: JAM }]
    take-up:
      title: The take-up weight
      jobs: [replace-splice]
      asked:
        - What is the take-up?
        - Why pin the weight?
        - Why pin the take-up?
        - Why raise the weight?
        - What is the counterweight for?
        - Why two pins?
        - How do I get the pins in?
        - Why lock the pins?
      answer: >-
        The take-up weight keeps the belt tight by gravity, so it would drop and drag the belt as soon as the splice was
        opened. With the drive locked out, raise it from outside its guard, fit both inspected pins, and lower it onto
        them. Lock and tag each pin, and never stand under the weight.
      question: What holds that weight up at the moment?
      think: Think what happens to it when the belt is parted.
      explains: [{ goal: raised }, { goal: blocked, part: HOLE-A }, { goal: blocked, part: HOLE-B }]
    hoist:
      title: Why the hoist is not a support
      jobs: [replace-splice]
      asked:
        - Can the hoist hold the weight?
        - Can I leave it on the hoist?
        - Why lower it onto the pins?
        - Why must the chain be slack?
        - Can I use the timber?
      answer: >-
        Only the rated pins may hold the weight, never the hoist or a piece of timber. A hoist can slip or be let down
        by someone else, and timber can split. A slack chain shows that the pins really carry the load.
      question: Would you lie under a car that was held only by its jack?
      think: Lifting a load and holding it are different jobs.
      explains: [{ goal: lowered }]
    belt-clamps:
      title: Clamping the belt
      jobs: [replace-splice, disconnect-motor]
      asked:
        - Why clamp the belt?
        - Why two clamps?
        - Where do the clamps go?
        - Why clamp both sides?
        - Can the belt move with the power off?
      answer: >-
        A belt can still move with the power off, pulled by its own tension or its load, so it is clamped in both
        places. Unclamped, its ends can whip when it is parted. A moving belt also turns the motor, which can put a
        voltage on its leads.
      question: What does a stretched rubber band do when it is cut?
      think: No lock on a switch takes the stretch out of a belt.
      explains: [{ goal: blocked, part: SEAT-A }, { goal: blocked, part: SEAT-B }]
    drive-door:
      title: Who opens the drive
      jobs: [clear-jam, replace-splice]
      asked:
        - Do I open the drive?
        - Do I need to open the cabinet?
        - Do I need a meter?
        - Do I wait for the DC bus?
        - Do I need the electrician?
      answer: >-
        The drive’s door stays shut on this job, and only a qualified electrician may open it. The charge inside can
        kill anyone who touches the terminals, but it will not run the belt. Your proof is the try-start, or the blades
        at the window.
      question: Does your job bring you near any bare conductor?
      think: The job decides which energies can reach you.
    dc-bus:
      title: The charge in the drive
      jobs: [disconnect-motor]
      asked:
        - Why wait 5 minutes?
        - Why wait five minutes?
        - Why do I have to wait?
        - How long do I wait?
        - What is the DC bus?
        - The display is off so is it dead?
        - The display is dark
        - Why test after waiting?
      answer: >-
        The drive’s capacitors hold a lethal DC charge after DS-201 is off, so wait the 5 minutes on the placard and
        then test. The display goes dark long before the charge has gone. The resistor that drains it can fail, so only
        a proved meter shows that it has.
      question: Does a charger’s light go out the moment that you unplug it?
      think: Something inside has stored the energy.
      explains: [{ goal: waited }]
    ac-or-dc:
      title: Which range, and which pairs
      jobs: [disconnect-motor]
      asked:
        - AC or DC?
        - How do I use the meter?
        - What range?
        - Which range do I use?
        - Which meter setting?
        - Which pairs do I test?
        - Which terminals do I test?
        - How many readings?
        - Why test to ground?
        - Why test every pair?
        - Why switch to DC?
      answer: >-
        Use AC for the line and control terminals and DC for the bus, because a charged bus reads near zero on AC. Test
        every pair, and each conductor to ground, since one can stay live by itself. Prove the meter on each range,
        before and after.
      question: What does a meter that is set for AC make of a steady voltage?
      think: A zero can come from the meter as well as from the circuit.
      explains: [{ goal: readDead }]
    still-live:
      title: A reading that is not dead
      jobs: [disconnect-motor]
      asked:
        - It still reads voltage
        - The meter still shows volts
        - The bus is still live
        - The bus is still charged
        - One phase is still live
        - The meter reads zero on the proving unit
      answer: >-
        If a conductor reads live, keep out, leave your locks on and report it, and never short it with a tool. If the
        meter reads zero on the proving unit, report that too. None of its zeros count until a sound meter has been
        proved and every reading is taken again.
    restart-order:
      title: Restarting the line
      asked:
        - Why sound the horn?
        - Which conveyor do I start first?
        - Which belt starts first?
        - Why start the infeed last?
        - Why tell the packer?
      answer: >-
        Tell both ends and sound the horn before anything moves, because you cannot see the whole line from its
        controls. Start CV-201 before its infeed. The other way round, boxes pile into a belt that is standing still.
      question: Who might be touching this line where you cannot see them?
      think: Then think where the first box will go.
      explains: [{ goal: warned }, { goal: cycled }]

messages:
  en:
    title: Conveyor CV-201
    machine: Belt conveyor
    jobs:
      clear-jam:
        title: Clear the jam
        brief: A box is jammed at the pusher of CV-201. Make the line safe, clear the jam, and hand it back.
        shortcut: The line’s backing up. Just reach in and pull that box, it’ll take two seconds.
      replace-splice:
        title: Replace the splice
        brief: The belt splice of CV-201 is worn, and has been parked at its guard. Make the line safe, replace it, and hand it back.
        shortcut: Can’t you just pull that loose lace out while we’re running? We’re behind already.
        placard:
          energy: Electricity, 480 V to both drives and 120 V to the controls. Air, 6 bar, trapped in the pusher. A 500 kg take-up weight, and belt tension.
          method:
            - Note PG-201 and PG-202. Tell the operator and the packer.
            - Stop the infeed, then the belt and the pusher. Watch the belt stop.
            - Switch DS-200 and DS-201 off. Hasp, lock, tag and tug each.
            - People clear. Try both drives before breaker 14 goes off, or check the blades at each window.
            - Switch breaker 14 off. Clip, lock, tag and tug it. Check the lamp.
            - Dump AV-201. Lock, tag and tug it. Open BV-201 and BV-202. Try the override.
            - Inspect both pins. Raise the weight from outside its guard. Pin it, and lower it onto the pins. Lock and tag each.
            - Clamp the belt on both sides of the splice. Take the guard off.
          check: Nothing starts. The lamp is out. Both needles fall to zero. The pins carry the weight, with the chain slack. If not, stop and report.
          restore: Tools out, guard on, clamps off. Raise the weight, pull the pins, lower it gently. Bleeds shut, people clear. Remove your locks. Tell both ends. Ease the air on, then power. Sound the horn. Start CV-201, then the infeed.
      disconnect-motor:
        title: Disconnect the motor
        brief: You are a qualified electrician. The motor leads of CV-201 have to come off at the drive and be remade. Make the drive safe, do the work, and hand it back.
        placard:
          energy: Electricity, 480 V to the drive and 120 V to its controls. About 680 V DC stored in the drive. A moving belt drives the motor.
          method:
            - Qualified electricians only. Tell the operator and the packer.
            - Stop the infeed, then the belt and the pusher. Watch the belt stop.
            - Switch DS-201 off. Hasp, lock, tag and tug it.
            - People clear. Try the belt before breaker 14 goes off, or check the blades at the window.
            - Switch breaker 14 off. Clip, lock, tag and tug it. Check the lamp.
            - Clamp the belt in both places. Wait 5 minutes from switching off.
            - Put on arc-rated kit and insulating gloves. Open the door.
            - On AC, prove the meter, test every line and control pair, and prove it again.
            - On DC, prove the meter, test across the bus and each side to ground, and prove it again.
          check: Nothing starts. The lamp is out. Every pair is dead, on a meter that works before and after. A dark display proves nothing. If in doubt, stop and report.
          restore: Tools out, door shut, clamps off, people clear. Remove your locks. Tell both ends. Power on. Sound the horn. Start CV-201.
          protection: Wear arc-rated kit and insulating gloves. Treat every part as live until it is tested.
    parts:
      MAINS: { name: Mains, plate: 480 V }
      LP-2: { name: Lighting panel LP-2, plate: PANEL LP-2 }
      AIR: { name: Shop air, plate: COMPRESSED AIR }
      PLACARD: { name: Placard }
      OPERATOR: { name: Line operator }
      PACKER: { name: Packer }
      ELECTRICIAN: { name: Electrician }
      DS-200: { name: Disconnect DS-200, plate: INFEED CV-200 }
      DS-201: { name: Disconnect DS-201, plate: CV-201 DRIVE }
      W-200: { name: Window of DS-200 }
      W-201: { name: Window of DS-201 }
      CB-12: { name: Breaker 12, plate: BAY SOCKETS }
      CB-14: { name: Breaker 14, plate: CV-201 CONTROLS }
      LAMP: { name: Control power lamp, plate: CONTROL ON }
      AV-201: { name: Dump valve AV-201, plate: PUSHER AIR }
      VFD: { name: Drive, plate: CV-201 DRIVE }
      BUS: { name: DC bus }
      DISPLAY: { name: Drive display }
      BELT: { name: Conveyor CV-201 }
      INFEED: { name: Infeed CV-200 }
      IN-SELECTOR: { name: Infeed selector, plate: INFEED CV-200 }
      IN-START: { name: Infeed start }
      SELECTOR: { name: Belt selector, plate: BELT CV-201 }
      START: { name: Belt start }
      HORN: { name: Warning horn }
      E-STOP: { name: Emergency stop }
      LINE: { name: Air in the line }
      CAP: { name: Air behind the piston }
      ROD: { name: Air in front of the piston }
      PG-201: { name: Supply gauge PG-201, plate: SUPPLY }
      PG-202: { name: Cylinder gauge PG-202, plate: CYLINDER }
      BV-201: { name: Port bleed BV-201, plate: REAR PORT }
      BV-202: { name: Port bleed BV-202, plate: FRONT PORT }
      PUSHER: { name: Pusher cylinder }
      PUSH-SELECTOR: { name: Pusher selector, plate: PUSHER }
      OVERRIDE: { name: Manual override }
      EYE: { name: Photo-eye }
      GUARD: { name: Pusher guard }
      JAM: { name: Pusher }
      TAKE-UP: { name: Take-up weight, plate: 500 KG }
      HOIST: { name: Chain hoist, plate: 1 T }
      HOLE-A: { name: Left pin hole }
      HOLE-B: { name: Right pin hole }
      UNDER: { name: Floor under the weight }
      TENSION: { name: Belt tension }
      SEAT-A: { name: Belt before the splice }
      SEAT-B: { name: Belt after the splice }
      SPLICE-GUARD: { name: Splice guard }
      SPLICE: { name: Splice }
      DOOR: { name: Drive door }
      TERMINALS: { name: Motor terminals }
      TP-LINE: { name: Line terminals }
      TP-BUS: { name: DC bus terminals }
      TP-CONTROL: { name: Control terminals }
      PROVER: { name: Proving unit }
      STATION: { name: Lockout station }
      HASP: { name: Hasp }
      LOCK: { name: My padlock }
      TAG: { name: Tag }
      BREAKER-CLIP: { name: Breaker lockout }
      BAR: { name: Pry bar }
      SPANNER: { name: Spanner }
      PIN-A: { name: Blocking pin A }
      PIN-B: { name: Blocking pin B }
      TIMBER: { name: Timber }
      CLAMP: { name: Belt clamp }
      METER: { name: Meter }
      ARC-GEAR: { name: Arc-rated kit }
      GLOVES: { name: Insulating gloves }
    steps:
      BELT_STEP_01: { title: Prepare, goal: "Know which energies reach this job, and warn both ends of the line." }
      BELT_STEP_02: { title: Stop the line, goal: "Stop the infeed first, then the belt and the pusher." }
      BELT_STEP_03: { title: Isolate the drives, goal: Switch off each motor that reaches the job. }
      BELT_STEP_04: { title: Lock the drives, goal: Make sure that only you can switch them on again. }
      BELT_STEP_05:
        { title: Prove the drives, goal: "Try each motor while its controls still have power, or check its blades." }
      BELT_STEP_06: { title: Lock out the controls, goal: "Cut off the second supply, which comes from another panel." }
      BELT_STEP_07: { title: Lock out the air, goal: "Dump the pusher’s air supply, and lock it off." }
      BELT_STEP_08:
        { title: Bleed the cylinder, goal: "Let out the air that is trapped at both ends, and prove it gone." }
      BELT_STEP_09:
        { title: Pin the take-up, goal: "Put the weight on its pins, so that it no longer pulls on the belt." }
      BELT_STEP_10: { title: Clamp the belt, goal: Hold the belt so that it cannot move either way. }
      BELT_STEP_11:
        { title: Open the drive, goal: "Wait out the label’s time, and dress for live parts before the door opens." }
      BELT_STEP_12: { title: Test for dead, goal: "Prove the meter, test every conductor, and prove the meter again." }
      BELT_STEP_13: { title: Clear the jam, goal: "Free the box with the bar, then close the guard." }
      BELT_STEP_14: { title: Replace the splice, goal: "Change the splice, then close the guard." }
      BELT_STEP_15: { title: Remake the motor leads, goal: "Disconnect the leads, remake them, and shut the door." }
      BELT_STEP_16: { title: Free the belt, goal: Take out everything that you put in to hold it. }
      BELT_STEP_17: { title: Unlock, goal: "Check the machine and the people, then take your locks off." }
      BELT_STEP_18:
        { title: Restart the line, goal: "Bring the energy back, warn everyone, and start from the far end." }
    faults:
      bleed-resistor:
        name: The drive’s bleed resistor had failed
        clue: Its sign is hundreds of volts DC on the bus after the label’s wait.
        outcome: The supervisor keeps everyone out and calls the drive’s maker. Nobody shorts the bus with a tool.
      broken-lead:
        name: A meter lead was broken
        clue: Its sign is zero on the proving unit, which makes every zero before it worthless.
        outcome: Stores bring a new set of leads. Prove the meter, and take every reading again.
      meter-on-ac:
        name: The meter had been left on AC
        clue: On the AC range, a charged DC bus reads near zero.
        outcome: The last user left it on AC. Select DC for the bus, and prove the meter on that range before and after.
      blade-stuck:
        name: One blade of DS-201 was stuck shut
        clue: Its signs are a blade still in at the window, and one line live to ground, though the motor will not start.
        outcome: The supervisor has the supply isolated upstream, and DS-201 is taken out of service. Nobody touches the drive until then.
      schedule-wrong:
        name: The schedule of panel LP-2 was wrong
        clue: Its sign is a control lamp that stays lit with breaker 14 off.
        outcome: The circuit is traced to breaker 12, and the schedule is reported. Put breaker 14 back on, lock out breaker 12, and check the lamp again.
      trapped-air:
        name: Air was trapped in the pusher’s cylinder
        clue: Its sign is a cylinder gauge that stays up with the supply gauge at zero.
        outcome: The pusher’s valve has shut both ports, so the dump valve cannot reach that air. Bleed both ports.
      eye-covered:
        name: The jam was covering the photo-eye
        clue: The pusher was waiting to fire as soon as the box moved.
        outcome: The operator agrees that the pusher will fire as the box comes out. Complete the whole lockout before you touch it.
      pin-bent:
        name: A blocking pin was bent
        clue: It shows when the pin is inspected.
        outcome: Stores scrap it, and bring a sound pin of the same rating.
    placard:
      energy: Electricity, 480 V to both drives and 120 V to the controls. Air, 6 bar, trapped in the pusher’s cylinder. The belt coasts.
      method:
        - Note PG-201 and PG-202. Tell the operator and the packer.
        - Stop the infeed, then the belt and the pusher. Watch the belt stop.
        - Switch DS-200 and DS-201 off. Hasp, lock, tag and tug each.
        - People clear. Try both drives before breaker 14 goes off, or check the blades at each window.
        - Switch breaker 14 off. Clip, lock, tag and tug it. Check the lamp.
        - Dump AV-201. Lock, tag and tug it. Read PG-201.
        - Open BV-201 and BV-202. Try the override. Read PG-202.
        - Take the guard off. Free the box with the pry bar, never by hand.
      check: Nothing starts. The lamp is out. Both needles fall to zero, and both bleeds die away. If not, stop and report. Leave the drive’s door to the electrician.
      restore: Tools out, guard on, bleeds shut, people clear. Remove your locks. Tell both ends. Ease the air on, as the pusher may jump. Power on. Sound the horn. Start CV-201, then the infeed.
      protection: Wear eye and ear protection.
