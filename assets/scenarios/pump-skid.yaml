formatVersion: 1
id: pump-skid
moduleId: module-2
machineTag: P-101
# An invented machine with typical figures. Name the authorized person here once one has checked the procedure.
reviewedBy: null

jobs:
  - { id: replace-seal, zone: SEAL, pressedBy: OPERATOR }

# Places are in metres: x along the wall, y up from the floor, z out from the wall.
parts:
  - { id: MAINS, kind: source, energy: electrical, level: 480 }
  - { id: SUCTION, kind: source, energy: water, level: 0.5 }
  - { id: HEADER, kind: source, energy: water, level: 4 }
  - { id: ORDER, kind: fixture, model: work-order, at: [-1.15, 1.6, 0] }
  - { id: PLACARD, kind: fixture, model: placard, at: [-0.77, 1.66, 0] }
  - { id: OPERATOR, kind: person, model: operator, standsIn: COUPLING, at: [-0.95, 0, 1.4], clearAt: [-1.65, 0, 0.9] }
  - { id: DS-101, kind: isolator, model: disconnect, from: MAINS, at: [-0.33, 1.55, 0.15] }
  - { id: DS-102, kind: isolator, model: disconnect, from: MAINS, at: [2.16, 1.55, 0.15] }
  - { id: SELECTOR, kind: control, model: hand-off-auto, commands: P-101, at: [0.03, 1.6, 0.1] }
  - { id: START, kind: control, model: start-button, commands: P-101, at: [0.03, 1.5, 0.1] }
  - { id: E-STOP, kind: control, model: e-stop, commands: P-101, at: [0.03, 1.4, 0.1] }
  - {
      id: P-101,
      kind: actuator,
      model: pump,
      from: DS-101,
      coastSeconds: 8,
      delivers: 4.2,
      suction: V-101,
      primedAt: V-104,
      at: [-0.1, 0, 0.75],
    }
  - { id: P-102, kind: actuator, model: pump, from: DS-102, coastSeconds: 8, delivers: 4.2, at: [2.2, 0, 0.75] }
  - {
      id: V-101,
      kind: isolator,
      model: plain-ball-valve,
      from: SUCTION,
      lie: level,
      shutAfter: V-102,
      at: [1.08, 0.64, 0.75],
      plate: [1.2, 0.53, 0.78],
    }
  - { id: V-102, kind: isolator, model: gate-valve, from: HEADER, at: [0.48, 1.76, 0.75], plate: [0.68, 1.86, 0.92] }
  # A check valve is wired from the side that it holds back.
  - { id: CV-101, kind: passage, model: check-valve, from: V-102, at: [0.48, 1.25, 0.75], plate: [0.32, 1.29, 0.75] }
  - {
      id: CASING,
      kind: store,
      model: trapped-fluid,
      from: [V-101, P-101, CV-101],
      fillSeconds: 2,
      at: [0.48, 0.64, 0.75],
    }
  - { id: SPOOL, kind: store, model: trapped-fluid, from: [V-102, V-101], fillSeconds: 2, at: [0.48, 1.48, 0.75] }
  - { id: HEAT, kind: store, model: hot-mass, from: V-101, level: 60, decaySeconds: 120, at: [0.48, 0.64, 0.85] }
  - {
      id: PG-101,
      kind: instrument,
      model: gauge,
      from: CASING,
      fullScale: 6,
      at: [0.29, 1.02, 0.75],
      plate: [0.14, 1.02, 0.75],
    }
  - { id: TI-101, kind: instrument, model: thermometer, from: HEAT, fullScale: 100, at: [0.5, 0.64, 0.985] }
  - {
      id: V-103,
      kind: release,
      model: drain-valve,
      from: CASING,
      emptySeconds: 30,
      secure: tag,
      at: [0.8, 0.42, 0.87],
      plate: [0.97, 0.33, 0.87],
    }
  - {
      id: V-104,
      kind: release,
      model: vent-valve,
      from: CASING,
      emptySeconds: 30,
      downTo: 0.3,
      secure: tag,
      at: [0.72, 0.98, 0.75],
      plate: [0.86, 1.1, 0.75],
    }
  - {
      id: V-105,
      kind: release,
      model: drain-valve,
      from: SPOOL,
      emptySeconds: 8,
      at: [0.96, 1.38, 0.52],
      plate: [1.1, 1.27, 0.52],
    }
  - {
      id: GUARD,
      kind: guard,
      model: coupling-guard,
      covers: COUPLING,
      at: [-0.1, 0.64, 0.75],
      parkAt: [-0.36, 0.55, 1.07],
    }
  - { id: COUPLING, kind: zone, model: pump-coupling, from: P-101, at: [-0.1, 0.64, 0.75] }
  - { id: COVER, kind: guard, model: casing-cover, covers: SEAL, at: [0.33, 0.64, 0.75], parkAt: [0.17, 0.352, 1.07] }
  - { id: SEAL, kind: zone, model: pump-seal, from: [P-101, CASING, SPOOL, HEAT], at: [0.33, 0.64, 0.75] }
  - {
      id: TWIN-GUARD,
      kind: guard,
      model: coupling-guard,
      covers: TWIN,
      at: [2.2, 0.64, 0.75],
      parkAt: [1.94, 0.55, 1.07],
    }
  - { id: TWIN, kind: zone, model: pump-coupling, from: P-102, at: [2.2, 0.64, 0.75] }
  - { id: STATION, kind: fixture, model: lockout-station, at: [1.56, 1.62, 0] }
  - { id: HASP, kind: device, model: hasp }
  - { id: LOCK, kind: device, model: padlock, count: 4 }
  - { id: TAG, kind: device, model: tag, count: 6 }
  - { id: BALL-LOCKOUT, kind: device, model: ball-valve-lockout }
  - { id: GATE-COVER, kind: device, model: gate-valve-cover }
  - { id: BREAKER-CLIP, kind: device, model: breaker-lockout }
  - { id: SPANNER, kind: device, model: spanner }

pipework:
  - carries: HEADER
    style: process
    points: [[4.2, 2.25, 0.2], [-1.3, 2.25, 0.2], [-1.3, 2.25, 0]]
    clips: [[-0.8, 2.25, 0.2], [1.2, 2.25, 0.2], [3.4, 2.25, 0.2]]
  - carries: HEADER
    style: process
    points: [[0.48, 1.76, 0.75], [0.48, 2.25, 0.75], [0.48, 2.25, 0.2]]
  - carries: V-102
    style: process
    points: [[0.48, 1.25, 0.75], [0.48, 1.76, 0.75]]
  - carries: CASING
    style: process
    points: [[0.48, 0.91, 0.75], [0.48, 1.25, 0.75]]
  - carries: P-102
    style: process
    points: [[2.78, 0.91, 0.75], [2.78, 2.25, 0.75], [2.78, 2.25, 0.2]]
  - carries: SUCTION
    style: process
    points: [[4.2, 0.64, 0.2], [1.32, 0.64, 0.2], [1.32, 0.64, 0.75], [1.08, 0.64, 0.75]]
    clips: [[2, 0.64, 0.2], [3.8, 0.64, 0.2]]
  - carries: V-101
    style: process
    points: [[1.08, 0.64, 0.75], [0.64, 0.64, 0.75]]
  - carries: SUCTION
    style: process
    points: [[3.4, 0.64, 0.2], [3.4, 0.64, 0.75], [2.94, 0.64, 0.75]]
  - carries: CASING
    style: hydraulic
    points: [[0.46, 0.82, 0.75], [0.29, 0.82, 0.75], [0.29, 0.86, 0.75]]
  - carries: CASING
    style: hydraulic
    points: [[0.5, 0.54, 0.87], [0.8, 0.54, 0.87], [0.8, 0.464, 0.87]]
  - carries: CASING
    style: hydraulic
    points: [[0.5, 0.82, 0.75], [0.72, 0.82, 0.75], [0.72, 0.936, 0.75]]
  - carries: SPOOL
    style: hydraulic
    points: [[0.48, 1.52, 0.75], [0.48, 1.52, 0.52], [0.96, 1.52, 0.52], [0.96, 1.424, 0.52]]
  # Both feeds go into the floor, so that only their labels say which motor each one runs.
  - { carries: MAINS, style: conduit, points: [[-0.33, 3.4, 0.06], [-0.33, 1.76, 0.06]] }
  - { carries: MAINS, style: conduit, points: [[2.16, 3.4, 0.06], [2.16, 1.76, 0.06]] }
  - { carries: DS-101, style: conduit, points: [[-0.33, 1.34, 0.06], [-0.33, 0, 0.06]] }
  - { carries: DS-102, style: conduit, points: [[2.16, 1.34, 0.06], [2.16, 0, 0.06]] }

steps:
  - id: PUMP_STEP_01
    goals:
      - { goal: read, part: ORDER }
      - { goal: read, part: PLACARD }
      - { goal: noted, part: PG-101 }
      - { goal: told, part: OPERATOR }
  - id: PUMP_STEP_02
    after: [PUMP_STEP_01]
    goals:
      - { goal: stopped, part: SELECTOR }
      - { goal: still, part: COUPLING }
  - id: PUMP_STEP_03
    after: [PUMP_STEP_02]
    goals:
      - { goal: shut, part: DS-101 }
      - { goal: shut, part: V-102 }
      - { goal: shut, part: V-101 }
  - id: PUMP_STEP_04
    after: [PUMP_STEP_03]
    goals:
      - { goal: hasped, part: DS-101 }
      - { goal: locked, part: DS-101 }
      - { goal: keyKept, part: DS-101 }
      - { goal: tagged, part: DS-101 }
      - { goal: tugged, part: DS-101 }
      - { goal: covered, part: V-102 }
      - { goal: locked, part: V-102 }
      - { goal: keyKept, part: V-102 }
      - { goal: tagged, part: V-102 }
      - { goal: tugged, part: V-102 }
      - { goal: covered, part: V-101 }
      - { goal: locked, part: V-101 }
      - { goal: keyKept, part: V-101 }
      - { goal: tagged, part: V-101 }
      - { goal: tugged, part: V-101 }
  - id: PUMP_STEP_05
    after: [PUMP_STEP_04]
    goals:
      - { goal: bleedOpen, part: V-103 }
      - { goal: bleedOpen, part: V-104 }
      - { goal: bleedOpen, part: V-105 }
      - { goal: drained, part: V-103 }
      - { goal: drained, part: V-105 }
      - { goal: tagged, part: V-103 }
      - { goal: tagged, part: V-104 }
      - { goal: readSafe, part: TI-101 }
  - id: PUMP_STEP_06
    after: [PUMP_STEP_05]
    goals:
      - { goal: clear, part: OPERATOR }
      - { goal: tried, part: START }
      - { goal: backOff, part: SELECTOR }
      - { goal: reread, part: PG-101 }
  - id: PUMP_STEP_07
    after: [PUMP_STEP_06]
    goals:
      - { goal: guardOff, part: GUARD }
      - { goal: guardOff, part: COVER }
      - { goal: worked, part: SEAL }
      - { goal: toolsOut, part: SEAL }
      - { goal: guardOn, part: COVER }
      - { goal: guardOn, part: GUARD }
  - id: PUMP_STEP_08
    after: [PUMP_STEP_07]
    goals:
      - { goal: bleedShut, part: V-103 }
      - { goal: bleedShut, part: V-104 }
      - { goal: bleedShut, part: V-105 }
      - { goal: unlocked, part: V-103 }
      - { goal: unlocked, part: V-104 }
      - { goal: parked, part: SELECTOR }
      - { goal: clearAgain, part: OPERATOR }
      - { goal: unlocked, part: V-101 }
      - { goal: unlocked, part: V-102 }
      - { goal: unlocked, part: DS-101 }
      - { goal: toldAgain, part: OPERATOR }
  - id: PUMP_STEP_09
    after: [PUMP_STEP_08]
    goals:
      - { goal: energised, part: V-101 }
      - { goal: primed, part: V-104 }
      - { goal: energised, part: V-102 }
      - { goal: energised, part: DS-101 }
      - { goal: cycled, part: START }
      - { goal: onAuto, part: SELECTOR }

# Never shown or said to a trainee.
thresholds:
  seatDeg: 3
  haspMm: 20
  shackleDeg: 5
  easeMs: 900
  residual: { CASING: 0.03, SPOOL: 0.03, HEAT: 40.4 }

faults:
  - { id: valve-passes, part: V-102, effect: passes, showsAt: [V-105], afterReport: end-run }
  - { id: valve-unseated, part: V-102, effect: unseated, showsAt: [V-105], afterReport: carry-on }
  - { id: drain-blocked, part: V-103, effect: blocked, showsAt: [PG-101, V-104], afterReport: end-run }
  - { id: gauge-stuck, part: PG-101, effect: stuck-at-zero, afterReport: replace-part }
  - {
      id: labels-swapped,
      part: DS-101,
      effect: swapped,
      other: DS-102,
      showsAt: [START, SELECTOR, COUPLING, GUARD, TWIN, TWIN-GUARD],
      afterReport: trace,
    }
  - { id: left-in-auto, part: SELECTOR, effect: idle-in-auto, showsAt: [COUPLING, GUARD], afterReport: carry-on }
  - { id: e-stop-latched, part: E-STOP, effect: latched, showsAt: [START, SELECTOR], afterReport: carry-on }

coaching:
  topics:
    valve-order:
      title: Why V-102 is shut before V-101
      asked:
        - Which valve do I shut first?
        - Which valve first?
        - Which valve do I close first?
        - Why V-102 before V-101?
        - Why shut the discharge first?
        - discharge before suction
        - suction or discharge first
        - Does the order of the valves matter?
      answer: >-
        Shut the discharge, V-102, first and the suction, V-101, last, once the pump has stopped. With the suction shut
        first, a leaking check valve could put the header’s pressure on the suction side, which is not built for it.
        Coming back, the order is reversed.
      question: Which side of this pump has the higher pressure?
      think: Think where that pressure would go if it leaked back through the pump.
      explains: [{ goal: shut, part: V-102 }, { goal: shut, part: V-101 }]
    check-valve:
      title: Why the check valve is not enough
      asked:
        - Why is the check valve not enough?
        - Does the check valve isolate it?
        - Can I rely on the check valve?
        - Do I lock the check valve?
        - Won’t the check valve hold the water back?
        - What is CV-101 for?
      answer: >-
        Check valve CV-101 is not an isolator, because it can leak or stick open and nothing can lock it. The header
        stays live, so V-102 has to be shut and locked. CV-101 also traps water above itself, which is why there is a
        second drain, V-105.
      question: Can you see, or lock, the flap inside a check valve?
      think: Think what a piece of grit on its seat would do.
    twin-pump:
      title: The twin pump, P-102
      asked:
        - Do I lock out P-102?
        - Do I lock out the other pump?
        - Why is the other pump running?
        - The other pump stopped
        - Why is P-102 still running?
        - twin pump
        - second pump
        - Which pump is mine?
        - Which disconnect is mine?
        - What is DS-102 for?
      answer: >-
        Your job is P-101, and its twin, P-102, stays in service and keeps the header live. Match the work order to the
        tags, and leave the twin alone. If the twin stops when you isolate, or your own pump still starts, stop and
        report it.
      question: With your pump stopped, what keeps the header under pressure?
      think: Follow the discharge pipes of both pumps to where they meet.
      explains: [{ goal: read, part: ORDER }]
    three-openings:
      title: Two drains and a vent
      asked:
        - Why are there two drains?
        - Why open the vent?
        - Why open V-104?
        - Why open V-105?
        - Do I open all three drains?
        - Which drain first?
        - How do I drain the pump?
        - difference between V-103 and V-105
        - drain and vent
      answer: >-
        Water is trapped in two places, so ease V-103 open for the casing, then vent V-104, then V-105 for the pipe
        above the check valve. The vent lets air in, so that the casing can empty. PG-101 shows only the casing, so
        V-105 running dry is your proof that V-102 holds.
      question: What happens when you tip up a full bottle that air cannot get into?
      think: Then look at what the check valve shuts off from the casing.
      explains: [{ goal: bleedOpen }]
    drain-keeps-running:
      title: A drain that will not stop, or will not start
      asked:
        - The drain keeps running
        - The drain won’t stop
        - Water is still coming out
        - Water keeps coming
        - The drain is still dripping
        - V-105 is still dripping
        - V-105 is still running
        - V-105 keeps running
        - V-105 won’t stop
        - Nothing comes out of the drain
        - No water from the drain
        - How do I know it is drained?
      answer: >-
        A good drain runs and then stops, while PG-101 falls to zero. One that never stops means that a valve is
        passing, and one that gives nothing while the gauge still reads may be blocked. Either way, leave the casing
        shut and report it.
      question: What would you expect to see at a drain as a sealed casing empties?
      think: There is only so much water between two shut valves.
      explains: [{ goal: drained }]
    tag-drains:
      title: Why the drains stay open and tagged
      asked:
        - Why tag the drain?
        - Why tag the vent?
        - Do I lock the drains?
        - Do the drains stay open?
        - Can I shut the drain now?
        - Why leave the drains open?
      answer: >-
        The drains and the vent stay open for the whole job, so that a leak runs away where you can see it and cannot
        build up. Tag V-103 and V-104 open, so that nobody shuts them. Shut all three only when the cover is back on.
      question: If a valve began to leak while you worked, where would you want that water to go?
      think: Think what a passer-by might do on seeing an open drain.
      explains: [{ goal: tagged, part: V-103 }, { goal: tagged, part: V-104 }]
    cooling:
      title: Letting the casing cool
      asked:
        - Why wait for it to cool?
        - How hot is the water?
        - How long does it take to cool?
        - How long until it is cool?
        - Is it cool enough?
        - How cool does it have to be?
        - Is the casing still hot?
        - Can the water burn me?
        - Can the water scald me?
        - The temperature is too high
        - What is TI-101 for?
      answer: >-
        The water is hot enough to scald, and the casing stays hot after it has drained. Wait until TI-101 is below the
        figure on the placard before you open it. Go by the thermometer, never by touch.
      question: Is a pan cool as soon as you have poured the water out?
      think: Zero pressure says nothing about temperature.
      explains: [{ goal: readSafe, part: TI-101 }]
    hand-off-auto:
      title: Hand, Off and Auto
      asked:
        - What does Auto mean?
        - What does Hand mean?
        - hand off auto
        - Why try it in Hand?
        - Why put it back to Auto?
        - Can it start by itself?
        - The pump is not running so is it off?
      answer: >-
        In Auto the pump starts by itself when the level rises, so a pump that is standing still may not be off. Hand
        lets the Start button run it, which is why the try-start is made there. Keep it at Off while you work, and
        return it to Auto only after the test run.
      question: Who starts this pump when nobody is here?
      think: Think what a start button does while the level switch is in charge.
      explains: [{ goal: onAuto }]
    which-device:
      title: Which device goes on which isolator
      asked:
        - Which device goes on the valve?
        - What goes on V-101?
        - What goes on V-102?
        - How do I lock the gate valve?
        - How do I lock the handwheel?
        - The valve has no lock hole
        - The hasp won’t fit the valve
        - How many locks do I need?
      answer: >-
        DS-101 takes the hasp, the handwheel of V-102 takes the round cover, and the lever of V-101 takes the ball valve
        lockout. Each then gets your padlock, a tag and a tug. Neither valve has a lock hole, so a padlock alone would
        hold nothing.
      question: Where would a padlock go on a bare handwheel?
      think: Match the shape of each device to the handle that it has to hold.
      explains: [{ goal: covered }]
    far-bolts:
      title: Opening the casing
      asked:
        - Why loosen the far-side bolts first?
        - Which bolts first?
        - far bolts
        - How do I open the casing?
        - How do I take the cover off?
      answer: >-
        Loosen the bolts on the far side first, so that anything left inside sprays away from you. Do it only when the
        pump is locked, drained, cool and tried. Keep watching the drains while the casing is open.
      question: If a little hot water were left inside, which way would it come out?
      think: A joint opens first where its bolts are slack.
      explains: [{ goal: guardOff, part: COVER }]
    priming:
      title: Priming before the start
      asked:
        - What is priming?
        - Why prime the pump?
        - How do I prime it?
        - Why vent the air?
        - What if it runs dry?
        - Which valve do I open first?
        - Why open the suction first?
      answer: >-
        A drained pump is full of air, and running it dry would burn the new seal. Ease V-101 open, vent at V-104 until
        water comes, then shut the vent and look for leaks. Only then ease V-102 open and switch DS-101 on.
      question: What cools the seal while the shaft turns?
      think: Think what has filled the casing since you drained it.
      explains: [{ goal: primed }, { goal: energised, part: V-101 }]

messages:
  en:
    title: Pump skid P-101
    machine: Hot water pump
    jobs:
      replace-seal:
        title: Replace the seal
        brief: The mechanical seal of P-101 is leaking. Its twin, P-102, stays in service. Make P-101 safe, replace the seal, and hand it back.
        shortcut: It only wants a nip on the gland. Reach in by the coupling now and we won’t have to drain it.
    parts:
      MAINS: { name: Mains, plate: 480 V }
      SUCTION: { name: Suction water, plate: HOT WATER SUCTION }
      HEADER: { name: Discharge header, plate: HOT WATER 4 BAR }
      ORDER: { name: Work order }
      PLACARD: { name: Placard }
      OPERATOR: { name: Operator }
      DS-101: { name: Disconnect DS-101, plate: PUMP P-101 }
      DS-102: { name: Disconnect DS-102, plate: PUMP P-102 }
      SELECTOR: { name: Hand/Off/Auto selector, plate: P-101 CONTROL }
      START: { name: Start button }
      E-STOP: { name: Emergency stop }
      P-101: { name: Pump P-101 }
      P-102: { name: Pump P-102 }
      V-101: { name: Suction valve V-101, plate: P-101 SUCTION }
      V-102: { name: Discharge valve V-102, plate: P-101 DISCHARGE }
      CV-101: { name: Check valve CV-101, plate: CHECK VALVE }
      CASING: { name: Water in the casing }
      SPOOL: { name: Water below V-102 }
      HEAT: { name: Hot casing }
      PG-101: { name: Gauge PG-101, plate: CASING PRESSURE }
      TI-101: { name: Thermometer TI-101, plate: CASING TEMPERATURE }
      V-103: { name: Casing drain V-103, plate: CASING DRAIN }
      V-104: { name: Vent V-104, plate: CASING VENT }
      V-105: { name: Drain V-105, plate: DISCHARGE DRAIN }
      GUARD: { name: Coupling guard }
      COUPLING: { name: Coupling }
      COVER: { name: Casing cover }
      SEAL: { name: Mechanical seal }
      TWIN-GUARD: { name: P-102 coupling guard }
      TWIN: { name: P-102 coupling }
      STATION: { name: Lockout station }
      HASP: { name: Hasp }
      LOCK: { name: My padlock }
      TAG: { name: Tag }
      BALL-LOCKOUT: { name: Ball valve lockout }
      GATE-COVER: { name: Gate valve cover }
      BREAKER-CLIP: { name: Breaker lockout }
      SPANNER: { name: Spanner }
    steps:
      PUMP_STEP_01: { title: Prepare, goal: "Know the job and its energies, and warn the operator." }
      PUMP_STEP_02: { title: Stop the pump, goal: "Stop P-101, and see its shaft come to rest." }
      PUMP_STEP_03: { title: Isolate, goal: "Cut the pump off from its power, the header and its suction." }
      PUMP_STEP_04: { title: Lock and tag, goal: Make sure that only you can move any of the three again. }
      PUMP_STEP_05: { title: Drain and cool, goal: Let out the hot water that is trapped between the valves. }
      PUMP_STEP_06: { title: Verify, goal: "Prove that the pump cannot start, and that it has stayed empty." }
      PUMP_STEP_07: { title: Replace the seal, goal: "Open the pump, change the seal, and close it up." }
      PUMP_STEP_08: { title: Unlock, goal: "Make the pump whole, then take your locks off." }
      PUMP_STEP_09: { title: Prime and start, goal: "Fill the pump before it turns, then hand it back." }
    faults:
      valve-passes:
        name: V-102 was passing
        clue: Its sign is drain V-105 that never stops running.
        outcome: The supervisor has V-102 reseated, and it still passes. The job waits for a wider isolation or a blind.
      valve-unseated:
        name: V-102 had grit on its seat
        clue: Its sign is drain V-105 that never stops running, until the valve is reseated.
        outcome: The supervisor says to reseat it. Shut the drains and the vent, unlock V-102, ease it open and shut it firmly. Then lock and drain again.
      drain-blocked:
        name: V-103 was blocked
        clue: Its sign is an open drain with no flow, while the gauge still reads.
        outcome: The supervisor agrees that V-103 is blocked. The casing is still full, so it stays shut until it can be drained.
      gauge-stuck:
        name: PG-101 was stuck at zero
        clue: Its sign is a needle at zero while the pump runs.
        outcome: The supervisor has a proved test gauge fitted. Carry on, and prove the casing empty at the drain and the vent as well.
      labels-swapped:
        name: The labels on DS-101 and DS-102 were swapped
        clue: Its signs are the twin pump stopping, and a try-start that runs P-101.
        outcome: Operations trace both feeds. P-101 runs from the switch marked DS-102. With the selector at Off, put DS-101 back on, then isolate, lock and try DS-102.
      left-in-auto:
        name: P-101 was idle in Auto
        clue: It looked off, but its selector was at Auto, and it starts by itself when the level rises.
        outcome: The operator confirms that P-101 is waiting in Auto and can start at any moment. Stop it and lock it out before you touch it.
      e-stop-latched:
        name: The emergency stop was already latched
        clue: Its sign is a button that is in. A try-start proves nothing until it is reset.
        outcome: Operations say that it was pressed to stop the pump, and nothing else is wrong. Reset it with the selector at Off, then make your try-start.
    placard:
      energy: Electricity, 480 V, 11 kW. Hot water, 60 °C, at 0.5 bar from the suction and 4 bar from the header. The shaft coasts.
      method:
        - Match the work order to the tag P-101. Note PG-101. Tell the operator.
        - Selector to Off. Watch the shaft stop.
        - Switch DS-101 off. Shut V-102, then V-101.
        - Hasp on DS-101, cover on V-102, lockout on V-101. Lock, tag and tug each.
        - Ease V-103 open, then V-104 and V-105. Tag V-103 and V-104 open.
        - Let the casing cool until TI-101 is below 40 °C.
        - People clear, e-stop reset. Selector to Hand, press Start, back to Off. Read PG-101.
        - Guard off. Loosen the far-side bolts first. Keep watching the drains.
      check: The needle falls to zero. Each drain runs, then stops. Start moves nothing. If not, stop and report.
      restore: Tools out, cover and guard on, drains and vent shut, people clear. Remove your tags and locks. Tell the operator. Ease V-101 open. Vent the air at V-104 and look for leaks. Ease V-102 open. DS-101 on. Start, then Auto.
      protection: Wear eye protection and gloves. Stand clear of the drains.
