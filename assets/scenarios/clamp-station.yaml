formatVersion: 1
id: clamp-station
moduleId: module-1
machineTag: AC-100
# An invented machine with typical figures. Name the authorized person here once one has checked the procedure.
reviewedBy: null

jobs:
  - { id: clear-jam, zone: JAWS }

# Places are in metres: x along the wall, y up from the floor, z out from the wall.
parts:
  - { id: AIR, kind: source, energy: pneumatic, level: 6 }
  - { id: PLACARD, kind: fixture, model: placard, at: [0.7, 1.72, 0] }
  - { id: OPERATOR, kind: person, model: operator, standsIn: JAWS, at: [-1.3, 0, 1.12], clearAt: [-1.95, 0, 0.55] }
  - { id: SELECTOR, kind: control, model: selector, commands: CLAMP, at: [0.14, 1.15, 0.98] }
  - { id: START, kind: control, model: start-button, commands: CLAMP, at: [0.14, 1.055, 0.98] }
  - { id: V-1, kind: isolator, model: ball-valve, from: AIR, at: [1.3, 1.52, 0.15], plate: [1.235, 1.49, 0] }
  - { id: V-2, kind: isolator, model: ball-valve, from: AIR, at: [1.72, 1.52, 0.15], plate: [1.98, 1.6, 0] }
  - { id: REG-1, kind: passage, model: regulator, from: V-1, at: [1.085, 1.125, 0.15], plate: [0.945, 1.215, 0] }
  - { id: RCV-1, kind: store, model: receiver, from: REG-1, fillSeconds: 3, at: [0.68, 0.88, 0.15] }
  - {
      id: PG-1,
      kind: instrument,
      model: gauge,
      from: RCV-1,
      fullScale: 10,
      at: [0.7, 1.14, 0.15],
      plate: [0.5, 1.165, 0],
    }
  - {
      id: BV-1,
      kind: release,
      model: bleed-valve,
      from: RCV-1,
      emptySeconds: 10,
      at: [1.04, 0.79, 0.15],
      plate: [1.2, 0.86, 0],
    }
  - { id: CLAMP, kind: actuator, model: clamp, from: RCV-1, at: [-0.5, 0, 0.7] }
  - { id: GUARD, kind: guard, model: mesh-guard, covers: JAWS, at: [-0.5, 1.155, 0.986], parkAt: [-0.5, 0.28, 1.14] }
  - { id: JAWS, kind: zone, model: clamp-jaws, from: CLAMP, at: [-0.5, 1.06, 0.72] }
  - { id: GUN, kind: actuator, model: blow-gun, from: V-2, at: [1.72, 1.458, 0.15] }
  - { id: STATION, kind: fixture, model: lockout-station, at: [2.36, 1.6, 0] }
  - { id: HASP, kind: device, model: hasp }
  - { id: LOCK, kind: device, model: padlock }
  - { id: TAG, kind: device, model: tag }
  - { id: BAR, kind: device, model: pry-bar }
  - { id: OTHER-LOCK, kind: device, model: padlock, owner: co-worker }
  - { id: COVER, kind: device, model: gate-valve-cover }
  - { id: BREAKER-CLIP, kind: device, model: breaker-lockout }

pipework:
  - carries: AIR
    style: header
    points: [[-7.6, 2.3, 0.3], [4.2, 2.3, 0.3]]
    clips: [[-1.2, 2.3, 0.3], [-0.15, 2.3, 0.3], [0.98, 2.3, 0.3], [2.25, 2.3, 0.3], [3.5, 2.3, 0.3]]
  # The drop leaves the top of the header, so that water stays behind.
  - carries: AIR
    style: steel
    points: [[1.3, 2.3, 0.3], [1.3, 2.45, 0.3], [1.3, 2.45, 0.15], [1.3, 1.58, 0.15]]
    clips: [[1.3, 2.15, 0.15], [1.3, 1.78, 0.15]]
  - carries: AIR
    style: steel
    points: [[1.3, 1.98, 0.15], [1.72, 1.98, 0.15], [1.72, 1.58, 0.15]]
    clips: [[1.72, 1.78, 0.15]]
  - carries: V-1
    style: steel
    points: [[1.3, 1.46, 0.15], [1.3, 1.125, 0.15], [1.13, 1.125, 0.15]]
    clips: [[1.3, 1.24, 0.15]]
  - carries: REG-1
    style: steel
    points: [[1.04, 1.125, 0.15], [0.86, 1.125, 0.15], [0.86, 0.99, 0.15]]
  - carries: RCV-1
    style: hose
    points:
      [
        [0.36, 0.88, 0.15],
        [0.26, 0.85, 0.17],
        [0.17, 0.68, 0.25],
        [0.09, 0.62, 0.36],
        [0.04, 0.69, 0.46],
        [0.035, 0.78, 0.48],
      ]

steps:
  - id: LOTO_STEP_01
    goals:
      - { goal: read, part: PLACARD }
      - { goal: noted, part: PG-1 }
      - { goal: told, part: OPERATOR }
      - { goal: stopped, part: SELECTOR }
  - id: LOTO_STEP_02
    after: [LOTO_STEP_01]
    goals:
      - { goal: shut, part: V-1 }
  - id: LOTO_STEP_03
    after: [LOTO_STEP_02]
    goals:
      - { goal: hasped, part: V-1 }
  - id: LOTO_STEP_04
    after: [LOTO_STEP_03]
    goals:
      - { goal: locked, part: V-1 }
      - { goal: keyKept, part: V-1 }
      - { goal: tagged, part: V-1 }
      - { goal: tugged, part: V-1 }
  - id: LOTO_STEP_05
    after: [LOTO_STEP_04]
    goals:
      - { goal: bleedOpen, part: BV-1 }
      - { goal: drained, part: BV-1 }
  - id: LOTO_STEP_06
    after: [LOTO_STEP_05]
    goals:
      - { goal: clear, part: OPERATOR }
      - { goal: tried, part: START }
      - { goal: backOff, part: SELECTOR }
      - { goal: reread, part: PG-1 }
  - id: LOTO_STEP_07
    after: [LOTO_STEP_06]
    goals:
      - { goal: guardOff, part: GUARD }
      - { goal: worked, part: JAWS }
      - { goal: toolsOut, part: JAWS }
      - { goal: guardOn, part: GUARD }
      - { goal: bleedShut, part: BV-1 }
      - { goal: parked, part: SELECTOR }
      - { goal: clearAgain, part: OPERATOR }
      - { goal: unlocked, part: V-1 }
      - { goal: toldAgain, part: OPERATOR }
      - { goal: energised, part: V-1 }
      - { goal: cycled, part: START }

# Never shown or said to a trainee.
thresholds:
  seatDeg: 3
  haspMm: 20
  shackleDeg: 5
  easeMs: 900
  residual: { RCV-1: 0.1 }

faults:
  - { id: valve-passes, part: V-1, effect: passes, showsAt: [BV-1, PG-1, RCV-1], afterReport: end-run }
  - { id: bleed-blocked, part: BV-1, effect: blocked, showsAt: [PG-1, RCV-1], afterReport: end-run }
  - { id: gauge-stuck, part: PG-1, effect: stuck-at-zero, afterReport: replace-part }

messages:
  en:
    title: Air clamp station AC-100
    machine: Air clamp station
    jobs:
      clear-jam:
        title: Clear the jam
        brief: A copper blank is jammed in the jaws of AC-100. Make the machine safe, clear the jam, and hand it back.
    parts:
      AIR: { name: Shop air, plate: COMPRESSED AIR }
      PLACARD: { name: Placard }
      OPERATOR: { name: Operator }
      SELECTOR: { name: Selector, plate: CLAMP CONTROL }
      START: { name: Start button }
      V-1: { name: Ball valve V-1, plate: AC-100 AIR ISOLATION }
      V-2: { name: Ball valve V-2, plate: BLOW GUN }
      REG-1: { name: Regulator REG-1, plate: REGULATOR }
      RCV-1: { name: Air receiver }
      PG-1: { name: Gauge PG-1, plate: RECEIVER PRESSURE }
      BV-1: { name: Bleed valve BV-1, plate: BLEED }
      CLAMP: { name: Clamp cylinder }
      GUARD: { name: Guard }
      JAWS: { name: Jaws }
      GUN: { name: Blow gun }
      STATION: { name: Lockout station }
      HASP: { name: Hasp }
      LOCK: { name: My padlock }
      TAG: { name: Tag }
      BAR: { name: Pry bar }
      OTHER-LOCK: { name: Fitter 2’s padlock }
      COVER: { name: Gate valve cover }
      BREAKER-CLIP: { name: Breaker lockout }
    steps:
      LOTO_STEP_01: { title: Prepare and stop, goal: "Know the energy, warn the operator, and stop the machine." }
      LOTO_STEP_02: { title: Isolate, goal: Cut the machine off from its air supply. }
      LOTO_STEP_03: { title: Apply the hasp, goal: Fit the hasp so that the handle cannot turn. }
      LOTO_STEP_04: { title: Lock and tag, goal: Make sure that only you can open the valve again. }
      LOTO_STEP_05: { title: Release stored energy, goal: Let out the air that is still trapped in the machine. }
      LOTO_STEP_06: { title: Verify, goal: Prove that the machine cannot move. }
      LOTO_STEP_07: { title: Do the job and restore, goal: "Clear the jam, then hand the machine back safely." }
    faults:
      valve-passes:
        name: V-1 was passing air
        clue: Its sign is a bleed that never stops hissing, and a needle that climbs once the bleed is shut.
        outcome: The supervisor agrees that V-1 is passing. Nobody goes in until the air is isolated further upstream.
      bleed-blocked:
        name: BV-1 was blocked
        clue: Its sign is an open bleed with no hiss, and a needle that stays up.
        outcome: The supervisor agrees that BV-1 is blocked. The receiver is still charged, so everyone is kept out.
      gauge-stuck:
        name: PG-1 was stuck at zero
        clue: Its sign is a needle at zero while the air is still on.
        outcome: The supervisor has a proved test gauge fitted at the receiver’s test point. Read it, then carry on.
    placard:
      energy: Compressed air, 6 bar (87 psi). Stored in the receiver. No electrical supply.
      method:
        - Note PG-1 with the air on. Tell the operator. Selector to Off.
        - Shut V-1, with the handle square across the pipe.
        - Fit a hasp, as a second fitter may join you.
        - Fit your own lock and a filled-in tag. Keep the key. Tug the handle.
        - Stand clear of the outlet. Ease BV-1 fully open and leave it open.
        - People clear. Selector to Run, press Start, back to Off. Read PG-1.
        - Take the guard off. Free the jam with the pry bar, never by hand.
      check: The needle falls and rests at zero. The bleed dies away. Start gives no thump, hiss or movement. If not, stop and report.
      restore: Tools out, guard on, BV-1 shut, selector at Off, people clear. Remove your lock, tag and hasp. Tell the operator. Open V-1 slowly. Run one test cycle.
      protection: Wear eye and ear protection.
