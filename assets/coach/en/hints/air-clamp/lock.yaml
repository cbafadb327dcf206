# Closer words for a lone worker at an air clamp that has one ball valve and a receiver.
variants:
  - on: [clamp-jaws, pneumatic, receiver, ball-valve, hasped, one-isolator, solo]
    hints:
      locked:
        orient:
          - ["What stops anyone from opening that hasp?", "Add something that only you can remove."]
          - ["Whose protection is this lockout?", "Choose the lock that shows it, and put it on the hasp."]
        nudge:
          - ["Could someone just unclip the hasp?", "It holds only when a lock goes through it.", "Fit your own."]
          - [
              "Which padlock has your name on it?",
              "Each worker is protected by their own lock.",
              "Put yours through the hasp.",
            ]
        direct:
          - [
              "See My padlock in your kit?",
              "Bring it to the hasp’s holes, swing it until it hangs straight, and let go.",
            ]
          - [
              "Can you find the red padlock with your name?",
              "Offer it to the hasp, line it up with the guide, then release it.",
            ]
      SHACKLE_CROOKED:
        orient:
          - [
              "How does a shackle have to sit to pass through a hole?",
              "Look at how the lock hangs, as it was {missed}.",
            ]
          - ["What makes a shackle bind in a hole?", "The lock was {missed}, so compare it with the hasp."]
        nudge:
          - [
              "Is the padlock in line with the hasp?",
              "It was {missed}, so the shackle caught.",
              "Straighten it and try again.",
            ]
          - [
              "Why would the shackle not slide home?",
              "The lock was {missed} for the hole.",
              "Line it up before you let go.",
            ]
        direct:
          - [
              "See the dashed line under the hasp?",
              "The lock was {missed}.",
              "Swing it {move} until it hangs along that line, then let go.",
            ]
          - [
              "Can you see the lock hanging at a slant?",
              "It was {missed}.",
              "Move its body {move} until it hangs straight down, and release it.",
            ]
      DEVICE_MISSED:
        orient:
          - ["What should that hang from?", "It was {missed}, so look for the holes that are made for it."]
          - ["Where does a lock or tag do its job?", "You let go {missed}, so look at what is on the valve."]
        nudge:
          - [
              "What did it catch on that time?",
              "You let go {missed}, where there is nothing to hold it.",
              "Bring it to the hasp.",
            ]
          - ["Is there a hole where you let go?", "It was {missed}.", "Aim for the holes in the hasp."]
        direct:
          - [
              "See the six holes in the red hasp?",
              "With the hasp on the valve, bring it {move} to those holes and let go.",
            ]
          - [
              "Can you find the hasp’s red body?",
              "You were {missed}.",
              "Fit the hasp if it is not on, then release this over its holes.",
            ]
      SOMEONE_ELSES_LOCK:
        direct:
          - ["See My padlock in your kit?", "Fit that one, and put your co-worker’s lock back."]
          - ["Can you find the red lock with your name on it?", "That is the one to put through the hasp."]
      TAG_ONLY:
        orient:
          - ["Can a tag stop a hand from turning the handle?", "Add something that can."]
          - ["What does a tag do, and what does it not do?", "Finish the job at the valve before you move on."]
        nudge:
          - [
              "What holds the valve if someone ignores your tag?",
              "A tag only warns.",
              "Put a lock on before you go further.",
            ]
          - ["Is a warning enough on a valve that can be locked?", "Card and string hold nothing.", "Add your padlock."]
        direct:
          - ["See that there is no lock of yours on {isolator}?", "Fit your padlock through the hasp and keep the key."]
          - ["Can you find My padlock in your kit?", "Lock it on the hasp beside your tag."]
      BLANK_TAG:
        direct:
          - [
              "See the lines for name, date and job?",
              "Choose the tag, fill in all three, and have it hang on the hasp.",
            ]
          - [
              "Can you find the Write on the tag button?",
              "Enter your name, the date and the job, then hang the tag on the hasp.",
            ]
      NO_TAG:
        orient:
          - ["How will others know why this valve is locked?", "Leave them a message at the lock."]
          - ["What does the placard want beside your lock?", "Find it in your kit."]
        nudge:
          - [
              "Does a padlock say what work is going on?",
              "People need to know who, when and why.",
              "Add that to the hasp.",
            ]
          - ["What would the next shift make of a bare lock?", "They could only guess.", "Write a tag and hang it."]
        direct:
          - ["See the DANGER tag in your kit?", "Fill in your name, the date and the job, then hang it on the hasp."]
          - ["Can you find the red and white tag?", "Write on it, then release it over the hasp’s holes."]
      KEY_LEFT_IN:
        orient:
          - ["Who could open your padlock right now?", "Make sure that the answer is only you."]
          - ["Where should your key be while you work?", "Look at your lock again."]
        nudge:
          - ["What is still sticking out of your padlock?", "Anyone passing could turn it.", "Keep it with you."]
          - [
              "Is a lock with its key in really locked?",
              "It holds only until someone turns the key.",
              "Take charge of it.",
            ]
        direct:
          - ["See the key under your padlock?", "Choose {isolator}, pull the key out, and keep it."]
          - ["Can you find Keep the key at {isolator}?", "Press it to put the key in your pocket."]
      NOT_TUGGED:
        orient:
          - ["How do you know that the lock really holds?", "Test it the way a stranger might."]
          - ["What would happen if someone pulled that handle?", "Find out for yourself."]
        nudge:
          - ["Has anything tested your lock yet?", "A hasp can look right and miss the hole.", "Try the handle."]
          - ["Could the handle still move?", "Looking will not tell you.", "Give it a pull."]
        direct:
          - ["See the locked handle on {isolator}?", "Try to turn it, and feel that it holds."]
          - ["Can you find Tug the handle at {isolator}?", "Press it and check that the valve stays shut."]
      REACHED_IN_UNLOCKED:
        orient:
          - ["Who could open that valve while you are inside?", "Anyone could, so keep out until only you can."]
          - ["What keeps the air off while your hands are in there?", "Stay out until your own lock does."]
        nudge:
          - [
              "Is a shut valve a safe valve?",
              "Not while someone else can open it.",
              "Keep out, lock it, and keep the key.",
            ]
          - [
              "Would a co-worker know not to turn the air on?",
              "People restore valves to be helpful.",
              "Stay out until your lock is on and the key is with you.",
            ]
        direct:
          - [
              "See that {isolator} is not under your control?",
              "Keep out until your own padlock holds it and the key is in your pocket.",
            ]
          - [
              "Can you get back to {isolator}?",
              "Lock it with your own lock, keep the key, and verify before you go in.",
            ]
