media:
  - contentId: module-2-diagram-1
    stepId: PUMP_STEP_01
    topics: [first-step-preparation, right-isolator, notify-before, read-gauge-first]
    title: Before you stop the pump
    description: "Four panels: match the work order to the tag P-101, read the placard, note PG-101 before you stop the pump, tell the operator."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/prepare.svg
    standards: [29 CFR 1910.147(d)(1), 29 CFR 1910.147(c)(9)]
    !!merge <<:
      &approved { tenantId: "*", moduleId: module-2, lastApprovedAt: "2026-12-29", approvedBy: Lockstep project }
  - contentId: module-2-diagram-2
    stepId: PUMP_STEP_02
    topics: [automatic-start, flywheels-and-coasting, orderly-shutdown]
    title: Off, then still
    description: "The selector is turned to Off, because Auto can start the pump. The shaft coasts, so it is watched through the guard until it stops."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/stop.svg
    standards: [29 CFR 1910.147(d)(2)]
    !!merge <<: *approved
  - contentId: module-2-diagram-3
    stepId: PUMP_STEP_03
    topics: [isolating-a-pump, gate-valve, disconnect-switch, multiple-sources]
    title: Power, discharge, suction
    description: "In order: switch DS-101 off, wind discharge valve V-102 clockwise until it seats, then turn suction valve V-101 across the pipe."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/isolate.svg
    standards: [29 CFR 1910.147(d)(3)]
    !!merge <<: *approved
  - contentId: module-2-diagram-4
    stepId: PUMP_STEP_04
    topics: [valve-lockout-devices, lockout-device, applying-locks, tug-test]
    title: A device for each isolator
    description: "A hasp on DS-101, a round cover on the handwheel of V-102, and a lockout on the lever of V-101. Each has a padlock and a tag, and is tugged."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/devices.svg
    standards: [29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-2-diagram-5
    stepId: PUMP_STEP_05
    topics: [trapped-liquid, check-and-control-valves, leave-bleed-open, thermal-energy]
    title: Two drains and a vent
    description: "With V-101 and V-102 shut, water is trapped in the casing and above the check valve. Open drain V-103, vent V-104, then drain V-105. Tag the first two open, and let the casing cool."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/drain.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-2-diagram-6
    stepId: PUMP_STEP_06
    topics: [try-start, why-back-to-off, verifying-remote-start]
    title: Try it in Hand
    description: "Four panels: people clear and e-stop reset, selector to Hand and press Start, selector back to Off, PG-101 still at zero."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/try.svg
    standards: [29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-2-diagram-7
    stepId: PUMP_STEP_07
    topics: [line-breaking, reaccumulation]
    title: Far-side bolts first
    description: "Seen from where you stand, the bolts on the far side of the casing cover are loosened first, so that any water left inside sprays away from you."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/open-casing.svg
    standards: [29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-2-diagram-8
    stepId: PUMP_STEP_08
    topics: [check-before-restart, people-clear, notify-after]
    title: Before the locks come off
    description: "Four panels: tools out with cover and guard on, drains and vent shut, people clear with the selector at Off, then your own locks off and the operator told."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/unlock.svg
    standards: [29 CFR 1910.147(e)(1), 29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-2-diagram-9
    stepId: PUMP_STEP_09
    topics: [reopen-slowly, test-before-handback]
    title: Fill it before it turns
    description: "In order: ease V-101 open, vent at V-104 until water comes and shut it, ease V-102 open, then switch DS-101 on, start, and select Auto."
    contentType: DIAGRAM
    approvedUrl: /media/module-2/prime.svg
    standards: [29 CFR 1910.147(e)]
    !!merge <<: *approved
  - contentId: module-2-document-1
    topics:
      - passing-valve
      - double-block-and-bleed
      - blanks-and-blinds
      - check-and-control-valves
      - gate-valve
      - leak-mid-job
    title: Valves that pass
    description: "Why a shut valve has to be proved, and what double block and bleed and blinds add."
    contentType: DOCUMENT
    approvedUrl: /media/module-2/valves-that-pass.md
    standards: [29 CFR 1910.147(d)(5)(ii), 29 CFR 1910.147(b), HSG253]
    !!merge <<: *approved
  - contentId: module-2-document-2
    topics: [isolating-a-pump, trapped-liquid, line-breaking, thermal-energy, driven-backwards, automatic-start]
    title: Draining and opening a pump
    description: "How to drain, cool, open and prime a hot water pump."
    contentType: DOCUMENT
    approvedUrl: /media/module-2/opening-a-pump.md
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-2-document-3
    topics: [what-is-loto, six-steps, why-order-matters, appendix-a, common-mistakes]
    title: The lockout sequence
    description: "The six stages of a lockout, and why their order matters."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/lockout-sequence.md
    standards: [29 CFR 1910.147(d)]
    !!merge <<: *approved
  - contentId: module-2-document-4
    topics: [stored-energy, stored-energy-step, reaccumulation, springs, flywheels-and-coasting, blocked-bleed]
    title: Stored energy
    description: "Where energy stays after isolation, and how each kind is made safe."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/stored-energy.md
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-2-document-5
    topics:
      - padlock
      - lockout-vs-tagout
      - lock-and-tag-both
      - own-lock
      - lending-locks
      - tag-contents
      - who-removes-lock
      - found-a-lock-or-tag
    title: Locks and tags
    description: "What a lock and a tag each do, what goes on them, and who takes them off."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/locks-and-tags.md
    standards: [29 CFR 1910.147(c)(5)(ii)(D), 29 CFR 1910.147(c)(5)(iii), 29 CFR 1910.147(e)(3)]
    !!merge <<: *approved
  - contentId: module-2-document-6
    topics: [restoring-steps, check-before-restart, people-clear, notify-after]
    title: Restoring to service
    description: "The checks, in order, between finishing the job and handing the machine back."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/restoring-to-service.md
    standards: [29 CFR 1910.147(e), 29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-2-video-1
    stepId: PUMP_STEP_03
    topics: [isolating-a-pump, gate-valve, disconnect-switch, isolation-step]
    title: Isolating the pump
    description: "DS-101 is pulled down to Off. The handwheel of V-102 is wound clockwise until it seats, and then the lever of V-101 is turned across the pipe."
    contentType: VIDEO
    approvedUrl: /media/module-2/step-3.mp4
    durationSeconds: 13.7
    startSeconds: 0
    standards: [29 CFR 1910.147(d)(3)]
    !!merge <<: *approved
  - contentId: module-2-video-2
    stepId: PUMP_STEP_05
    topics: [trapped-liquid, leave-bleed-open, thermal-energy]
    title: Draining and cooling
    description: "V-103, V-104 and V-105 are eased open, and the water runs and stops. The casing drain and the vent are tagged open, and TI-101 is read once the casing has cooled."
    contentType: VIDEO
    approvedUrl: /media/module-2/step-5.mp4
    durationSeconds: 49.0
    startSeconds: 0
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-2-video-3
    stepId: PUMP_STEP_09
    topics: [reopen-slowly, test-before-handback]
    title: Priming and starting
    description: "V-101 is eased open, and the air is let out at V-104. V-102 is opened and DS-101 is switched on. The pump is started in Hand, and left in Auto."
    contentType: VIDEO
    approvedUrl: /media/module-2/step-9.mp4
    durationSeconds: 22.3
    startSeconds: 0
    standards: [29 CFR 1910.147(e)]
    !!merge <<: *approved
