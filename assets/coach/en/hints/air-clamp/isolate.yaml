# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      shut:
        orient:
          - [
              "Which valve feeds this machine, and how does a shut one look?",
              "Follow the pipe, check the tag, and turn that handle.",
            ]
          - ["Where does the air enter this machine?", "Find the valve that the placard names and close it."]
        nudge:
          - [
              "Is air still getting through to the machine?",
              "A handle in line with its pipe is open.",
              "Turn the supply valve across the pipe.",
            ]
          - [
              "Which way does the handle point on a shut ball valve?",
              "It blocks the pipe, like a gate.",
              "Put the supply handle that way.",
            ]
        direct:
          - [
              "See the blue handle on {isolator}?",
              "Turn it clockwise until it stops, square across the pipe, then let go.",
            ]
          - ["Can you find the valve tagged {isolator}?", "Swing its handle clockwise all the way to the stop."]
      STOPPED_SHORT:
        orient:
          - ["What gets past a valve that is nearly shut?", "Take the handle as far as it will go."]
          - ["How can you feel that a ball valve is home?", "Keep turning until it tells you."]
        nudge:
          - [
              "Is the handle square across the pipe?",
              "You stopped short, so air can still pass.",
              "Carry on until it meets its stop.",
            ]
          - [
              "Would a nearly shut valve hold the air back?",
              "The handle has some travel left.",
              "Turn it the rest of the way.",
            ]
        direct:
          - ["See the handle still at a slant?", "Turn it clockwise until it will go no further, then let go."]
          - [
              "Can you see that the handle stopped short?",
              "Take it clockwise, hard onto the stop, before you release it.",
            ]
      WRONG_WAY:
        nudge:
          - ["Did the handle move at all?", "You pushed it against its open stop.", "Try the other direction."]
          - ["Which way do you turn a tap to close it?", "This valve works the same way.", "Turn it like that."]
        direct:
          - ["See the handle pointing up along the pipe?", "Swing it clockwise, down to the right, until it stops."]
          - ["Can you picture a clock hand at twelve?", "Move the handle clockwise to three o’clock and let go."]
      WRONG_VALVE:
        orient:
          - ["Where does that valve’s pipe lead?", "Trace the pipe from the machine back to its own valve."]
          - ["How can you tell look-alike valves apart?", "Compare their tags with the placard."]
        nudge:
          - [
              "Does that valve feed this machine?",
              "It looks right, but its pipe goes elsewhere.",
              "Match the tag to the placard.",
            ]
          - [
              "What does the tag beside that valve say?",
              "Locking the wrong valve leaves the machine live.",
              "Find the one that the placard names.",
            ]
        direct:
          - ["See the valve tagged {isolator}?", "That one feeds the machine, so work on it instead."]
          - ["Can you find the {isolator} tag on the wall?", "Choose the valve beside it and leave the other alone."]
