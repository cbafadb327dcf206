# Each wording is [question, bridge] or [question, think, bridge].
errors:
  KEY_LENT:
    at: [person]
    orient:
      - ["Who controls your lock once your key is lent?", "Not you, so stay out until you have it back."]
      - ["What makes a personal lock personal?", "Only you hold its key, so never hand it over."]
    nudge:
      - [
          "Could {part} unlock it while you are inside?",
          "With your key, anyone can.",
          "Keep out unless the key is on you.",
        ]
      - [
          "Does trusting someone make it safe to lend a key?",
          "They cannot know where you are every moment.",
          "Keep it, whoever asks.",
        ]
    direct:
      - ["Is your key in your own pocket?", "Stay out until it is, and say no to anyone who asks for it."]
      - ["What will you say next time {part} asks?", "Say no, keep the key, and report it if they press you."]
  UNSAFE_TEST_RUN:
    at: [person]
    orient:
      - ["Who could be inside during that test run?", "Keep the lockout on, whoever asks."]
      - ["Can a machine be run in the middle of a lockout?", "Not like that, so refuse."]
    nudge:
      - [
          "What has to happen before any test under power?",
          "People and tools come out, and each owner locks off.",
          "Until then, say no.",
        ]
      - ["Does an order from {part} protect anyone?", "Only the locks do.", "Refuse, and keep them on."]
    direct:
      - ["What will you say next time {part} asks?", "Say no, keep every lock on, and report it if they press you."]
      - ["Can the test run wait?", "Allow none until everyone is out and the lockout has been properly lifted."]

requests:
  shortcut:
    topic: quick-job
    orient:
      - ["Is any job too quick to need a lockout?", "None is, so say no and start yours."]
      - ["Whose hands would be in the machine?", "Yours would, so turn it down."]
    nudge:
      - [
          "Does being in a hurry make the machine any slower?",
          "Quick jobs are where people get hurt.",
          "Tell {part} no, and lock out.",
        ]
      - [
          "What protects you if you do as {part} asks?",
          "Nothing does, and you may always refuse.",
          "Say no, and follow the placard.",
        ]
    direct:
      - ["Ready to answer {part}?", "Say no, keep out, and do the full lockout."]
      - ["Can you see that {part} is waiting?", "Refuse, and stop and report if they keep pressing."]
  key:
    topic: key-control
    orient:
      - ["What could someone do with your key?", "Take away your protection, so keep it."]
      - ["Whose life does your key look after?", "Yours, so say no."]
    nudge:
      - [
          "Who controls your lock once {part} has its key?",
          "They do, even while you are inside.",
          "Keep it, and tell them no.",
        ]
      - [
          "Is there any good reason to lend that key?",
          "A lock protects you only while you alone can open it.",
          "Refuse.",
        ]
    direct:
      - ["Ready to answer {part}?", "Say no, and keep your key in your pocket."]
      - ["Can you see that {part} is waiting?", "Refuse, and stop and report if they keep pressing."]
  stroke:
    topic: testing-under-power
    orient:
      - ["Who is relying on the machine staying dead?", "Everyone on the job is, so say no."]
      - ["Can a machine be a little bit unlocked?", "It cannot, so turn the request down."]
    nudge:
      - [
          "What would a quick test run take?",
          "Everyone and every tool out, every lock off, and a new lockout after.",
          "Tell {part} no.",
        ]
      - [
          "Does it matter who is asking?",
          "Nobody can order a run under other people’s locks.",
          "Refuse, and keep the lockout on.",
        ]
    direct:
      - ["Ready to answer {part}?", "Say no, and leave every lock where it is."]
      - ["Can you see that {part} is waiting?", "Refuse, and stop and report if they keep pressing."]
