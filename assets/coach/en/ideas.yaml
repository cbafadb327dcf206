# What lies behind each goal. `right` and `wrong` are regular expressions for a trainee's answer to a hint's question,
# over lower-case words without apostrophes. `topic` answers "why?", unless `topicFor` has the part's sort. `gap` is what
# a review says if the goal is not met, `task` is the goal as a thing to do, and `proof` is what it adds to a lockout.
ideas:
  read:
    idea: What is written for the job lists every energy in this machine, and where to cut it off.
    right: placard|procedure|poster|on the wall|work order|the log
    wrong: guess|from memory
    topic: placard
    topicFor: { work-order: right-isolator, group-log: shift-change }
    gap: You have not read {part}.
    task: read {part}
  noted:
    idea: A zero later means something only if you have seen this instrument working.
    right: (gauge|needle|lamp|it) (works|is working|moves)|(could|might) be (stuck|broken)|compare
    topic: read-gauge-first
    gap: You never saw {part} with the supply on.
    task: look at {part}
  told:
    idea: "{part} has to know, or they may try to start the machine."
    right: operator|(he|she|they) (might|could|may) (start|restart|use)
    wrong: (nobody|no one) (needs|has) to know
    topic: notify-before
    gap: "{part} has not been told."
    task: tell {part} about the lockout
  briefed:
    idea: Everyone who works under this lockout must know its energies, its limits and who is in charge.
    right: brief\w*|tell (him|her|them)|the plan|hazards|energies|procedures?
    wrong: (nobody|no one) (needs|has) to know
    topic: group-lockout
    topicFor: { electrician: contractors }
    gap: "{part} has not been briefed."
    task: brief {part}
  stopped:
    idea: A machine is stopped with its normal controls before its supply is touched.
    right: selector|(switch|turn) (it )?off|stop (it|the machine)
    topic: orderly-shutdown
    gap: The machine was not stopped at {part}.
    task: turn {part} to Off
  still:
    idea: A machine runs on after it is switched off, so you watch until it has come to rest.
    right: coast\w*|(still|keeps?) (turning|moving|spinning|going)|runs? on|wait|watch
    wrong: straight away|at once|instantly
    topic: flywheels-and-coasting
    gap: You have not seen the machine come to rest.
    task: watch at {part} until nothing moves
  shut:
    idea: Only an isolator that is right at its stop keeps the {flow} out, and a control never does.
    right: across( the pipe)?|(shut|close|open) (the )?(valve|disconnect|breaker|isolator)|all the way|disconnect|isolator
    wrong: regulator|e ?stop|selector|check valve|in line with
    topic: energy-isolating-device
    topicFor:
      ball-valve: valve-position
      plain-ball-valve: valve-position
      gate-valve: gate-valve
      dump-valve: self-venting-valve
      disconnect: disconnect-switch
      breaker: circuit-breaker
    gap: The {flow} is not cut off at {isolator}.
    task: cut the {flow} off at {isolator}
  hasped:
    idea: The hasp goes through the lock hole and holds the handle, so nobody can turn the {flow} back on.
    right: (cant|cannot|wont|can not|doesnt) (be )?(turn|move|open|switch)\w*|(someone|somebody|anyone|they) (could|can|might) (\w+ )?(open|turn|switch)|(open|turn|switch) it( back| again| on)|^open it|holds? (the handle|it)|lock hole|the hole|(more|other|several) (locks|people)
    wrong: (on|round|around) the pipe|nothing|(doesnt|does not) matter
    topic: hasp
    needs: [device]
    gap: No hasp holds {isolator}.
    task: fit a hasp to {isolator}
  covered:
    idea: An isolator with no lock hole needs the device that is made for it, and your lock goes on that.
    right: cover|clip|clamp|lockout|device|no (lock )?hole
    wrong: (just|only) (a|the) tag|tape|cable tie|hasp
    topic: valve-lockout-devices
    topicFor: { breaker: breaker-lockout }
    needs: [device]
    gap: Nothing holds {isolator}, so it cannot be locked.
    task: fit {device} to {isolator}
  locked:
    idea: Only a lock stops someone else from undoing what you did at {part}.
    right: (my|own|a|job) (pad)?lock|padlock|only (i|me)|straight
    wrong: (just|only) (a|the) tag|(blue|his|other|any) (pad)?lock
    topic: own-lock
    topicFor: { release: locked-open, support: safety-blocks }
    needs: [lock]
    gap: "{lock} is not on {part}."
    task: put {lock} on {part}
    proof: lock every isolator
  tagged:
    idea: The tag tells everyone who put it there, when and why.
    right: (my|a|the) (name|tag)|who (locked|did|put)
    topic: tag-contents
    needs: [tag]
    gap: There is no filled-in tag on {part}.
    task: fill in a tag and hang it on {part}
  keyKept:
    idea: The key stays with you, so that nobody else can take the lock off.
    right: pocket|with me|on me|keep (it|the key)|(anyone|someone|somebody) (could|can) (\w+ )?(unlock|open|take|remove)
    wrong: leave (it|the key)|give (it|the key)
    topic: key-control
    gap: You do not have the key from the lock on {part}.
    task: take the key from the lock on {part}
  tugged:
    idea: A tug on the handle shows that the lock really holds it.
    right: tug|pull|try (to turn |turning )?(it|the handle)
    topic: tug-test
    gap: You have not tugged {isolator} to test its lock.
    task: tug {isolator} to test its lock
  bleedOpen:
    idea: The {flow} that was already past the isolator stays trapped until you let it out.
    right: receiver|tank|accumulator|casing|cylinder|trapped|still (in there|inside|there)|let it out|(bleed|drain|dump) it
    wrong: (its|it is|all) gone|no (air|oil|water|pressure)|nowhere
    topic: why-bleed
    topicFor: { holds-load: load-holding-valves, hydraulic: hydraulic-energy, water: trapped-liquid, steam: steam }
    gap: "{bleed} is not fully open."
    task: ease {bleed} fully open
  drained:
    idea: The {flow} has gone only when nothing more comes from the open valve, and any gauge on it rests at zero.
    right: zero|(hiss\w*|flow|it) (stops|dies)|stops (hissing|running|dripping)|silent|quiet|dry|no (more )?(hiss\w*|flow)
    wrong: nearly|almost|close enough
    topic: why-bleed
    topicFor: { hydraulic: verifying-hydraulics, water: trapped-liquid, steam: steam }
    needs: [gauge]
    gap: You have not confirmed at {bleed} that the {flow} has gone.
    task: confirm at {bleed} that nothing is left
    proof: find nothing left at each bleed or drain
  waited:
    idea: Capacitors hold their charge after the supply is off, so you wait out the label’s time and then still test.
    right: wait|capacitors?|charged?|discharge|label|stored
    wrong: straight away|display is (off|dark)|short it
    topic: capacitors
    gap: You have not waited out the time on the label for {part}.
    task: wait out the time on the label for {part}
  checked:
    idea: A bent or cracked support can fail under load, so you inspect each one before you trust it.
    right: inspect|check|look|crack\w*|bent|damage\w*|rat(ed|ing)
    topic: safety-blocks
    gap: You have not inspected {part}.
    task: inspect {part}
  raised:
    idea: The load has to be lifted, from outside its guard, before the pins will go in under it.
    right: lift|raise|hoist
    wrong: by hand|stand under
    topic: gravity
    gap: "{load} has not been raised for its pins."
    task: raise {load} with {part}
  blocked:
    idea: No lock holds back weight or tension, so a rated support has to.
    right: block\w*|pins?|clamps?|support|fall|drop|gravity|weight|tension
    wrong: timber|wood|jack|hoist (holds|will)|oil (holds|will)
    topic: safety-blocks
    topicFor: { clamp-seat: belt-tension }
    needs: [device]
    gap: Nothing holds {load} at {part}.
    task: fit a rated support at {part}
    proof: secure whatever could fall or move
  tightened:
    idea: A load that falls through a gap hits the block far harder than one that rests on it.
    right: gap|tight\w*|screw|wedge|snug
    wrong: close enough|(doesnt|does not) matter
    topic: safety-blocks
    gap: There is still a gap above the block at {part}.
    task: close the gap at {part}
  lowered:
    idea: A hoist only lifts, so the load goes down onto its pins until the chain is slack.
    right: lower|onto the pins|slack|pins
    wrong: leave it (up|hanging)|hoist (holds|will)
    topic: gravity
    gap: "{load} is not resting on its pins."
    task: lower {load} onto its pins
  clear:
    idea: A try-start is a real start if anything was missed, so everyone stands clear first.
    right: operator|stand (clear|back)|(could|might) (move|start|get hurt)
    topic: people-clear
    gap: People were not cleared for a try-start.
    task: ask {part} to stand clear
  tried:
    idea: Trying the start, with the selector at {run}, shows whether the machine can still move.
    right: (try|press|push|hit) (the |to )?(start|button|override)|nothing (happens|moves|should)|(shouldnt|wont|doesnt) (move|start)
    wrong: (hand|reach) in
    topic: try-start
    gap: No try-start at {part} has shown that the machine cannot move.
    task: make a try-start at {part}
    proof: see a try-start do nothing
  backOff:
    idea: Left at {run}, the machine could move the moment that its energy is back.
    right: (back )?to off|(could|might|would|will) (start|move)|^off
    wrong: leave it
    topic: why-back-to-off
    gap: "{part} is not back at Off."
    task: turn {part} back to Off
  reread:
    idea: A last look at the gauge shows that no {flow} has come back.
    right: gauge|needle|zero|(come|came|build|built) (back|up)
    topic: reaccumulation
    gap: You have not read {gauge} since the try-start.
    task: read {part} again
    proof: see the needle stay at zero
  readSafe:
    idea: Each energy needs a check of its own, and {part} is where the placard has you look.
    right: look|read|check|zero|cool\w*|lamp|blades?|mark
    wrong: nearly|almost|close enough|touch it|feel it
    topic: verification
    topicFor:
      gauge: pressure-gauge
      thermometer: thermal-energy
      lamp: control-power
      window: disconnect-switch
      creep-scale: load-holding-valves
    gap: You have not seen {part} show what the placard asks for.
    task: check {part}
    proof: make each check on the placard
  worn:
    idea: Protective kit goes on before you are exposed, because it is for the energy that you have missed.
    right: gloves?|ppe|kit|arc|visor|wear|put (it|them) on
    wrong: (dont|do not) need|no need
    topic: ppe
    gap: You are not wearing {part}.
    task: put on {part}
  meterProved:
    idea: A broken meter reads zero too, so you first see it read a known live source, on the range that you will use.
    right: prov\w+|known (live|source)|(could|might) be (broken|faulty|dead)|meter works|live dead live
    wrong: (its|it is) new|trust
    topic: live-dead-live
    needs: [prover, meter]
    gap: The meter has not been proved on {range}.
    task: prove {meter} on {range} at {prover}
  readDead:
    idea: One conductor can stay live by itself, so you test every pair, and each one to ground.
    right: (every|each|all)( \w+)? (pairs?|phases?|conductors?|wires?)|all of them|ground|earth
    wrong: (just|only) one|display|lamp
    topic: test-for-dead
    needs: [meter]
    gap: You have not read every pair dead at {part}.
    task: test every pair at {part}
    proof: test for dead with a meter proved before and after
  meterReproved:
    idea: The meter could have failed during the test, so its zeros count only once it reads live again.
    right: prov\w+|again|(could|might) have (broken|failed|died)|live dead live
    wrong: already
    topic: live-dead-live
    needs: [prover, meter]
    gap: The meter has not been proved again since you tested {part}.
    task: prove {meter} again on {range}
  testedBy:
    idea: A try-start does not show that conductors are dead, so a qualified person tests them.
    right: electrician|qualified|test|meter
    wrong: myself|try ?start is enough
    topic: qualified-person
    gap: "{part} has not tested for dead."
    task: ask {part} to test for dead
    proof: have the electrician test for dead
  keysBoxed:
    idea: With every job key in the box, one lock on the box holds every isolator.
    right: (in|into) the (lock )?box|box|every key|all (the )?keys
    wrong: pocket|keep (one|them)
    topic: lock-box
    gap: Not every job key is in {box}.
    task: put every job key in {box}
    proof: box every job key
  continuityOn:
    idea: The continuity lock keeps the box shut while people and shifts come and go.
    right: continuity|green|between shifts|never unlocked|stays? (locked|shut)
    topic: transfer-lock
    gap: The continuity lock is not on {box}.
    task: put the continuity lock on {box}
  ownLockOn:
    idea: Nobody else’s lock protects you, so your own goes on the box before you work.
    right: (my|own|personal) (pad)?lock|lock on
    wrong: (his|her|their|primarys|supervisors) (pad)?lock|already locked
    topic: own-lock
    needs: [lock]
    gap: Your own padlock is not on {box}.
    task: put your own padlock on {box}
    proof: put your own lock on the box
  lockedOn:
    idea: Each worker puts their own lock on the box, so that it cannot open while they are inside.
    right: (their|his|her) own|own lock|lock on|every(one|body)|each
    wrong: my lock (covers|is enough)|for (him|her|them)
    topic: group-lockout
    needs: [box]
    gap: "{part} has no lock on {box}."
    task: ask {part} to lock on
  signedOn:
    idea: The log shows who is under this lockout, so that nobody is forgotten inside.
    right: sign\w*|log|names?|who is (in|on|working)
    topic: joining-or-leaving-a-job
    gap: Not everyone with a lock on has signed {log}.
    task: sign on in {log}
  guardOff:
    idea: A guard or cover comes off only once the energy behind it is locked out.
    right: guard|cover|door
    topic: guards
    gap: "{part} is still in the way."
    task: open up {part}
  sentIn:
    idea: A worker goes in only when briefed, locked on and signed on.
    right: lock(ed)? on|sign(ed)? on|brief\w*|own lock
    topic: primary-authorized-employee
    gap: "{part} has not been sent in."
    task: send {part} in
  counted:
    idea: There must be a personal lock for every head, and a key in the box for every job lock.
    right: count\w*|heads?|keys|match\w*|same number
    topic: group-verification
    gap: You have not made the count at {box}.
    task: make the count at {box}
    proof: count the keys and locks
  rechecked:
    idea: Pressure can build up again during a long job, so you keep going back to the gauges.
    right: gauge|needle|zero|(come|came|build|built|creep) (back|up)
    wrong: already|once is enough
    topic: reaccumulation
    gap: You have not read {part} since the work began.
    task: read {part} again
  calledOut:
    idea: The work stops and everyone comes out, so that nobody is inside while the lockout changes hands.
    right: (call|get|come|bring)\w* (\w+ )?out|stop (the )?work|everyone out
    topic: shift-change
    gap: "{part} is still at the work."
    task: call {part} out
  walked:
    idea: You see the lockout for yourself, with the other person, because words and logs leave things out.
    right: walk\w*|see (it )?for myself|look|together|show
    wrong: take (his|her|their) word|trust
    topic: group-verification
    gap: You have not walked the lockout with {part}.
    task: walk the lockout with {part}
    proof: walk the lockout
  inspected:
    idea: Only a look at {part} tells you what state it is really in.
    right: look|see|check|inspect|unfinished
    wrong: take (his|her|their) word|trust
    topic: trusting-someone-elses-word
    gap: You have not looked at {part} on the walk.
    task: look at {part}
  recorded:
    idea: The next shift knows only what you write down and show them.
    right: log|write|record|unfinished
    wrong: remember|they will see
    topic: shift-change
    gap: The unfinished work is not in {log}.
    task: record the unfinished work in {log}
  handedOver:
    idea: The lockout passes from one primary to the next with the box locked all the while.
    right: continuity|hand\w* (it )?over|take over|stays? locked|never unlocked
    wrong: (open|unlock) the box|all (the )?locks off
    topic: shift-change
    gap: The continuity lock has not changed hands.
    task: make the handover with {part}
  worked:
    idea: The work is done with the right tool, and only under a lockout that has been proved.
    right: bar|spanner|tool
    wrong: (by|my|with) (hand|hands|fingers)
    topic: servicing-defined
    topicFor: { clamp-jaws: pry-bar, pusher-jam: pry-bar, jam: pry-bar }
    needs: [device]
    gap: The work at {part} is not finished.
    task: finish the work at {part}
  toolsOut:
    idea: Anything left inside could be thrown out, or wreck the machine, when it starts.
    right: bar|spanner|tools?
    topic: check-before-restart
    gap: A tool is still at {part}.
    task: take your tool out of {part}
  raisedAgain:
    idea: A support that carries a load is never forced out, so the load is lifted off it first.
    right: lift|raise|hoist|take the (weight|load)
    wrong: hammer|force|knock|pull (it|them)
    topic: safety-blocks
    gap: "{load} is still resting on its supports."
    task: raise {load} with {part}
  unblocked:
    idea: A support left in is smashed or thrown when the machine moves.
    right: (take|pull|draw|get) (\w+ ){0,2}(out|off)|remove|blocks?|pins?|clamps?
    wrong: leave (it|them)
    topic: check-before-restart
    gap: There is still a support at {part}.
    task: take the support away from {part}
  loweredAgain:
    idea: Lifting gear is not left working, so you finish with it before you go on.
    right: lower|let (it )?(go|down)|release|gently|stop the pump
    wrong: leave it
    topic: restoring-steps
    gap: "{part} is still lifting."
    task: finish with {part}
  guardOn:
    idea: The machine must be whole again before your lock comes off.
    right: guard|cover|door
    topic: check-before-restart
    gap: "{part} is not back in place."
    task: put {part} back in place
  bleedShut:
    idea: An open bleed or drain would let the {flow} out when the supply comes back.
    right: (shut|close) (it|them|the \w+)|bleed|drain|blast|blow out|spray
    topic: restoring-steps
    gap: "{bleed} is still open."
    task: shut {bleed}
  parked:
    idea: With the selector at Off, nothing moves when the energy comes back.
    right: "off"
    wrong: run|auto
    topic: why-back-to-off
    gap: "{part} is not at Off."
    task: turn {part} to Off
  clearAgain:
    idea: Everyone must be clear before the lock comes off.
    right: operator|everyone|stand (clear|back)
    topic: people-clear
    gap: People are not clear.
    task: ask {part} to stand clear
  lockedOff:
    idea: Each worker comes out, and then takes off their own lock and no other.
    right: (their|his|her) own|themselves|himself|herself|owner|they do
    wrong: i (do|can)|cut|for (him|her|them)|anyone
    topic: who-removes-lock
    needs: [box]
    gap: "{part} still has a lock on {box}."
    task: ask {part} to lock off
  ownLockOff:
    idea: Your lock comes off by your own hand, once you are out and have finished.
    right: me|i do|myself|my (own )?(pad)?lock
    wrong: anyone|anybody|leave it
    topic: joining-or-leaving-a-job
    gap: Your own padlock is still on {box}.
    task: take your own padlock off {box}
  boxOpened:
    idea: The box opens last, when every worker has locked off.
    right: last|every(one|body)|all (the )?locks|continuity
    wrong: cut|force
    topic: lock-box
    gap: "{box} is still shut."
    task: open {box}
  unlocked:
    idea: Whoever fitted a lock or tag is the one who takes it off.
    right: me|i do|myself|my (pad)?lock
    wrong: anyone|anybody
    topic: who-removes-lock
    gap: A lock or tag is still on {part}.
    task: take everything off {part}
  toldAgain:
    idea: "{part} must hear that the locks are off before the machine starts."
    right: operator|tell (him|her|them)
    topic: notify-after
    gap: "{part} has not been told that the locks are off."
    task: tell {part} that the locks are off
  energised:
    idea: Energy comes back in the placard’s order, and a valve is eased open so that nothing jumps.
    right: slow\w*|gently|a bit at a time|jump|surge|placard
    wrong: fast|quick\w*
    topic: reopen-slowly
    topicFor: { switch: restoring-steps }
    gap: The {flow} is not back on at {isolator}.
    task: bring the {flow} back at {isolator}
  primed:
    idea: A pump that turns with air in it burns its seal, so you vent it until liquid comes.
    right: vent|air|prime|fill|dry|water comes
    wrong: just start
    topic: isolating-a-pump
    gap: The air has not been vented at {part}.
    task: vent the air at {part}, then shut it
  warned:
    idea: You cannot see the whole machine from its controls, so everyone gets a warning before it moves.
    right: horn|warn\w*|sound|siren
    topic: notify-after
    gap: "{part} has not been sounded."
    task: sound {part}
  cycled:
    idea: One test run shows that the machine is fit to hand back.
    right: test|cycle|run it
    topic: restoring-steps
    gap: No test run has been made at {part}.
    task: make a test run at {part}
  onAuto:
    idea: A machine that is left out of Auto will not start when the process needs it.
    right: auto\w*
    wrong: hand|leave it
    topic: automatic-start
    gap: "{part} is not back at Auto."
    task: turn {part} to Auto
