# Each wording is [question, bridge] or [question, think, bridge].
goals:
  stopped: STILL_RUNNING
  still:
    orient:
      - ["Does a machine stop moving the moment it is switched off?", "Watch it from outside the guard."]
      - ["What might still be turning?", "Keep your hands away, and look."]
    nudge:
      - ["Have you seen it come to rest?", "Heavy parts run on after the power goes.", "Watch {part} from outside."]
      - ["Is switched off the same as still?", "It takes time to run down.", "Look at {part} until nothing moves."]
    direct:
      - ["See {part}?", "With the selectors at Off, watch from outside the guard until nothing moves."]
      - ["Can you find {part}?", "Keep your hands out, wait for it all to stop, and look again."]

errors:
  STILL_RUNNING:
    orient:
      - ["What should a machine be doing when its supply is cut?", "Look at its normal controls first."]
      - ["How would the operator stop this machine on a normal day?", "Begin with that control."]
    nudge:
      - [
          "Is the machine still set to run?",
          "Cutting its supply like that can leave it ready to move.",
          "Stop it the normal way first.",
        ]
      - [
          "Where is {part} pointing?",
          "A lockout starts from an orderly stop.",
          "Go there before you touch an isolator.",
        ]
    direct:
      - ["See {part}?", "Choose it and set it to Off."]
      - ["Can you find {part}?", "Turn it to Off now."]
  REACHED_IN_ONLY_STOPPED:
    at: [zone]
    orient:
      - [
          "Does a stop control take the energy away?",
          "It does not, so keep out until you have locked out and proved it.",
        ]
      - ["What is still connected when a machine is only stopped?", "Its supply is, so stay out and isolate first."]
    nudge:
      - [
          "What does a stop control really switch?",
          "Only the command, while the supply stays on.",
          "Keep out and lock out the supply.",
        ]
      - [
          "Could someone else start it while you are inside?",
          "Yes, because stopped is not isolated.",
          "Stay out until the lockout is proved.",
        ]
    direct:
      - ["See that the machine is only stopped?", "Keep out until it is locked out and proved; for now, {next}."]
      - ["Ready to do it the safe way?", "Stay away from {part}; your next step is to {next}."]
  REACHED_IN_RUNNING:
    at: [zone]
    orient:
      - ["What is there to stop this machine from hurting you?", "Nothing yet, so keep out and start the lockout."]
      - ["Is any job quick enough to do on a live machine?", "None is, so stay out and begin with the placard."]
    nudge:
      - [
          "Can you pull back faster than a machine can move?",
          "Nobody can.",
          "Keep out, and stop it before you lock it out.",
        ]
      - [
          "Is the machine still set to run?",
          "It can move at any moment, even if it looks still.",
          "Stay out and work through the lockout.",
        ]
    direct:
      - ["See that the machine is still live?", "Keep out until it is stopped, locked out and proved; for now, {next}."]
      - ["Ready to do it the safe way?", "Stay away from {part}; your next step is to {next}."]
  REACHED_IN_IDLE:
    at: [zone]
    on: [motor-driven]
    orient:
      - ["Is a quiet machine a dead machine?", "It may only be waiting, so keep out and lock it out."]
      - ["What could start this machine without you?", "Stay out, and look at its controls."]
    nudge:
      - [
          "Where is the selector pointing?",
          "A machine that is not at Off can start with no warning.",
          "Keep out, stop it and lock it out.",
        ]
      - [
          "Why is it standing still?",
          "It has power, and is only waiting for a signal.",
          "Stay out until it is locked out and proved.",
        ]
    direct:
      - ["See that a selector is not at Off?", "Keep out until the machine is stopped, locked out and proved."]
      - [
          "Can you get back to the controls?",
          "Set every selector to Off, and stay out until the whole lockout is done.",
        ]
  REACHED_IN_COASTING:
    at: [zone]
    on: [motor-driven]
    orient:
      - ["Does it stop the moment its power goes?", "It runs on, so keep out and watch."]
      - ["What keeps a heavy part moving with no power?", "Its own weight does, so stay out and wait."]
    nudge:
      - [
          "Was it really at rest?",
          "A part that is running down can still drag you in.",
          "Keep out until you see it stop.",
        ]
      - ["Can a lock stop something that is already moving?", "Only time can.", "Stay out and let it run down."]
    direct:
      - [
          "Can you watch from outside the guard?",
          "Never slow it by hand, and keep out until it is still and the lockout is proved.",
        ]
      - ["Ready to let it run down?", "Stay out until nothing moves, then finish the lockout before you go in."]
