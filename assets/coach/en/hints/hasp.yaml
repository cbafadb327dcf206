# Each wording is [question, bridge] or [question, think, bridge].
goals:
  hasped:
    orient:
      - [
          "What could someone still do to an isolator with nothing holding it?",
          "Look for the place where a locked device would hold it.",
        ]
      - ["How could a second worker add a lock here?", "Find the device for that, and the place where it goes."]
    nudge:
      - ["What keeps {isolator} from being turned back on?", "It has a lock hole.", "Put the hasp through it."]
      - [
          "Which device has room for several locks?",
          "Its jaws have to pass through something.",
          "Offer it up to {isolator}.",
        ]
    direct:
      - ["See the lock hole on {isolator}?", "Take a hasp from your kit and release it with its jaws in that hole."]
      - ["Can you find a hasp in your kit?", "Bring the top of its ring to the lock hole on {isolator} and let go."]
  covered:
    orient:
      - ["Where would a padlock go on an isolator with no lock hole?", "Look in your kit for something made to fit it."]
      - ["What could hold this isolator off?", "Match a device in your kit to its shape."]
    nudge:
      - [
          "Is there anywhere on {part} for a padlock?",
          "It needs a device that holds it and takes the lock.",
          "Fit the one that is made for it.",
        ]
      - [
          "Which device is shaped for {part}?",
          "Each kind of isolator has its own.",
          "Check the placard, and fit that one.",
        ]
    direct:
      - ["See {device} in your kit?", "With {isolator} fully off, bring it there and let go."]
      - ["Can you find {device}?", "Seat it on {isolator}, ready for your lock."]

errors:
  HASP_MISSED:
    at: [ball-valve, dump-valve, disconnect]
    on: [hasp]
    orient:
      - ["What do the hasp’s jaws need to pass through?", "Look for that place, as the hasp was {missed}."]
      - ["Where would a hasp hold the handle still?", "It was {missed}, so look at {isolator} again."]
    nudge:
      - [
          "Could the handle still turn with the hasp where you left it?",
          "It was {missed} for its jaws to catch anything.",
          "Line them up with an opening and try again.",
        ]
      - [
          "What did the jaws close on that time?",
          "You let go {missed}, so they held nothing.",
          "Look for where the handle and the body line up.",
        ]
    direct:
      - [
          "See the lock hole on {isolator}?",
          "You let go {missed}.",
          "Bring the hasp {move} until its jaws pass through that hole, then release it.",
        ]
      - [
          "Can you find the small hole by the handle?",
          "The hasp was {missed}.",
          "Move it {move}, put the top of its ring in that hole, and let go.",
        ]
  HUNG_ON_PIPE:
    at: [ball-valve]
    orient:
      - ["What does a device on the pipe stop from moving?", "Look for a place that holds the handle."]
      - ["Which part of this valve must not move?", "Put your device where it holds that part."]
    nudge:
      - [
          "Could the handle still turn with that on the pipe?",
          "It would look locked and hold nothing.",
          "Move it to where the handle and body meet.",
        ]
      - [
          "What would a co-worker find if they pulled the handle?",
          "The pipe plays no part in holding it.",
          "Fit the device at the handle’s root instead.",
        ]
    direct:
      - ["See the lock hole beside the valve stem?", "Keep the pipe bare, and put your device through that hole."]
      - ["Can you find the hole at the root of the handle?", "Take anything off the pipe and fit it in that hole."]
  VALVE_STILL_OPEN:
    at: [isolator]
    orient:
      - ["Which position should a lock hold this isolator in?", "Get it there before you fit anything."]
      - ["What has to happen before anything is locked?", "Look at how that isolator is set."]
    nudge:
      - ["Is that isolator fully off yet?", "A device holds nothing until it is.", "Isolate first, then fit it."]
      - [
          "What would a lock protect with the supply still on?",
          "It would only look safe.",
          "Isolate first, then fit it afresh.",
        ]
    direct:
      - [
          "See that {part} is not fully off?",
          "Take your device back, check the tag against the placard, and isolate before you fit it.",
        ]
      - ["Can you get back to {isolator}?", "Clear any device off it, take it all the way to off, and then secure it."]
  WRONG_DEVICE:
    at: [isolator]
    orient:
      - ["What kind of isolator is that device made for?", "Pick one that suits this one."]
      - ["Which device does the placard call for?", "Compare it with the one that you chose."]
    nudge:
      - [
          "Would that device hold {part}?",
          "It is made for a different kind of isolator.",
          "Look for one that matches its shape.",
        ]
      - ["Is this a lever, a handwheel or a toggle?", "Each has its own device.", "Choose the one that fits."]
    direct:
      - ["See {device} in your kit?", "Use that on {part}, and put the other device back."]
      - ["Can you find {device}?", "Take the wrong device off {part}, and fit this one instead."]
  NO_HASP:
    orient:
      - ["Where would a second worker put their lock?", "Make room for them before you add yours."]
      - ["What does the placard ask for before your padlock?", "Fit that first."]
    nudge:
      - [
          "How many locks fit in the isolator’s own hole?",
          "Yours would fill it, and someone may join you.",
          "Start with the device that takes several.",
        ]
      - ["What if a co-worker needs to lock on too?", "They cannot share your lock.", "Put a hasp on first."]
    direct:
      - ["See the hasp in your kit?", "With the lock hole empty, seat the hasp there, then lock the hasp."]
      - [
          "Can you find the red device with six holes?",
          "It goes on {isolator} first, and your padlock goes through it.",
        ]
  NO_LOCK_HOLE:
    at: [plain-ball-valve, gate-valve, breaker]
    orient:
      - ["What would that padlock go through?", "Look in your kit for something that gives it a hole."]
      - ["Can every isolator take a bare padlock?", "Look at this one again, then at your kit."]
    nudge:
      - ["Could {part} still move with a lock just hanging there?", "It has no lock hole.", "Fit its own device first."]
      - [
          "What holds an isolator that has no lock hole?",
          "A device made for its shape does.",
          "Put that on before your lock.",
        ]
    direct:
      - ["See {device} in your kit?", "Fit it to {part}, then put your lock through it."]
      - ["Can you find {device}?", "It goes on {part} first, and the padlock goes through it."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [ball-valve, dump-valve, disconnect]
    hints:
      WRONG_DEVICE:
        nudge:
          - [
              "Would that device hold {part}?",
              "It is made for an isolator with no lock hole.",
              "Use the hole that this one has.",
            ]
          - [
              "Does {part} need a cover at all?",
              "It has a lock hole of its own.",
              "Choose something that goes through it.",
            ]
        direct:
          - [
              "See the lock hole on {part}?",
              "Put the other device back, and fit a hasp or a padlock there, as the placard says.",
            ]
          - [
              "Can you find the lock hole on {part}?",
              "Take the wrong device off, and use that hole as the placard says.",
            ]
