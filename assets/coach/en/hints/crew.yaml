# Each wording is [question, bridge] or [question, think, bridge].
goals:
  rechecked: NOT_RECHECKED
  sentIn:
    orient:
      - ["Who is waiting for your word?", "Check their protection, then give it."]
      - ["What must be true before anyone starts work?", "Once it all is, let the crew begin."]
    nudge:
      - [
          "Is {part} briefed, locked on and signed on?",
          "Nobody goes in without all of that.",
          "If so, tell them to start.",
        ]
      - [
          "Is the lockout proved and the box locked?",
          "The crew is relying on your word.",
          "When it is, send {part} in.",
        ]
    direct:
      - ["See {part}?", "With the lockout proved and their lock on {box}, tell them to start work."]
      - ["Can you find {part}?", "Check that they are locked on and signed on, then send them in."]
  counted:
    orient:
      - [
          "How do you know that everyone at work is protected?",
          "Compare what is at the box with what is at the machine.",
        ]
      - ["What should add up at the box?", "Go and check that it does."]
    nudge:
      - [
          "Is there a lock for every head, and a key for every job lock?",
          "Things change once work starts.",
          "Count them at {box}.",
        ]
      - [
          "When did you last count?",
          "People come and go during a job.",
          "With the crew at work, check heads, locks and keys.",
        ]
    direct:
      - ["See {box}?", "With the crew at work, choose it and count heads against locks, and keys against job locks."]
      - ["Can you get back to {box}?", "Make the count there, and stop and report if it does not agree."]
  calledOut:
    orient:
      - ["Can a job be handed over with people still inside?", "Account for each of them first."]
      - ["Where should the crew be when the shift ends?", "Bring them there."]
    nudge:
      - ["Is {part} still at work?", "The job is walked with everyone out.", "Call them out."]
      - [
          "Has {part} been told to stop?",
          "Unfinished work stays locked out for the next crew.",
          "Ask them to stand clear.",
        ]
    direct:
      - ["See {part}?", "Choose them and ask them to stand clear."]
      - ["Can you find {part}?", "Select them and have them stand clear, with their lock still on."]
  lockedOff:
    orient:
      - ["Whose locks are still on the box?", "Have each owner who is leaving see to their own."]
      - ["Who takes a worker’s lock off?", "Ask that person, once their part is over."]
    nudge:
      - ["Has {part} finished here?", "Each worker removes their own lock.", "Ask them to lock off."]
      - ["Can you take a lock off for {part}?", "It is theirs alone.", "Ask them, and report it if you cannot."]
    direct:
      - ["Can you find {part}?", "Ask them to lock off, and stop and report if anyone cannot be found."]
      - [
          "Is the continuity lock on {box}?",
          "Then ask {part} to lock off, and never remove it for them without the written procedure.",
        ]

errors:
  WORKER_WITHOUT_LOCK:
    at: [fitter, electrician]
    on: [group]
    orient:
      - ["Does everyone at the machine have a lock on the box?", "Keep out anyone who does not."]
      - ["Whose lock protects that worker?", "Only their own can, so keep them out until it is on."]
    nudge:
      - [
          "What stops a restart while {part} is inside?",
          "Nothing at the box shows that they are there.",
          "Keep them out until they lock on.",
        ]
      - [
          "Is there a lock on {box} for {part}?",
          "Nobody works under another person’s lock.",
          "Have them stand clear and lock on first.",
        ]
    direct:
      - ["See {part}?", "Have them stand clear, brief them, and have them lock on and sign on before they work."]
      - ["Can you stop {part}?", "Keep them out until their own lock is on {box}."]
  COUNT_WRONG:
    orient:
      - ["What does a count that does not agree mean?", "Someone may be unprotected, so hold the work and find out."]
      - ["Which did not match, the heads or the keys?", "Keep people out until you know."]
    nudge:
      - [
          "Is there a lock for every head, and a key for every job lock?",
          "One of those is short.",
          "Hold the work until it is put right.",
        ]
      - [
          "Can work go on while the count is out?",
          "A gap in it is a gap in someone’s protection.",
          "Keep people out, and find it.",
        ]
    direct:
      - [
          "Can you see what is short at {box}?",
          "Keep anyone with no lock out, and stop and report any key that cannot be found.",
        ]
      - [
          "Can you compare heads with locks, and keys with job locks?",
          "Hold the work, report what is short, and count again once it is put right.",
        ]
  NOT_RECHECKED:
    orient:
      - ["Does a zero from the start of the job still hold?", "Go and see."]
      - ["What could creep back while the crew works?", "Check the instruments again."]
    nudge:
      - [
          "When did you last read {gauge}?",
          "Pressure can build up again during a long job.",
          "Read it while the work goes on.",
        ]
      - ["Is {gauge} still at zero?", "The crew is relying on it.", "Look again now that work has started."]
    direct:
      - ["See {part}?", "Read it again, and if it is off zero, get everyone out and report."]
      - ["Can you get back to {gauge}?", "With the work under way, check that its needle still rests at zero."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - on: [worker]
    hints:
      counted:
        orient:
          - ["How do you know that the box really holds this lockout?", "Check it for yourself before you trust it."]
          - ["What should add up at the box?", "Go and check that it does."]
        nudge:
          - ["Is there a key in {box} for every job lock?", "Your lock will guard only what is inside.", "Count them."]
          - [
              "Have you seen the keys for yourself?",
              "One left out undoes the lockout.",
              "Count them against the job locks.",
            ]
        direct:
          - ["See {box}?", "Choose it and count the keys against the job locks."]
          - ["Can you get to {box}?", "Make the count there, and stop and report if it does not agree."]
