# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      tried:
        nudge:
          - [
              "Has the machine had a real chance to start?",
              "A gauge alone can lie.",
              "Try it the way the operator would.",
            ]
          - [
              "What would make these jaws move on a normal day?",
              "If that does nothing now, you have your proof.",
              "Try it with people clear.",
            ]
        direct:
          - ["See the control box?", "With people clear, set the selector to Run and press Start."]
          - [
              "Can you find the green Start button?",
              "Turn the selector to Run, press Start, and watch and listen for any response.",
            ]
      TRIED_WITH_SELECTOR_OFF:
        nudge:
          - [
              "Why did nothing move that time?",
              "With the selector Off, even a live machine stays still.",
              "Give it a real chance to start.",
            ]
          - [
              "Did you test the lockout, or the selector?",
              "Off blocks the start by itself.",
              "Change that and try again.",
            ]
        direct:
          - ["See the selector at Off?", "Turn it to Run, press Start, then turn it back to Off."]
          - ["Can you find the black selector?", "Set it to Run first, and press Start again."]
      SOMEONE_IN_ZONE:
        orient:
          - ["Who gets hurt if the machine does move?", "Get everyone clear before you press Start."]
          - ["Where is everyone standing?", "Move them away from the machine before any try-start."]
        nudge:
          - [
              "What if the try-start works?",
              "The operator is within reach of the jaws.",
              "Get them clear before you press anything.",
            ]
          - [
              "Is anyone close to the jaws?",
              "A try-start is a real start if you missed something.",
              "Ask them to step away first.",
            ]
        direct:
          - ["See the operator right by the guard?", "Choose them and ask them to stand clear."]
          - ["Can you find the operator?", "Select them and say Stand clear, before you touch Start."]
      LEFT_IN_RUN:
        orient:
          - ["What would the machine do when the air comes back?", "Leave its controls so that the answer is nothing."]
          - ["How should the controls be left after a try-start?", "Take another look at the control box."]
        nudge:
          - ["Where is the selector now?", "A machine left in Run can move as soon as it has air.", "Put it back."]
          - ["What did you change for the try-start?", "That setting should not outlast the test.", "Undo it."]
        direct:
          - ["See the selector still at Run?", "Turn it back to Off."]
          - ["Can you get back to the control box?", "Set the selector to Off before you go on."]
      GAUGE_UNREAD:
        nudge:
          - ["Could air have crept back during the try-start?", "Only one part can show you.", "Read it again."]
          - ["Is the needle still where you left it?", "A check counts only if it is fresh.", "Look before you go in."]
        direct:
          - ["See gauge {gauge} on the receiver?", "Choose it and check that the needle still rests at zero."]
          - ["Can you find {gauge} again?", "Select it and read it once more before the guard comes off."]
      TRIED_TOO_EARLY:
        orient:
          - ["What is a try-start meant to prove?", "Finish the lockout before you test it."]
          - ["Is there a lockout to test yet?", "Check the placard for what comes before Start."]
        nudge:
          - [
              "What would the machine do with air still in it?",
              "A try-start comes last, as the proof.",
              "Isolate, lock and bleed first.",
            ]
          - ["Have you locked the supply and opened the bleed?", "Until then, Start proves nothing.", "Do those first."]
        direct:
          - ["See the open tasks at the top?", "Leave Start until {isolator} is locked shut and {bleed} is fully open."]
          - [
              "Can you leave Start for now?",
              "Shut and lock {isolator}, empty the receiver at {bleed}, and then try it.",
            ]
      TRY_MOVED:
        orient:
          - ["What made that thump?", "Energy did, so keep out and find where it is."]
          - ["What does a response to Start tell you?", "The check has failed, so stay out and look at the air again."]
        nudge:
          - [
              "Did the machine answer the start?",
              "That means air is still in it.",
              "Keep out and check the bleed, and report it if it will not empty.",
            ]
          - [
              "Can an empty machine thump?",
              "The lockout has not been proved.",
              "Stay out, and go back to the gauge and the bleed.",
            ]
        direct:
          - [
              "Did you hear that thump?",
              "Keep out, wait for zero and silence at {bleed}, then try again.",
              "If they never come, stop and report.",
            ]
          - [
              "Can you get back to {bleed}?",
              "Confirm that no air is left and repeat the try-start.",
              "If it still thumps, stop and report.",
            ]
      REACHED_IN_UNVERIFIED:
        nudge:
          - [
              "Which proofs have you really seen?",
              "You need a needle that fell, a bleed that died away, and a failed start.",
              "Keep out until you have them all.",
            ]
          - [
              "What if the gauge or the valve were faulty?",
              "Only the full check would catch it.",
              "Stay out and complete it, or report what looks wrong.",
            ]
        direct:
          - [
              "Can you list the proofs?",
              "See {gauge} fall to zero, hear {bleed} die away, and try Start in Run.",
              "Keep out until then, and report any that fails.",
            ]
          - [
              "Ready to prove it first?",
              "Confirm at {bleed}, try Start in Run with people clear, and read {gauge}.",
              "If its needle never moved, stop and report.",
            ]
