media:
  - contentId: module-4-diagram-1
    stepId: PRESS_STEP_01
    topics: [primary-authorized-employee, contractors, notify-before]
    title: Brief everyone
    description: "Three panels: read the placard, brief the crew and exchange procedures with the contractor, and tell the operator."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/brief.svg
    standards: [29 CFR 1910.147(f)(2)(i), 29 CFR 1910.147(f)(3)(ii)(A)]
    !!merge <<:
      &approved { tenantId: "*", moduleId: module-4, lastApprovedAt: "2026-12-29", approvedBy: Lockstep project }
  - contentId: module-4-diagram-2
    stepId: PRESS_STEP_02
    topics: [read-gauge-first, press-energy, orderly-shutdown]
    title: Four needles up, then stop
    description: "Note PG-301, PG-302, PG-303 and PG-304 while each has pressure. Then stop the pump with the ram raised."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/gauges.svg
    standards: [29 CFR 1910.147(d)(1), 29 CFR 1910.147(d)(2)]
    !!merge <<: *approved
  - contentId: module-4-diagram-3
    stepId: PRESS_STEP_03
    topics: [isolation-step, multiple-sources, applying-locks]
    title: Three job locks
    description: "DS-301 is switched off, HV-301 is shut and AV-301 is dumped. Each has a yellow job lock and a tag, and is tugged."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/isolate.svg
    standards: [29 CFR 1910.147(d)(3), 29 CFR 1910.147(d)(4)(ii)]
    !!merge <<: *approved
  - contentId: module-4-diagram-4
    stepId: PRESS_STEP_04
    topics: [try-start, try-start-limits, interlocks]
    title: Try the pump before the blocks
    description: "With people clear and no block in, select Run and press Start, then go back to Off. A block’s plug would stop the pump anyway, and mask the result."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/try.svg
    standards: [29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-4-diagram-5
    stepId: PRESS_STEP_05
    topics: [accumulator, hydraulic-energy, locked-open]
    title: Dump the accumulator
    description: "Shutting HV-301 only traps the accumulator’s oil. Open HV-302 to tank until PG-302 drops to zero, lock and tag it open, then bleed the manifold at HV-303. Never touch the gas valve."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/accumulator.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-4-diagram-6
    stepId: PRESS_STEP_06
    topics: [safety-blocks, gravity, load-holding-valves]
    title: Two blocks, no gap
    description: "Check the ram scale and inspect both blocks. Place them from outside, screw each up until there is no gap under the ram, and tag them."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/block-ram.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-4-diagram-7
    stepId: PRESS_STEP_07
    topics: [movement-on-bleeding, load-holding-valves, locked-open]
    title: Blocks first, then bleed
    description: "Only the oil under the piston holds the ram up. With both blocks tight, ease HV-304 open until they take the weight, and lock and tag it open."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/settle-ram.svg
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-4-diagram-8
    stepId: PRESS_STEP_08
    topics: [verification, verifying-hydraulics, thermal-energy]
    title: Check what is left
    description: "Three panels: PG-304 at zero, TI-301 below the placard’s figure, and the electrician’s test for dead."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/verify.svg
    standards: [29 CFR 1910.147(d)(6)]
    !!merge <<: *approved
  - contentId: module-4-diagram-9
    stepId: PRESS_STEP_09
    topics: [lock-box, group-lockout, own-lock, joining-or-leaving-a-job]
    title: The lock box
    description: "The keys of the yellow job locks are inside the box. The green continuity lock holds it shut, and every worker adds their own lock, keeps its key and signs on."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/lock-box.svg
    standards: [29 CFR 1910.147(f)(3)(ii)(D)]
    !!merge <<: *approved
  - contentId: module-4-diagram-10
    stepId: PRESS_STEP_10
    topics: [reaccumulation, primary-authorized-employee]
    title: Count heads and keys
    description: "Each person at the work has a lock on the box, and each job lock has its key inside. Recheck PG-302 and PG-303 while the work goes on."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/count.svg
    standards: [29 CFR 1910.147(f)(3)(ii)(B), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-4-diagram-11
    stepId: PRESS_STEP_11
    topics: [shift-change]
    title: Walk the job together
    description: "With the work stopped, both primaries look at the die, the hose and the limit switch, and the log records how each one stands."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/walk.svg
    standards: [29 CFR 1910.147(f)(4)]
    !!merge <<: *approved
  - contentId: module-4-diagram-12
    stepId: PRESS_STEP_12
    topics: [shift-change, transfer-lock, who-removes-lock]
    title: The box is never unlocked
    description: "Three views of the box at a shift change. The continuity lock stays on and passes to the next primary. Oncoming workers lock on before they go in, and off-going workers take off their own locks."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/hand-over.svg
    standards: [29 CFR 1910.147(f)(4)]
    !!merge <<: *approved
  - contentId: module-4-diagram-13
    stepId: PRESS_STEP_13
    title: Walk the job together
    description: "With the work stopped, both primaries look at the die, the hose and the limit switch, and the log records how each one stands."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/walk.svg
    standards: [29 CFR 1910.147(f)(4)]
    !!merge <<: *approved
  - contentId: module-4-diagram-14
    stepId: PRESS_STEP_14
    topics: [group-verification, trusting-someone-elses-word]
    title: Verify for yourself
    description: "Four panels: every blade out at the window of DS-301, all three oil bleeds dry, PG-304 at zero and TI-301 cooled, and the electrician’s test for dead."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/verify-again.svg
    standards: [29 CFR 1910.147(d)(6), 29 CFR 1910.147(f)(4)]
    !!merge <<: *approved
  - contentId: module-4-diagram-15
    stepId: PRESS_STEP_15
    title: The box is never unlocked
    description: "Three views of the box at a shift change. The continuity lock stays on and passes to the next primary. Oncoming workers lock on before they go in, and off-going workers take off their own locks."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/hand-over.svg
    standards: [29 CFR 1910.147(f)(4)]
    !!merge <<: *approved
  - contentId: module-4-diagram-16
    stepId: PRESS_STEP_16
    title: Count heads and keys
    description: "Each person at the work has a lock on the box, and each job lock has its key inside. Recheck PG-302 and PG-303 while the work goes on."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/count.svg
    standards: [29 CFR 1910.147(f)(3)(ii)(B), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-4-diagram-17
    stepId: PRESS_STEP_17
    topics: [check-before-restart, people-clear]
    title: Open the box last
    description: "In order: the work is done and the guard is on, people are clear with the selector at Off, each worker takes off their own lock, and the box is opened last."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/close-job.svg
    standards: [29 CFR 1910.147(e)(1), 29 CFR 1910.147(e)(3)]
    !!merge <<: *approved
  - contentId: module-4-diagram-18
    stepId: PRESS_STEP_18
    topics: [restoring-steps, notify-after]
    title: Job locks off, bleeds shut
    description: "Take all five job locks off, shut HV-302, HV-303 and HV-304, and tell the operator. The blocks stay in for now."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/unlock.svg
    standards: [29 CFR 1910.147(e)(2)(ii)]
    !!merge <<: *approved
  - contentId: module-4-diagram-19
    stepId: PRESS_STEP_19
    topics: [safety-blocks]
    title: Lift the ram off its blocks
    description: "With DS-301 on, lift the ram with the raise-only key. Stop the pump, see that the ram holds, and only then draw the blocks from outside."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/lift-ram.svg
    standards: [29 CFR 1910.147(e)]
    !!merge <<: *approved
  - contentId: module-4-diagram-20
    stepId: PRESS_STEP_20
    topics: [reopen-slowly, injection-injury, test-before-handback]
    title: Bring the pressure back gently
    description: "Ease HV-301 and the air on, start the pump and look for leaks, never by hand. Test the guards, and make one slow stroke."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/restart.svg
    standards: [29 CFR 1910.147(e)]
    !!merge <<: *approved
  - contentId: module-4-diagram-21
    stepId: PRESS_STEP_21
    topics: [joining-or-leaving-a-job, group-verification]
    title: See what protects you
    description: "Read the placard and the log, look at the isolators with the primary, and count the keys in the box against the job locks."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/check-lockout.svg
    standards: [29 CFR 1910.147(f)(3)(i)]
    !!merge <<: *approved
  - contentId: module-4-diagram-22
    stepId: PRESS_STEP_22
    title: The lock box
    description: "The keys of the yellow job locks are inside the box. The green continuity lock holds it shut, and every worker adds their own lock, keeps its key and signs on."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/lock-box.svg
    standards: [29 CFR 1910.147(f)(3)(ii)(D)]
    !!merge <<: *approved
  - contentId: module-4-diagram-23
    stepId: PRESS_STEP_23
    topics: [ppe, who-removes-lock]
    title: Come out, then lock off
    description: "Wear oil-proof gloves, fit the hose over the drip tray, bring your tools out, and only then take your own lock off the box."
    contentType: DIAGRAM
    approvedUrl: /media/module-4/fit-hose.svg
    standards: [29 CFR 1910.147(f)(3)(ii)(D)]
    !!merge <<: *approved
  - contentId: module-4-document-1
    topics:
      - accumulator
      - safety-blocks
      - press-energy
      - hydraulic-energy
      - load-holding-valves
      - injection-injury
      - verifying-hydraulics
      - cracking-a-fitting
    title: Accumulators and blocks
    description: "The two stores of energy in a stopped press, and the order in which they are made safe."
    contentType: DOCUMENT
    approvedUrl: /media/module-4/accumulators-and-blocks.md
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-4-document-2
    topics:
      - group-lockout
      - lock-box
      - primary-authorized-employee
      - several-crews
      - shift-change
      - transfer-lock
      - contractors
      - absent-owner
      - why-not-cut-a-lock
      - joining-or-leaving-a-job
    title: Group lockout and shift change
    description: "How a lock box protects a crew, and how it passes from one shift to the next."
    contentType: DOCUMENT
    approvedUrl: /media/module-4/group-lockout.md
    standards: [29 CFR 1910.147(f)(3)(i), 29 CFR 1910.147(f)(3)(ii)(D), 29 CFR 1910.147(f)(4), 29 CFR 1910.147(e)(3)]
    !!merge <<: *approved
  - contentId: module-4-document-3
    topics: [what-is-loto, six-steps, why-order-matters, appendix-a, common-mistakes]
    title: The lockout sequence
    description: "The six stages of a lockout, and why their order matters."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/lockout-sequence.md
    standards: [29 CFR 1910.147(d)]
    !!merge <<: *approved
  - contentId: module-4-document-4
    topics: [stored-energy, stored-energy-step, reaccumulation, springs, flywheels-and-coasting, blocked-bleed]
    title: Stored energy
    description: "Where energy stays after isolation, and how each kind is made safe."
    contentType: DOCUMENT
    approvedUrl: /media/module-1/stored-energy.md
    standards: [29 CFR 1910.147(d)(5)(i), 29 CFR 1910.147(d)(5)(ii)]
    !!merge <<: *approved
  - contentId: module-4-document-5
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
  - contentId: module-4-video-1
    stepId: PRESS_STEP_05
    topics: [accumulator, locked-open]
    title: Dumping the accumulator
    description: "HV-302 is eased open, confirmed dry, and locked and tagged open. The manifold is then bled at HV-303."
    contentType: VIDEO
    approvedUrl: /media/module-4/step-5.mp4
    durationSeconds: 29.8
    startSeconds: 0
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-4-video-2
    stepId: PRESS_STEP_06
    topics: [safety-blocks]
    title: Blocking the ram
    description: "The ram scale is read and both blocks are inspected. Each is placed under the ram, screwed up tight and tagged."
    contentType: VIDEO
    approvedUrl: /media/module-4/step-6.mp4
    durationSeconds: 31.5
    startSeconds: 0
    standards: [29 CFR 1910.147(d)(5)(i)]
    !!merge <<: *approved
  - contentId: module-4-video-3
    stepId: PRESS_STEP_09
    topics: [lock-box, group-lockout]
    title: Locking the box
    description: "The job lock keys go in the box. The continuity lock goes on, then the primary’s own lock and each worker’s, and the log is signed."
    contentType: VIDEO
    approvedUrl: /media/module-4/step-9.mp4
    durationSeconds: 20.0
    startSeconds: 0
    standards: [29 CFR 1910.147(f)(3)(ii)(D)]
    !!merge <<: *approved
