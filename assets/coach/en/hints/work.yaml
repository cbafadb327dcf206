# Each wording is [question, bridge] or [question, think, bridge].
goals:
  toolsOut: TOOL_LEFT_IN
  guardOn: GUARD_LEFT_OFF
  guardOff:
    orient:
      - ["What stands between you and the work?", "With your checks complete, take it away."]
      - ["Where does the job itself begin?", "Once the lockout is proved, open the way to it."]
    nudge:
      - ["Can anyone reach the work yet?", "Something is still covering it.", "With the lockout proved, remove that."]
      - ["What is {part} there for?", "The lockout takes over its job for now.", "Once that is proved, take it off."]
    direct:
      - ["See {part}?", "With the lockout proved, choose it and take it off."]
      - ["Can you find {part}?", "Finish every check, then remove it."]
  worked:
    orient:
      - ["What did you lock this machine out to do?", "With the lockout proved, find the tool for it."]
      - ["Which tool does this job need?", "Look in your kit."]
    nudge:
      - ["Is the lockout proved and the way open?", "Then the job itself is next.", "Take the right tool to {part}."]
      - [
          "What is still to be done at {part}?",
          "It takes a tool from your kit.",
          "With every check passed, use it there.",
        ]
    direct:
      - ["See {device} in your kit?", "With the lockout proved, put it to {part} and do the work."]
      - ["Can you find {device}?", "Once every check has passed, use it at {part} until the work is done."]

errors:
  TOOL_LEFT_IN:
    orient:
      - ["What did you take into the machine?", "Make sure that it all comes out."]
      - ["Is your kit complete?", "Count your tools before you close up."]
    nudge:
      - [
          "What would the machine do to a tool left inside?",
          "It can be thrown out hard.",
          "Get it out while you are still locked out.",
        ]
      - ["Where is {device}?", "Nothing loose may stay in the machine.", "Fetch it, with your lockout in place."]
    direct:
      - ["See the tool at {part}?", "With your lockout proved and the way open, take it out."]
      - ["Can you get back to {part}?", "Take the tool out, and lock out again first if your lock is off."]
  GUARD_LEFT_OFF:
    orient:
      - ["What will protect people once the locks are gone?", "Put that back first."]
      - ["Does the machine look as it did when you came?", "Make it whole again."]
    nudge:
      - [
          "Is the machine closed up?",
          "Until it is, the lockout is all that protects people.",
          "Put {part} back before a lock comes off.",
        ]
      - [
          "What was opened to reach the work?",
          "The machine must be whole before its energy comes back.",
          "Put it back, under lockout.",
        ]
    direct:
      - ["See {part}?", "With the work done and the lockout still on, put it back in place."]
      - ["Can you find {part}?", "Put it back before you unlock, with every tool and person out."]
  CLEARED_BY_HAND:
    at: [clamp-jaws, pusher-jam, jam]
    orient:
      - ["What can a jammed part do as it comes free?", "Keep your fingers away and look in your kit."]
      - ["How does the placard say to free a jam?", "Do it that way."]
    nudge:
      - [
          "Where would your fingers be when the jam lets go?",
          "It can spring, and its edges can cut.",
          "Use a tool instead.",
        ]
      - [
          "Is there something better than a hand for this?",
          "Even a dead machine can pinch.",
          "Take the tool from your kit.",
        ]
    direct:
      - ["See {device} in your kit?", "Put it to the jam and lever it free."]
      - ["Can you find {device}?", "Use it on the jam, and keep your hands out."]
  GUARD_IN_THE_WAY:
    at: [guard]
    orient:
      - ["What is between you and the work?", "Check the placard for when that comes off."]
      - ["Can anyone work through a guard or a cover?", "Open the way properly, in its turn."]
    nudge:
      - ["Why can nobody get at the work?", "{part} is still in place.", "Open it up when the placard says."]
      - ["Is {part} still in the way?", "Never reach round or through it.", "Take it off in its turn, then try again."]
    direct:
      - ["See {part}?", "Once the placard’s steps before it are done, open it up and go back to the work."]
      - ["Can you find {part}?", "With the lockout in place, take it out of the way first."]
  WRONG_TOOL:
    at: [zone]
    orient:
      - ["Is that the tool for this work?", "Look through your kit again."]
      - ["What does this job need doing to it?", "Pick the tool that is made for that."]
    nudge:
      - [
          "Would that tool do the job at {part}?",
          "The wrong one slips and does damage.",
          "Put it back and choose another.",
        ]
      - ["Does this job call for levering or for undoing?", "Each has its own tool.", "Take the one that suits."]
    direct:
      - ["Can you put that tool back?", "Use {device} for this work instead."]
      - ["See that it does not suit {part}?", "Put it back in your kit, and take {device}."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [casing-cover, hatch]
    hints:
      guardOff:
        nudge:
          - [
              "What could still be behind {part}?",
              "Open every joint as if it were full.",
              "Once it is proved empty and cool, ease it off.",
            ]
          - [
              "Which bolts would you loosen first?",
              "Any spray should go away from you.",
              "With the lockout proved, start on the far side.",
            ]
        direct:
          - ["See {part}?", "Once it is proved empty and cool, loosen the far side first and take it off."]
          - ["Can you find {part}?", "With every check passed, stand to one side and ease it off."]
  - for: [panel-door]
    hints:
      guardOff:
        orient:
          - ["What stands between you and the parts inside?", "Check what the placard wants before it opens."]
          - [
              "What must you assume about anything behind that door?",
              "Treat it as live, and get ready before you open it.",
            ]
        nudge:
          - [
              "Are you ready for live parts behind {part}?",
              "Nothing in there is dead until it is tested.",
              "Lock off, wait and dress as the placard says, then open it.",
            ]
          - [
              "Is every supply locked, and any wait over?",
              "Your protection goes on before the door moves.",
              "Then open {part}.",
            ]
        direct:
          - ["See {part}?", "Locked out, dressed and with any wait over, open it and touch nothing inside."]
          - [
              "Can you find {part}?",
              "Open it once the placard’s steps before it are done, and treat everything inside as live.",
            ]
  - for: [clamp-jaws, pusher-jam, jam]
    hints:
      worked:
        orient:
          - ["How could you free the jam with no fingers near it?", "Look in your kit."]
          - ["What does the placard say to clear a jam with?", "With the lockout proved, take that to it."]
        nudge:
          - ["What if the jam springs when it lets go?", "Better steel than fingers in there.", "Use the tool."]
          - [
              "Which tool gives you reach and leverage?",
              "A jam can hold force of its own.",
              "Put that tool to it and lever.",
            ]
        direct:
          - ["See {device} in your kit?", "With the lockout proved, put its tip to the jam and lever it free."]
          - ["Can you find {device}?", "Use it on the jam, and keep your hands out of the way."]
  - on: [sentIn]
    hints:
      worked:
        orient:
          - ["How do you know that each job is really finished?", "Hear it from the person who is doing it."]
          - ["Whose work is still open?", "Go and ask them."]
        nudge:
          - [
              "Is the work at {part} done?",
              "The lockout stays on until all of it is.",
              "Ask whoever is working there to finish.",
            ]
          - [
              "Who is working at {part}?",
              "Your job is to account for the work, not to do it.",
              "Have them finish and come out.",
            ]
        direct:
          - ["See who is working at {part}?", "Choose them and ask them to finish the work."]
          - [
              "Can you find the worker for {part}?",
              "Have them finish and come out, and report any work that nobody has been given.",
            ]
