# Each wording is [question, bridge] or [question, think, bridge].
goals:
  continuityOn: NO_CONTINUITY_LOCK
  ownLockOn: NO_PERSONAL_LOCK
  signedOn: NOT_SIGNED_ON
  keysBoxed:
    orient:
      - ["Who could take a job lock off while you hold its key?", "Put those keys where no one person can get them."]
      - ["How can one set of locks protect a whole crew?", "Think about where their keys belong."]
    nudge:
      - ["Where are the job locks’ keys now?", "They protect the crew only from inside the box.", "Put every one in."]
      - ["Is there a key in {box} for each job lock?", "One left out undoes them all.", "Gather them and put them in."]
    direct:
      - ["See {box}?", "With the key out of every job lock, choose it and put them all in."]
      - ["Can you find {box}?", "Put every job key in it, before any lock goes on it."]
  lockedOn:
    orient:
      - ["Whose lock protects each member of the crew?", "Make sure that each has their own on."]
      - ["Who still has no hold on the box?", "See to that before anyone goes in."]
    nudge:
      - ["What stops the box being opened while {part} is inside?", "Only their own lock does.", "Ask them to lock on."]
      - ["Can you lock on for {part}?", "Each worker fits their own lock and keeps its key.", "Have them do it."]
    direct:
      - ["See {part}?", "Choose them and ask them to put their lock on {box}."]
      - ["Can you find {part}?", "Once the job keys are in {box}, ask them to lock on."]
  ownLockOff:
    orient:
      - ["When may your own lock come off the box?", "Check that your part is over, then see to it."]
      - ["What does your lock on the box tell everyone?", "Take it off only when that is no longer true."]
    nudge:
      - ["Are you and your tools out for good?", "A lock left behind holds up the whole job.", "If so, take yours off."]
      - [
          "Which lock on {box} is yours to remove?",
          "Your part of the job has to be over first.",
          "Take off that one and no other.",
        ]
    direct:
      - ["See your padlock on {box}?", "With your part finished and you clear, take it off."]
      - ["Can you get back to {box}?", "Once you are out for good, remove your own padlock and no other."]
  boxOpened:
    orient:
      - ["When may the job keys come out?", "Check the work, the people and the box first."]
      - ["What is the last lock to leave the box?", "See that all the others have gone before it."]
    nudge:
      - [
          "Is the work done, and has everyone locked off?",
          "Only then has the continuity lock done its job.",
          "Take it off last, and open the box.",
        ]
      - [
          "What do you need to take the job locks off?",
          "Their keys stay boxed until every worker has locked off.",
          "Then open {box}.",
        ]
    direct:
      - [
          "See {box}?",
          "With all work done and every personal lock off, remove the continuity lock and take the keys out.",
        ]
      - ["Can you get back to {box}?", "Once only the continuity lock is left, take it off and get the keys."]

errors:
  KEY_OUTSIDE_BOX:
    orient:
      - [
          "What could someone do with a job key that is not in the box?",
          "Keep everyone out until each is accounted for.",
        ]
      - ["Does the box hold a key for every job lock?", "Let nobody in until you have counted."]
    nudge:
      - [
          "Do the keys in {box} match the job locks?",
          "A key outside it can undo a lock, whoever is inside.",
          "Keep everyone out and count them.",
        ]
      - [
          "Where is each job lock’s key?",
          "Locks on the box guard only what is in it.",
          "Hold the work until all are inside.",
        ]
    direct:
      - ["See {box}?", "Keep everyone out until it holds every job key, and stop and report if one cannot be found."]
      - [
          "Can you count the keys in {box}?",
          "Let nobody in until there is one for each job lock, and report any shortfall.",
        ]
  NO_CONTINUITY_LOCK:
    orient:
      - ["What keeps the box shut between one crew and the next?", "Look for the lock that stays with the job."]
      - ["Which lock belongs to the job and not to a person?", "Make sure that it is on the box."]
    nudge:
      - [
          "What holds {box} once every worker has locked off?",
          "Unfinished work must stay protected.",
          "Have the continuity lock on it.",
        ]
      - ["Could the keys be taken out at shift change?", "One lock stays on from first to last.", "Put that one on."]
    direct:
      - ["See the continuity lock in your kit?", "With the job keys inside, fit it to {box}."]
      - ["Can you find the continuity lock?", "Put it on {box}, and leave it there until all the work is done."]
  NO_PERSONAL_LOCK:
    orient:
      - ["Whose lock protects you in a group lockout?", "Keep out until your own does."]
      - ["What stops the box being opened without you?", "Add that before any work starts."]
    nudge:
      - [
          "Would anyone have to find you before opening {box}?",
          "Nobody else’s lock speaks for you.",
          "Put your own on, and keep its key.",
        ]
      - [
          "Is your name on {box}?",
          "Everyone on the job locks on, whoever is in charge.",
          "Fit your own padlock and keep the key.",
        ]
    direct:
      - ["See your padlock in your kit?", "Fit it to {box} and take its key out, before any work starts."]
      - ["Can you get to {box}?", "Have your own padlock on it, and its key in your pocket."]
  LOCKED_ON_TOO_EARLY:
    at: [box, person]
    on: [group]
    orient:
      - ["What does a lock on the box protect before the keys are in?", "Check what has to be inside first."]
      - ["What goes in the box before any lock goes on it?", "See to that first."]
    nudge:
      - ["Is every job key in {box} yet?", "A lock on it holds only what is inside.", "Box the keys, then lock on."]
      - [
          "Could a job lock still be taken off?",
          "It could while its key is outside the box.",
          "Put all the keys in first.",
        ]
    direct:
      - [
          "See that the job keys are not all in {box}?",
          "Finish the lockout, put them in, and only then let anyone lock on.",
        ]
      - ["Can locking on wait?", "Fit every job lock, put the keys in {box}, and then lock it."]
  NOT_SIGNED_ON:
    orient:
      - ["How would anyone know who is on this job?", "Find where that is written down."]
      - ["What goes with every personal lock on the box?", "Check the paperwork."]
    nudge:
      - [
          "Does {log} list everyone who has locked on?",
          "It is how people are accounted for.",
          "Bring it up to date before work starts.",
        ]
      - ["Is there a name in {log} for each personal lock?", "Yours counts too.", "Get them all signed on."]
    direct:
      - ["See {log}?", "Once the locks are on the box, choose it and sign on."]
      - ["Can you find {log}?", "Sign on there, after everyone who is joining has locked on."]
  BOX_LEFT_UNLOCKED:
    orient:
      - [
          "Who could get at the job keys with no lock on the box?",
          "Anyone could, so keep it locked while work is open.",
        ]
      - ["Is the work finished?", "Until it is, keep a lock on the box."]
    nudge:
      - [
          "What protects the unfinished work once the last lock is off?",
          "Nothing does.",
          "Keep the continuity lock on {box}.",
        ]
      - [
          "Which comes first at a handover, locking on or locking off?",
          "There must be no gap.",
          "Have the new locks on before the old ones come off.",
        ]
    direct:
      - ["See {box}?", "Have the continuity lock on it before the last personal lock comes off."]
      - ["Can you get back to {box}?", "Keep it locked until all work is done, and report any time that it was not."]
  REMOVED_OTHERS_LOCK:
    at: [box, isolator, release, support]
    on: [group]
    orient:
      - ["Who may take that lock off?", "Leave it for the person it belongs to."]
      - ["What does someone else’s lock tell you?", "They may be inside, so leave it on."]
    nudge:
      - ["Do you know where that lock’s owner is?", "It may be all that protects them.", "Leave it on, and find them."]
      - [
          "Is that lock yours to remove?",
          "Only the employer’s written procedure can stand in for its owner.",
          "Leave it, and ask.",
        ]
    direct:
      - ["Can you leave that lock where it is?", "Its owner takes it off; if they cannot be found, stop and report."]
      - [
          "Whose lock is it?",
          "Leave it to them, and if they have gone, report it and finish every step of the written procedure first.",
        ]
  OWNER_ON_SITE:
    at: [fitter, electrician, lead]
    on: [group]
    orient:
      - ["Who is the removal procedure meant for?", "Look round for that lock’s owner first."]
      - ["Where is that lock’s owner?", "Find them before you start any paperwork."]
    nudge:
      - ["Is {part} really absent?", "The procedure is only for an owner who has left the site.", "Go and ask them."]
      - ["Why remove a lock for someone who is here?", "It is theirs to take off.", "Speak to {part}."]
    direct:
      - ["See {part}?", "When their work is over, ask them to take their own lock off."]
      - ["Can you find {part} on site?", "Leave the procedure, and have them lock off when they are done."]
  BOX_STILL_LOCKED:
    at: [box]
    orient:
      - ["Why will the box not give up its keys?", "Look at what is on it, and force nothing."]
      - ["What does each lock on the box stand for?", "Leave the keys until every one has gone."]
    nudge:
      - [
          "Whose locks are still on {box}?",
          "Each may be a person who is still at work.",
          "Wait until the job is done and they have locked off.",
        ]
      - [
          "Can the keys come out with a lock still on?",
          "That is what the box is for.",
          "Let each owner take their own off first.",
        ]
    direct:
      - [
          "See the locks on {box}?",
          "When all work is done, each owner removes their own, and the primary takes the continuity lock off last.",
        ]
      - ["Can you leave the keys for now?", "They come out only when the work is done and {box} has no lock on it."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - on: [primary]
    hints:
      ownLockOff:
        nudge:
          - [
              "Has the next primary taken over and locked on?",
              "The box must never be without a lock.",
              "Then take your own off.",
            ]
          - [
              "Which lock on {box} leaves with you?",
              "The continuity lock stays with the job.",
              "After the handover, remove only your own.",
            ]
        direct:
          - ["See your padlock on {box}?", "Once you have handed over, take it off and leave the continuity lock on."]
          - ["Can you get back to {box}?", "With {lead} locked on, remove your own padlock and no other."]
  - on: [worker]
    hints:
      NO_CONTINUITY_LOCK:
        nudge:
          - [
              "What holds {box} once every worker has locked off?",
              "The continuity lock does, and it is the primary’s.",
              "Tell them if it is not on.",
            ]
          - [
              "Is the continuity lock on {box}?",
              "Unfinished work must stay protected.",
              "Stay out, and tell the primary if not.",
            ]
        direct:
          - ["See that {box} has no continuity lock?", "Keep out until it is back on, and stop and report."]
          - ["Can you find {lead}?", "Stay out, and report that the continuity lock is off."]
