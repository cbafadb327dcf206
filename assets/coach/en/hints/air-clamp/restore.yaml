# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      guardOff:
        orient:
          - ["What stands between you and the jam?", "With your checks complete, take it away."]
          - ["Where does the job itself begin?", "Open the way to the jaws."]
        nudge:
          - ["Can a tool reach the jam yet?", "Something is still covering it.", "Remove that first."]
          - ["What is the yellow mesh there for?", "Your lockout takes over its job for now.", "Lift it away."]
        direct:
          - ["See the yellow guard?", "Choose it and lift it off."]
          - ["Can you find Lift the guard off?", "Select the guard and press it."]
      worked:
        orient:
          - ["How could you free the blank with no fingers in the jaws?", "Look in your kit."]
          - ["What does the placard say to clear a jam with?", "Take that to the jaws."]
        nudge:
          - ["What if the blank springs out when it lets go?", "Better steel than fingers in there.", "Use the tool."]
          - [
              "Which tool gives you reach and leverage?",
              "A jam can hold force of its own.",
              "Put that tool to the blank and lever it.",
            ]
        direct:
          - ["See the pry bar in your kit?", "Put its tip on the copper blank, then push its handle down."]
          - ["Can you find the pry bar?", "Release it on the jammed blank, and lever until the blank drops."]
      energised:
        orient:
          - ["How should air come back into an empty machine?", "Go to the supply and bring it back that way."]
          - ["What is the machine still missing?", "Give it back gently."]
        nudge:
          - [
              "What would a sudden rush of air do to the cylinder?",
              "It can make things jump.",
              "Open the supply little by little.",
            ]
          - [
              "Is the supply fully open again?",
              "The machine needs all of it, but not all at once.",
              "Ease the handle round.",
            ]
        direct:
          - ["See the blue handle on {isolator}?", "Turn it slowly anticlockwise until it is in line with the pipe."]
          - ["Can you get back to {isolator}?", "Open it a little, let the air build, then open it fully."]
      cycled:
        orient:
          - ["How do you know that the machine works again?", "Show it before you hand it back."]
          - ["What is the last line of the placard?", "Go to the controls and do that."]
        nudge:
          - [
              "Has the machine run since your repair?",
              "The operator should not be the first to find out.",
              "Test it, guarded.",
            ]
          - [
              "Would you hand it back untested?",
              "One stroke will show whether the jam has gone.",
              "Run it from the control box.",
            ]
        direct:
          - ["See the control box?", "Set the selector to Run and press Start for a test cycle."]
          - ["Can you find the green Start button?", "With the selector at Run, press it once."]
      unlocked:
        orient:
          - ["Who may take your lock off?", "With the machine whole and people clear, go and do it."]
          - ["What is still holding the valve?", "Take back what you put on."]
        nudge:
          - ["Can the valve open yet?", "Your devices have done their job.", "Remove them, last on first off."]
          - ["What did you hang on the valve?", "All of it has to come back to your kit.", "Start with the lock."]
        direct:
          - ["See your lock and tag on {isolator}?", "Take off the padlock and the tag, then the hasp."]
          - ["Can you get back to {isolator}?", "Remove your lock, your tag and the hasp, so that the valve is bare."]
      TOOL_LEFT_IN:
        nudge:
          - [
              "What would the jaws close on now?",
              "A tool left inside can be thrown out hard.",
              "Get it out while you are still locked out.",
            ]
          - [
              "Where is your pry bar?",
              "Nothing loose may stay in the machine.",
              "Fetch it, with your lockout in place.",
            ]
        direct:
          - ["See the pry bar in the jaws?", "With your lockout proved and the guard off, take it out."]
          - [
              "Can you find Take the pry bar out?",
              "Choose the jaws and press it, while you are locked out and the guard is off.",
            ]
      GUARD_LEFT_OFF:
        orient:
          - ["What will protect the operator once your lock is gone?", "Put that back first."]
          - ["Does the machine look as it did when you came?", "Make it whole again."]
        nudge:
          - [
              "Could someone reach the jaws now?",
              "Your lock is all that protects them.",
              "Close the machine up before it comes off.",
            ]
          - ["What did you take off to reach the jam?", "The machine must be whole before it has air.", "Refit it."]
        direct:
          - ["See the yellow guard leaning by the table?", "Choose it and fit it back on."]
          - ["Can you find Refit the guard?", "Select the guard and press it before you unlock."]
      BLEED_LEFT_OPEN:
        orient:
          - ["Where would the air go if you turned it on now?", "Check what you opened earlier."]
          - ["Which valves did you move for the lockout?", "Put the one on the receiver back first."]
        nudge:
          - [
              "Is the receiver ready to hold air?",
              "An open bleed would blast it into the room.",
              "Close it before the air comes back.",
            ]
          - [
              "What did you leave open while you worked?",
              "Its job is over now.",
              "Shut it before you go to the supply.",
            ]
        direct:
          - ["See the yellow handle on {bleed}?", "Turn it clockwise until it is square across its pipe."]
          - ["Can you get back to {bleed}?", "Shut it fully before you unlock or open {isolator}."]
      RESTORED_IN_RUN:
        orient:
          - ["What should the machine do when its air returns?", "Set the controls so that it does nothing."]
          - ["How should the controls be left before you unlock?", "Check the control box."]
        nudge:
          - [
              "Could the jaws move as the air builds?",
              "They can with the selector at Run.",
              "Deal with that before the air comes back.",
            ]
          - ["Where is the selector pointing now?", "Air on should never mean start.", "Change it before you restore."]
        direct:
          - ["See the selector at Run?", "Turn it to Off before you unlock or open the air."]
          - ["Can you find the black selector again?", "Set it to Off, and leave it until the test cycle."]
      PEOPLE_NOT_CLEAR:
        orient:
          - ["Where is everyone now?", "Get them clear before the air comes back."]
          - ["Did anyone move while you were working?", "Look round, and clear them before you restore."]
        nudge:
          - [
              "Is the operator still standing clear?",
              "People drift back when a job looks done.",
              "Move them away before you go on.",
            ]
          - ["Who is near the jaws now?", "Air coming back can make things jump.", "Send them clear first."]
        direct:
          - ["See the operator back at the machine?", "Choose them and ask them to stand clear again."]
          - ["Can you find the operator by the guard?", "Select them and say Stand clear before you unlock."]
      NO_RESTART_NOTICE:
        orient:
          - ["Who still thinks that this machine is locked out?", "Put them right before it moves."]
          - ["Whom did you warn at the start?", "They need the other half of the news."]
        nudge:
          - [
              "Does the operator know that your lock is off?",
              "They may still treat the machine as dead.",
              "Tell them before it starts.",
            ]
          - [
              "What could surprise the operator now?",
              "A machine that moves without warning could.",
              "Speak to them before the test cycle.",
            ]
        direct:
          - ["See the operator?", "Choose them and say that the locks are off."]
          - ["Can you find the operator again?", "Select them and tell them that the machine is about to restart."]
      TOLD_TOO_EARLY:
        nudge:
          - [
              "What might the operator do on hearing that?",
              "They could try to use a machine that you are still working on.",
              "Finish and unlock first.",
            ]
          - [
              "Is the job finished and your lock removed?",
              "That message hands the machine back.",
              "Save it until then.",
            ]
        direct:
          - ["See that the job is not over yet?", "Finish, take your lock off {isolator}, and then tell the operator."]
          - ["Can you hold that message for now?", "Give it after your lock is off and before the machine starts."]
      REACHED_IN_AFTER_UNLOCKING:
        nudge:
          - [
              "Is one quick reach any different from the first?",
              "Unlocking cancels all of your proof.",
              "Keep out, or do the whole lockout again.",
            ]
          - [
              "Who controls the air now?",
              "Anyone does, since your lock came off.",
              "Stay out until you have locked and verified afresh.",
            ]
        direct:
          - [
              "See that your lock is off {isolator}?",
              "Keep out, and if you must go in, shut, lock, bleed and verify again first.",
            ]
          - [
              "Do you need to go back in?",
              "Then repeat the full lockout from {isolator}; if not, keep out and carry on restoring.",
            ]
      CLEARED_BY_HAND:
        nudge:
          - [
              "Where would your fingers be when the blank lets go?",
              "A jam can spring, and its edges are sharp.",
              "Use a tool instead.",
            ]
          - [
              "Is there something better than a hand for this?",
              "Even a dead machine can pinch.",
              "Take the tool from your kit.",
            ]
        direct:
          - ["See the pry bar in your kit?", "Put it to the blank and lever it free."]
          - ["Can you find the pry bar?", "Use it on the jam, and keep your hands out of the jaws."]
      GUARD_IN_THE_WAY:
        orient:
          - ["What is between you and the jaws?", "Deal with that first."]
          - ["Can you work through the mesh?", "Open the way properly."]
        nudge:
          - ["Why can you not get at the jaws?", "The guard is still fitted.", "Take it off first."]
          - ["Is the guard still on?", "There is no room to work past it.", "Lift it away, then try again."]
        direct:
          - ["See the yellow guard?", "Choose it and lift it off, then go back to the jaws."]
          - ["Can you find Lift the guard off?", "Press it before you work in the jaws."]
      OPENED_TOO_FAST:
        orient:
          - ["What does a rush of air do to an empty machine?", "Bring it back gently."]
          - ["How does the placard say to open the supply?", "Take your time with the handle."]
        nudge:
          - ["How fast did that air come in?", "A surge can make cylinders and hoses jump.", "Move the handle slowly."]
          - [
              "Did the pressure have time to build?",
              "Snatching the valve open shocks the machine.",
              "Ease it round instead.",
            ]
        direct:
          - ["See the handle on {isolator}?", "Open it a little, wait while the air builds, then open it fully."]
          - ["Can you take {isolator} in small moves?", "Pause between them until the handle is in line with the pipe."]
      WOULD_NOT_CYCLE:
        orient:
          - ["What does this machine need in order to run?", "Check each of those in turn."]
          - ["Why might Start do nothing now?", "Look at the air and the selector."]
        nudge:
          - [
              "Does the machine have both air and a run command?",
              "It needs a full receiver and the selector at Run.",
              "Find which is missing.",
            ]
          - ["What does the gauge say now?", "No air or no Run means no stroke.", "Put back whichever is missing."]
        direct:
          - [
              "Is {isolator} open, with the regulator at its setting?",
              "Let the gauge rise, set the selector to Run, and press Start.",
            ]
          - [
              "Can you check {gauge} and the selector?",
              "With the air back on and the selector at Run, press Start again.",
            ]
