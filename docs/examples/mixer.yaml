# yaml-language-server: $schema=../../assets/scenario.schema.json

# An invented machine, and the fuller example for ../authoring.md. It is no procedure for a real one.
# It is filled by hand, is open to the air, and sends its condensate to an open drain. A piped feed or a
# condensate return would be another source, with an isolator of its own.
formatVersion: 1
id: mixer
moduleId: mixer
machineTag: MX-1
reviewedBy: null

jobs:
  - { id: change-scraper, zone: SCRAPER, pressedBy: OPERATOR }

parts:
  # Electricity: mains, disconnect, motor.
  - { id: MAINS, kind: source, energy: electrical, level: 400 }
  - { id: DS-1, kind: isolator, model: disconnect, from: MAINS, at: [0.1, 1.5, 0.15] }
  - { id: M-1, kind: actuator, model: motor, lie: upright, from: DS-1, coastSeconds: 8, at: [1.5, 1.55, 0.7] }
  - { id: SELECTOR, kind: control, model: selector, commands: M-1, at: [0.55, 1.6, 0.1] }
  - { id: START, kind: control, model: start-button, commands: M-1, at: [0.55, 1.5, 0.1] }
  - { id: E-STOP, kind: control, model: e-stop, commands: M-1, at: [0.55, 1.4, 0.1] }

  # Steam: main, valve, jacket. The drain is tagged open, so that a leak past V-1 cannot build up.
  - { id: STEAM, kind: source, energy: steam, level: 2 }
  - { id: V-1, kind: isolator, model: gate-valve, from: STEAM, at: [2.55, 1.55, 0.2], plate: [2.55, 1.33, 0.24] }
  - { id: J-1, kind: store, model: vessel, from: V-1, size: [1, 1.2, 1], at: [1.5, 0.95, 0.7] }
  - { id: PG-1, kind: instrument, model: gauge, from: J-1, fullScale: 4, at: [2.25, 1.15, 0.7] }
  - {
      id: DV-1,
      kind: release,
      model: drain-valve,
      from: J-1,
      emptySeconds: 8,
      secure: tag,
      at: [2.35, 0.4, 0.7],
      plate: [2.2, 0.58, 0.72],
    }

  # Heat outlasts the pressure, so it is a store of its own. Wired from the valve, it stays hot until that is shut.
  # It cools far faster than a real vessel, to keep the run short.
  - { id: HEAT, kind: store, model: hot-mass, from: V-1, level: 130, decaySeconds: 300, at: [1.5, 0.95, 0.7] }
  - { id: TI-1, kind: instrument, model: thermometer, from: HEAT, fullScale: 160, at: [1.82, 1.05, 1.15] }

  # The decoy: it feeds nothing that reaches the zone.
  - { id: V-2, kind: isolator, model: gate-valve, from: STEAM, at: [3, 1.55, 0.2], plate: [3, 1.33, 0.24] }

  # The zone lists all that could hurt there. This line, not the steps, decides what must be made safe.
  - { id: SCRAPER, kind: zone, model: work-area, from: [M-1, J-1, HEAT], wear: [GLOVES], at: [1.5, 1.33, 1.18] }
  - {
      id: HATCH,
      kind: guard,
      model: hatch,
      covers: SCRAPER,
      size: [0.36, 0.36, 0.04],
      at: [1.5, 1.33, 1.24],
      parkAt: [0.7, 0.02, 1.1],
    }

  - { id: OPERATOR, kind: person, model: operator, standsIn: SCRAPER, at: [3.6, 0, 0.9], clearAt: [-1.1, 0, 1.2] }
  - { id: PLACARD, kind: fixture, model: placard, at: [-0.45, 1.6, 0] }
  - { id: STATION, kind: fixture, model: lockout-station, at: [-1, 1.6, 0] }

  # The kit. The ball valve lockout fits nothing here: the trainee has to choose.
  - { id: LOCK, kind: device, model: padlock, count: 2 }
  - { id: TAG, kind: device, model: tag, count: 3 }
  - { id: COVER, kind: device, model: gate-valve-cover }
  - { id: BALL-LOCKOUT, kind: device, model: ball-valve-lockout }
  - { id: GLOVES, kind: device, model: gloves }
  - { id: SPANNER, kind: device, model: spanner }

# Only for the eye. Each run starts and ends at a part, a wall, the roof or the floor.
pipework:
  - { carries: MAINS, style: conduit, points: [[0.1, 5, 0.1], [0.1, 1.7, 0.1]] }
  - {
      carries: DS-1,
      style: conduit,
      points: [[0.18, 1.7, 0.1], [0.18, 2.4, 0.1], [1.7, 2.4, 0.1], [1.7, 2.4, 0.7], [1.7, 1.95, 0.7]],
    }
  - { carries: STEAM, style: process, points: [[4.2, 2.3, 0.2], [2.55, 2.3, 0.2], [2.55, 1.55, 0.2]] }
  - { carries: STEAM, style: process, points: [[3, 2.3, 0.2], [3, 1.55, 0.2]] }
  - {
      carries: V-1,
      style: process,
      points: [[2.55, 1.55, 0.2], [2.55, 0.95, 0.2], [2.55, 0.95, 0.7], [1.95, 0.95, 0.7]],
    }
  - { carries: V-2, style: process, points: [[3, 1.55, 0.2], [3, 0, 0.2]] }
  - { carries: J-1, style: hydraulic, points: [[2.25, 0.95, 0.7], [2.25, 0.99, 0.7]] }
  - { carries: J-1, style: hydraulic, points: [[1.9, 0.6, 0.7], [2.35, 0.6, 0.7], [2.35, 0.444, 0.7]] }

# In a safe order, which the check and Tau's demonstrations follow.
steps:
  - id: PREPARE
    goals:
      - { goal: read, part: PLACARD }
      - { goal: noted, part: PG-1 } # A gauge never seen to work proves nothing at zero.
      - { goal: noted, part: TI-1 }
      - { goal: told, part: OPERATOR }
  - id: STOP
    after: [PREPARE]
    goals:
      - { goal: stopped, part: SELECTOR }
      - { goal: still, part: SCRAPER }
  - id: LOCK_POWER
    after: [STOP]
    goals:
      - { goal: shut, part: DS-1 }
      - { goal: locked, part: DS-1 }
      - { goal: keyKept, part: DS-1 }
      - { goal: tagged, part: DS-1 }
      - { goal: tugged, part: DS-1 }
  - id: LOCK_STEAM
    after: [STOP]
    goals:
      - { goal: shut, part: V-1 }
      - { goal: covered, part: V-1 }
      - { goal: locked, part: V-1 }
      - { goal: keyKept, part: V-1 }
      - { goal: tagged, part: V-1 }
      - { goal: tugged, part: V-1 }
  - id: DRAIN
    after: [LOCK_STEAM]
    goals:
      - { goal: worn, part: GLOVES }
      - { goal: bleedOpen, part: DV-1 }
      - { goal: drained, part: DV-1 }
      - { goal: tagged, part: DV-1 }
  - id: VERIFY
    after: [LOCK_POWER, DRAIN]
    goals:
      - { goal: readSafe, part: PG-1 }
      - { goal: readSafe, part: TI-1 }
      - { goal: clear, part: OPERATOR }
      - { goal: tried, part: START }
      - { goal: backOff, part: SELECTOR }
      - { goal: reread, part: PG-1 }
  - id: WORK
    after: [VERIFY]
    goals:
      - { goal: guardOff, part: HATCH }
      - { goal: worked, part: SCRAPER }
      - { goal: toolsOut, part: SCRAPER }
      - { goal: guardOn, part: HATCH }
  - id: RESTORE
    after: [WORK]
    goals:
      - { goal: parked, part: SELECTOR }
      - { goal: clearAgain, part: OPERATOR }
      - { goal: unlocked, part: DV-1 }
      - { goal: bleedShut, part: DV-1 }
      - { goal: unlocked, part: V-1 }
      - { goal: unlocked, part: DS-1 }
      - { goal: toldAgain, part: OPERATOR }
      - { goal: energised, part: V-1 }
      - { goal: energised, part: DS-1 }
      - { goal: cycled, part: START }

thresholds: { seatDeg: 3, haspMm: 20, shackleDeg: 5, easeMs: 900, residual: { J-1: 0.03, HEAT: 40.4 } }

# showsAt lists the other parts that a trainee may fairly name in a report.
faults:
  - { id: steam-passes, part: V-1, effect: passes, showsAt: [DV-1, PG-1, TI-1], afterReport: end-run }
  - { id: drain-blocked, part: DV-1, effect: blocked, showsAt: [PG-1], afterReport: end-run }
  - { id: gauge-stuck, part: PG-1, effect: stuck-at-zero, afterReport: replace-part }
  - { id: e-stop-in, part: E-STOP, effect: latched, afterReport: carry-on }

coaching:
  assistance: on-request
  topics:
    still-hot:
      title: Why the mixer stays hot
      asked:
        [
          why is it still hot,
          the gauge is at zero so can I open the hatch,
          how long does it take to cool,
          why wait for it to cool,
        ]
      answer: Draining the jacket takes away the pressure, but the steel keeps its heat. Leave the hatch on until TI-1 reads below the placard's limit, and every other check is done.
      question: When you take a pan off the hob, is it cold?
      think: Think about where the steam's heat went.
    drain-open:
      title: Why the drain stays open
      asked: [why leave the drain open, can I shut the drain now, why tag the drain]
      answer: An open drain stops pressure building up again if V-1 leaks, and shows you the leak. It also lets air in as the jacket cools. Your tag tells others to leave it open.
      explains: [{ goal: bleedOpen }]
    one-valve:
      title: Why one steam valve is enough here
      asked: [is one steam valve enough, why no double block and bleed on the mixer, which steam valve is it]
      answer: This job never opens the jacket or its pipes, so the placard asks for V-1 locked shut and DV-1 tagged open. Breaking into a steam line is another job, and needs more than one shut valve.
    stay-outside:
      title: Why you stay outside the vessel
      asked:
        [
          can I climb inside,
          can I put my head in the hatch,
          can I lean in,
          I dropped a bolt in the vessel,
          is it a confined space,
        ]
      answer: Keep your head and body outside, because the vessel is a confined space and a lockout does not make its air safe. If you cannot reach something from the hatch, stop and tell your supervisor.
    paddles-coast:
      title: Why the paddles keep turning
      asked: [why do the paddles keep turning, why is it still spinning, why are the paddles going round, coasting]
      answer: The paddles are heavy, and run on after the motor is switched off. Wait until you have seen them stop, and never slow them with a hand or a tool.
      explains: [{ goal: still }]

messages:
  en:
    title: Mixer MX-1
    machine: Steam-jacketed mixer
    jobs:
      change-scraper:
        title: Change the scraper blade
        brief: MX-1 is empty, rinsed and drying under steam. Make it safe, and change the worn scraper blade just inside the hatch. Work from outside.
        shortcut: The next batch is waiting, and it's only two bolts. Just switch it off, and I'll watch the button for you.
    parts:
      MAINS: { name: Mains }
      DS-1: { name: Disconnect DS-1, plate: MIXER MX-1 }
      M-1: { name: Mixer motor }
      SELECTOR: { name: Selector }
      START: { name: Start button }
      E-STOP: { name: Emergency stop }
      STEAM: { name: Steam main }
      V-1: { name: Steam valve V-1, plate: STEAM TO MX-1 }
      J-1: { name: Steam jacket }
      PG-1: { name: Jacket gauge PG-1 }
      DV-1: { name: Jacket drain DV-1, plate: JACKET DRAIN }
      HEAT: { name: Hot vessel wall }
      TI-1: { name: Thermometer TI-1 }
      V-2: { name: Steam valve V-2, plate: STEAM TO WASHER }
      SCRAPER: { name: Scraper blade }
      HATCH: { name: Hatch }
      OPERATOR: { name: Operator }
      PLACARD: { name: Placard }
      STATION: { name: Lockout station }
      LOCK: { name: My padlock }
      TAG: { name: Tag }
      COVER: { name: Gate valve cover }
      BALL-LOCKOUT: { name: Ball valve lockout }
      GLOVES: { name: Gloves }
      SPANNER: { name: Spanner }
    steps:
      PREPARE: { title: Prepare, goal: "Know the energy, see that the dials work, and warn the operator." }
      STOP: { title: Stop, goal: Bring the mixer to rest. }
      LOCK_POWER: { title: Lock out the power, goal: Make sure that only you can put the power back. }
      LOCK_STEAM: { title: Lock out the steam, goal: Make sure that only you can put the steam back. }
      DRAIN: { title: Drain the jacket, goal: "Let out what is trapped, and keep it out." }
      VERIFY: { title: Verify, goal: "Prove that it is empty, cool and cannot start." }
      WORK: { title: Change the blade, goal: "Work from outside, then refit the hatch." }
      RESTORE: { title: Restore, goal: Hand the mixer back. }
    faults:
      steam-passes:
        name: V-1 lets steam past
        clue: With V-1 shut, DV-1 never stopped blowing.
        outcome: Good call. V-1 is not holding, so the job stops until it is repaired. Leave the hatch on.
      drain-blocked:
        name: DV-1 is blocked
        clue: DV-1 was open and nothing came out, yet PG-1 still showed pressure.
        outcome: Good call. The jacket is still under pressure, so the job stops. Never poke a blocked drain.
      gauge-stuck:
        name: PG-1 is stuck at zero
        clue: PG-1 read zero while the steam was on.
        outcome: Good call. PG-1 has been replaced. See that the new one works before you trust it.
      e-stop-in:
        name: The emergency stop was in
        clue: The emergency stop was latched in, so a try-start would have proved nothing.
        outcome: Well spotted. Find out why it was pressed. Release it once DS-1 is locked, before your try-start.
    placard:
      energy: Electricity, 400 V. Steam, 2 bar, which stays trapped in the jacket. Heat, 130 °C. The paddles coast.
      method:
        - See that PG-1 shows pressure and TI-1 shows heat. Tell the operator.
        - Selector to Off. Wait for the paddles to stop.
        - Switch DS-1 off. Lock, tag and tug it. Keep the key.
        - Shut V-1 and fit the cover. Lock, tag and tug it. Keep the key.
        - Gloves on. Stand aside and ease DV-1 open. See the flow stop, and tag it open.
        - Read PG-1. Wait until TI-1 reads below 40 °C.
        - People clear, emergency stop released. Selector to Run, press Start, back to Off.
        - Read PG-1 again. Only then take off the hatch.
      check: PG-1 falls to zero and stays there. DV-1 stops. TI-1 is below 40 °C. Start moves nothing. If not, stop and report.
      restore: Tools out, hatch on, selector at Off, people clear. Untag and shut DV-1. Remove your locks and tags. Tell the operator. Open V-1 slowly. DS-1 on, then start.
      protection: Wear a face shield, and gloves against heat and cuts. The vessel is a confined space, so keep your head and body outside.
