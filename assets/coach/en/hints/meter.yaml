# Each wording is [question, bridge] or [question, think, bridge].
goals:
  worn: NO_PPE
  meterProved: METER_NOT_PROVED
  readDead:
    orient:
      - ["What is the only proof that a conductor is dead?", "Treat each as live until you have it."]
      - ["How many ways could voltage still be there?", "Test every one of them."]
    nudge:
      - [
          "Have you tested every pair at {part}?",
          "One live conductor is enough to kill.",
          "Test each to the others and to ground.",
        ]
      - ["Which pairs are left at {part}?", "A zero on one says nothing of the rest.", "Take them all, on {range}."]
    direct:
      - ["See {part}?", "In your protection, with the meter proved on {range}, test every pair and report any voltage."]
      - [
          "Can you find {part}?",
          "Probe each pair in turn on {range}, touching nothing else; if one is live, stop and report.",
        ]
  meterReproved:
    orient:
      - ["What if the meter failed while you were testing?", "Find out before you trust those zeros."]
      - ["What is the last part of live, dead, live?", "Finish the test before you touch anything."]
    nudge:
      - ["Does the meter still work?", "A dead meter reads zero on anything.", "Prove it again on the same range."]
      - [
          "What would your zeros be worth if a lead had parted?",
          "Only a second proof rules that out.",
          "Go back to the known source.",
        ]
    direct:
      - ["See {prover}?", "After the last pair at {part}, put the meter on it again, still on {range}."]
      - ["Can you get back to {prover}?", "Prove the meter on {range} once more, and report it if it reads nothing."]
  testedBy:
    orient:
      - ["Who is qualified to prove conductors dead?", "Ask that person, and touch none yourself."]
      - ["Does a failed start prove that no wire is live?", "It does not, so find who can test them."]
    nudge:
      - ["Has anyone put a meter on the conductors?", "That is a qualified person’s job.", "Ask {part}."]
      - ["What does the electrical work still need?", "Locked off is not yet tested dead.", "Have {part} test it."]
    direct:
      - ["See {part}?", "With every supply locked off, ask them to test for dead."]
      - ["Can you find {part}?", "Ask them for a dead test, and stop and report if they find voltage."]

errors:
  NO_PPE:
    orient:
      - ["What does the placard say to wear for this work?", "Keep back until you have it on."]
      - ["What protects you if something is still in there?", "Look in your kit before you go on."]
    nudge:
      - [
          "Are you dressed for this work?",
          "Protection is for the day the lockout misses something.",
          "Put on all that the placard lists.",
        ]
      - [
          "What are you not wearing yet?",
          "It goes on before you open or touch anything.",
          "Check your kit against the placard.",
        ]
    direct:
      - ["Are you wearing {part}?", "Take that protection from your kit and put it on before you go any further."]
      - ["Can you find {part}?", "Check for damage, then dress before you open or touch anything."]
  NOT_QUALIFIED:
    at: [terminals, limit-switch]
    orient:
      - ["Who may open up electrical parts?", "Only a qualified electrician, so leave them shut."]
      - ["Is that part of your job?", "Keep out of it, and check the placard."]
    nudge:
      - [
          "Are you the electrician on this job?",
          "Locking out does not qualify you for electrical work.",
          "Leave it to someone who is.",
        ]
      - [
          "What could still be live in there?",
          "It takes training and a tested meter to find out.",
          "Keep out, and leave it to the electrician.",
        ]
    direct:
      - ["Can you leave {part} alone?", "That is a qualified electrician’s work, so go back to your own job."]
      - ["See that this is electrical work?", "Keep out, and ask a qualified electrician if it needs doing."]
  METER_NOT_PROVED:
    orient:
      - ["What does a broken meter read on a live wire?", "Make sure of yours before you trust it."]
      - ["What is the first part of live, dead, live?", "Start there."]
    nudge:
      - [
          "Have you seen this meter read a voltage on {range}?",
          "Until then, its zero means nothing.",
          "Prove it on a known source.",
        ]
      - [
          "Would a faulty meter look any different?",
          "Each range needs its own proof.",
          "Prove it on {range} before you test.",
        ]
    direct:
      - ["See {prover}?", "Set the meter to {range} and prove it there, then test {part}."]
      - ["Can you find {prover}?", "Put the meter on it, set to {range}, and check that it reads live."]
  METER_DEAD:
    at: [meter]
    orient:
      - ["What should a meter show on a known live source?", "Yours did not, so treat everything as live."]
      - ["What are your zeros worth now?", "Nothing, so keep off the conductors and see to the meter."]
    nudge:
      - [
          "Can you trust a meter that reads nothing on {prover}?",
          "Every zero that it gave is void.",
          "Touch nothing, and report it.",
        ]
      - ["Did the meter pass its proof?", "It would call a live wire dead.", "Take it out of use, and report it."]
    direct:
      - ["Can you find Stop and report?", "Report {part}, then repeat the whole test with one that proves."]
      - [
          "See that {part} failed its proof?",
          "Report it, and treat every conductor as live until you have tested afresh.",
        ]
  METER_UNDERRATED:
    at: [test-point]
    on: [meter]
    orient:
      - ["What is that meter rated for?", "Keep it off this circuit, and compare it with the placard."]
      - ["Is every meter fit for every circuit?", "It is not, so read its rating first."]
    nudge:
      - [
          "What would that meter do if the circuit were live?",
          "It could explode in your hands.",
          "Use only one that is rated for this supply.",
        ]
      - [
          "Does the meter’s rating cover this supply?",
          "You test as if it were live.",
          "Put it down and get one that does.",
        ]
    direct:
      - ["See the voltage on the placard?", "Use a meter rated for it, and stop and report if you have none."]
      - ["Can you put that meter back?", "Test only with one rated for this circuit, and prove it first."]
  WRONG_RANGE:
    at: [test-point, meter]
    on: [meter]
    orient:
      - ["Is this circuit AC or DC?", "Check the meter’s dial before you trust it."]
      - ["What does a meter show on the wrong range?", "Look at how yours is set."]
    nudge:
      - [
          "Does the meter’s range match {part}?",
          "On the wrong one, a live circuit can read zero.",
          "Change it, prove it, and test again.",
        ]
      - [
          "What kind of voltage would be at {part}?",
          "That reading proved nothing.",
          "Set the meter to suit, and prove it first.",
        ]
    direct:
      - ["See the meter’s dial?", "With the probes off, set it to {range}, prove it, and test again."]
      - ["Can you set the meter to {range}?", "Prove it on {prover}, then take that reading again."]
  STILL_LIVE:
    at: [test-point]
    orient:
      - ["What does voltage on a dead test tell you?", "The lockout has failed its check, so touch nothing."]
      - ["Can work start on a conductor that reads live?", "Never, so keep everyone away from it."]
    nudge:
      - [
          "Where could that voltage be coming from?",
          "Something still feeds it, or is still charged.",
          "Keep everyone away, and report it.",
        ]
      - [
          "Is a live reading ever a thing to work round?",
          "It is the test doing its job.",
          "Touch nothing, and report it.",
        ]
    direct:
      - [
          "Did you notice that the test found voltage?",
          "Keep everyone away from {part}, never short anything, and stop and report.",
        ]
      - ["Can you find Stop and report?", "Report that {part} tested live, and let nobody touch anything there."]
  TEST_MASKED:
    at: [wall-switch]
    orient:
      - ["What else could explain that zero?", "Look for a switch between the isolator and your test."]
      - ["Would that have read zero with the supply on?", "Treat it as live, and trace the circuit back."]
    nudge:
      - [
          "Did you test your lockout, or {part}?",
          "With that off, even a live circuit reads zero.",
          "Keep the supply locked, switch it on, and test again.",
        ]
      - [
          "What if someone switched {part} on while you work?",
          "Your test has not covered that.",
          "Repeat it with that switch on.",
        ]
    direct:
      - ["See {part}?", "With {isolator} locked off and hands clear, switch it on and test every pair again."]
      - ["Can you get back to {part}?", "Keep {isolator} locked, put that switch on, and repeat the whole test."]
  TOUCHED_UNTESTED:
    at: [terminals, limit-switch]
    orient:
      - ["When does a conductor count as dead?", "Only once it is tested, so keep out."]
      - ["Can you see whether a wire is live?", "Nobody can, so stay out until it is tested."]
    nudge:
      - [
          "Has every conductor there been tested dead?",
          "A lock cannot show stored charge or a second feed.",
          "Keep out until a qualified person has.",
        ]
      - [
          "What proof is there that nothing is live?",
          "Only a meter in qualified hands gives it.",
          "Stay out until that test is complete.",
        ]
    direct:
      - ["See that the dead test is not complete?", "Keep everyone out until a qualified electrician has finished it."]
      - ["Can you hold the work for now?", "Have an electrician test every conductor, and report any voltage."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [meter]
    hints:
      WRONG_RANGE:
        orient:
          - ["Is the meter ready to read anything?", "Look at its dial."]
          - ["Why did the meter show nothing?", "Check how it is set."]
        nudge:
          - [
              "Is the meter switched on?",
              "It proves nothing at Off.",
              "Choose the range for the circuit that you will test.",
            ]
          - [
              "Which range will your test need?",
              "The proof has to be on the same one.",
              "Set that, and prove it again.",
            ]
        direct:
          - ["See the meter’s dial at Off?", "Set it to AC or DC, as the placard says for this test, and prove it."]
          - ["Can you switch the meter on?", "Choose the range that you will test on, then go back to {prover}."]
  - on: [readDead]
    hints:
      TOUCHED_UNTESTED:
        nudge:
          - [
              "Is live, dead, live complete on every circuit?",
              "A lock cannot show stored charge or a second feed.",
              "Touch nothing until it is.",
            ]
          - [
              "Has every pair read dead, on a meter proved before and after?",
              "Anything less leaves it live.",
              "Keep your hands out and finish the test.",
            ]
        direct:
          - ["See that the dead test is not complete?", "Touch nothing until it is; for now, {next}."]
          - [
              "Ready to test before you touch?",
              "Prove the meter, test every pair, prove it again, and report any voltage.",
            ]
