# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      bleedOpen:
        orient:
          - ["Where is the air that was already past the valve?", "Find a way to let it out gently."]
          - ["What does the gauge say now that the supply is shut?", "Look for the part that can change that."]
        nudge:
          - [
              "Is the receiver empty just because the supply is shut?",
              "It stores air like a bottle.",
              "Give that air a way out.",
            ]
          - ["What could still drive the jaws?", "Trapped air has nowhere to go yet.", "Open the bleed."]
        direct:
          - [
              "See the yellow handle on {bleed}?",
              "Ease it anticlockwise until it is in line with its pipe, and leave it there.",
            ]
          - [
              "Can you find {bleed} at the end of the receiver?",
              "Stand clear of its outlet and turn the handle up, fully open.",
            ]
      drained:
        orient:
          - ["How will you know that all the air has gone?", "Use your eyes and your ears, then confirm."]
          - ["What do the needle and the hiss do as a tank empties?", "Wait for both, then confirm it."]
        nudge:
          - [
              "Have the needle and the hiss both finished?",
              "Either one alone can fool you.",
              "Confirm when they agree, and report it if they never do.",
            ]
          - [
              "What would empty look and sound like?",
              "The needle rests at zero and the bleed is silent.",
              "Check both, then confirm.",
            ]
        direct:
          - ["See the needle on {gauge}?", "When it rests at zero and {bleed} is silent, press Confirm no air left."]
          - [
              "Can you hear anything from {bleed}?",
              "Once it is silent and the needle is at zero, confirm there; if that never comes, stop and report.",
            ]
      CONFIRMED_EARLY:
        orient:
          - ["What shows that a receiver is really empty?", "Watch and listen a while longer."]
          - ["How does an empty tank look and sound?", "Check the gauge and the open bleed again."]
        nudge:
          - [
              "Were the needle and the hiss both finished?",
              "A little air can still move the jaws.",
              "Wait with the bleed open, and report it if they never finish.",
            ]
          - [
              "Was there still a sign of air when you confirmed?",
              "Bleeding takes time.",
              "Keep the bleed open until the needle rests at zero and all is quiet.",
            ]
        direct:
          - [
              "See the needle on {gauge}?",
              "With {bleed} fully open, confirm only when it rests at zero and the hiss has gone.",
              "If that never happens, stop and report.",
            ]
          - [
              "Can you still hear or see any air?",
              "Leave {bleed} fully open and confirm only at zero and silence.",
              "If they do not come, press Stop and report.",
            ]
      BLEED_BARELY_OPEN:
        orient:
          - ["What if air leaks in faster than the bleed lets it out?", "Look at how far the handle has gone."]
          - ["How should a bleed be left while you work?", "Compare yours with the placard."]
        nudge:
          - [
              "Is the bleed handle in line with its pipe?",
              "A narrow gap can clog or hide a leak.",
              "Open it the rest of the way.",
            ]
          - [
              "Could pressure build up behind a part-open bleed?",
              "It needs a free way out.",
              "Take the handle to its stop.",
            ]
        direct:
          - ["See the yellow handle at a slant?", "Turn {bleed} anticlockwise until it stops, and leave it there."]
          - ["Can you see that {bleed} is only part open?", "Swing it up, in line with its pipe, and let go."]
      BLEED_SHUT_AGAIN:
        orient:
          - ["Where would air go if the supply valve leaked?", "Leave it a way out."]
          - ["What is the bleed’s job while you work?", "Think about that before you close it."]
        nudge:
          - [
              "What could build up behind a shut bleed?",
              "Even a small leak refills the receiver.",
              "Keep the bleed open until the job is done.",
            ]
          - [
              "Does your check still count once the bleed is shut?",
              "Pressure can return unseen.",
              "Have it open, and check again.",
            ]
        direct:
          - ["See the yellow handle on {bleed}?", "Keep it fully open until the jam is cleared and the guard is back."]
          - ["Can you get {bleed} in line with its pipe?", "Leave it so, then confirm that no air is left."]
      BLED_BEFORE_LOCKING:
        orient:
          - ["What could someone do while you stand at the bleed?", "Secure the supply before you let air out."]
          - ["Which comes first on the placard, the lock or the bleed?", "Go back to the one that does."]
        nudge:
          - [
              "Is the supply valve locked yet?",
              "Anyone could open it while you bleed.",
              "Lock it first, then check the air again.",
            ]
          - [
              "What keeps the receiver from filling again?",
              "Nothing holds the valve shut so far.",
              "Put your lock on before you bleed.",
            ]
        direct:
          - [
              "See {isolator} with no lock of yours?",
              "Fit the hasp, your padlock and your tag, then return to {bleed}.",
            ]
          - ["Can you get back to {isolator}?", "Lock and tag it, and only then bleed and confirm."]
      BLED_LIVE:
        orient:
          - [
              "What comes out of a bleed while the supply is on?",
              "Full line pressure does, so keep it shut and isolate first.",
            ]
          - [
              "Can a tank empty while it is still being filled?",
              "It cannot, so shut and lock the supply before you bleed.",
            ]
        nudge:
          - [
              "Where would that air keep coming from?",
              "The supply is still open, and the blast can hurt eyes and ears.",
              "Isolate and lock before you bleed.",
            ]
          - [
              "Is the supply valve shut?",
              "Opening a bleed on a live line is dangerous.",
              "Leave it shut until the supply is locked off.",
            ]
        direct:
          - ["See that {isolator} is still open?", "Leave {bleed} shut until {isolator} is shut and locked."]
          - ["Can you find {isolator} on the supply pipe?", "Shut it and lock it first, and open {bleed} after that."]
      REACHED_IN_CHARGED:
        orient:
          - [
              "Where did the air in the receiver go when you shut the valve?",
              "Nowhere, so keep out until you have released it.",
            ]
          - ["Does shutting the supply empty the machine?", "It does not, so stay out and deal with the stored air."]
        nudge:
          - [
              "What can still drive the jaws with the valve shut?",
              "The receiver holds enough air to crush a hand.",
              "Keep out until it is bled and proved empty.",
            ]
          - [
              "Is isolated the same as empty?",
              "Trapped air stays until you let it out.",
              "Stay out, then lock, bleed and verify.",
            ]
        direct:
          - [
              "See the blue receiver?",
              "Keep out until {isolator} is locked, {bleed} has emptied it, and a try-start does nothing.",
            ]
          - [
              "Can you find {bleed} on the receiver?",
              "Stay out of the jaws until you have locked out, bled to zero and tried the start.",
            ]
