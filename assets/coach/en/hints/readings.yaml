# Each wording is [question, bridge] or [question, think, bridge].
goals:
  readSafe:
    orient:
      - ["What would show that this supply has really gone?", "Find the instrument that tells you."]
      - ["Have you seen the pressure go, or only expected it?", "Go and look."]
    nudge:
      - ["What does {part} say now?", "A locked valve is not proof.", "Read it, and report it if it stays up."]
      - [
          "Has the needle on {gauge} come right down?",
          "It counts only once its supply is locked and released.",
          "Check it then.",
        ]
    direct:
      - ["See {part}?", "Choose it and check that it rests at zero; if it will not, stop and report."]
      - ["Can you find {gauge}?", "With its supply locked off, read it, and report anything but zero."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [lamp]
    hints:
      readSafe:
        orient:
          - ["What would show that this circuit has really gone off?", "Look for something that it feeds."]
          - ["Does a label prove what a switch feeds?", "Find something that shows you."]
        nudge:
          - ["Is {part} lit?", "It should go out with its supply.", "Look at it, and report it if it has not."]
          - ["What should {part} do once its supply is locked off?", "A switch at Off is not proof.", "Go and check."]
        direct:
          - ["See {part}?", "With its supply locked off, check that it is out; if not, stop and report."]
          - ["Can you find {part}?", "Choose it and look, and report it if it is still lit."]
  - for: [thermometer]
    hints:
      readSafe:
        orient:
          - ["Which energy does no lock or drain take away at once?", "Find the instrument that shows it."]
          - ["Could anything here still burn you?", "Check without touching."]
        nudge:
          - ["Is it as cool as the placard asks?", "Heat leaves only with time.", "Compare {part} with the placard."]
          - [
              "What does {part} say now?",
              "Hot liquid burns with no pressure at all.",
              "Wait, and read it again until it meets the placard.",
            ]
        direct:
          - ["See {part}?", "Wait until it shows what the placard asks for, and read it again then."]
          - ["Can you find {part}?", "Read it, and if it is hotter than the placard allows, wait and read it again."]
  - for: [window]
    hints:
      readSafe:
        orient:
          - ["Does a handle at Off prove that the contacts opened?", "Find a way to see them without opening anything."]
          - ["How could you see inside a switch with its door shut?", "Look at the disconnect again."]
        nudge:
          - ["Has every blade come out?", "The handle cannot tell you.", "Look through {part}."]
          - ["What can you see through {part}?", "Each blade should stand clear of its contact.", "Check them all."]
        direct:
          - ["See {part}?", "Keep the door shut and check that every blade is open; if not, stop and report."]
          - ["Can you find {part}?", "Look through it, and report any blade that is still in."]
  - for: [creep-scale]
    hints:
      readSafe:
        orient:
          - ["Is the load staying where it was left?", "Find something that shows you from outside."]
          - ["How would you notice a load that moves very slowly?", "Look for a mark to compare it with."]
        nudge:
          - [
              "Is {load} still at its mark?",
              "Slow movement is easy to miss.",
              "Check {part} before any support goes in.",
            ]
          - ["What does {part} say?", "A load should hold still before you work near it.", "Read it from outside."]
        direct:
          - ["See {part}?", "Check from outside that {load} is at its mark; if not, stop and report."]
          - ["Can you find {part}?", "Choose it and read it, and report any movement."]
