# Each wording is [question, bridge] or [question, think, bridge].
goals:
  unblocked: BLOCK_LEFT_IN
  raisedAgain:
    orient:
      - ["What is resting on the supports?", "Take the weight off them before they come out."]
      - ["Can a support come out with the load on it?", "Find the proper way to free it."]
    nudge:
      - ["How did {load} get onto its supports?", "It comes off them the same way.", "Lift it from outside its path."]
      - ["What is carrying {load} now?", "The supports are, so they must not be pulled.", "Raise it first."]
    direct:
      - ["See {part}?", "With the drive still locked out and nobody under {load}, raise it."]
      - ["Can you get back to {part}?", "Lift {load} clear of its supports, standing outside its path."]
  loweredAgain:
    orient:
      - ["Should the machine run with its load on the hoist?", "Put the load back to work."]
      - ["What is still hanging on the hoist?", "Let it down gently."]
    nudge:
      - [
          "Are all the supports out?",
          "Then {load} can go back where it works.",
          "Lower it gently, with everyone clear.",
        ]
      - [
          "What would a sudden drop do to the machine?",
          "It would shock everything that carries the load.",
          "Ease it down.",
        ]
    direct:
      - ["See {part}?", "With the supports out and nobody underneath, lower {load} gently."]
      - ["Can you get back to {part}?", "Stand outside the load’s path, and lower it until the chain is slack."]

errors:
  BLOCK_LEFT_IN:
    at: [support]
    orient:
      - [
          "What did you put in to hold the load?",
          "It has to come out, in the placard’s order, before the machine runs.",
        ]
      - ["Is anything still in the machine’s way?", "Check each place where a support went."]
    nudge:
      - [
          "What would the machine run into at {part}?",
          "A support left in gets smashed or thrown.",
          "With the drive locked out, take the weight off it and remove it.",
        ]
      - [
          "Is {part} clear yet?",
          "No support is pulled with the load on it.",
          "Under lockout, lift the load first, then take it out.",
        ]
    direct:
      - [
          "See {part}?",
          "With the drive locked out and {load} raised, take off any lock and tag, then pull the support.",
        ]
      - [
          "Can you get back to {part}?",
          "Under lockout, and once nothing rests on the support, clear everything out from outside.",
        ]
  FORCED_UNDER_LOAD:
    at: [pin-hole, block-seat]
    orient:
      - ["What is that support carrying?", "Leave it in until the load is off it."]
      - ["Why is that support so tight?", "The load is on it, so never force it."]
    nudge:
      - [
          "Where would {load} go if that came out?",
          "It would drop at once.",
          "Leave the support in, and lift the load first.",
        ]
      - [
          "Has the load been lifted off its supports?",
          "A free support slides out easily.",
          "Raise the load the way the placard says.",
        ]
    direct:
      - ["See {lift}?", "Raise {load} with it as the placard says, and only then draw the support."]
      - ["Can you leave {part} for now?", "Come back once {load} is lifted clear."]
  STROKED_ONTO_BLOCKS:
    at: [block-seat]
    on: [stroke-button]
    orient:
      - ["What is still in the stroke’s way?", "Leave the stroke alone until it is all out."]
      - ["Is a safety block made for weight or for force?", "Only weight, so make no stroke with one in."]
    nudge:
      - [
          "What would a stroke do to a block?",
          "It can shatter it or fire it out.",
          "Make none until every block is out.",
        ]
      - [
          "Is {part} empty?",
          "Blocks hold the load’s weight, not its working force.",
          "Follow the placard’s order before any stroke.",
        ]
    direct:
      - [
          "See the block in {part}?",
          "Make no stroke until the job is done and every block has been drawn as the placard says.",
        ]
      - ["Can you leave the stroke for now?", "It comes last, after the load is lifted and all the blocks are out."]
  WOULD_NOT_LIFT:
    at: [raise-key]
    orient:
      - ["What does the pump need in order to lift?", "Check each of those in turn."]
      - ["Why might the key do nothing?", "Look at the power and the bleeds."]
    nudge:
      - [
          "Does the pump have power, and can it build pressure?",
          "An open bleed lets it all away.",
          "Once the job is done, follow the placard’s steps for restoring.",
        ]
      - [
          "Is it time to lift yet?",
          "That comes after the locks are off and the bleeds are shut.",
          "Check the placard’s order.",
        ]
    direct:
      - [
          "Is the job done, with everyone locked off?",
          "Only then shut every bleed, switch the power on, and try {part} again.",
        ]
      - [
          "Can you check the bleeds and the power?",
          "When restoring, it lifts with all bleeds shut and power on; if not, stop and report.",
        ]
  FAULT_NOT_REPORTED:
    at: [load]
    on: [support]
    orient:
      - ["What should happen when a load will not stay where it is put?", "Keep everyone out, and tell someone."]
      - ["Can a load that creeps be trusted without its supports?", "It cannot, so leave them in and report it."]
    nudge:
      - [
          "What will hold {part} once the supports are gone?",
          "It has been creeping down.",
          "Keep everyone clear and report it.",
        ]
      - [
          "Who needs to know that {part} creeps?",
          "The next person could be under it.",
          "Report it before anything else.",
        ]
    direct:
      - ["See that {part} has crept?", "Leave the supports in, keep everyone out, and stop and report."]
      - ["Can you find Stop and report?", "Report that {part} creeps, before any support comes out."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [raise-key]
    hints:
      raisedAgain:
        nudge:
          - [
              "Which control can lift {load} and never lower it?",
              "It needs power, and every bleed shut.",
              "Use it with everyone clear.",
            ]
          - [
              "What is carrying {load} now?",
              "The blocks are, so they must not be pulled.",
              "Raise it the way the placard says.",
            ]
        direct:
          - ["See {part}?", "With power on, bleeds shut and everyone clear, use it to lift {load}."]
          - ["Can you find {part}?", "Get everyone clear, and turn it to lift {load} off the blocks."]
      loweredAgain:
        orient:
          - ["What is still running after the lift?", "Stop it before anyone goes near a block."]
          - ["Should a block be drawn with the pump running?", "Go back to the control that you used."]
        nudge:
          - ["Is {part} still turned?", "The pump runs for as long as it is.", "Let it go before you draw the blocks."]
          - [
              "What must stop before the blocks come out?",
              "The lift is done, so the pump is not needed.",
              "Release the key.",
            ]
        direct:
          - ["See {part}?", "Let it go, so that the pump stops."]
          - ["Can you get back to {part}?", "Release it, and wait for the pump to stop before you draw a block."]
  - for: [clamp-seat]
    hints:
      BLOCK_LEFT_IN:
        orient:
          - ["What did you put on to hold the belt?", "It has to come off while you are still locked out."]
          - ["Is the belt free to run?", "Check each place where you held it."]
        nudge:
          - [
              "What would a clamp do on a running belt?",
              "It would tear the belt or be thrown.",
              "Take it off while the drive is locked out.",
            ]
          - ["Is {part} still clamped?", "That has done its job.", "Remove the clamp with your lockout in place."]
        direct:
          - ["See the clamp on {part}?", "With the drive locked out, take it off."]
          - ["Can you get back to {part}?", "Remove its clamp, and lock the drive out again first if your lock is off."]
  - on: [raise-key]
    for: [block-seat]
    hints:
      BLOCK_LEFT_IN:
        nudge:
          - [
              "What would {load} come down on at {part}?",
              "A block cannot take a stroke.",
              "Lift the load, stop the pump, then draw it.",
            ]
          - [
              "Is {part} clear yet?",
              "No block is pulled with the load on it.",
              "Once the load is lifted and the pump stopped, take it out.",
            ]
        direct:
          - [
              "See {part}?",
              "With {load} lifted and the pump stopped, take off the tag and draw the block from outside.",
            ]
          - [
              "Can you get back to {part}?",
              "After the lift, with the pump stopped, clear it without reaching under {load}.",
            ]
