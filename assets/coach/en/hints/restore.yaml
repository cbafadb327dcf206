# Each wording is [question, bridge] or [question, think, bridge].
goals:
  bleedShut: BLEED_LEFT_OPEN
  parked: RESTORED_IN_RUN
  clearAgain: PEOPLE_NOT_CLEAR
  toldAgain: NO_RESTART_NOTICE
  unlocked:
    orient:
      - ["Who may take these devices off?", "With the machine whole and people clear, go and do it."]
      - ["What is still hanging on the machine?", "Take back what was put on."]
    nudge:
      - [
          "Is {part} free yet?",
          "Its devices have done their job.",
          "With the machine whole and people clear, remove them.",
        ]
      - ["What is hanging at {part}?", "All of it has to come back to the kit.", "Take it off, last on first off."]
    direct:
      - [
          "See what hangs at {part}?",
          "With the machine whole and people clear, take off any lock and tag, then any device under them.",
        ]
      - ["Can you get back to {part}?", "Once the work is done and people are clear, take everything off it."]

errors:
  BLEED_LEFT_OPEN:
    at: [release]
    orient:
      - ["What would come out if the supply came back now?", "Check what was opened earlier."]
      - ["Which valves were opened for the lockout?", "Put them back before any supply goes on."]
    nudge:
      - [
          "Is the machine ready to hold pressure?",
          "It would all come out at {bleed}.",
          "With the work done, close that before the supply comes back.",
        ]
      - [
          "What was left open during the work?",
          "Its job ends when the work does.",
          "Shut it then, before you restore a supply.",
        ]
    direct:
      - ["See {part}?", "With the work done and no lock on it, turn it fully shut."]
      - ["Can you get back to {bleed}?", "Once the work is done, shut it before any supply goes on."]
  RESTORED_IN_RUN:
    orient:
      - ["What should the machine do when its supply returns?", "Set the controls so that it does nothing."]
      - ["How should the controls be left before you unlock?", "Check each selector."]
    nudge:
      - [
          "Could the machine start as its supply comes back?",
          "It can unless every selector is at Off.",
          "Deal with that first.",
        ]
      - ["Where is {part} pointing now?", "Supply on should never mean start.", "Change it before you restore."]
    direct:
      - ["See {part}?", "Turn it to Off before you unlock or restore a supply."]
      - ["Can you find {part} again?", "Set it to Off, and leave it there until the restart."]
  PEOPLE_NOT_CLEAR:
    at: [person]
    orient:
      - ["Where is everyone now?", "Get them clear before the energy comes back."]
      - ["Did anyone move during the work?", "Look round, and clear them before you restore."]
    nudge:
      - [
          "Is {part} still standing clear?",
          "People drift back when a job looks done.",
          "Move them away before you go on.",
        ]
      - ["Who is near the machine now?", "Energy coming back can make things move.", "Send them clear first."]
    direct:
      - ["See {part}?", "With the guards back on, choose them and ask them to stand clear."]
      - ["Can you find {part}?", "Once the machine is closed up, ask them to stand clear before you restore anything."]
  NO_RESTART_NOTICE:
    orient:
      - ["Who still thinks that this machine is locked out?", "Put them right before it moves."]
      - ["Who was warned at the start?", "Give each of them the other half of the news."]
    nudge:
      - [
          "Does {part} know that the locks are off?",
          "They may still treat the machine as dead.",
          "Tell them before it starts.",
        ]
      - [
          "What could surprise {part} now?",
          "A machine that moves without warning could.",
          "Speak to them before the restart.",
        ]
    direct:
      - ["See {part}?", "Choose them and say that the locks are off."]
      - ["Can you find {part}?", "Select them and tell them that the machine is about to restart."]
  TOLD_TOO_EARLY:
    at: [person]
    orient:
      - ["Are the locks really off?", "Give that news only when it is true."]
      - ["When should the operator hear that the lockout is over?", "Check the order on the placard."]
    nudge:
      - [
          "What might {part} do on hearing that?",
          "They could try to use a machine that is still being worked on.",
          "Finish and unlock first.",
        ]
      - ["Is the job finished and every lock removed?", "That message hands the machine back.", "Save it until then."]
    direct:
      - ["See that the lockout is not over yet?", "Give that news only once the job is done and every lock is off."]
      - ["Can you hold that message for now?", "Give it after the locks are off and before the machine starts."]
  REACHED_IN_AFTER_UNLOCKING:
    at: [zone]
    orient:
      - ["What protects you now that your lock is off?", "Nothing does, so keep out unless you lock out again."]
      - ["Does your earlier check still count?", "It ended with your lock, so stay out."]
    nudge:
      - [
          "Is one quick reach any different from the first?",
          "Unlocking cancels all of your proof.",
          "Keep out, or do the whole lockout again.",
        ]
      - [
          "Who controls the energy now?",
          "Anyone does, since a lock came off.",
          "Stay out until you have locked and verified afresh.",
        ]
    direct:
      - ["See that a lock is off?", "Keep out, and if you must go in, do the whole lockout again first."]
      - [
          "Do you need to go back in?",
          "Then repeat the full lockout from the placard; if not, keep out and carry on restoring.",
        ]
  JOINT_LEFT_OPEN:
    at: [zone]
    on: [group]
    orient:
      - ["Is every piece of work really finished?", "Keep the energy off until you have seen that it is."]
      - ["What happens when energy meets a job left open?", "Keep everyone clear, and check each one first."]
    nudge:
      - [
          "Has anyone seen the work at {part} finished?",
          "Energy finds whatever was left open.",
          "Keep it locked out until that is done.",
        ]
      - [
          "Did you look at each job, or only hear about it?",
          "One is still open.",
          "Keep the energy off, and report it.",
        ]
    direct:
      - [
          "See the unfinished work at {part}?",
          "Keep everyone clear, and stop and report; it must be finished under a full lockout.",
        ]
      - [
          "Can you check {part} from a safe place?",
          "Restore nothing until that work is finished under lockout, and report it.",
        ]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [support]
    hints:
      unlocked:
        direct:
          - [
              "See the lock or tag at {part}?",
              "Once the work is done, take those off, and leave the support in until the load is off it.",
            ]
          - ["Can you get back to {part}?", "With people clear, remove only the lock and tag for now."]
