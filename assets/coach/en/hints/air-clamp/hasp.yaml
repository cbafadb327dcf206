# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      hasped:
        orient:
          - [
              "What could someone still do to a shut valve with nothing holding it?",
              "Look for the place where a locked device would hold the handle.",
            ]
          - [
              "How could a second fitter add a lock to this valve?",
              "Find the device for that, and the place where it holds the handle.",
            ]
        nudge:
          - [
              "What keeps that handle from turning again?",
              "The handle and the body each have a hole.",
              "Put the hasp where they meet.",
            ]
          - [
              "Which device has room for several locks?",
              "Its jaws have to pass through something.",
              "Offer it up to the valve.",
            ]
        direct:
          - [
              "See the lock hole beside the valve stem?",
              "Take the hasp from your kit and release it with its jaws in that hole.",
            ]
          - [
              "Can you find the red hasp in your kit?",
              "Bring the top of its ring to the lock hole on {isolator} and let go.",
            ]
      HASP_MISSED:
        orient:
          - ["What do the hasp’s jaws need to pass through?", "Look for that place, as the hasp was {missed}."]
          - ["Where would a hasp hold the handle still?", "It was {missed}, so look at the valve again."]
        direct:
          - [
              "See the lock hole beside the valve stem?",
              "You let go {missed}.",
              "Bring the hasp {move} until its jaws pass through that hole, then release it.",
            ]
          - [
              "Can you find the small hole where the handle meets the valve?",
              "The hasp was {missed}.",
              "Move it {move}, put the top of its ring in that hole, and let go.",
            ]
      HUNG_ON_PIPE:
        direct:
          - ["See the lock hole beside the valve stem?", "Keep the pipe bare, and put the hasp through that hole."]
          - [
              "Can you find the hole at the root of the handle?",
              "Take anything off the pipe and seat the hasp in that hole.",
            ]
      VALVE_STILL_OPEN:
        orient:
          - ["Which position should a lock hold this valve in?", "Get the handle there before you fit anything."]
          - ["When do the valve’s lock holes line up?", "Watch them as the handle moves."]
        nudge:
          - [
              "Is the valve shut yet?",
              "Its lock holes only meet when it is.",
              "Close it fully before you fit a device.",
            ]
          - [
              "What would a lock on an open valve protect?",
              "The air would still be on.",
              "Isolate first, then fit it afresh.",
            ]
        direct:
          - [
              "See that the handle is not square across the pipe?",
              "With nothing hanging on it, shut {isolator}, then fit the hasp.",
            ]
          - [
              "Can you see that {isolator} is still open?",
              "Clear any device off it, turn it clockwise to its stop, and then fit the hasp.",
            ]
      WRONG_DEVICE:
        orient:
          - ["What kind of isolator is that device made for?", "Pick one that suits a lever with a lock hole."]
          - ["Which device does the placard call for?", "Compare it with the one that you chose."]
        nudge:
          - [
              "Would that device grip this handle?",
              "It is made for a different kind of isolator.",
              "Look for one with jaws that fit a lock hole.",
            ]
          - [
              "Does this valve have a handwheel or a breaker toggle?",
              "It has a lever with a hole.",
              "Choose a device that goes through it.",
            ]
        direct:
          - ["See the red hasp with six holes in your kit?", "Use that on {isolator}, and put the other device back."]
          - ["Can you find the device with a steel ring on top?", "That is the hasp, so fit it to {isolator} instead."]
      NO_HASP:
        orient:
          - ["Where would a second fitter put their lock?", "Make room for them before you add yours."]
          - ["What does the placard ask for before your padlock?", "Fit that first."]
        nudge:
          - [
              "How many locks fit in the valve’s own hole?",
              "Yours would fill it, and someone may join you.",
              "Start with the device that takes several.",
            ]
          - ["What if a co-worker needs to lock on too?", "They cannot share your lock.", "Put a hasp on first."]
