# Each wording is [question, bridge] or [question, think, bridge].
goals:
  keyKept: KEY_LEFT_IN
  tugged: NOT_TUGGED
  locked:
    orient:
      - ["What stops anyone from turning that supply back on?", "Add something that only you can remove."]
      - ["Whose protection is this lockout?", "Choose the lock that shows it, and fit it."]
    nudge:
      - ["Could someone just turn {isolator} back on?", "Nothing holds until a lock goes through it.", "Fit {lock}."]
      - [
          "Which padlock has your name on it?",
          "Each worker is protected by their own lock.",
          "Put yours on {isolator}.",
        ]
    direct:
      - [
          "See {lock} in your kit?",
          "Bring it to the lock hole on {isolator}, or its hasp, and let go once it hangs straight.",
        ]
      - [
          "Can you find {lock}?",
          "Offer it to {isolator}, through the hasp if one is on, and release it hanging straight.",
        ]

errors:
  SHACKLE_CROOKED:
    at: [isolator]
    orient:
      - ["How does a shackle have to sit to pass through a hole?", "Look at how the lock hangs, as it was {missed}."]
      - ["What makes a shackle bind in a hole?", "The lock was {missed}, so line it up and try again."]
    nudge:
      - [
          "Is the padlock in line with its hole?",
          "It was {missed}, so the shackle caught.",
          "Straighten it and try again.",
        ]
      - [
          "Why would the shackle not slide home?",
          "The lock was {missed} for the hole.",
          "Line it up before you let go.",
        ]
    direct:
      - [
          "See the dashed line under the hole?",
          "The lock was {missed}.",
          "Swing it {move} until it hangs along that line, then let go.",
        ]
      - [
          "Can you see the lock hanging at a slant?",
          "It was {missed}.",
          "Move its body {move} until it hangs straight down, and release it.",
        ]
  DEVICE_MISSED:
    at: [isolator]
    orient:
      - ["What should that device catch on?", "It was {missed}, so look for the place that is made for it."]
      - ["Where does that device do its job?", "You let go {missed}, so look at {isolator} again."]
    nudge:
      - [
          "What did it catch on that time?",
          "You let go {missed}, where there is nothing to hold it.",
          "Bring it to where {isolator} is held.",
        ]
      - [
          "Was there anything to hold it where you let go?",
          "It was {missed}.",
          "Aim for the place that keeps {isolator} from moving.",
        ]
    direct:
      - [
          "See the lock hole on {isolator}?",
          "You let go {missed}.",
          "Bring it {move} to that hole, or to the hasp if one is on, and let go.",
        ]
      - [
          "Can you find the hole by the handle?",
          "You were {missed}.",
          "Move it {move}, and release it over that hole or its hasp.",
        ]
  SOMEONE_ELSES_LOCK:
    at: [lock-point, box]
    orient:
      - ["Who holds the key to that lock?", "Use one that nobody else can open."]
      - ["Whose name is on that padlock?", "Find the one that protects you."]
    nudge:
      - [
          "Who could take that lock off while you are inside?",
          "Its owner could, without knowing about you.",
          "Fit your own lock instead.",
        ]
      - [
          "Would anyone know that you are in there?",
          "A lock speaks for the person named on it.",
          "Use the one with your name.",
        ]
    direct:
      - ["See {lock} in your kit?", "Fit that one, and put your co-worker’s lock back."]
      - ["Can you find {lock}?", "That is the one to put on {part}."]
  TAG_ONLY:
    at: [lock-point]
    orient:
      - ["Can a tag stop a hand?", "Add something that can."]
      - ["What does a tag do, and what does it not do?", "Finish securing that point before you move on."]
    nudge:
      - ["What holds {part} if someone ignores your tag?", "A tag only warns.", "Put a lock on before you go further."]
      - ["Is a warning enough where a lock can go?", "Card and string hold nothing.", "Add {lock}."]
    direct:
      - ["See that {part} has a tag but no lock?", "Fit {lock} there and take the key out."]
      - ["Can you find {lock} in your kit?", "Lock it on beside the tag at {part}."]
  KEY_LEFT_IN:
    orient:
      - ["Who could open that padlock right now?", "Make sure that nobody passing can."]
      - ["Where should the key be while the work goes on?", "Look at the lock again."]
    nudge:
      - ["What is still sticking out of the padlock at {part}?", "Anyone passing could turn it.", "Take it with you."]
      - [
          "Is a lock with its key in really locked?",
          "It holds only until someone turns the key.",
          "Take charge of the key at {part}.",
        ]
    direct:
      - ["See the key in the padlock at {part}?", "Pull it out and keep it."]
      - ["Can you get back to {part}?", "Choose it and take the key out of the lock."]
  NOT_TUGGED:
    orient:
      - ["How do you know that the lock really holds?", "Test it the way a stranger might."]
      - ["What would happen if someone tried to turn that supply on?", "Check that your lock would stop them."]
    nudge:
      - [
          "Has anything tested the lock on {isolator} yet?",
          "A device can look right and hold nothing.",
          "Give it a tug.",
        ]
      - ["Could {isolator} still move?", "Looking will not tell you.", "With the lock on, give it a pull."]
    direct:
      - ["See the lock on {isolator}?", "Try to move what it holds, and feel that it stays put."]
      - ["Can you get back to {isolator}?", "Give it a tug, and check that it stays off."]
  REACHED_IN_UNLOCKED:
    at: [zone]
    orient:
      - [
          "Who could undo your isolation while someone is inside?",
          "Anyone could, so keep out until every point is locked.",
        ]
      - ["What keeps the energy off while hands are in there?", "Stay out until a lock does, with its key taken out."]
    nudge:
      - [
          "Is off the same as locked off?",
          "Not while someone else can undo it.",
          "Keep out until every point has its lock and no key is left in.",
        ]
      - [
          "Would a co-worker know to leave it alone?",
          "People switch things on to be helpful.",
          "Stay out until every lock on the placard is on.",
        ]
    direct:
      - [
          "See that a lock point is not under your control?",
          "Keep out until all are locked with their keys out; for now, {next}.",
        ]
      - [
          "Can you check each lock point on the placard?",
          "Stay out until each has its lock and no key in it, and the lockout is proved.",
        ]
  NOTHING_TO_SECURE:
    at: [release, support]
    orient:
      - ["Which position should a lock or tag keep this bleed in?", "Get it there first."]
      - ["What would that device protect as things are?", "Check the placard for what comes before it."]
    nudge:
      - [
          "Is {part} fully open?",
          "It is secured open, never shut.",
          "Open it when the placard says, and secure it after that.",
        ]
      - [
          "Why secure a bleed at all?",
          "It has to stay open while you work.",
          "Leave the device off until the valve is fully open.",
        ]
    direct:
      - [
          "See that {part} is not fully open?",
          "Take the device off, and fit it only once you have opened the valve in its turn.",
        ]
      - ["Can you leave that device for now?", "Secure {part} only if the placard says so, once it is fully open."]
  WRONG_LOCK:
    at: [lock-point, box]
    on: [group]
    orient:
      - ["Which locks go on the machine, and which on the box?", "Look at the one that you chose."]
      - ["Will that lock stay on when you go home?", "Pick the kind that stays with the job."]
    nudge:
      - [
          "What happens here when you lock off at the end of your shift?",
          "A personal lock leaves with you.",
          "Use a job lock on the machine.",
        ]
      - ["Where will your own lock be needed?", "It belongs on the box.", "Put a job lock on {part} instead."]
    direct:
      - ["See the job locks in your kit?", "Put one on {part}, and save your own padlock for {box}."]
      - ["Can you find a job lock?", "Fit it to {part} in place of that one."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [plain-ball-valve, gate-valve, breaker]
    hints:
      locked:
        direct:
          - [
              "See {lock} in your kit?",
              "Bring it to {device} on {isolator}, swing it until it hangs straight, and let go.",
            ]
          - ["Can you find {lock}?", "Put it through {device} on {isolator}, hanging straight."]
  - for: [release]
    hints:
      locked:
        orient:
          - ["What if someone shut that bleed while people are working?", "Make sure that nobody can."]
          - ["Which position must this bleed stay in?", "Secure it there."]
        nudge:
          - ["Could pressure build up again behind {part}?", "It could if someone shut it.", "Lock it open."]
          - ["What does the placard want on {part}?", "It protects you only while it stays open.", "Put a lock on it."]
        direct:
          - ["See {part}?", "With it fully open, fit {lock} to it."]
          - ["Can you find {lock} in your kit?", "Use it to lock {bleed} fully open."]
  - for: [support]
    hints:
      locked:
        orient:
          - ["What stops someone from pulling that support out?", "Add something that does."]
          - ["Is a support any less a lock point than a switch?", "Secure it the same way."]
        nudge:
          - ["Could someone clear {part} while you work?", "The load would come down.", "Lock the support in."]
          - ["What does the placard want at {part}?", "Anything that holds a load must stay put.", "Put a lock on it."]
        direct:
          - ["See {part}?", "With its support in place, fit {lock} there."]
          - ["Can you find {lock} in your kit?", "Use it to lock the support at {part}."]
  - on: [group]
    for: [isolator]
    hints:
      locked:
        orient:
          - [
              "What stops anyone from turning that supply back on?",
              "Add the kind of lock that protects the whole crew.",
            ]
          - ["Which locks go on the machine in a group lockout?", "Check the placard, and fit one."]
        nudge:
          - ["Could someone just turn {isolator} back on?", "Nothing holds until a lock goes on it.", "Fit a job lock."]
          - ["Which lock belongs on {isolator}?", "Your personal lock is for the box.", "Use a job lock here."]
  - for: [plain-ball-valve, gate-valve, breaker]
    hints:
      DEVICE_MISSED:
        direct:
          - [
              "See the part of {isolator} that moves?",
              "You let go {missed}.",
              "Bring it {move}, right over that part, and let go.",
            ]
          - [
              "Can you find where {device} sits on {isolator}?",
              "You were {missed}.",
              "Move {move}, and release it there.",
            ]
  - on: [group]
    for: [isolator, release, support]
    hints:
      KEY_LEFT_IN:
        direct:
          - ["See the key in the job lock at {part}?", "Pull it out, and keep it until it goes in {box}."]
          - ["Can you get back to {part}?", "Take the key out of the job lock, ready for {box}."]
  - for: [support]
    hints:
      NOTHING_TO_SECURE:
        orient:
          - ["What would that lock or tag be holding in?", "Look at what has to go there first."]
          - ["Is there a support there yet?", "Check the placard for what comes before securing it."]
        nudge:
          - ["What is in {part} so far?", "A lock or tag holds no load.", "Fit the support first."]
          - ["Can you secure a support that is not there?", "It has to be seated first.", "Follow the placard’s order."]
        direct:
          - [
              "See that {part} has no support in it?",
              "Take the device off, seat the support as the placard says, and then secure it.",
            ]
          - ["Can you leave that device for now?", "Fit it once the rated support is seated at {part}."]
  - for: [gas-valve]
    hints:
      NOTHING_TO_SECURE:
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
  - for: [box]
    hints:
      WRONG_LOCK:
        orient:
          - ["Which locks go on the box, and which on the machine?", "Look at the one that you chose."]
          - ["Whose name is on a job lock?", "Nobody’s, so pick another for the box."]
        nudge:
          - [
              "Does a job lock show who is at work?",
              "It belongs on the machine, with its key in the box.",
              "Use the lock that the placard names for the box.",
            ]
          - ["Where would that lock’s key go?", "Job keys are shut inside the box.", "Keep job locks for the machine."]
        direct:
          - [
              "See that you chose a job lock?",
              "Only the continuity lock and personal locks go on {box}, so use one of those.",
            ]
          - ["Can you put that job lock back?", "Lock {box} with the continuity lock and your own padlock instead."]
