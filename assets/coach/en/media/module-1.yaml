# Guided media attaches only what is listed here. "*" stands for every tenant.
media:
  - contentId: module-1-diagram-1
    stepId: LOTO_STEP_01
    topics: [first-step-preparation, notify-before, read-gauge-first]
    title: Before you isolate
    description: "Four panels: read the placard, note the gauge with the air on, tell the operator, set the selector to Off."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-1.svg
    standards: [29 CFR 1910.147(d)(1)]
    !!merge <<:
      &approved { tenantId: "*", moduleId: module-1, lastApprovedAt: "2026-12-25", approvedBy: Lockstep project }
  - contentId: module-1-diagram-2
    stepId: LOTO_STEP_02
    topics: [ball-valve, valve-position, isolation-step]
    title: Open and shut
    description: "A ball valve with its handle in line with the pipe is open. Turned clockwise to its stop, square across the pipe, it is shut."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-2.svg
    standards: [29 CFR 1910.147(d)(3)]
    !!merge <<: *approved
  - contentId: module-1-diagram-3
    stepId: LOTO_STEP_03
    topics: [hasp, hasp-when-alone, valve-stem]
    title: Where the hasp goes
    description: "The hasp’s jaws pass through the lock hole beside the stem of a shut valve. A hasp hung on the pipe holds nothing."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-3.svg
    standards: [29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-1-diagram-4
    stepId: LOTO_STEP_04
    topics: [padlock, shackle, key-control, tag-contents, tag-placement]
    title: Lock, tag and key
    description: "Your own padlock hangs straight through the hasp, beside a filled-in tag. You keep the key and tug the handle."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-4.svg
    standards: [29 CFR 1910.147(c)(5)(ii)(D)]
    !!merge <<: *approved
  - contentId: module-1-diagram-5
    stepId: LOTO_STEP_05
    topics: [why-bleed, air-receiver, bleed-valve]
    title: Bleed to zero
    description: "With the supply locked shut, air is still trapped in the receiver. Open the bleed fully, watch the needle fall to zero and hear the hiss die away."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-5.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-1-diagram-6
    stepId: LOTO_STEP_06
    topics: [try-start, why-back-to-off]
    title: Try the start
    description: "Four panels: people clear, selector to Run and press Start, selector back to Off, read the gauge at zero."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-6.svg
    standards: [29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-1-diagram-7
    stepId: LOTO_STEP_07
    topics: [restoring-steps, check-before-restart, notify-after]
    title: Restore in order
    description: "Tools out and guard on, bleed shut and people clear, remove your lock and tell the operator, then open the air slowly and test."
    contentType: DIAGRAM
    approvedUrl: /media/module-1/step-7.svg
    standards: [29 CFR 1910.147(e)(1)]
    !!merge <<: *approved
  - contentId: module-1-video-1
    stepId: LOTO_STEP_01
    topics: [first-step-preparation, orderly-shutdown, read-gauge-first]
    title: Preparing and stopping
    description: "The placard is read, the gauge is noted with the air on, the operator is told, and the selector is turned to Off."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-1.mp4
    startSeconds: 0
    durationSeconds: 12.4
    standards: [29 CFR 1910.147(d)(1)]
    !!merge <<: *approved
  - contentId: module-1-video-2
    stepId: LOTO_STEP_02
    topics: [ball-valve, valve-position, isolation-step]
    title: Shutting the valve
    description: "The handle of V-1 turns clockwise from in line with the pipe to its stop, square across the pipe."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-2.mp4
    startSeconds: 0
    durationSeconds: 10.0
    standards: [29 CFR 1910.147(d)(3)]
    !!merge <<: *approved
  - contentId: module-1-video-3
    stepId: LOTO_STEP_03
    topics: [hasp]
    title: Fitting a hasp
    description: "A hasp is brought to the shut valve, and its jaws pass through the lock hole beside the stem."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-3.mp4
    startSeconds: 0
    durationSeconds: 10.6
    standards: [29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-1-video-4
    stepId: LOTO_STEP_04
    topics: [applying-locks, tug-test, lock-and-tag-both]
    title: Locking and tagging
    description: "A padlock is hung straight through the hasp and its key is taken out. A tag is filled in and hung, and the handle is tugged."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-4.mp4
    startSeconds: 0
    durationSeconds: 14.9
    standards: [29 CFR 1910.147(c)(5)(ii)(D)]
    !!merge <<: *approved
  - contentId: module-1-video-5
    stepId: LOTO_STEP_05
    topics: [bleed-valve, why-bleed, bleed-slowly, leave-bleed-open, stored-energy-step]
    title: Bleeding the air
    description: "BV-1 is eased fully open. The needle falls to zero as the air dies away, and the bleed is left open."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-5.mp4
    startSeconds: 0
    durationSeconds: 18.4
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-1-video-6
    stepId: LOTO_STEP_06
    topics: [try-start, verification]
    title: Trying the start
    description: "The operator steps clear. The selector goes to Run, Start moves nothing, the selector goes back to Off, and the gauge reads zero."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-6.mp4
    startSeconds: 0
    durationSeconds: 13.8
    standards: [29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-1-video-7
    stepId: LOTO_STEP_07
    topics: [clearing-jams, pry-bar, reopen-slowly]
    title: Clearing the jam and restoring
    description: "The guard comes off and a bar frees the jam. The guard goes back, the bleed is shut, people stand clear and the locks come off. The operator is warned, and the air is eased on for a test cycle."
    contentType: VIDEO
    approvedUrl: /media/module-1/step-7.mp4
    startSeconds: 0
    durationSeconds: 28.9
    standards: [29 CFR 1910.147(e)(1)]
    !!merge <<: *approved
  - contentId: module-1-document-1
    topics: [what-is-loto, six-steps, why-order-matters, appendix-a, common-mistakes]
    title: The lockout sequence
    description: "The six stages of a lockout, and why their order matters."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/lockout-sequence.md
    standards: [29 CFR 1910.147(d)]
    !!merge <<: *approved
  - contentId: module-1-document-2
    topics:
      - stored-energy
      - stored-energy-step
      - reaccumulation
      - springs
      - gravity
      - flywheels-and-coasting
      - accumulator
      - blocked-bleed
    title: Stored energy
    description: "Where energy stays after isolation, and how each kind is made safe."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/stored-energy.md
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-1-document-3
    topics:
      - padlock
      - applying-locks
      - lockout-vs-tagout
      - lock-and-tag-both
      - own-lock
      - lending-locks
      - devices-identify-owner
      - tag-contents
      - tag-warning-words
      - who-removes-lock
      - found-a-lock-or-tag
    title: Locks and tags
    description: "What a lock and a tag each do, what goes on them, and who takes them off."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/locks-and-tags.md
    standards: [29 CFR 1910.147(c)(5)(ii)(D), 29 CFR 1910.147(c)(5)(iii), 29 CFR 1910.147(e)(3)]
    !!merge <<: *approved
  - contentId: module-1-document-4
    topics: [verification, zero-energy-state, try-start-limits, gauge-can-lie, failed-verification, why-back-to-off]
    title: Proving isolation
    description: "Three proofs that an air machine has no energy left, and what a try-start cannot show."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/proving-isolation.md
    standards: [29 CFR 1910.147(d)(6), 29 CFR 1910.147 Appendix A]
    !!merge <<: *approved
  - contentId: module-1-document-5
    topics: [restoring-steps, check-before-restart, people-clear, notify-after, reopen-slowly]
    title: Restoring to service
    description: "The checks, in order, between finishing the job and handing the machine back."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/restoring-to-service.md
    standards: [29 CFR 1910.147(e), 29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
