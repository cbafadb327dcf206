# Each wording is [question, bridge] or [question, think, bridge].
goals:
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
      - ["See the blue handle on {isolator}?", "Turn it clockwise until it stops, square across the pipe, then let go."]
      - ["Can you find the valve tagged {isolator}?", "Swing its handle clockwise all the way to the stop."]

errors:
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
      - ["Can you see that the handle stopped short?", "Take it clockwise, hard onto the stop, before you release it."]
  WRONG_WAY:
    orient:
      - ["Which way do most valves close?", "Try the handle in that direction."]
      - ["What is the handle telling you when it will not move?", "Feel for the way that it wants to go."]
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
  REGULATOR_TURNED_DOWN:
    orient:
      - ["Can a regulator be locked shut?", "Leave it at its setting and find something that can."]
      - ["What is a regulator built to do?", "Keep it as it was set, and look for a real isolator."]
    nudge:
      - [
          "Does turning the pressure down cut the supply?",
          "A regulator can creep, and it can hide a leaking valve.",
          "Keep it at its setting and use the valve.",
        ]
      - [
          "What stops someone from turning that knob back up?",
          "Nothing does.",
          "Have the regulator at its normal setting, and isolate at the valve.",
        ]
    direct:
      - [
          "See the valve {isolator} before the regulator?",
          "Keep the regulator at its normal setting and isolate with {isolator}.",
        ]
      - [
          "Can you follow the pipe up from the regulator?",
          "Leave the knob as you found it, and rely on {isolator} alone.",
        ]
