media:
  - contentId: module-3-diagram-1
    stepId: BELT_STEP_01
    topics: [first-step-preparation, notify-before, finding-energy-sources]
    title: Before you stop the line
    description: "Three panels: read the placard for your job, note both air gauges if the job needs the air off, and tell the operator and the packer."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/prepare.svg
    standards: [29 CFR 1910.147(d)(1), 29 CFR 1910.147(c)(9)]
    !!merge <<:
      &approved { tenantId: "*", moduleId: module-3, lastApprovedAt: "2026-12-29", approvedBy: Lockstep project }
  - contentId: module-3-diagram-2
    stepId: BELT_STEP_02
    topics: [orderly-shutdown, flywheels-and-coasting]
    title: Stop the infeed first
    description: "Boxes run from the infeed on to CV-201 and past the pusher. Stop the infeed, then the belt, then the pusher, and watch the belt come to rest."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/stop.svg
    standards: [29 CFR 1910.147(d)(2)]
    !!merge <<: *approved
  - contentId: module-3-diagram-3
    stepId: BELT_STEP_03
    topics: [disconnect-switch, applying-locks, tug-test, multiple-sources]
    title: Switch off, then lock
    description: "For each drive on your placard: stand to one side and pull the disconnect to Off, fit a hasp, lock and tag, then keep the key and tug the handle."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/disconnects.svg
    standards: [29 CFR 1910.147(d)(3), 29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-3-diagram-4
    stepId: BELT_STEP_04
    title: Switch off, then lock
    description: "For each drive on your placard: stand to one side and pull the disconnect to Off, fit a hasp, lock and tag, then keep the key and tug the handle."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/disconnects.svg
    standards: [29 CFR 1910.147(d)(3), 29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-3-diagram-5
    stepId: BELT_STEP_05
    topics: [try-start, try-start-limits, why-back-to-off]
    title: Try it, or see the blades
    description: "With people clear and breaker 14 still on, try each drive and go back to Off. Or look through each disconnect’s window and see every blade out."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/prove-drives.svg
    standards: [29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-3-diagram-6
    stepId: BELT_STEP_06
    topics: [control-power, breaker-lockout, circuit-breaker]
    title: The second supply
    description: "The controls are fed from panel LP-2. Switch breaker 14 off, fit a clip, lock and tag, tug it, and check that the control lamp is out."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/controls.svg
    standards: [29 CFR 1910.147(d)(3), 29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-3-diagram-7
    stepId: BELT_STEP_07
    topics: [self-venting-valve, pneumatic-energy]
    title: Dump the air supply
    description: "Turn AV-201 to its stop so that it vents the line, lock, tag and tug it, and read PG-201 at zero."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/dump-air.svg
    standards: [29 CFR 1910.147(d)(3), 29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-3-diagram-8
    stepId: BELT_STEP_08
    topics: [cylinder, why-bleed, leave-bleed-open]
    title: Bleed both ends
    description: "Air can stay on both sides of the pusher’s piston. Open BV-201 and BV-202, hear both die away, try the override with people clear, and read PG-202 at zero."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/bleed-cylinder.svg
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-3-diagram-9
    stepId: BELT_STEP_09
    topics: [gravity, safety-blocks]
    title: Put the weight on its pins
    description: "Inspect both pins. Raise the take-up weight from outside its guard, pin both sides, and lower it until the chain is slack. Lock and tag each pin."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/pin-weight.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-3-diagram-10
    stepId: BELT_STEP_10
    topics: [belt-tension, driven-backwards]
    title: Clamp the belt in both places
    description: "Two clamps hold the belt to the frame, one on each side of the splice, so that it cannot move either way."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/clamp-belt.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-3-diagram-11
    stepId: BELT_STEP_11
    topics: [capacitors, variable-speed-drives, arc-flash, insulating-gloves]
    title: Wait, dress, then open
    description: "Wait the 5 minutes on the placard, put on arc-rated kit and insulating gloves, and only then open the drive. Treat it as live until it is tested."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/open-drive.svg
    standards: [29 CFR 1910.333(b)(2)(ii)(C)]
    !!merge <<: *approved
  - contentId: module-3-diagram-12
    stepId: BELT_STEP_12
    topics: [live-dead-live, test-for-dead, multimeter, ac-and-dc]
    title: Live, dead, live
    description: "Prove the meter on the proving unit, test every pair and each conductor to ground, and prove it again. Do it on AC for the line and controls, and on DC for the bus."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/live-dead-live.svg
    standards: [NFPA 70E (2024) 120.6]
    !!merge <<: *approved
  - contentId: module-3-diagram-13
    stepId: BELT_STEP_13
    topics: [clearing-jams, pry-bar]
    title: The bar, never your hand
    description: "With the lockout proved, take the guard off and lever the box free with the pry bar. Then take the bar out and refit the guard."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/clear-jam.svg
    standards: [29 CFR 1910.147(a)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-3-diagram-14
    stepId: BELT_STEP_14
    topics: [check-before-restart, guards]
    title: Do the job, and close up
    description: "With your locks and the belt clamps still on, do the work, take every tool out, and refit the guard or shut the door."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/close-up.svg
    standards: [29 CFR 1910.147(e)(1)]
    !!merge <<: *approved
  - contentId: module-3-diagram-15
    stepId: BELT_STEP_15
    title: Do the job, and close up
    description: "With your locks and the belt clamps still on, do the work, take every tool out, and refit the guard or shut the door."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/close-up.svg
    standards: [29 CFR 1910.147(e)(1)]
    !!merge <<: *approved
  - contentId: module-3-diagram-16
    stepId: BELT_STEP_16
    topics: [restoring-steps]
    title: Free the belt
    description: "Take both clamps off. If the take-up is pinned, raise the weight, unlock and pull the pins from outside, and lower it gently."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/free-belt.svg
    standards: [29 CFR 1910.147(e)(1)]
    !!merge <<: *approved
  - contentId: module-3-diagram-17
    stepId: BELT_STEP_17
    topics: [people-clear, notify-after, who-removes-lock]
    title: Before the locks come off
    description: "Four panels: bleeds shut and selectors at Off, people clear, your own locks off, then tell the operator and the packer."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/unlock.svg
    standards: [29 CFR 1910.147(e)(2)(i), 29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-3-diagram-18
    stepId: BELT_STEP_18
    topics: [reopen-slowly, test-before-handback]
    title: Warn, then start from the far end
    description: "Ease the air on if it was off, switch the power on, sound the horn, and start CV-201 before its infeed."
    contentType: DIAGRAM
    approvedUrl: /media/module-3/restart.svg
    standards: [29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-3-document-1
    topics:
      - live-dead-live
      - test-for-dead
      - multimeter
      - non-contact-tester
      - try-vs-test
      - capacitors
      - variable-speed-drives
      - ac-and-dc
      - qualified-person
    title: Testing for dead
    description: "How a qualified person proves conductors dead, and why a drive needs a wait and a DC test."
    contentType: DOCUMENT
    approvedUrl: /media/module-3/live-dead-live.md
    standards: [29 CFR 1910.333(b)(2)(iv)(B), NFPA 70E (2024) 120.6]
    !!merge <<: *approved
  - contentId: module-3-document-2
    topics: [gravity, belt-tension, nip-points, mechanical-energy]
    title: Gravity take-ups and belt tension
    description: "Why a locked-out belt can still move, and how its weight and tension are held."
    contentType: DOCUMENT
    approvedUrl: /media/module-3/take-ups-and-belts.md
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(c)(5)(i)]
    !!merge <<: *approved
  - contentId: module-3-document-3
    topics: [what-is-loto, six-steps, why-order-matters, appendix-a, common-mistakes]
    title: The lockout sequence
    description: "The six stages of a lockout, and why their order matters."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/lockout-sequence.md
    standards: [29 CFR 1910.147(d)]
    !!merge <<: *approved
  - contentId: module-3-document-4
    topics: [stored-energy, stored-energy-step, reaccumulation, springs, flywheels-and-coasting, blocked-bleed]
    title: Stored energy
    description: "Where energy stays after isolation, and how each kind is made safe."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/stored-energy.md
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-3-document-5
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
  - contentId: module-3-document-6
    topics: [restoring-steps, check-before-restart, people-clear, notify-after]
    title: Restoring to service
    description: "The checks, in order, between finishing the job and handing the machine back."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/restoring-to-service.md
    standards: [29 CFR 1910.147(e), 29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-3-video-1
    stepId: BELT_STEP_08
    topics: [cylinder, why-bleed]
    title: Bleeding the pusher
    description: "Both port bleeds are eased open and left open. The override moves nothing, and PG-202 rests at zero."
    contentType: VIDEO
    approvedUrl: /media/module-3/step-8.mp4
    durationSeconds: 23.2
    startSeconds: 0
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-3-video-2
    stepId: BELT_STEP_09
    topics: [gravity]
    title: Pinning the take-up
    description: "Both pins are inspected. The hoist takes the weight, the pins go in, and the weight is lowered on to them. Each is locked and tagged."
    contentType: VIDEO
    approvedUrl: /media/module-3/step-9.mp4
    durationSeconds: 37.9
    startSeconds: 0
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-3-video-3
    stepId: BELT_STEP_12
    topics: [live-dead-live, test-for-dead, multimeter]
    title: Testing live, dead, live
    description: "On AC the meter is proved, every line and control pair is read, and the meter is proved again. The same is done on DC for the bus."
    contentType: VIDEO
    approvedUrl: /media/module-3/step-12.mp4
    durationSeconds: 34.2
    startSeconds: 0
    standards: [NFPA 70E (2024) 120.6]
    !!merge <<: *approved
