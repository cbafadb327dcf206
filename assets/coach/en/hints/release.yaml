# Each wording is [question, bridge] or [question, think, bridge].
goals:
  bleedOpen:
    orient:
      - ["What is still trapped past the isolators?", "With every supply locked, find a way to let it out gently."]
      - ["Does isolating empty a machine?", "Look on the placard for what does."]
    nudge:
      - [
          "Is it empty just because the supply is off?",
          "Trapped {flow} stays until it has a way out.",
          "With every supply locked, open {part}.",
        ]
      - [
          "What could still be behind {part}?",
          "Pressure does not leave by itself.",
          "Stand clear of its outlet and open it gently.",
        ]
    direct:
      - ["See {part}?", "With every supply locked, stand clear of its outlet and ease it fully open."]
      - ["Can you find {part}?", "Keep out of its line of fire, open it slowly to its stop, and leave it open."]
  drained:
    orient:
      - ["How will you know that nothing is left in there?", "Watch and listen at the outlet, then confirm."]
      - ["What does empty look and sound like?", "Check for that before you confirm it."]
    nudge:
      - [
          "Is anything still coming from {part}?",
          "Empty means fully open with nothing coming out.",
          "Confirm only then, and report it if that never comes.",
        ]
      - [
          "Has the flow at {bleed} stopped completely?",
          "Even a little pressure can hurt you.",
          "Watch from a safe place, and confirm once it has.",
        ]
    direct:
      - [
          "See {part}?",
          "When it is fully open and nothing comes out, confirm there; if that never comes, stop and report.",
        ]
      - [
          "Can you see or hear anything at {bleed}?",
          "Confirm once the flow has died away, and report anything that looks wrong.",
        ]

errors:
  CONFIRMED_EARLY:
    at: [release]
    orient:
      - ["What shows that it is really empty?", "Watch and listen a while longer."]
      - ["Have you seen it empty, or only expected it?", "Check again before you confirm."]
    nudge:
      - [
          "Was there still a sign of pressure when you confirmed?",
          "Emptying takes time.",
          "Release it as the placard says, wait, and report it if it never finishes.",
        ]
      - [
          "Had everything finished when you confirmed?",
          "Even a little pressure can hurt you.",
          "Check each outlet and any gauge again.",
        ]
    direct:
      - [
          "Is every supply locked, and each bleed or drain here fully open?",
          "Confirm only then, once nothing comes out and any gauge is at zero; if that never happens, stop and report.",
        ]
      - [
          "Can you still see or hear anything at {bleed}?",
          "With the supplies locked and each outlet open, confirm only once all flow and pressure have gone; if they stay, stop and report.",
        ]
  BLEED_BARELY_OPEN:
    orient:
      - ["What if pressure leaks in faster than it can get out?", "Look at how far the handle has gone."]
      - ["How should a bleed or drain be left while you work?", "Compare yours with the placard."]
    nudge:
      - ["Is {part} fully open?", "A narrow gap can clog or hide a leak.", "Open it the rest of the way."]
      - ["Could pressure build up behind a part-open valve?", "It needs a free way out.", "Take {bleed} to its stop."]
    direct:
      - ["See that {part} is only part open?", "Stand clear of its outlet, ease it on to its stop, and leave it there."]
      - ["Can you take a fresh grip on {bleed}?", "Open it all the way, and report it if it will not go."]
  BLEED_SHUT_AGAIN:
    orient:
      - ["Where would pressure go if it crept back?", "Leave it a way out."]
      - ["What is that valve’s job while you work?", "Think about that before you close it."]
    nudge:
      - [
          "What could build up behind {part} once it is shut?",
          "Even a small leak brings the pressure back.",
          "Keep it open until the job is done.",
        ]
      - [
          "Does your check still count once {bleed} is shut?",
          "Pressure can return unseen.",
          "Have it open, and check again.",
        ]
    direct:
      - ["See {part}?", "Keep it fully open until the work is done and the machine is closed up."]
      - ["Can you get {bleed} fully open?", "Leave it so, then confirm again that nothing is left."]
  BLED_BEFORE_LOCKING:
    at: [bleed-valve, drain-valve, vent-valve, oil-bleed]
    orient:
      - ["What could someone do while you stand at that outlet?", "Secure every supply before you let anything out."]
      - ["Which comes first on the placard, locking or releasing?", "Go back to the one that does."]
    nudge:
      - [
          "Is every supply locked yet?",
          "Anyone could turn one on while you stand there.",
          "Lock them all first, then check again.",
        ]
      - [
          "What keeps it from filling again?",
          "Only a lock on each supply does.",
          "Put those on before you open {bleed}.",
        ]
    direct:
      - [
          "Is there a lock on every supply that feeds {part}?",
          "Finish locking and tagging, and return here only when the placard says.",
        ]
      - ["Can you leave {part} for now?", "The locks come first; your next step is to {next}."]
  BLED_LIVE:
    at: [bleed-valve, drain-valve, vent-valve, oil-bleed]
    orient:
      - ["What comes out of an outlet while a supply is on?", "Full pressure does, so keep it shut and isolate first."]
      - ["Can anything empty while it is still being fed?", "It cannot, so isolate and lock before you open it."]
    nudge:
      - [
          "Where would that {flow} keep coming from?",
          "A supply is still on, and the jet can injure you.",
          "Isolate and lock before you open {bleed}.",
        ]
      - [
          "Is every supply cut off?",
          "Opening a live line is dangerous.",
          "Leave {bleed} shut until they are all locked off.",
        ]
    direct:
      - [
          "See that it is still being fed?",
          "Leave {part} shut until every supply to it is locked off and the placard says to open it.",
        ]
      - ["Can you leave {part} shut for now?", "Never open it on a live line; your next step is to {next}."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [holds-load]
    hints:
      bleedOpen:
        orient:
          - [
              "What is that trapped pressure holding up?",
              "Make sure that the supports can take over before you let it out.",
            ]
          - ["What should carry the load while people work?", "Set the supports first, then let it settle onto them."]
        nudge:
          - [
              "Is {load} resting on supports yet, or still on pressure?",
              "Pressure can leak away.",
              "With every support set and everyone clear, open {part} gently.",
            ]
          - [
              "What will {load} do when {bleed} opens?",
              "It comes down onto whatever is under it.",
              "Check the supports and the people, then ease it open.",
            ]
        direct:
          - ["See {part}?", "With every support set and all hands clear, ease it fully open."]
          - ["Can you find {part}?", "Only once {load} is blocked, open it slowly to its stop and leave it open."]
  - for: [vent-valve]
    hints:
      bleedOpen:
        nudge:
          - [
              "Can liquid drain freely if no air gets in?",
              "A vent lets it all run out.",
              "With every supply locked, open {part} gently.",
            ]
          - [
              "What could still be behind {part}?",
              "It may spit, and it may be hot.",
              "Stand clear of its outlet and open it slowly.",
            ]
  - for: [release water, release steam]
    hints:
      bleedOpen:
        nudge:
          - [
              "Is it empty just because the valves are shut?",
              "Trapped {flow} can still spray or scald.",
              "With every supply locked, stand clear and open {part}.",
            ]
          - [
              "What could still be behind {part}?",
              "It may be hot and under pressure.",
              "Stand clear of its outlet and open it slowly.",
            ]
  - for: [release hydraulic]
    hints:
      bleedOpen:
        nudge:
          - [
              "Does oil lose its pressure when the pump stops?",
              "It can hold enough to pierce skin.",
              "With every supply locked, open {part} slowly.",
            ]
          - [
              "What could still be behind {part}?",
              "Trapped oil stays at pressure.",
              "Keep your hands away from any outlet, and ease it open.",
            ]
  - for: [gauged]
    hints:
      drained:
        nudge:
          - [
              "Do {gauge} and {bleed} both say empty?",
              "Either one alone can fool you.",
              "Confirm when they agree, and report it if they never do.",
            ]
          - [
              "What would empty look and sound like?",
              "The needle rests at zero and nothing comes out.",
              "Check {gauge} and {bleed}, then confirm.",
            ]
        direct:
          - [
              "See the needle on {gauge}?",
              "When it rests at zero and nothing comes from {bleed}, confirm there; if not, stop and report.",
            ]
          - [
              "Is anything coming from {bleed}?",
              "Once nothing is and {gauge} is at zero, confirm there; if that never comes, stop and report.",
            ]
  - for: [holds-load]
    hints:
      CONFIRMED_EARLY:
        direct:
          - [
              "Is {load} on its supports, with {bleed} fully open?",
              "Never open it before they are set, and confirm only once all pressure has gone; if it stays, stop and report.",
            ]
          - [
              "Is there still pressure behind {bleed}?",
              "With every support set, ease it fully open and confirm once that has gone; if it stays, stop and report.",
            ]
  - for: [gas-valve]
    hints:
      CONFIRMED_EARLY:
        orient:
          - ["Is that valve on the placard’s list to open?", "It is not, so leave it shut."]
          - ["Which side of an accumulator do you empty for a lockout?", "Only the fluid side, so leave the gas alone."]
        nudge:
          - [
              "What is behind {part}?",
              "Gas at high pressure, which is meant to stay in.",
              "Leave it shut, and go to the bleeds on the placard.",
            ]
          - ["Does a lockout need anything done at {part}?", "The gas stays charged throughout.", "Leave it as it is."]
        direct:
          - ["See that this is the gas side?", "Never open it, and work only at the valves that the placard names."]
          - ["Can you leave {part} alone?", "Keep it shut, with nothing hung on it, and go back to the placard."]
