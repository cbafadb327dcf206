# Each wording is [question, bridge] or [question, think, bridge].
goals:
  waited: WAIT_SKIPPED

errors:
  REACHED_IN_CHARGED:
    at: [zone]
    orient:
      - ["Where did the trapped pressure go when you isolated?", "Nowhere, so keep out until you have released it."]
      - ["Does cutting the supply empty the machine?", "It does not, so stay out and deal with what is stored."]
    nudge:
      - [
          "What can still hurt you with every supply off?",
          "Trapped pressure can.",
          "Keep out until it is let out and proved gone.",
        ]
      - [
          "Is isolated the same as empty?",
          "Pressure can be trapped in more than one place.",
          "Stay out until each one on the placard is proved empty.",
        ]
    direct:
      - ["See that pressure is still stored?", "Keep out until it is proved gone; for now, {next}."]
      - [
          "Can you check each bleed or drain on the placard?",
          "Stay out until all are open and proved empty, and report any that will not empty.",
        ]
  GAS_VALVE_OPENED:
    at: [gas-valve]
    orient:
      - ["Does the placard tell you to open that valve?", "It does not, so leave it shut and read it again."]
      - ["Which side of an accumulator do you empty for a lockout?", "Only the fluid side, so leave the gas alone."]
    nudge:
      - [
          "What is behind that valve?",
          "Gas at high pressure, which is meant to stay in.",
          "Leave it shut and use the bleed on the placard.",
        ]
      - [
          "Would letting the gas out make your job safer?",
          "The jet can injure you, and the gas can suffocate.",
          "Leave that valve to a specialist.",
        ]
    direct:
      - ["See {part}?", "Never open it for a lockout, and release only at the valves that the placard names."]
      - ["Can you find the bleeds on the placard?", "Use those, in their order, and keep off {part}."]
  REACHED_IN_HOT:
    at: [zone]
    on: [hot-mass]
    orient:
      - ["Does a lock make anything cooler?", "It does not, so keep out and check the temperature."]
      - ["Which energy is left once the pressure has gone?", "Heat is, so stay out and let it cool."]
    nudge:
      - [
          "How hot is it in there?",
          "Hot metal and liquid burn with no pressure at all.",
          "Keep out until it is as cool as the placard asks.",
        ]
      - [
          "What does the placard say about temperature?",
          "Heat leaves only with time.",
          "Stay out, wait, and check it again.",
        ]
    direct:
      - [
          "Can you compare the temperature with the placard?",
          "Keep out until it has cooled that far, and never test it by touch.",
        ]
      - ["Ready to let it cool?", "Wait, read the temperature again, and stay out until it meets the placard’s limit."]
  WAIT_SKIPPED:
    orient:
      - ["Is stored energy gone the moment you switch off?", "Look for what the label asks of you."]
      - ["Why would a label tell you to wait?", "Read it, and leave the enclosure shut for now."]
    nudge:
      - [
          "Has the time on the label passed since you isolated?",
          "Stored energy needs that long to drain.",
          "Keep the enclosure shut until it has.",
        ]
      - [
          "Does a dark display mean that the charge has gone?",
          "It goes dark long before that.",
          "Wait the label’s full time.",
        ]
    direct:
      - [
          "See the waiting time on the placard?",
          "Let all of it pass from switching off, and still test before you touch.",
        ]
      - [
          "Can you leave the enclosure shut for now?",
          "Wait out the label’s whole time, and treat it as live until it is tested.",
        ]
