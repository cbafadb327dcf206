# Each wording is [question, bridge] or [question, think, bridge].
goals:
  read: PLACARD_UNREAD
  noted: GAUGE_NOT_NOTED
  told: NOBODY_TOLD
  briefed: NOT_BRIEFED

errors:
  NOBODY_TOLD:
    orient:
      - [
          "Who else is affected when this machine stops?",
          "Make sure that they all hear about the lockout before it starts.",
        ]
      - ["Who depends on this machine every day?", "Let each of them know what you are about to do."]
    nudge:
      - [
          "What might someone do if the machine stopped without warning?",
          "People try to fix a dead machine.",
          "Talk to {part} before you isolate.",
        ]
      - [
          "Does {part} know about this lockout?",
          "Someone who was not told may switch it back on.",
          "Give them the news first.",
        ]
    direct:
      - ["See {part}?", "Choose them and say that you are locking the machine out."]
      - ["Can you find {part}?", "Select them and tell them about the lockout now."]
  PLACARD_UNREAD:
    orient:
      - ["Where could you learn what powers this machine?", "Find the posted procedure and start there."]
      - ["How do you know which lock points belong to this job?", "Look for something posted that tells you."]
    nudge:
      - [
          "Do you know every energy in this machine yet?",
          "A guess can miss a source.",
          "Read the posted procedure before you go on.",
        ]
      - [
          "What does this machine’s own procedure say?",
          "Each machine has its own supplies and traps.",
          "Check the placard first.",
        ]
    direct:
      - ["See {part}?", "Choose it and read it through."]
      - ["Can you find {part}?", "Open it and read the energies, the method and the check."]
  GAUGE_NOT_NOTED:
    orient:
      - ["How will you know later that each instrument really works?", "Look at them while the supply is still on."]
      - ["What should the instruments show before you isolate?", "Go and see whether they do."]
    nudge:
      - [
          "Could a broken instrument also show nothing?",
          "A reading proves something only if you saw it change.",
          "Look at {part} before you isolate.",
        ]
      - [
          "What will you compare {part} with later?",
          "You need a reading from before.",
          "Take it while the supply is on.",
        ]
    direct:
      - ["See {part}?", "Choose it and note what it shows, before its supply goes off."]
      - ["Can you find {part}?", "Read it while its supply is on, and report it if it looks wrong."]
  NOT_BRIEFED:
    orient:
      - ["What does each worker need to know before they start?", "Make sure that everyone has heard it from you."]
      - ["Who will be trusting this lockout?", "Go through the plan with each of them."]
    nudge:
      - [
          "Does {part} know the energies and the lock points?",
          "Nobody can check a lockout that they do not understand.",
          "Brief them first.",
        ]
      - [
          "What has {part} been told about this job?",
          "Their work can affect everyone else’s.",
          "Go through the plan with them.",
        ]
    direct:
      - ["See {part}?", "Choose them and brief them on the job."]
      - ["Can you find {part}?", "Select them and go through the plan before work starts."]
  WRONG_MACHINE:
    at: [zone]
    orient:
      - ["Which machine is your job on?", "Keep out of that one, and check the tags."]
      - ["How can you tell look-alike machines apart?", "Step back and read their tags."]
    nudge:
      - [
          "Does your lockout cover that machine?",
          "It has its own supply, and can start at any time.",
          "Keep out, and match the tag to your job.",
        ]
      - [
          "Whose tag is on the machine that you went to?",
          "Only the one on your job gets locked out.",
          "Leave the other alone.",
        ]
    direct:
      - ["See that this is not the machine on your job?", "Keep out of it, and go to the one that the placard names."]
      - [
          "Can you find the machine’s tag on the placard?",
          "Work only on the machine with that tag, once it is locked out and proved.",
        ]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [work-order]
    hints:
      PLACARD_UNREAD:
        orient:
          - ["How do you know which machine you were sent to?", "Find the paperwork for this job."]
          - ["What exactly is the job, and on which machine?", "Look for where that is written down."]
        nudge:
          - [
              "Could you be standing at the wrong machine?",
              "Machines can look alike.",
              "Read {part} before you touch anything.",
            ]
          - ["Which equipment tag is this job for?", "Memory is a poor guide.", "Check {part}."]
        direct:
          - ["See {part}?", "Read it, and match its tag to the tag on the machine."]
          - ["Can you find {part}?", "Choose it and check the job and the machine’s tag."]
  - for: [group-log]
    hints:
      PLACARD_UNREAD:
        orient:
          - ["What has been done on this job before you came?", "Find where the crew wrote it down."]
          - ["How could you learn who is on this lockout?", "Look for the written record."]
        nudge:
          - ["Do you know what is still unfinished here?", "Word of mouth loses things.", "Read {part} first."]
          - ["Who is signed on, and for what work?", "You are about to rely on their lockout.", "Check {part}."]
        direct:
          - ["See {part}?", "Choose it and read who is on the job and what is unfinished."]
          - ["Can you find {part}?", "Open it and read every entry before you walk the job."]
