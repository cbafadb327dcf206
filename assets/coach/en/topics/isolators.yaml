topics:
  energy-isolating-device:
    title: What an energy isolating device is
    answer: >-
      An energy isolating device, or isolator, is a mechanical device that physically stops energy from passing, such as
      a disconnect switch, manual circuit breaker, line valve or block. Each one is an isolation point, where your lock
      and tag go. Push buttons, e-stops, selector switches and other control circuit devices do not count, according to
      29 CFR 1910.147(b).
    question: Which parts of a machine physically block its energy, rather than just ask it to stop?
    think: Follow the supply in, and find where it can be broken.
    why: Your lock is only as good as the thing that it holds, so that must be a real barrier.
    plain: An isolator is a valve or main switch that really cuts the energy. Your lock goes on it.
    detail: For machine designers, isolating devices are the subject of ISO 14118:2017 clause 5.2.
    expects: [the valve, the disconnect, a breaker, the isolator, the main switch]

  off-is-not-enough:
    title: Why switching off is not enough
    answer: >-
      Switching off only stops a machine through its controls, while isolating physically disconnects it from its
      energy. Until it is locked out, treat it as live, since someone else, a fault or an automatic signal can restart
      it unexpectedly, and stored energy remains. Before you work on it, it must be isolated, locked, cleared of stored
      energy and verified.
    question: Once you have switched a machine off, what does it take to switch it on again?
    think: Think about who could do that without knowing where you are.
    why: Off can be undone in a moment by somebody else, but your lock cannot.
    plain: Off is not locked out. Someone can turn it on again.
    analogy: A car stopped at the lights is still, but you would not crawl beneath it.
    expects: [one press, just a switch, anyone can, not much, a flick of the switch]

  push-buttons:
    title: Why buttons are not isolators
    answer: >-
      Push buttons, selector switches and other control circuit devices are not energy isolating devices, according to
      29 CFR 1910.147(b). They only send a signal while the power stays connected, so a fault, a welded contactor or
      another person can still start the machine. Even with a key switch or a locked button cover, lock out at the
      disconnect or valve, which physically cuts the energy.
    question: When you press Stop, does the power to the machine actually pass through that button?
    think: Think about the relay or valve that has to obey it.
    why: A stuck contactor, a wiring fault or another control can start the machine whatever the button says.
    plain: A stop button only sends a message. It does not cut off the energy.
    analogy: A television switched off by its remote is still plugged in.
    expects: ["no", it is just a signal, only control power, it goes through a contactor, it does not]

  emergency-stop:
    title: Why an emergency stop is not lockout
    answer: >-
      An emergency stop, also called an e-stop or kill switch, stops a machine in a crisis but does not isolate it. Like
      a pull cord, it is only a control circuit device, so the power stays connected, and it can fail or be reset by
      anyone. Use it in an emergency, and lock out at the disconnect or other isolator for servicing.
    question: What does it take to release an e-stop that someone has pressed?
    think: Picture a workmate who wants the line running and cannot see you.
    why: One reset or one fault in its circuit, and the machine is free to run.
    plain: The red stop button is for emergencies. It is not a lockout.
    expects: [a twist, pull it out, just reset it, anyone can, not much]

  interlocks:
    title: Interlocks and light curtains
    answer: >-
      Interlocks, such as guard switches, light curtains and safety mats, stop a machine but do not isolate its energy.
      Like two-hand controls, they are control circuit devices for normal production, and can fail, be bypassed or be
      reset, letting the machine restart with you inside. For servicing, lock out at the isolator and verify before
      reaching in, and report any faulty interlock.
    question: If a gate swung shut behind you, what would the machine know about you?
    think: Think about what the switch really senses.
    why: An interlock can fail or be reset with you inside, and the energy is there all along.
    plain: A door switch or light beam only stops the machine. You still need your lock.
    detail: For electrical work, 29 CFR 1910.333(b)(2)(ii)(B) says that interlocks are not enough.
    expects: [nothing, it would not know, it thinks it is clear, only that the gate is shut, it could start]

  why-not-bypass:
    title: Why safeguards are never bypassed
    answer: >-
      Never bypass or defeat a safeguard, because the machine can then start and injure someone inside while it still
      looks protected. If a guard or interlock is faulty, has been cheated or gets in the way of the job, stop and
      report it to your supervisor. Lock out to do the work instead.
    question: If a door switch has been cheated, what will the next person expect when they open that door?
    think: Think about whether they could tell.
    why: Bypasses get forgotten, and people go on trusting a device that no longer works.
    plain: Never cheat a safety device. Report the problem and lock out.
    detail: >-
      Servicing with a guard removed or bypassed is covered by the lockout rule, according to 29 CFR 1910.147(a)(2)(ii).
    expects: [that it stops, the machine to stop, that it is safe, it works, to be protected]

  guards:
    title: Machine guards
    answer: >-
      A guard is a barrier that keeps people away from moving parts during normal production, but it isolates nothing,
      so servicing needs lockout. Remove a guard or reach past one into the danger zone only if you are authorized, and
      have locked out and verified first. Refit every guard with all its fasteners before your lock comes off, so that
      nobody is exposed at the restart.
    question: Once the guard is off, what is left between you and the moving parts?
    think: Think about what must already be in place by then.
    why: One protection must be in place before the other is removed, so that there is never a gap.
    plain: A guard keeps hands out. Lock and test before you take it off, and put it back before you unlock.
    expects: [nothing, only the lockout, my lock, just the isolation, no barrier]

  ball-valve:
    title: What a ball valve is
    answer: >-
      A ball valve has a ball with a hole through it, and a quarter turn takes it from open, with the handle along the
      pipe, to closed, with the handle across it. Closed, with its handle locked and tagged, it physically blocks the
      flow and serves as an isolator, though trapped pressure must still be bled. On the clamp station, ball valve V-1
      isolates the air.
    question: If you turn a drilled ball sideways in a pipe, what meets the flow?
    think: Picture where the hole points now.
    why: The solid side of the ball seals the pipe, whatever the machine's controls ask for.
    plain: A ball valve opens and shuts a pipe with a short turn. Handle across the pipe means shut.
    expects: [the solid side, metal, the side of the ball, a wall, it is blocked]

  valve-position:
    title: Telling open from shut
    answer: >-
      A ball valve is open when its handle lies parallel to the pipe, and closed when the handle is square across it,
      hard against its stop. Part way is not shut. A handle can be bent or wrongly fitted and a valve can leak, so bleed
      the line and verify as well.
    question: If the handle lines up with the hole in the ball, which way must it point to block the pipe?
    think: Picture the handle as the path that the air takes.
    why: A valve that is nearly shut still lets full pressure build up, only more slowly.
    plain: Handle along the pipe means open. Handle across the pipe means shut.
    expects: [across, across the pipe, sideways, square to it, perpendicular, at a right angle]

  valve-stem:
    title: The valve stem
    answer: >-
      The valve stem, or spindle, is the shaft that joins the handle to the ball or gate inside. On a lockable ball valve, the lock holes are beside the stem and line up when the valve is shut. A device through them stops
      the handle and stem from turning.
    question: How does turning a handle outside a pipe move something inside it?
    think: Look at the point that the handle turns around.
    why: A device hung on the pipe or the handle's end holds nothing, since the stem can still turn.
    plain: The stem is the short shaft under the handle. The lock hole is next to it.
    expects: [a shaft, the stem, the spindle, a rod, they are joined]

  gate-valve:
    title: Gate and other handwheel valves
    answer: >-
      A gate valve shuts by winding a gate across the pipe with many turns of a handwheel, usually clockwise. The wheel
      does not show its position, though a rising stem sticks out when the valve is open. Close it fully, lock and tag
      it with a wheel cover, chain or cable so that it cannot turn, then bleed the line to verify that it holds.
    question: Can you tell from a round handwheel whether its valve is shut?
    think: Think about how the wheel looks after each full turn.
    why: Dirt or a stiff stem can make it feel tight while the gate is still open.
    plain: A gate valve has a wheel and needs many turns. Shut it fully, lock it and test.
    expects: ["no", it looks the same, not from the wheel, look at the stem, you cannot]

  check-and-control-valves:
    title: Check valves and control valves
    answer: >-
      Check valves, control valves and solenoid valves should not be relied on for isolation. A check or non-return
      valve can stick or leak and cannot be locked shut, and an automatic valve can open on a signal or on losing power.
      Close and lock a manual valve, or use a blind, as the procedure directs.
    question: Who or what decides when an automatic valve opens?
    think: Consider whether your padlock has any say in that.
    why: These valves are built to manage flow, and can pass or open with nobody touching them.
    plain: One-way valves and automatic valves are not isolators. Use a hand valve that you can lock.
    expects: [the controller, the PLC, a signal, the flow, not me, the pressure]

  passing-valve:
    title: A valve that leaks when shut
    answer: >-
      A passing valve is one that leaks through when closed, so pressure can build up again and the machine is not
      isolated. The signs are a bleed that never stops hissing, or a gauge that climbs once the bleed is shut. Stop,
      keep out and report it, so that the supply can be isolated further upstream, or with a blind or double block and
      bleed.
    question: If a tank is cut off from its supply, can it go on hissing for ever?
    think: Think about where that air must be coming from.
    why: A lock holds the handle still, but cannot mend a worn or dirty seal inside.
    plain: A passing valve leaks when it is shut. Stay out and report it.
    analogy: A worn tap drips however hard you turn it off.
    expects: ["no", it would run out, air is getting in, the valve leaks, it should empty]

  double-block-and-bleed:
    title: Double block and bleed
    answer: >-
      Double block and bleed means closing and locking two valves in a row, with a drain or vent locked open between
      them. Anything that leaks past the first valve escapes through the bleed, where you can see it, instead of
      building pressure and reaching you. Sites use it where one valve is not enough, such as on steam or chemicals.
    question: If the first of two shut valves leaks, what happens in the space between them?
    think: Think about what an opening there would do, and what it would show you.
    why: The open vent stops pressure building, and shows you when a valve is passing.
    plain: Shut two valves and open a drain between them. A leak then goes out of the drain.
    detail: HSG253 calls a valve isolation proved when its closure is confirmed at a bleed.
    expects: [pressure builds, it fills up, it pressurises, it leaks in, it goes out the bleed]

  blanks-and-blinds:
    title: Blanks, blinds and spades
    answer: >-
      A blank, blind or spade is a solid plate bolted into or over a pipe, giving positive isolation because, unlike a
      valve, it cannot leak through or be opened by mistake. It suits tank entry and hazardous fluids, must be rated for
      the line, and needs its own lockout to fit. Blank flanges and bolted slip blinds count as lockout devices in 29
      CFR 1910.147(b).
    question: What could block a pipe more surely than any valve?
    think: Think of something with no moving parts.
    why: A solid plate cannot be turned on by mistake, so it suits tank entry and dangerous fluids.
    plain: A blind is a metal plate that closes a pipe completely. It is surer than a valve.
    detail: HSG253 classes a spade in, or a pipe section out, as positive isolation.
    expects: [a plate, a blank, a blind, a cap, a spade, solid metal]

  safety-blocks:
    title: Safety blocks and pins
    answer: >-
      Safety blocks, props and pins physically hold a raised or loaded part, such as a press ram, so that it cannot fall
      under gravity if pressure is lost. Use only the rated ones for that machine, never timber or a jack, and fit them
      from outside the danger zone with the drive locked out. They carry the part's weight, not a powered stroke.
    question: If the oil leaked away under a raised ram, what would you want beneath it?
    think: Think about something that needs no pressure to do its job.
    why: Solid, rated metal cannot leak, but a block left in at start-up can be fired out.
    plain: A safety block holds a heavy part up. Use the right block, and take it out before the machine runs.
    detail: For mechanical power presses, 29 CFR 1910.217(d)(9)(iv) requires die safety blocks.
    expects: [a block, a prop, something solid, a safety block, a pin]

  software-stops:
    title: Why software is not lockout
    answer: >-
      A PLC, touch screen or software setting is only a control, and is not an energy isolating device. In maintenance
      mode or with an output disabled, the power stays connected, so a fault, a program change or a remote command can
      start the machine. Physically isolate at the disconnect or valve, then lock, tag and verify.
    question: When a screen says that a machine is disabled, what has physically changed in its supply?
    think: Think about who else can reach that program, and from where.
    why: Software can be changed or can fail without you knowing, and no padlock holds it.
    plain: A computer or screen does not cut off the energy. Lock the main switch or valve.
    expects: [nothing, nothing at all, it is still connected, only a setting, still live]

  guard-missing:
    title: A missing or damaged guard
    answer: >-
      Do not run a machine whose guard is missing, damaged or will not go back on. Stop it, warn others and report it to
      your supervisor, and keep it locked out or tagged out of service until the guard is repaired and refitted. Never
      improvise a cover or rely on being careful.
    question: Who will be standing by those moving parts after you have gone?
    think: Think about whether they would notice the gap in time.
    why: Once the lock is off, the guard is all that keeps hands and clothing out.
    plain: No guard means do not run the machine. Tell your supervisor.
    expects: [the operator, the next shift, someone else, anyone, a workmate]

  guard-types:
    title: Fixed and interlocked guards
    answer: >-
      A fixed guard is fastened in place and needs a tool to remove, while an interlocked guard has a switch that stops
      the machine when it is opened. Adjustable and self-adjusting guards move to suit the work. All keep people away
      from moving parts, but none isolates the energy, so lock out before servicing behind any guard.
    question: Whichever kind of guard you open, what has happened to the machine's supply?
    think: Separate keeping people out from cutting energy off.
    why: Guards are made for normal production, and the energy is still there behind them.
    plain: A fixed guard is bolted on. An interlocked guard stops the machine when you open it, but you still lock out.
    expects: [nothing, it is still on, still connected, still live, no change]

  bypass-lines:
    title: Pipes that go round a valve
    answer: >-
      A bypass line is a pipe that carries flow around a valve, so its own valve must be closed, locked and tagged too.
      Otherwise pressure can reach you with the main valve shut. Trace the pipework for bypasses and cross-connections,
      then bleed and verify, and stop and report any that the procedure misses.
    question: If a small pipe leaves before your shut valve and rejoins after it, where can the flow go?
    think: Follow every branch, however thin.
    why: Pressure takes any open path, and a small one only fills the line more slowly.
    plain: Some valves have a second pipe around them. Close and lock that one too.
    expects: [round it, through the bypass, past the valve, the small pipe, to me]

  contactor:
    title: Contactors, starters and relays
    answer: >-
      A contactor, motor starter or safety relay is a switch worked by a control signal, so it is not an energy
      isolating device. A stray signal can close it, and its contacts can weld, meaning that they stick together and
      keep the power on after Stop is pressed. Lock out the disconnect or breaker that feeds it, and verify.
    question: What decides whether a contactor is open or closed?
    think: Consider whether a padlock could have any say in that.
    why: A contactor obeys its coil, and nothing holds it open against a fault or a command.
    plain: A contactor is an automatic switch. It can stick or turn on, so lock the main switch.
    expects: [a signal, the coil, the controls, the PLC, the control circuit]

  local-isolator:
    title: Local and main isolators
    answer: >-
      A local isolator is a lockable disconnect beside a motor or machine, and it cuts the power to that item only. Its
      incoming cable, the control panel and other drives can stay live, so work on those needs the main isolator further
      upstream. Lock and tag the points that the procedure names, then verify where you will work.
    question: With one motor's isolator off, what else on that machine could still have power?
    think: Follow the cable back towards the supply.
    why: An isolator cuts off only what comes after it, so it has to be upstream of all your work.
    plain: A local isolator turns off one motor or machine. Other parts can still have power.
    expects: [the panel, other motors, the controls, the supply cable, everything else]

  isolator-markings:
    title: Telling on from off at an isolator
    answer: >-
      On an electrical isolator, O or 0 means off and I or 1 means on, so read the marking rather than the handle's
      direction. A visible break type also lets you see the gap between its open blades through a window. A handle can
      show off with a contact stuck closed, so lock it and always verify by testing.
    question: Does a handle pointing at O show you what the contacts inside have done?
    think: Think about the linkage between the two.
    why: The marking shows where the handle is, and only a test shows that the power has gone.
    plain: O means off and I means on. Lock it at O, then test.
    expects: ["no", only the handle, they could be stuck, you have to test, not for certain]

  isolator-access:
    title: An isolator that is hard to reach
    answer: >-
      An isolator that is high up or hard to reach must still be locked, so get proper access, such as an approved
      ladder or platform. Never climb on the machine or reach across a hazard, and stop and ask your supervisor if you
      cannot get to it. Keep isolators clear of stored goods, and report awkward ones so that they can be moved.
    question: What are people tempted to do when an isolator is hard to get at?
    think: Think about a short job and a long search for a ladder.
    why: The energy is just as dangerous, and an isolator that is easy to reach gets used.
    plain: Use a proper ladder or platform to reach it. If you cannot, ask your supervisor.
    expects: [skip it, climb, not lock it, use the stop button, take a shortcut]

  guard-locking:
    title: Guards that lock themselves shut
    answer: >-
      Guard locking holds a guard door shut after a stop, to give moving parts time to coast to rest. Wait for it to
      release, never force it, and look to see that everything has stopped. It belongs to the control system and does
      not isolate the energy, so lock out with your own padlock and verify before servicing.
    question: What is a heavy blade doing just after you press Stop?
    think: Compare how long it takes to stop with how quickly a door opens.
    why: Some parts run on for longer than it takes a hand to reach them.
    plain: The door stays shut while the parts slow down. You still need your own lock.
    expects: [still spinning, coasting, slowing down, still moving, running down]

  nip-points:
    title: Nip points
    answer: >-
      A nip point is where turning parts run together and can pull you in, such as between rollers or gears, or where a
      belt or chain meets its pulley. This kind of pinch point catches fingers, gloves, hair or clothing faster than you
      can let go. Keep its guard on while the machine runs, and lock out and verify before you clean or reach near it.
    question: If two rollers catch the corner of your rag, where does your hand go?
    think: Think about which way both surfaces are moving.
    why: A nip keeps drawing in whatever it has caught, and is far stronger than you.
    plain: A nip point pulls things in between turning parts. Lock out before you go near it.
    expects: [into the rollers, pulled in, with the rag, between them, dragged in]

  actuated-valves:
    title: Valves worked by a motor or air
    answer: >-
      A motor-operated or air-operated valve can open on a remote signal, so isolate and lock a manual valve instead
      where there is one. If the procedure names the powered valve, close it, lock out its actuator's power or air
      supply, and lock the handwheel too. A spring can move it once the supply is gone, so secure it as the procedure
      directs and verify.
    question: With only the handwheel chained, what else could turn that valve?
    think: Look at what is mounted on top of it, and what feeds that.
    why: The actuator, which is the part that drives the valve, has its own energy and obeys distant controls.
    plain: A motor or air can open this valve. Lock that supply off, and lock the valve too.
    expects: [the motor, the actuator, the air, the control room, a spring]

  upstream-and-downstream:
    title: Upstream and downstream
    answer: >-
      Upstream means towards the supply, and downstream means after the isolator, towards the machine. Isolate and lock
      upstream of all your work, then release the stored energy downstream and verify there. The supply side stays live
      or under pressure with the isolator off, so work on that side, or on the isolator itself, needs isolating further
      upstream.
    question: With a valve shut, which side of it is still fed by the supply?
    think: Follow the pipe back to where the energy comes from.
    why: An isolator cuts off only what comes after it.
    plain: Upstream is the side that the energy comes from. Downstream is the side that it goes to.
    expects: [upstream, the supply side, before the valve, the inlet, the incoming side]
