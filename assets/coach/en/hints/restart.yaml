# Each wording is [question, bridge] or [question, think, bridge].
goals:
  warned: NO_WARNING
  energised:
    orient:
      - [
          "How should pressure come back into an empty machine?",
          "Check the placard’s order, and bring it back that way.",
        ]
      - ["Which supply is the machine still missing?", "Give it back gently."]
    nudge:
      - [
          "What would a sudden rush of {flow} do?",
          "It can make things jump or burst.",
          "With people clear, open {isolator} little by little.",
        ]
      - ["Is {part} fully open again?", "The machine needs all of it, but not all at once.", "Ease it open."]
    direct:
      - ["See {part}?", "With people clear, open it slowly until it is at its stop."]
      - ["Can you get back to {isolator}?", "Open it a little, let the pressure build, then open it fully."]
  primed:
    orient:
      - ["What is inside a pump that has been drained?", "Get that out before it turns."]
      - ["What does a pump need inside it before it starts?", "Check the placard for how to fill it."]
    nudge:
      - [
          "Where can the air go as the pump fills?",
          "It collects at the top.",
          "With the suction open and the pump stopped, vent it at {bleed}.",
        ]
      - [
          "Is the pump full yet?",
          "It is when liquid, not air, comes from the vent.",
          "Stand clear, vent it, then shut {bleed} again.",
        ]
    direct:
      - [
          "See {part}?",
          "With the suction open and the pump stopped, stand clear, ease it open until liquid comes, then shut it.",
        ]
      - ["Can you find {bleed}?", "Keep clear of its outlet, let the air out with the suction open, and shut it fully."]
  cycled:
    orient:
      - ["How do you know that the machine works again?", "Show it before you hand it back."]
      - ["How does the placard end the job?", "Go to the controls and do that."]
    nudge:
      - [
          "Has it run since the repair?",
          "The operator should not be the first to find out.",
          "Test it, guarded and with people clear.",
        ]
      - [
          "Would you hand it back untested?",
          "A test run will show whether the job is good.",
          "Start it from its own controls.",
        ]
    direct:
      - ["Is everyone clear?", "Once they are, set {selector} to {run} and press {part}."]
      - ["Can you find {part}?", "With guards on, people clear and {selector} at {run}, press the button once."]
  onAuto:
    orient:
      - ["How does this machine run on a normal day?", "Leave it that way for the operator."]
      - ["Is the test setting the one to hand back?", "Look at the controls once more."]
    nudge:
      - [
          "Would it start and stop by itself as it is now?",
          "Hand is only for testing.",
          "Put it back under automatic control.",
        ]
      - [
          "Where is {part} pointing?",
          "The process needs to call for it again.",
          "After the test run, return it to normal.",
        ]
    direct:
      - ["See {part}?", "With the test run done and people clear, turn it to Auto."]
      - ["Can you get back to {part}?", "Set it to Auto to hand the machine back."]

errors:
  OPENED_TOO_FAST:
    at: [valve]
    orient:
      - ["What does a rush of pressure do to an empty machine?", "Bring it back gently."]
      - ["How does the placard say to open the supply?", "Take your time over it."]
    nudge:
      - ["How fast did that {flow} come in?", "A surge can make pipes and hoses jump.", "Open {isolator} slowly."]
      - ["Did the pressure have time to build?", "Snatching a valve open shocks the machine.", "Ease it round instead."]
    direct:
      - ["See {part}?", "Open it a little, wait while the pressure builds, then open it fully."]
      - ["Can you take {isolator} in small moves?", "Pause between them until it is fully open."]
  WOULD_NOT_CYCLE:
    at: [start-button, override, stroke-button]
    orient:
      - ["What does this machine need in order to run?", "Check each of those in turn."]
      - ["Why might that do nothing now?", "Look at the supplies and the controls, and keep out."]
    nudge:
      - [
          "Does it have both its supply and a run command?",
          "It needs full pressure and the selector at {run}.",
          "Find which is missing.",
        ]
      - [
          "Is every supply back on?",
          "Pressure takes a moment to build.",
          "Check that and the selector, then try again.",
        ]
    direct:
      - ["Is every supply fully on?", "Let the pressure build, set {selector} to {run}, and try again."]
      - [
          "Can you check the supplies and {selector}?",
          "With pressure back and the selector at {run}, try again, and report it if nothing happens.",
        ]
  STARTED_DRY:
    at: [vent-valve, pump]
    on: [pump]
    orient:
      - ["What does a pump need inside it before it turns?", "Keep it stopped until it has that."]
      - ["What cools a pump’s seal?", "The liquid does, so fill it before it runs."]
    nudge:
      - ["Was the pump full when it started?", "Running dry soon ruins a seal.", "Keep it stopped, and fill it first."]
      - [
          "Is the suction open, and the air let out?",
          "A drained pump is full of air.",
          "See to both with the pump stopped.",
        ]
    direct:
      - [
          "Can you keep the pump stopped?",
          "Open its suction fully, vent the air as the placard says, and only then start it.",
        ]
      - [
          "See the placard’s steps for restoring?",
          "With the pump off, open the suction and vent it, and report any dry run.",
        ]
  STARTED_OUT_OF_ORDER:
    at: [infeed]
    orient:
      - ["Where does the load go if the next machine is standing still?", "Check the starting order on the placard."]
      - ["Which end of a line starts first?", "Begin with the end that takes the load away."]
    nudge:
      - ["Is {before} running yet?", "Feeding a stopped machine makes a pile-up.", "Start that one first."]
      - [
          "What is there to take away what {part} delivers?",
          "A line starts from its far end.",
          "Get that running first.",
        ]
    direct:
      - ["See the controls for {before}?", "Start it first, and {part} after it."]
      - ["Can you keep {part} stopped for now?", "Start {before}, and follow once it is running."]
  NO_WARNING:
    orient:
      - ["Can you see everyone who could be near this machine?", "Warn the ones that you cannot."]
      - [
          "How would someone out of sight know that it is about to start?",
          "Look at the controls for a way to tell them.",
        ]
    nudge:
      - ["Has the whole area had a warning?", "Someone may be where you cannot see.", "Sound it before you start."]
      - [
          "What comes just before the start on the placard?",
          "People need time to step away.",
          "Give that signal first.",
        ]
    direct:
      - ["See {part}?", "Sound it, give people time to get clear, and then start."]
      - ["Can you find {part}?", "Press it before you start anything."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [switch]
    hints:
      energised:
        orient:
          - ["What must be true before the power comes back?", "Check the machine and the people, then restore it."]
          - ["Which supply is the machine still missing?", "Bring it back in the placard’s order."]
        nudge:
          - [
              "Are the guards on, the selectors at Off and people clear?",
              "Power on must not mean start.",
              "Then switch on at {isolator}.",
            ]
          - ["Is {part} still off?", "The machine cannot run without it.", "With everyone clear, switch it on."]
        direct:
          - ["See {part}?", "With selectors at Off and people clear, stand to one side and switch it on."]
          - ["Can you get back to {isolator}?", "Check that everyone is clear, then move it firmly to On."]
  - for: [stroke-button, override]
    hints:
      cycled:
        direct:
          - ["See {part}?", "With pressure back, guards on, supports out and people clear, press it once."]
          - ["Can you find {part}?", "Check that nothing and nobody is in the way, then make one test stroke."]
  - for: [motor-control]
    hints:
      WOULD_NOT_CYCLE:
        nudge:
          - [
              "Does it have power, and a run command?",
              "Its controls need their supply too, and any stop or interlock blocks it.",
              "Find which is missing.",
            ]
          - [
              "What could be holding the start back?",
              "A supply still off, a stop still in or a support still fitted can.",
              "Check each, and defeat none.",
            ]
        direct:
          - [
              "Is every supply on, and any emergency stop reset?",
              "With guards on and nothing left inside, set {selector} to {run} and try again.",
            ]
          - [
              "Can you check the supplies and {selector}?",
              "With power on and the selector at {run}, try again, and report it if nothing happens.",
            ]
  - for: [stroke-button]
    hints:
      WOULD_NOT_CYCLE:
        nudge:
          - [
              "What makes the pressure for a stroke?",
              "The pump has to be running first.",
              "Check that, from outside the guard.",
            ]
          - ["Is the pressure back yet?", "It takes a running pump and shut bleeds.", "Find which is missing."]
        direct:
          - ["Is the pump running, with every bleed shut?", "Let the pressure build, then press {part} again."]
          - [
              "Can you start the pump first?",
              "With people clear and the pressure up, try again, and report it if nothing moves.",
            ]
