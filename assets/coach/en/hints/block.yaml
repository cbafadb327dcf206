# Each wording is [question, bridge] or [question, think, bridge].
goals:
  checked: NOT_INSPECTED
  lowered: RELIED_ON_LIFT
  raised:
    orient:
      - ["Is there room for the supports to go in?", "Look for the proper way to make some."]
      - ["What has to move before the load can be supported?", "Find what is there to lift it."]
    nudge:
      - [
          "Can a support go in with {load} where it is?",
          "It has to come up first.",
          "With its drive locked out, use {part} from outside.",
        ]
      - [
          "How do you lift {load} without standing under it?",
          "The hoist is worked from a safe place.",
          "Raise it from there.",
        ]
    direct:
      - ["See {part}?", "With the drive locked out and nobody under {load}, raise it."]
      - ["Can you find {part}?", "Stand outside the load’s path, choose it, and raise the load."]
  blocked:
    orient:
      - ["What could still fall or move with every supply off?", "Find what is made to hold it."]
      - ["Does a padlock stop gravity?", "Look in your kit for something that does."]
    nudge:
      - [
          "What will hold {load} while people work?",
          "Only a rated support can be trusted.",
          "Inspect one, and fit it from outside.",
        ]
      - [
          "Is anything in {part} yet?",
          "Every support on the placard is needed.",
          "Fit one there, keeping out from under the load.",
        ]
    direct:
      - ["See {part}?", "Take an inspected safety block from your kit, and place it there from outside."]
      - [
          "Can you find a safety block in your kit?",
          "Once it is inspected, set it in {part} without reaching under {load}.",
        ]
  tightened:
    orient:
      - ["What would the load do if there were a gap above its block?", "Look at how the block sits."]
      - ["Is a block that is merely in place ready for the load?", "Check its top."]
    nudge:
      - [
          "How far could {load} fall before it met that block?",
          "Even a short drop can break a block or throw it out.",
          "Close the gap.",
        ]
      - ["Is the block in {part} tight?", "It must take the weight with no drop.", "Take up the slack from outside."]
    direct:
      - ["See the block in {part}?", "Choose it and close the gap, keeping out from under {load}."]
      - ["Can you get back to {part}?", "Tighten its block up against {load}, from outside."]

errors:
  NOT_INSPECTED:
    orient:
      - ["What will you be trusting with the whole load?", "Look it over before it goes in."]
      - ["How do you know that a support is fit for use?", "Check each one first."]
    nudge:
      - [
          "Have you inspected {part} today?",
          "A support is inspected before every use.",
          "Do that before it takes any load.",
        ]
      - ["Would you see a bend or a crack once it is in place?", "The time to look is before.", "Inspect {part} first."]
    direct:
      - ["See {part}?", "Choose it and inspect it, and report any damage."]
      - ["Can you find {part}?", "Look it over from end to end, and use it only if it is sound."]
  UNRATED_SUPPORT:
    at: [support]
    orient:
      - ["How do you know what that would hold?", "Use only what is made for this place."]
      - ["Which support does the placard name?", "Compare it with the one that you chose."]
    nudge:
      - [
          "Is that rated for this job?",
          "A makeshift can split or slip with no warning.",
          "Take it away and use the proper support.",
        ]
      - ["Was that made for {part}?", "Each place has its own rated support.", "Find that one in your kit."]
    direct:
      - [
          "See the support that the placard names in your kit?",
          "Inspect it and fit it at {part}, in place of the other.",
        ]
      - ["Can you take that back from {part}?", "Fit only the rated pin, block or clamp that is made for it."]
  NO_ROOM_FOR_SUPPORT:
    at: [pin-hole, block-seat]
    orient:
      - ["Why will the support not go in?", "Never force it, and look at where the load is."]
      - ["What is in the support’s way?", "Keep your hands out, and look at the load."]
    nudge:
      - [
          "Is {load} high enough for the support?",
          "It has come down too far.",
          "Keep out, and report it instead of forcing anything.",
        ]
      - [
          "Can a support go under a load that is already down?",
          "There is no room for it.",
          "Stay out, and ask how it is to be raised.",
        ]
    direct:
      - ["See that {load} is too low?", "Keep everyone out, and stop and report."]
      - ["Can you leave the support out for now?", "Never force it or lever the load, and stop and report."]
  RIGGED_LIVE:
    at: [support, lift]
    orient:
      - ["What could move that load while your hands are on it?", "Keep off it until the drive is locked out."]
      - ["Is lifting or blocking any less a job on the machine?", "It is not, so lock out first."]
    nudge:
      - [
          "Could the machine still move {load}?",
          "Then it could move your hands with it.",
          "Keep off until the drive is locked out and still.",
        ]
      - [
          "Is the drive locked out and at rest?",
          "Rigging puts you in its path.",
          "See to that before you come back here.",
        ]
    direct:
      - ["Can you leave {part} for now?", "Come back only when the drive is isolated, locked and still."]
      - [
          "See that the drive is not both locked out and still?",
          "Keep your hands off the load and its supports until it is.",
        ]
  BLED_UNBLOCKED:
    at: [holds-load]
    orient:
      - ["What is that pressure holding up?", "Leave the bleed shut until something else is."]
      - ["What comes down when that bleed opens?", "The load does, so support it first."]
    nudge:
      - [
          "What would catch {load} once the pressure goes?",
          "It drops onto whatever is under it.",
          "Keep {bleed} shut until every support is set.",
        ]
      - [
          "Is every support in, with no gap above it?",
          "Until then, only the pressure holds the load.",
          "Finish those before you open {bleed}.",
        ]
    direct:
      - ["See {supports}?", "Have a rated support set tight in each place, and only then ease {bleed} open."]
      - ["Can you leave {bleed} shut for now?", "Block {load} first, close every gap, and then open it slowly."]
  REACHED_IN_UNBLOCKED:
    at: [zone]
    on: [load]
    orient:
      - ["What could still fall or spring with every supply off?", "Keep out until it is held."]
      - ["Does a lock hold a load?", "It does not, so stay out and read the placard."]
    nudge:
      - [
          "What is holding each load right now?",
          "Only rated supports can be trusted with it.",
          "Keep out until they are all set.",
        ]
      - ["Is every support on the placard in and set?", "A load needs no power to move.", "Stay out until they are."]
    direct:
      - ["See that a load is not fully held?", "Keep out until every support is set; for now, {next}."]
      - ["Can you check each support on the placard?", "Stay out until all of them are in, set and holding."]
  RELIED_ON_LIFT:
    at: [zone]
    on: [hoist]
    orient:
      - ["What is carrying the load right now?", "Keep out until it is not the hoist."]
      - ["Is a hoist made for lifting or for holding?", "Stay out until the supports have the weight."]
    nudge:
      - [
          "Is the hoist’s chain still tight?",
          "Then the supports carry nothing, and a slip would drop the load.",
          "Keep out until it rests on them.",
        ]
      - [
          "What if the hoist’s brake let go?",
          "A load is safe only on its supports.",
          "With all of them in, lower it gently before anyone goes in.",
        ]
    direct:
      - ["See {lift}?", "Stay out, and once every support is in, lower {load} until the chain is slack."]
      - ["Can you get back to {lift}?", "With every support in and hands clear, lower the load onto them."]

# Of those that fit, the one with most in `on` is used, and then the first.
variants:
  - for: [pin-hole]
    hints:
      blocked:
        direct:
          - ["See {part}?", "With {load} raised, slide an inspected blocking pin in from outside."]
          - [
              "Can you find a blocking pin in your kit?",
              "Once it is inspected, push it home in {part}, keeping out from under the load.",
            ]
  - for: [clamp-seat]
    hints:
      blocked:
        orient:
          - ["What could still move the belt with its drive locked out?", "Find what is made to hold it."]
          - ["Does a padlock take the pull out of a belt?", "Look in your kit for something that holds it."]
        nudge:
          - [
              "What stops the belt from creeping or springing back?",
              "It has to be held both ways.",
              "With the drive locked out, clamp it at each place on the placard.",
            ]
          - [
              "Is the belt held at every place on the placard?",
              "One clamp leaves the other side free.",
              "Fit the one that is missing.",
            ]
        direct:
          - ["See a belt clamp in your kit?", "With the drive locked out and the belt still, fit it to {part}."]
          - ["Can you find {part}?", "Put a belt clamp on there, once the belt is locked out and still."]
  - on: [hoist]
    hints:
      NO_ROOM_FOR_SUPPORT:
        nudge:
          - ["Is {load} high enough for the support?", "It is sitting in the way.", "Lift it properly first."]
          - [
              "What is there to lift {load} with?",
              "A support cannot be forced in.",
              "Use that, from outside the load’s path.",
            ]
        direct:
          - ["See {lift}?", "Raise {load} with it, then fit the support."]
          - ["Can you find {lift}?", "With nobody under {load}, raise it, and try {part} again."]
  - on: [raise-key]
    for: [block-seat]
    hints:
      RIGGED_LIVE:
        orient:
          - ["What could move that load while you handle a block?", "Keep off it until the pump cannot."]
          - ["What does the placard want before a block is handled?", "Keep your hands away, and check."]
        nudge:
          - [
              "Could the pump still move {load}?",
              "Then it could crush your hands.",
              "Lock it out before a block goes in, and stop it before one comes out.",
            ]
          - [
              "What is the pump doing?",
              "No block is handled while it can drive the load.",
              "Keep off, and follow the placard’s order.",
            ]
        direct:
          - [
              "Is the block going in or coming out?",
              "Lock the pump out before it goes in; after the lift, stop the pump and draw it from outside.",
            ]
          - [
              "Can you leave the block for now?",
              "Fit it only under lockout, and draw it only with {load} lifted and the pump stopped.",
            ]
  - for: [floor-area]
    hints:
      REACHED_IN_UNBLOCKED:
        orient:
          - ["What is hanging over that spot?", "Keep out from under it."]
          - ["Would you stand under a load that nothing holds?", "Stay out, and work from the side."]
        nudge:
          - ["What would stop {load} if it let go?", "It needs no power to fall.", "Keep out from under it."]
          - [
              "Does your job need you under there?",
              "Even the supports go in from outside.",
              "Stay out of the load’s path.",
            ]
        direct:
          - ["See {load} above that spot?", "Keep out from under it, and do everything from outside."]
          - ["Can you stay outside the load’s path?", "Never stand under {load} unless it rests on locked supports."]
