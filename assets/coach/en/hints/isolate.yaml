# Each wording is [question, bridge] or [question, think, bridge].
goals:
  shut:
    orient:
      - ["Where does energy get into this job?", "Find the next isolator that the placard names."]
      - ["Which supply is still on?", "Check the tags against the placard, and cut it off."]
    nudge:
      - ["Can {flow} still get through {part}?", "Only a valve that is fully shut isolates.", "Close it all the way."]
      - [
          "Which way does the handle point on a shut ball valve?",
          "It blocks the pipe, like a gate.",
          "Put the handle of {isolator} that way.",
        ]
    direct:
      - ["See the handle on {isolator}?", "Turn it until it stops, square across the pipe, then let go."]
      - ["Can you find the valve tagged {isolator}?", "Swing its handle all the way to the stop, across the pipe."]

errors:
  STOPPED_SHORT:
    at: [valve]
    orient:
      - ["What gets past a valve that is nearly shut?", "Take it as far as it will go."]
      - ["How can you feel that a valve is home?", "Keep turning until it tells you."]
    nudge:
      - ["Is {part} fully shut?", "You stopped short, so {flow} can still pass.", "Carry on until it meets its stop."]
      - ["Would a nearly shut valve hold anything back?", "It has some travel left.", "Turn it the rest of the way."]
    direct:
      - [
          "See that {isolator} is not home yet?",
          "Keep turning it the same way until it will go no further, then let go.",
        ]
      - ["Can you see that {isolator} stopped short?", "Take it right onto its stop before you let go."]
  WRONG_WAY:
    orient:
      - ["Which way do most valves close?", "Try the handle in that direction."]
      - ["What is the handle telling you when it will not move?", "Feel for the way that it wants to go."]
    nudge:
      - ["Did it move at all?", "You pushed it against its open stop.", "Try the other direction."]
      - ["Why would it not turn?", "It is already as far open as it goes.", "Turn it the other way."]
    direct:
      - ["See that {isolator} is still fully open?", "Turn it the opposite way until it stops."]
      - [
          "Can you take hold of {isolator} again?",
          "Turn it away from the stop that you pushed on, all the way to the other.",
        ]
  WRONG_VALVE:
    at: [isolator]
    orient:
      - ["What does that one feed?", "Trace the supply from your job back to its own isolator."]
      - ["How can you tell look-alike isolators apart?", "Compare their tags with the placard."]
    nudge:
      - [
          "Is that one on the placard for this job?",
          "It looks right, but it is not listed.",
          "Match the tag to the placard.",
        ]
      - [
          "What does the tag on that one say?",
          "Locking the wrong isolator leaves your job live.",
          "Find the one that the placard names.",
        ]
    direct:
      - ["See {isolator}?", "The placard names that one, so work there instead."]
      - ["Can you find {isolator}?", "Choose it, and leave alone whatever the placard does not name."]
  REGULATOR_TURNED_DOWN:
    at: [regulator, wall-switch]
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
  SHUT_OUT_OF_ORDER:
    at: [isolator]
    on: [several-isolators]
    orient:
      - ["Does the order of isolating matter here?", "Check it on the placard."]
      - ["Which isolator does the placard shut first?", "Start with that one."]
    nudge:
      - [
          "What is still pushing on the machine while {before} is open?",
          "The order keeps that off it.",
          "Follow the placard’s order.",
        ]
      - ["Is {before} shut yet?", "The placard puts it first.", "Go there before you carry on."]
    direct:
      - ["See {before}?", "Shut it first, and {isolator} after it."]
      - ["Can you get back to {before}?", "Shut it fully, then return to {isolator}."]
  REACHED_IN_SECOND_SOURCE:
    at: [isolator]
    on: [several-isolators]
    orient:
      - ["How many supplies reach this job?", "Keep out, and count them on the placard."]
      - ["Does one lock cover every supply?", "It does not, so stay out and find the rest."]
    nudge:
      - [
          "Which supply is still on?",
          "Each one can hurt you by itself.",
          "Keep out until every one is locked off and proved.",
        ]
      - [
          "Have you been to every lock point on the placard?",
          "At least one is still on.",
          "Stay out and work down the list.",
        ]
    direct:
      - ["See that {part} is still on?", "Keep out until it is isolated and locked too, and the lockout is proved."]
      - ["Can you find {part}?", "Isolate and lock it, and stay out until you have finished the placard."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [disconnect]
    hints:
      shut:
        nudge:
          - [
              "Does the selector cut the power off?",
              "Only an isolating switch does.",
              "With the machine stopped, switch off at {isolator}.",
            ]
          - [
              "Which switch carries the power for this job?",
              "Its label should match the placard.",
              "Stop the machine first, then switch that one off.",
            ]
        direct:
          - ["See the handle on {isolator}?", "With the machine stopped, stand to one side and move it firmly to Off."]
          - ["Can you find {part}?", "Stand beside it, not in front, and switch it off once the machine has stopped."]
  - for: [breaker]
    hints:
      shut:
        nudge:
          - [
              "Does any circuit come from another panel?",
              "A main switch does not always cut everything.",
              "Find the breaker that the placard names.",
            ]
          - ["Which breaker feeds this job?", "Go by its label and the placard.", "Switch that one off."]
        direct:
          - ["See {part}?", "Push its toggle to Off."]
          - ["Can you find {part} in its panel?", "Switch it off, and leave the others alone."]
  - for: [gate-valve]
    hints:
      shut:
        nudge:
          - [
              "Can {flow} still get through {part}?",
              "A handwheel takes more than a nudge.",
              "Wind it all the way shut.",
            ]
          - ["How do you know that a gate valve is shut?", "Its wheel will go no further.", "Take {isolator} that far."]
        direct:
          - ["See the handwheel on {isolator}?", "Turn it clockwise until it stops, then let go."]
          - ["Can you find the valve tagged {isolator}?", "Wind its wheel clockwise, all the way to the stop."]
  - for: [dump-valve]
    hints:
      shut:
        nudge:
          - [
              "Is the supply still on at {part}?",
              "It shuts off and vents in one move.",
              "Stand clear of its exhaust and turn it off.",
            ]
          - ["Which valve both cuts this supply and lets it out?", "The placard names it.", "Turn it all the way off."]
        direct:
          - ["See {part}?", "Stand clear of its exhaust, and turn it off until it stops."]
          - ["Can you find the valve tagged {isolator}?", "Take it all the way to its off stop, and let it vent."]
  - for: [switch]
    hints:
      WRONG_WAY:
        orient:
          - ["Which way is Off on that switch?", "Look at its markings, and try again."]
          - ["What is a switch telling you when it will not move?", "Never force it, and try the other way."]
        nudge:
          - ["Did the switch move at all?", "You pushed it further towards On.", "Try the other direction."]
          - ["Why would it not go over?", "It is already at On.", "Move it the other way."]
        direct:
          - ["See that {part} is still on?", "Move it the opposite way until it snaps to Off."]
          - ["Can you find Off on {part}?", "Take it firmly that way, in one move."]
  - for: [wall-switch, drive]
    hints:
      REGULATOR_TURNED_DOWN:
        orient:
          - ["Can that control be locked off?", "Leave it as it was, and find something that can."]
          - ["Is a control the same as an isolator?", "It is not, so look for the real one."]
        nudge:
          - [
              "What stops someone from switching that back on?",
              "Nothing does, and it can hide a live supply from your test.",
              "Isolate and lock at {isolator}.",
            ]
          - [
              "Would your test mean anything with that off?",
              "It would pass even with the supply on.",
              "Lock {isolator} off, and test with that control on.",
            ]
        direct:
          - ["See {isolator}?", "Isolate and lock there, and have {part} on when you test."]
          - ["Can you find {isolator}?", "Lock it off, then put {part} back on so that your test counts."]
