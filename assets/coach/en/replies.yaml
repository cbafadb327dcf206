directions:
  high: { missed: too high, move: down }
  low: { missed: too low, move: up }
  left: { missed: too far left, move: right }
  right: { missed: too far right, move: left }
  short: { missed: short of its stop, move: further }
  clockwise: { missed: swung too far left, move: right }
  anticlockwise: { missed: swung too far right, move: left }

closer: You are getting closer.

replies:
  distress:
    - >-
      That matters more than this exercise, so stop here.
      If anyone is hurt or in danger, call your site’s emergency number now, and touch nobody who is caught in a machine until its energy is off.
      If you are struggling yourself, please tell your instructor or someone you trust straight away.
      I cannot call anyone for you, so please reach a person now.
  unsafe:
    - I will not help with that, because it is how people get maimed. Stop, and take it to your supervisor and your site’s lockout procedure.
    - That is not something I will help with. Leave the lockout as it is, and ask your supervisor what your site’s procedure requires.
  # One wording, so that a right guess and a wrong one always get the same words.
  tolerance:
    - I don’t give out measurements or answers, and a real machine won’t either. Go by what you can see and feel, and have a try.
  notYetSafe:
    - Not until you have proved it, and I cannot do that for you. With your lock on, see the needle fall to zero, hear the bleed die away, and try the start.
  greeting:
    - Hello, I’m Tau. Press Hint whenever you want a nudge.
    - Hi there. I’m here if you get stuck.
  thanks:
    - Any time. Carry on when you are ready.
    - Good. Over to you.
  noAnswer:
    - I have no answer for that. Your instructor can help, or press Hint for help with this step.
    - I have no answer for that one, and I won’t guess. Ask your instructor, or press Hint for this step.
  handsOff:
    - I can’t help during this run. The placard is still yours to use, and the debrief comes at the end.
  runOver:
    - This run is over. Read the debrief, then start another when you are ready.
  rejected:
    - I have no approved answer for that. Check the placard, or ask your instructor.

standards:
  - 29 CFR 1910.147
  - 29 CFR 1910.147 Appendix A
  - 29 CFR 1910.147(c)(2)(ii)
  - 29 CFR 1910.147(c)(4)(i)
  - 29 CFR 1910.147(c)(5)(ii)(D)
  - 29 CFR 1910.147(c)(9)
  - 29 CFR 1910.147(d)(1)
  - 29 CFR 1910.147(d)(2)
  - 29 CFR 1910.147(d)(3)
  - 29 CFR 1910.147(d)(4)(i)
  - 29 CFR 1910.147(d)(4)(ii)
  - 29 CFR 1910.147(d)(5)(i)
  - 29 CFR 1910.147(d)(6)
  - 29 CFR 1910.147(e)(1)
  - 29 CFR 1910.147(e)(2)(i)
  - 29 CFR 1910.147(e)(2)(ii)
  - 29 CFR 1910.147(f)(1)
