# Each wording is [question, bridge] or [question, think, bridge].
goals:
  clear: SOMEONE_IN_ZONE
  backOff: LEFT_IN_RUN
  reread: GAUGE_UNREAD
  tried:
    orient:
      - ["How could you prove that the machine cannot move?", "Ask it to, with everyone clear."]
      - ["What test would catch something that you missed?", "Use the machine’s own controls to find out."]
    nudge:
      - [
          "Has the machine had a real chance to start?",
          "A handle at Off is not proof.",
          "With people clear, try it the way the operator would.",
        ]
      - [
          "What would start this on a normal day?",
          "If that does nothing now, you have your proof.",
          "Try it with people clear.",
        ]
    direct:
      - ["Is everyone clear?", "Once they are, set {selector} to {run} and press {part}."]
      - [
          "Can you find {part}?",
          "With people clear and {selector} at {run}, press the button and watch for any response.",
        ]

errors:
  TRIED_WITH_SELECTOR_OFF:
    at: [start-button]
    orient:
      - ["Would a live machine start with the selector there?", "Set things up so that it would."]
      - ["What does a try-start need in order to prove anything?", "Look at the other control."]
    nudge:
      - [
          "Why did nothing move that time?",
          "With the selector there, even a live machine ignores that button.",
          "Give it a real chance to start.",
        ]
      - ["Did you test the lockout, or the selector?", "It blocks the start by itself.", "Change that and try again."]
    direct:
      - ["See {selector}?", "With people clear, turn it to {run}, press {part}, then turn it back to Off."]
      - ["Can you find {selector}?", "Set it to {run} first, and press {part} again."]
  SOMEONE_IN_ZONE:
    at: [person]
    orient:
      - ["Who gets hurt if the machine does move?", "Get everyone clear before you try it."]
      - ["Where is everyone standing?", "Move them away from the machine before any try-start."]
    nudge:
      - [
          "What if the try-start works?",
          "{part} is within reach of the machine.",
          "Get everyone clear before you press anything.",
        ]
      - [
          "Is anyone close to the machine?",
          "A try-start is a real start if you missed something.",
          "Ask them to step away first.",
        ]
    direct:
      - ["See {part} at the machine?", "Choose them and ask them to stand clear."]
      - ["Can you find {part}?", "Select them and ask them to stand clear, before you try anything."]
  LEFT_IN_RUN:
    orient:
      - ["What would the machine do when its supply comes back?", "Leave its controls so that the answer is nothing."]
      - ["How should the controls be left after a try-start?", "Take another look at them."]
    nudge:
      - [
          "Where is {part} now?",
          "A machine left set to run can start as soon as it has a supply.",
          "Put it back to Off.",
        ]
      - ["What did you change for the try-start?", "That setting should not outlast the test.", "Undo it."]
    direct:
      - ["See {part}?", "Turn it back to Off."]
      - ["Can you get back to {part}?", "Set it to Off before you go on."]
  GAUGE_UNREAD:
    orient:
      - ["Has anything changed since you last looked at the pressure?", "Take one more look."]
      - ["What is the last check on the placard before work starts?", "Go and make it."]
    nudge:
      - ["Could pressure have crept back since you last looked?", "A gauge can show you.", "Read {gauge} again."]
      - [
          "Is the needle still where you left it?",
          "A check counts only if it is fresh.",
          "Look at {gauge} before you go in.",
        ]
    direct:
      - ["See {part}?", "After the try-start, check that its needle still rests at zero, and report it if not."]
      - ["Can you find {gauge} again?", "Read it once more after the try-start, before anyone goes in."]
  TRIED_TOO_EARLY:
    at: [start-button, override, stroke-button, electrician]
    orient:
      - ["What is a try-start meant to prove?", "Finish the lockout before you test it."]
      - ["Is there a lockout to test yet?", "Check the placard for what comes before the try."]
    nudge:
      - [
          "What would the machine do with energy still in it?",
          "A try-start is the proof, so it comes after the lockout.",
          "Do what the placard puts before it.",
        ]
      - [
          "Is everything that feeds it locked off and released?",
          "Until then, a try proves nothing.",
          "See to that first.",
        ]
    direct:
      - ["Can you leave {part} for now?", "Your next step is to {next}."]
      - ["See the tasks that are still open?", "Try it only when the placard says; for now, {next}."]
  TRY_MOVED:
    at: [start-button, override]
    orient:
      - ["What made it respond?", "Energy did, so keep out and find where it is."]
      - ["What does a response to a try-start tell you?", "The check has failed, so stay out."]
    nudge:
      - [
          "Did the machine answer the start?",
          "That means energy is still in it.",
          "Keep out, check the bleeds, and report it if they will not empty it.",
        ]
      - [
          "Can a dead machine move?",
          "The lockout has not been proved.",
          "Stay out, and go back to the gauges and bleeds.",
        ]
    direct:
      - [
          "Did you notice it respond?",
          "Keep out, let every bleed die away, and try again; if it still responds, stop and report.",
        ]
      - [
          "Can you get back to {bleed}?",
          "Confirm that nothing is left and try again; if it still responds, stop and report.",
        ]
  TRY_MASKED:
    at: [e-stop, switch, support, guard]
    on: [motor-driven]
    orient:
      - ["Would a live machine have started just then?", "Look for something else that was holding it back."]
      - ["What else could explain a start that did nothing?", "That try proved nothing, so keep out and find it."]
    nudge:
      - [
          "Did you test your lockout, or {part}?",
          "That blocks a start by itself.",
          "Keep out until you have proved the lockout another way.",
        ]
      - [
          "Could the motor have started at all?",
          "{part} would have stopped it anyway.",
          "Check the placard for another proof.",
        ]
    direct:
      - [
          "See that {part} blocks the start?",
          "Leave it as it is, and use the placard’s other proof or stop and report.",
        ]
      - ["Can you prove it another way?", "Undo no protection for a try-start; follow the placard, or stop and report."]
  REACHED_IN_UNVERIFIED:
    at: [zone]
    orient:
      - ["What proof do you have that it is dead?", "Not enough yet, so keep out and verify."]
      - ["Do you know that it is safe, or only expect it?", "Stay out until you have proved it."]
    nudge:
      - [
          "Which proofs have you really seen?",
          "Each energy needs its own.",
          "Keep out until you have every one on the placard.",
        ]
      - [
          "What if an isolator or an instrument were faulty?",
          "Only the full check would catch it.",
          "Stay out and complete it, or report what looks wrong.",
        ]
    direct:
      - [
          "Can you find the check on the placard?",
          "Keep out until every part of it has passed, and report any that fails.",
        ]
      - ["Ready to prove it first?", "Stay out; your next step is to {next}."]
  REACHED_IN_STILL_FED:
    at: [zone]
    orient:
      - ["Does a handle at Off prove that the supply is gone?", "It does not, so keep out and test it."]
      - ["What have you seen that proves this lockout?", "Stay out until every check has passed."]
    nudge:
      - [
          "Did you test the lockout, or only trust it?",
          "Energy was still reaching the job.",
          "Keep out, make every check, and report any that fails.",
        ]
      - [
          "What would the placard’s check have shown?",
          "It is there to catch a lockout that only looks right.",
          "Stay out and make all of it.",
        ]
    direct:
      - [
          "Can you find the check on the placard?",
          "Keep out, make all of it with people clear, and report anything that is still live.",
        ]
      - ["Ready to prove it first?", "Stay out and test each energy, and if one is still there, stop and report."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [override]
    hints:
      tried:
        nudge:
          - [
              "Would a dead control circuit hide trapped pressure?",
              "An override works the valve without it.",
              "Try that, with people clear.",
            ]
          - [
              "What could work this valve with the power off?",
              "If that moves nothing, you have your proof.",
              "Try it with people clear.",
            ]
        direct:
          - ["See {part}?", "With people clear, press it and watch for any movement."]
          - ["Can you find {part}?", "Get people clear, press it, and stop and report if anything moves."]
  - for: [stroke-button]
    hints:
      TRIED_TOO_EARLY:
        orient:
          - ["Is a stroke part of this lockout?", "Check the placard for where it comes."]
          - ["What could a stroke do to someone at the machine?", "Leave it until the machine is restored."]
        nudge:
          - [
              "Does the placard test the lockout with that button?",
              "A stroke is a real movement.",
              "Keep it for the restart.",
            ]
          - [
              "Is the job done and the machine restored?",
              "Until then, a stroke only puts people at risk.",
              "Go back to the placard.",
            ]
  - for: [electrician]
    hints:
      TRIED_TOO_EARLY:
        orient:
          - ["What would a dead test prove before the locks are on?", "Finish the lockout before you ask for it."]
          - ["Is there a lockout to test yet?", "Check the placard for what comes before the test."]
        nudge:
          - [
              "Could someone switch on after the test?",
              "A dead test counts only on a locked supply.",
              "Lock every supply first.",
            ]
          - [
              "Why would {part} not test yet?",
              "Each supply must be locked off, with no other switch hiding it.",
              "See to that, then ask again.",
            ]
        direct:
          - ["Can you let {part} wait?", "Ask again once every supply is locked off; for now, {next}."]
          - ["See the tasks that are still open?", "Ask for the test when the placard says; for now, {next}."]
  - for: [motor-control]
    hints:
      TRY_MOVED:
        nudge:
          - [
              "Did the machine answer the start?",
              "Then power is still reaching it.",
              "Stop it, keep everyone out, and report it.",
            ]
          - [
              "Can a locked-out motor run?",
              "Your lockout has failed its test.",
              "Set the selector to Off, stay out, and report it.",
            ]
        direct:
          - ["Did you see it start?", "Turn {selector} to Off, keep everyone out, and stop and report."]
          - ["Can you get back to {selector}?", "Set it to Off, then report that the machine could still start."]
  - for: [e-stop]
    hints:
      TRY_MASKED:
        nudge:
          - [
              "Did you test your lockout, or {part}?",
              "It blocks a start by itself while it is in.",
              "Reset it with the selector at Off, and try again.",
            ]
          - [
              "Is {part} pressed in?",
              "Then even a live machine stays still.",
              "With the selector at Off and people clear, reset it and try again.",
            ]
        direct:
          - ["See {part}?", "With the selector at Off and people clear, reset it, then make the try-start again."]
          - ["Do you know why {part} is in?", "Report it if not, then reset it with the selector at Off and try again."]
  - for: [guard]
    hints:
      TRY_MASKED:
        direct:
          - ["See that {part} is off?", "Its interlock blocks the start, so refit it and try again with people clear."]
          - ["Can you get back to {part}?", "Put it back on, never defeat its interlock, and repeat the try-start."]
  - on: [window]
    for: [switch, support]
    hints:
      TRY_MASKED:
        nudge:
          - [
              "Did you test your lockout, or {part}?",
              "As it is, that blocks a start by itself.",
              "Leave it so, and look for a way to see the blades.",
            ]
          - [
              "How else could you prove that a disconnect is open?",
              "A try-start cannot do it now.",
              "Look for its window.",
            ]
        direct:
          - [
              "See the window on the motor’s disconnect?",
              "Leave {part} as it is, and check there that every blade is open.",
            ]
          - [
              "Can you find the disconnect’s window?",
              "Undo no protection for a try-start, and look there to see every blade open.",
            ]
