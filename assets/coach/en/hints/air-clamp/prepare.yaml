# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      NOBODY_TOLD:
        orient:
          - [
              "Who else is affected when this machine loses its air?",
              "Make sure that person hears about the lockout before it starts.",
            ]
          - ["Who works at this machine every day?", "Let them know what you are about to do."]
        nudge:
          - [
              "What might the operator do if the air went off without warning?",
              "People try to fix a dead machine.",
              "Talk to them before you touch a valve.",
            ]
          - [
              "Does the operator know about this lockout?",
              "Someone who was not told may turn the air back on.",
              "Give them the news first.",
            ]
        direct:
          - ["See the operator beside the machine?", "Choose them and say that you are locking it out."]
          - [
              "Have you spotted the person in the orange vest?",
              "Select the operator and tell them about the lockout now.",
            ]
      PLACARD_UNREAD:
        orient:
          - ["Where could you learn what powers this machine?", "Find the posted procedure and start there."]
          - ["How do you know which valve belongs to this machine?", "Look on the wall for something that tells you."]
        nudge:
          - [
              "Do you know every energy in this machine yet?",
              "A guess can miss a source.",
              "Read the posted procedure before you isolate.",
            ]
          - [
              "What does this machine’s own procedure say?",
              "Each machine has its own valves and traps.",
              "Check the placard first.",
            ]
        direct:
          - ["See the red-topped placard on the wall?", "Choose it, or press Placard, and read it through."]
          - ["Can you find the Placard button at the top?", "Press it and read the energy, the valves and the check."]
      STILL_RUNNING:
        nudge:
          - [
              "Is the machine still set to run?",
              "Cutting the air mid-job can leave it ready to move.",
              "Stop it the normal way first.",
            ]
          - [
              "Where is the selector pointing?",
              "A lockout starts from an orderly stop.",
              "Go to the control box before the valve.",
            ]
        direct:
          - ["See the black selector on the control box?", "Choose it and set it to Off."]
          - ["Can you find the Run and Off switch beside the guard?", "Turn it to Off now."]
      GAUGE_NOT_NOTED:
        orient:
          - ["How will you know later that the gauge really works?", "Look at it while the air is still on."]
          - ["What should the gauge show with the air on?", "Go and see whether it does."]
        nudge:
          - [
              "Could a broken gauge also show zero?",
              "A needle only proves something if you saw it move.",
              "Read it before you shut the air off.",
            ]
          - [
              "What will you compare the gauge with after bleeding?",
              "You need a reading from before.",
              "Take a look at it now.",
            ]
        direct:
          - ["See the round gauge {gauge} on the blue receiver?", "Choose it and note where the needle is."]
          - ["Can you find {gauge} above the air tank?", "Select it and read it with the air on."]
      REACHED_IN_ONLY_STOPPED:
        orient:
          - ["Does Off take the air away?", "It does not, so keep out until you have locked out and proved it."]
          - [
              "What is still behind those jaws when the selector is Off?",
              "Full air pressure is, so stay out and isolate first.",
            ]
        nudge:
          - [
              "What does the selector really switch?",
              "Only the command, while the air stays on.",
              "Keep your hands out and lock out the supply.",
            ]
          - [
              "Could a sticking valve move the jaws with the selector Off?",
              "Yes, because stopped is not isolated.",
              "Stay out until the lockout is proved.",
            ]
        direct:
          - ["See how the air is still on?", "Keep out, and follow the placard to shut, lock, bleed and verify first."]
          - [
              "Ready to do it the safe way?",
              "Leave the jaws alone until {isolator} is locked shut and you have proved zero energy.",
            ]
      REACHED_IN_RUNNING:
        orient:
          - ["What is holding those jaws still?", "Only the jam is, so keep out and start the lockout."]
          - ["What will the jaws do when the jam lets go?", "They will slam, so stay out and begin with the placard."]
        nudge:
          - [
              "Is a jammed machine a stopped machine?",
              "No, it is pushing as hard as it can.",
              "Keep out, and stop it before you lock it out.",
            ]
          - [
              "Where does the force go when the blank comes free?",
              "It goes into whatever is between the jaws.",
              "Stay out and work through the lockout.",
            ]
        direct:
          - ["See the selector still at Run?", "Keep out, set it to Off, and then lock out by the placard."]
          - [
              "Can you see that the machine is still live?",
              "Leave the jam alone until you have stopped, locked, bled and verified it.",
            ]
