# How trainees name each model of part, and how Tau points it out. `called` is a regular expression over lower-case
# words without apostrophes. {name} is what the scenario calls the part, and {tag} is its equipment tag.
parts:
  placard:
    called: placard|poster|procedure|instructions
    colours: [white, red]
    looks: the white sheet on the wall headed LOCKOUT PROCEDURE
    topic: placard
  work-order:
    called: work order|order|job card|clipboard
    colours: [white]
    looks: the work order, on its clipboard
    topic: first-step-preparation
  group-log:
    called: log|logbook|sign on sheet|sheet|clipboard
    colours: [white]
    looks: the lockout log, on its clipboard
    topic: shift-change
  lockout-station:
    called: station|lockout station|board
    colours: [yellow]
    looks: the yellow board of locks and tags on the wall
    topic: lockout-station
  proving-unit:
    called: proving unit|prover|known source
    colours: [blue]
    looks: the blue proving unit, with its two sockets
    topic: live-dead-live
  lock-box:
    called: lock ?box|box
    colours: [red]
    looks: the red lock box, with a window that shows its keys
    topic: lock-box

  operator:
    called: operator|guy|man|person|worker
    colours: [orange]
    looks: "{name}, in an orange vest beside the machine"
    topic: affected-employee
  fitter:
    called: fitter|mechanic|crew
    colours: [yellow]
    looks: "{name}, in coveralls and a yellow hard hat"
    topic: authorized-employee
  electrician:
    called: electrician|sparky|sparks|contractor
    colours: [blue]
    looks: "{name}, in the blue hard hat"
    topic: qualified-person
  lead:
    called: primary|lead|leader
    colours: [red]
    looks: "{name}, in the red hard hat and armband"
    topic: primary-authorized-employee
  supervisor:
    called: supervisor|boss|foreman|manager
    colours: [white]
    looks: "{name}, in a shirt and a white hard hat"
    topic: supervisor-role

  selector:
    called: selector|switch|knob
    colours: [black]
    looks: "{name}, a black Off/Run knob on the controls"
    topic: selector
  hand-off-auto:
    called: selector|switch|knob|hoa|hand off auto
    colours: [black]
    looks: the black Hand/Off/Auto knob on the controls
    topic: selector
  start-button:
    called: start|start button|button
    colours: [green]
    looks: "{name}, a green button on the controls"
    topic: try-start
  e-stop:
    called: e ?stop|emergency stop|mushroom
    colours: [red]
    looks: the red mushroom button on the controls
    topic: emergency-stop
  override:
    called: override
    colours: [orange]
    looks: the small orange button on the solenoid valve
    topic: try-start
  stroke-button:
    called: stroke|stroke button
    colours: [blue]
    looks: the blue Stroke button on the controls
    topic: push-buttons
  horn:
    called: horn|siren|hooter
    colours: [white]
    looks: the white horn button on the controls
    topic: notify-after
  photo-eye:
    called: photo ?eye|eye|sensor|photocell
    looks: "{name}, the sensor that looks across the machine"
    topic: automatic-start

  ball-valve:
    called: valve|ball valve|handle|lever|isolator|shut ?off
    colours: [blue, brass, gold]
    looks: the blue-handled valve whose plate reads {tag}
    topic: ball-valve
  plain-ball-valve:
    called: valve|ball valve|handle|lever|isolator|shut ?off
    colours: [blue, silver]
    looks: "{name}, which has a long blue lever and no lock hole"
    topic: ball-valve
  gate-valve:
    called: valve|gate valve|(hand ?)?wheel|isolator
    colours: [blue, black]
    looks: "{name}, the blue valve with a black handwheel"
    topic: gate-valve
  dump-valve:
    called: valve|dump valve|air valve|isolator
    colours: [yellow, red]
    looks: "{name}, the yellow air valve with a red handle"
    topic: self-venting-valve
  disconnect:
    called: disconnect|isolator|main switch|power switch
    colours: [grey, gray, red]
    looks: "{name}, the grey switch box with a red handle on its side"
    topic: disconnect-switch
  breaker:
    called: breaker|mcb|panel
    colours: [black, grey, gray]
    looks: "{name}, a small toggle in the breaker panel"
    topic: circuit-breaker
  regulator:
    called: regulator
    colours: [black]
    looks: the black knob on the air line, marked {tag}
    topic: regulator
  check-valve:
    called: check valve|non ?return( valve)?
    colours: [blue]
    looks: "{name}, the blue valve with an arrow and no handle"
    topic: check-and-control-valves
  drive:
    called: drive|vfd|vsd|inverter
    colours: [grey, gray]
    looks: "{name}, in the cabinet with the keypad"
    topic: variable-speed-drives
  wall-switch:
    called: wall switch|light switch
    colours: [grey, gray]
    looks: "{name}, a plain toggle in a steel box"
    topic: push-buttons

  receiver:
    called: receiver|tank
    colours: [blue]
    looks: the blue air tank low on the wall
    topic: air-receiver
  accumulator:
    called: accumulator|bottle
    looks: "{name}, the upright pressure bottle"
    topic: accumulator
  vessel:
    called: vessel|tank
    looks: "{name}, the closed tank"
    topic: stored-energy
  capacitor:
    called: capacitors?|caps|dc bus|bus
    looks: "{name}, which is inside the drive and shows on its display"
    topic: capacitors
  take-up-weight:
    called: take ?up|weight|counterweight
    looks: "{name}, which hangs on the belt inside its guard"
    topic: gravity
  ram:
    called: ram|slide
    looks: "{name}, the heavy moving part above the die"
    topic: press-energy
  raised-mass:
    called: weight|load
    looks: "{name}, which is held up off the floor"
    topic: gravity

  bleed-valve:
    called: bleed|bleeder|bleed valve|vent|vent valve|drain|drain valve
    colours: [yellow, brass, gold]
    looks: the small yellow-handled valve marked {tag}
    topic: bleed-valve
  drain-valve:
    called: drain|drain valve|bleed
    colours: [yellow]
    looks: "{name}, a small yellow-handled valve with a spout"
    topic: bleed-valve
  vent-valve:
    called: vent|vent valve
    colours: [yellow]
    looks: "{name}, the small yellow-handled valve with a swan neck"
    topic: bleed-valve
  oil-bleed:
    called: bleed|bleed valve|dump|sight glass
    colours: [yellow]
    looks: "{name}, a yellow lever on a steel block with a sight glass"
    topic: bleed-valve
  gas-valve:
    called: gas valve|nitrogen|charging valve
    colours: [yellow, orange]
    looks: the capped gas valve on top of the accumulator, which is no part of a lockout
    topic: accumulator
  pin-hole:
    called: pin ?holes?|holes?
    looks: "{name}, in the frame that guides the weight"
    topic: safety-blocks
  block-seat:
    called: block seats?|seats?
    looks: "{name}, on the bed under the ram"
    topic: safety-blocks
  clamp-seat:
    called: clamp seats?|seats?
    looks: "{name}, where a belt clamp goes"
    topic: belt-tension
  hoist:
    called: hoist|chain block|chain
    looks: "{name}, which is worked from outside the weight’s guard"
    topic: gravity
  raise-key:
    called: raise key|raise only|key switch
    looks: "{name}, a key switch on the controls"
    topic: safety-blocks

  gauge:
    called: gauge|gage|dial|needle
    colours: [white]
    looks: the round white dial marked {tag}
    topic: pressure-gauge
  thermometer:
    called: thermometer|temperature( gauge)?|temp
    colours: [white]
    looks: "{name}, the dial that reads in degrees"
    topic: thermal-energy
  display:
    called: display|screen|keypad
    looks: "{name}, above its keys"
    topic: lamps-and-silence
  lamp:
    called: lamp|light
    colours: [orange, yellow]
    looks: "{name}, an amber lens on the controls"
    topic: lamps-and-silence
  window:
    called: window|blades?
    colours: [black]
    looks: "{name}, at the top of its door"
    topic: disconnect-switch
  creep-scale:
    called: scale|ruler|mark
    looks: "{name}, beside the moving part"
    topic: load-holding-valves
  three-phase:
    called: terminals|phases
    looks: "{name}, marked L1, L2 and L3"
    topic: test-for-dead
  single-phase:
    called: terminals|neutral
    looks: "{name}, marked L and N"
    topic: test-for-dead
  dc-bus:
    called: terminals|dc terminals
    looks: "{name}, marked with a plus and a minus"
    topic: capacitors

  mesh-guard:
    called: guard|cage|mesh
    colours: [yellow]
    looks: the yellow mesh guard in front of the jaws
    topic: guards
  coupling-guard:
    called: guard|hood
    colours: [yellow]
    looks: "{name}, the yellow hood between the motor and what it drives"
    topic: guards
  cover-panel:
    called: guard|cage|mesh|gate
    colours: [yellow]
    looks: "{name}, a yellow mesh panel with handles"
    topic: guards
  panel-door:
    called: door|cabinet
    colours: [grey, gray]
    looks: "{name}, on the front of the cabinet"
    topic: arc-flash
  casing-cover:
    called: casing|casing cover|bolts
    looks: "{name}, bolted to the pump on the motor’s side"
    topic: line-breaking
  hatch:
    called: hatch|manway|lid
    looks: "{name}, which is bolted shut"
    topic: line-breaking
  clamp-jaws:
    called: jaws?|jam|blank
    colours: [orange]
    looks: the jaws inside the yellow frame, where the copper blank is jammed
    topic: danger-zone
  pusher-jam:
    called: jam|jammed box|carton
    looks: the box that is jammed at {name}, behind its guard
    topic: clearing-jams
  jam:
    called: jam|blockage
    looks: "{name}, where the work is stuck"
    topic: clearing-jams
  pump-coupling:
    called: coupling|shaft
    looks: "{name}, which you can see through the mesh of its guard"
    topic: flywheels-and-coasting
  pump-seal:
    called: seal|gland
    looks: "{name}, where the shaft goes into the casing"
    topic: isolating-a-pump
  belt-splice:
    called: splice|lacing|joint
    looks: "{name}, the joint in the belt behind its guard"
    topic: belt-tension
  die-space:
    called: die|die space|tooling
    looks: "{name}, under the ram"
    topic: press-energy
  hose-joint:
    called: hose|fitting
    looks: "{name}, where it joins the machine"
    topic: injection-injury
  terminals:
    called: terminals|motor leads
    looks: "{name}, behind the cabinet’s door"
    topic: test-for-dead
  limit-switch:
    called: limit switch
    looks: "{name}, on the frame beside the moving part"
    topic: test-for-dead
  floor-area:
    called: floor
    looks: "{name}, where nobody should stand"
    topic: danger-zone
  work-area:
    called: work area
    looks: "{name}, where the job is done"
    topic: danger-zone

  hasp:
    called: hasp|scissors?( thing)?
    colours: [red]
    looks: the hasp in your kit, which is red with a steel ring and six holes
    topic: hasp
  padlock:
    called: lock|padlock|key
    colours: [red]
    looks: your own padlock, the red one with the white label
    topic: padlock
  job-padlock:
    called: job (pad)?locks?|yellow (pad)?lock
    colours: [yellow]
    looks: a yellow job lock in your kit
    topic: lock-box
  continuity-padlock:
    called: continuity( lock)?|green (pad)?lock|transfer lock
    colours: [green]
    looks: the green continuity lock
    topic: transfer-lock
  other-padlock:
    called: (other|blue|fitters?|his) (pad)?lock
    colours: [blue]
    looks: the blue padlock, which belongs to someone else
    topic: lending-locks
  tag:
    called: tag|label
    colours: [white, red]
    looks: the red and white DO NOT OPERATE tag
    topic: tag-contents
  gate-valve-cover:
    called: cover|valve cover|round thing
    colours: [red]
    looks: the round red cover in your kit, made for a handwheel
    topic: valve-lockout-devices
  ball-valve-lockout:
    called: ball valve lockout|valve lockout|sleeve
    colours: [red]
    looks: the long red sleeve in your kit, made for a valve’s lever
    topic: valve-lockout-devices
  breaker-lockout:
    called: breaker lockout|clip
    colours: [red]
    looks: the small red clip in your kit, made for a breaker
    topic: breaker-lockout
  pry-bar:
    called: bar|pry ?bar|crowbar
    colours: [red, silver, grey, gray]
    looks: the steel pry bar with the red grip
    topic: pry-bar
  spanner:
    called: spanner|wrench
    colours: [silver, grey, gray]
    looks: the steel spanner in your kit
    topic: servicing-defined
  blocking-pin:
    called: pins?|blocking pins?
    looks: "{name}, in your kit"
    topic: safety-blocks
  safety-block:
    called: blocks?|safety blocks?|props?
    looks: "{name}, in your kit"
    topic: safety-blocks
  belt-clamp:
    called: belt clamps?|clamps?
    looks: "{name}, in your kit"
    topic: belt-tension
  timber:
    called: timber|wood|plank
    looks: the length of timber in your kit, which is rated for nothing
    topic: safety-blocks
  meter:
    called: meter|multimeter|tester|probes
    colours: [yellow]
    looks: the yellow meter in your kit, with a red lead and a black one
    topic: multimeter
  gloves:
    called: gloves?
    looks: "{name}, in your kit"
    topic: ppe
  arc-gear:
    called: arc (rated )?(kit|gear|suit)|visor|face shield
    looks: "{name}, in your kit"
    topic: arc-flash
