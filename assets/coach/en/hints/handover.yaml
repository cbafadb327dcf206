# Each wording is [question, bridge] or [question, think, bridge].
goals:
  walked:
    orient:
      - ["How could you learn the true state of this lockout?", "Find the person who can show you."]
      - ["Is reading about a lockout enough to trust it?", "Go round it with whoever is in charge."]
    nudge:
      - ["Have you been round the job with {part}?", "A log can leave things out.", "Ask them to walk it with you."]
      - ["Who knows this lockout best?", "You are about to rely on it.", "Walk it with {part}."]
    direct:
      - ["See {part}?", "Choose them and ask to walk the job together."]
      - ["Can you find {part}?", "Start the walk with them, then look at each point yourself."]
  inspected:
    orient:
      - ["What have you seen for yourself on this walk?", "Look at each point in turn."]
      - ["Does what you see match what is written?", "Check every stop on the walk."]
    nudge:
      - ["Have you looked at {part} on this walk?", "Nothing is taken on trust.", "Go and see."]
      - ["What state would you find at {part}?", "Only looking will tell you.", "Check it against {log}."]
    direct:
      - ["See {part}?", "On the walk with {lead}, look from outside, and report anything that does not match {log}."]
      - ["Can you find {part}?", "Once the walk has begun, go there and look, keeping your hands out."]
  recorded:
    orient:
      - ["How will the next shift remember what you showed them?", "Leave it in writing."]
      - ["What is still unfinished, and where does it say so?", "Make sure that it is written down."]
    nudge:
      - [
          "Does {log} show the state of each job?",
          "Spoken words get lost at shift change.",
          "Record what you found on the walk.",
        ]
      - ["What would the next crew read in {log}?", "They need every piece of open work.", "Write it in."]
    direct:
      - ["See {log}?", "After the walk, choose it and record the handover."]
      - ["Can you get back to {log}?", "Enter the state of each job there, before you hand over."]
  handedOver:
    orient:
      - ["Who answers for this lockout when you leave?", "Pass it on, with no gap."]
      - ["What has to happen before your own lock comes off?", "Go to the person who takes over."]
    nudge:
      - [
          "Has {part} accepted the lockout?",
          "It is yours until they do.",
          "With the walk done and logged, hand it over.",
        ]
      - ["Who holds the continuity lock’s key next?", "It passes from one primary to the next.", "Hand over to {part}."]
    direct:
      - ["See {part}?", "With the walk done and logged, choose them and hand over."]
      - ["Can you find {part}?", "Hand the lockout over to them, before anyone locks off."]

errors:
  NO_HANDOVER_WALK:
    at: [lead, group-log]
    on: [group]
    orient:
      - ["What do both primaries need to have seen?", "Go round the job together first."]
      - ["Can a lockout be passed on by word alone?", "Check the placard for what comes first."]
    nudge:
      - [
          "Has every point been walked and checked?",
          "Whatever is skipped now stays hidden from the next crew.",
          "Finish that before the handover.",
        ]
      - [
          "Have you been round the job with {lead}?",
          "The record and the handover both come after it.",
          "Walk it, and check each point.",
        ]
    direct:
      - ["See {lead}?", "Walk the job with them, and make every check and entry on the placard before the handover."]
      - ["Can the handover wait?", "Finish the walk and its checks first; for now, {next}."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - on: [primary]
    hints:
      walked:
        orient:
          - ["How will the next shift learn the true state of the job?", "Show it to the person who takes it on."]
          - ["Is a word at the door enough of a handover?", "Go round the job together."]
        nudge:
          - ["Has {part} seen what is unfinished?", "They will answer for it next.", "Walk the job with them."]
          - ["What does {part} know about the open work?", "Only what you show them.", "Take them round it."]
  - on: [oncoming-primary]
    hints:
      handedOver:
        orient:
          - ["Who answers for this lockout now?", "Once you have proved it for yourself, take it on."]
          - ["What has to happen before the last shift can leave?", "Go to the person who is in charge."]
        nudge:
          - [
              "Have you walked the job and proved each energy?",
              "You answer for it from the moment you accept.",
              "Then take over from {part}.",
            ]
          - [
              "Who holds the continuity lock’s key?",
              "It passes from one primary to the next.",
              "Take over from {part}.",
            ]
        direct:
          - ["See {part}?", "With your walk and your checks done, choose them and take the lockout over."]
          - ["Can you find {part}?", "Accept the handover from them, before any of their crew locks off."]
