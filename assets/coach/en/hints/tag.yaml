# Each wording is [question, bridge] or [question, think, bridge].
goals:
  tagged: NO_TAG

errors:
  BLANK_TAG:
    at: [lock-point]
    orient:
      - ["What would a co-worker want to learn from your tag?", "Make sure that it tells them."]
      - ["Who would they call about this lockout?", "Check what your tag says."]
    nudge:
      - ["Could anyone tell who hung that tag, or why?", "A blank line leaves them guessing.", "Fill in all of it."]
      - ["What is missing from the tag?", "It has to speak for you while you are out of sight.", "Write on every line."]
    direct:
      - ["See the lines for name, date and job?", "Fill in all three, and have the tag hang at {part}."]
      - ["Can you find the empty lines on the tag?", "Enter your name, the date and the job, then hang it at {part}."]
  NO_TAG:
    orient:
      - ["How will others know why this must not be touched?", "Leave them a message there."]
      - ["What does the placard want hung at this point?", "Find it in your kit."]
    nudge:
      - [
          "Does anything at {part} say what work is going on?",
          "People need to know who, when and why.",
          "Hang something there that tells them.",
        ]
      - [
          "What would the next shift make of {part} with no message on it?",
          "They could only guess.",
          "Write a tag and hang it.",
        ]
    direct:
      - ["See the DANGER tag in your kit?", "Fill in your name, the date and the job, then hang it at {part}."]
      - ["Can you find a tag in your kit?", "Write on every line, then hang it at {part}."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [release]
    hints:
      NO_TAG:
        orient:
          - ["What might a tidy co-worker do to an open bleed or drain?", "Leave them a warning there."]
          - ["How will others know that this must stay open?", "Find something in your kit that tells them."]
