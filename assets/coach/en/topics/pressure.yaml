topics:
  pneumatic-energy:
    title: Pneumatic energy
    answer: >-
      Pneumatic energy is the energy in compressed air, which drives cylinders, clamps and tools. Air pressure stays
      trapped in tanks, hoses and cylinders after the supply is shut, and can still move them suddenly. Shut and lock
      the supply valve, bleed off the trapped air, then verify with the gauge at zero and a try-start.
    question: What does a blown-up balloon still hold after you stop blowing?
    think: Think about what squeezed air does as soon as it gets the chance.
    why: Compressed air acts like a spring, so it can drive a part hard with no electricity at all.
    plain: Pneumatic means worked by air pressure. Shut the air, lock it and let the rest out.
    expects: [air, pressure, compressed air, energy, trapped air]

  compressed-air-dangers:
    title: How compressed air injures people
    answer: >-
      Compressed air can blind, deafen or kill: it fires grit into eyes, whips loose hoses and can force air through
      skin into the body. Never point it at anyone or use it to clean yourself. Shut and lock the valve and bleed the
      line before undoing a fitting, since kinking a hose isolates nothing.
    question: What does a hose do if it comes loose with the pressure on?
    think: Picture the metal end, and the dirt that the jet picks up.
    why: Air seems harmless because we breathe it, but a jet can tear tissue or put bubbles in the blood.
    plain: Compressed air can badly hurt your eyes, ears and body. Never point it at a person.
    expects: [it whips, flails about, thrashes, flies around, hits someone]

  hydraulic-energy:
    title: Hydraulic energy
    answer: >-
      Hydraulic energy is the energy in fluid under pressure, usually oil, which drives rams with enormous force and can
      pierce skin. Pressure stays trapped in hoses, cylinders and accumulators after the pump stops. Lock out the pump,
      lower or block raised parts first, then bleed each section to tank, verify zero on its gauge and let hot oil cool.
    question: When the pump stops, why does a raised ram often stay up?
    think: Think about what is shut in beneath the piston.
    why: Trapped oil can move a ram or spray out, and releasing it can drop whatever it was holding.
    plain: Hydraulic means worked by oil pressure. The pressure can stay after the pump stops.
    analogy: A bottle jack holds up a car long after you stop pumping.
    expects: [trapped oil, pressure, oil holds it, the valve holds the oil, still pressurised]

  accumulator:
    title: Hydraulic accumulators
    answer: >-
      An accumulator stores hydraulic oil under pressure against nitrogen gas, and can move a machine with the pump off.
      Isolate and lock it, bleed its oil to tank through the dump valve, as the procedure says, and verify zero on its
      own gauge, since an automatic dump can fail. The gas side keeps its precharge, and only trained people open that.
    question: What could push oil round a system once its pump is locked out?
    think: Look for a steel bottle with squeezed gas inside.
    why: Shutting its valve only traps the pressure, and an automatic dump can fail while the main gauge reads zero.
    plain: An accumulator is a bottle that keeps oil pressure. Empty its oil side before work.
    analogy: Think of it as a battery for oil pressure.
    expects: [the accumulator, stored pressure, the gas, nitrogen, a pressure bottle]

  injection-injury:
    title: Fluid injection injuries
    answer: >-
      An injection injury happens when a fine jet of high-pressure fluid pierces the skin, even through gloves. It may
      look like a pinprick, but it can cost a limb and needs emergency hospital treatment at once. Never feel for a leak
      with your hand: trained people use cardboard held well clear, and lock out and bleed the pressure before touching
      hoses or fittings.
    question: What could a needle-thin jet of oil do to a fingertip?
    think: Think about where the oil goes, rather than the size of the hole.
    why: The fluid spreads and destroys tissue inside, so delay can cost a finger or a hand.
    plain: A thin jet of oil can go through your skin. Go to hospital at once, even if the cut is tiny.
    expects: [go through the skin, pierce it, inject oil, cut it, get inside]

  steam:
    title: Steam systems
    answer: >-
      Steam carries both pressure and heat that causes severe burns: a leak can be invisible, and trapped hot water can
      flash to steam. Steam lines usually need more than a single shut valve, such as double block and bleed or a blind.
      They are locked, vented, drained of condensate, left to cool and verified before anyone opens them.
    question: What is left in a steam pipe after its valve is shut?
    think: Think about what steam turns into, and how hot that stays.
    why: Hot condensate can flash back into steam when a joint is opened, and scald anyone near it.
    plain: Steam is very hot and under pressure. Lock it off, drain it and let it cool.
    expects: [hot water, condensate, pressure, steam, heat]

  trapped-liquid:
    title: Liquid trapped in pipes and pumps
    answer: >-
      Liquid trapped between shut valves can stay under pressure, which rises as it warms and expands. Low points and
      pump casings stay full even when a gauge reads zero, and the weight of liquid higher up still pushes. Once locked
      out, drain each section low down into a suitable container, vent it high up, and see the flow start and then stop.
    question: When both valves round a pump are shut, where does the liquid inside go?
    think: Think about whether it has any way out, and what happens if it warms.
    why: Whatever is left comes out over the person who opens the joint.
    plain: Liquid stays inside after you shut the valves. Drain it before you open anything.
    analogy: A straw stays full while your finger covers the top, which is why a drain needs a vent.
    expects: [nowhere, it stays inside, it is trapped, still in the pump, stays in the pipe]

  line-breaking:
    title: Opening pipes and flanges
    answer: >-
      Line breaking means opening a pipe, flange or fitting that has held something hazardous, and it often needs a
      permit. The line is first isolated, locked, drained, vented and verified. Even then, treat it as full: wear the
      listed protection, such as a face shield and gloves, stand aside and loosen the far-side bolts first, so that any
      spray goes away from you.
    question: If something is still in a pipe, which way will it spray as the flange opens?
    think: Think about where the first gap appears, and where your face is.
    why: A blockage can hide a pocket of pressure that no gauge or drain showed.
    plain: Lock and drain a pipe before you open it. Open the side away from you first.
    expects: [out of the gap, towards me, where the bolts are loose, the open side, away if I open the far side]

  regulator:
    title: The air regulator
    answer: >-
      A regulator, such as REG-1, lowers the supply air to a steady working pressure, often in a filter, regulator and
      lubricator unit (FRL), and is not an isolating device. Turned down, it can still leak, trap air beyond it or be
      turned up again. Leave it at its setting, shut and lock the supply valve, and bleed the air.
    question: If you wind a regulator down, what stops someone winding it up again?
    think: Think about whether it was built to adjust air or to seal it off.
    why: A turned-down regulator can also hide a leaking valve, so a try-start then proves nothing.
    plain: A regulator only sets the air pressure. It does not cut the air off.
    analogy: A radio with the volume down is still switched on.
    expects: [nothing, anyone can, no lock, nothing stops them, they could turn it up]

  air-receiver:
    title: The air receiver
    answer: >-
      An air receiver is a tank that stores compressed air, and that pressure stays trapped after the compressor stops
      or the supply valve is shut. Isolate and lock it, bleed it and verify zero. On the clamp station it sits after V-1
      and holds enough to work the clamp: gauge PG-1 shows its pressure, and bleed valve BV-1 empties it.
    question: Which side of the supply valve is the tank on?
    think: Follow the pipe from the tank to the clamp, and see whether your lock is in between.
    why: The lock keeps new air out, but nothing stands between the tank and the machine.
    plain: The receiver is an air tank. It stays full until you bleed it.
    analogy: A tyre stays hard after you take the pump away.
    expects: [the machine side, after the valve, downstream, after V-1, the clamp side]

  cylinder:
    title: Cylinders and actuators
    answer: >-
      A cylinder, or actuator, uses air or oil pressure on a piston to push a rod, such as the clamp's. Pressure can
      stay trapped on either side of the piston, even when the supply gauge reads zero, so a jammed cylinder can finish
      its stroke the moment that it comes free. Block anything that could drop, and bleed both sides before reaching in.
    question: If a jam is holding a piston part way, what is the air behind it still doing?
    think: Picture the instant that the jam lets go.
    why: A stalled cylinder looks at rest while it is pushing with full force.
    plain: A cylinder uses pressure to push a rod. It can move suddenly if pressure is still inside.
    expects: [pushing, still pushing, trying to move it, holding pressure, pressing on it]

  bleed-valve:
    title: What a bleed valve is
    answer: >-
      A bleed valve, also called a vent or drain valve, releases trapped pressure from an isolated system: vents sit
      high for air, and drains low for liquid. On the clamp station, BV-1 empties the air receiver. Open it slowly,
      standing to one side, and only after the supply is shut and locked, since it does not cut off the supply itself.
    question: Once the supply is shut, how can the air inside get out?
    think: Look for a valve that leads to open air rather than to the machine.
    why: A bleed gives pressure a controlled way out, instead of through a moving part or a loosened fitting.
    plain: A bleed valve lets trapped air or liquid out. Open it slowly, after you lock.
    expects: [the bleed valve, BV-1, through the vent, a drain, bleed it]

  why-bleed:
    title: Why trapped pressure is bled off
    answer: >-
      Bleeding is needed because shutting a valve leaves stored pressure trapped downstream, on the machine side, where
      it can still move a cylinder or drive a stroke unexpectedly. Once the lock is on, vent it all until the hiss dies
      and the gauge rests at zero. Stored energy must be released or restrained, as 29 CFR 1910.147(d)(5)(i) requires.
    question: After the supply valve is shut, what is the gauge still showing?
    think: Think about what that air could do if the jam came free.
    why: One stroke on leftover air is enough to crush a hand, and the air may take days to leak away.
    plain: Air stays inside after you shut the valve. Let it all out, or the machine can still move.
    analogy: A pressure cooker is still dangerous after you take it off the heat.
    expects: [pressure, still pressure, full, the same, trapped air, not zero]

  bleed-hiss:
    title: What the hiss at the bleed tells you
    answer: >-
      A hiss that fades as the needle falls is normal: it is trapped air escaping. Keep out, with the bleed open, until
      it dies away, then verify with the gauge at zero and a try-start, since a blocked bleed is silent too. If it never
      fades, the valve is leaking or another supply is feeding in, so stop and report it.
    question: What should happen to the sound as a tank empties?
    think: Compare a tank that is running down with one that is still being fed.
    why: The sound is a second witness, which does not depend on the gauge.
    plain: The hiss is air coming out. It should fade and stop, so report it if it does not.
    expects: [it fades, gets quieter, it stops, dies away, goes quiet]

  bleed-slowly:
    title: Why you bleed slowly
    answer: >-
      Ease a bleed valve open slowly, standing to one side, clear of its outlet, with eye and ear protection on. A
      sudden blast is very loud, throws grit and water, and can jolt parts as the pressure drops. Keep going until the
      valve is fully open and the gauge rests at zero.
    question: What happens when you open a shaken fizzy drink all at once?
    think: Think about what else is in the tank, and where the outlet points.
    why: Opening gently keeps the release in your control, so you can stop if something is wrong.
    plain: Stand to the side and open the bleed slowly. Then open it all the way.
    expects: [it sprays, it goes everywhere, it bursts out, it explodes, a mess]

  leave-bleed-open:
    title: Why the bleed stays open
    answer: >-
      Leave the bleed valve open for the whole job, locked or tagged if the procedure says, so that air leaking past the
      isolator escapes and pressure cannot build up again. An open bleed also lets you hear such a leak. Shut it only
      when the work is done and the guard is back, before the supply is restored.
    question: If the supply valve leaked a little and the bleed was shut, where would that air go?
    think: Picture the tank over the length of the job.
    why: A slow leak into a closed system can recharge the machine while your hands are in it.
    plain: Keep the bleed open while you work. Close it when the job is finished.
    analogy: A dripping tap cannot fill a bath with the plug out.
    detail: Where energy can build up again, 29 CFR 1910.147(d)(5)(ii) has you keep verifying during the job.
    expects: [into the tank, it builds up, the receiver, it refills, into the machine]

  blocked-bleed:
    title: A blocked bleed or drain
    answer: >-
      A bleed or drain that gives no hiss or flow may be blocked, with full pressure still trapped behind it. If the
      gauge still shows pressure after bleeding, treat the system as live. Keep out, stop and report it to your
      supervisor, and never poke the outlet or loosen a fitting to let the pressure go.
    question: If you open a bleed and hear nothing, what are the two possible reasons?
    think: Check whether the gauge tells the same story.
    why: Rust, sludge or ice can plug a bleed, and the plug can blow out without warning.
    plain: No sound does not mean no pressure. If the needle stays up, stop and report it.
    analogy: A spray can with a clogged nozzle is silent but still full.
    expects: [empty or blocked, it is blocked, already empty, clogged, no air or a blockage]

  pressure-gauge:
    title: What the pressure gauge shows
    answer: >-
      A pressure gauge shows the pressure only in the section that it is connected to, so more can be trapped elsewhere,
      and on the clamp station PG-1 shows the air in the receiver. Read it face on, and look for the needle to fall and
      rest at zero as you bleed. A gauge can stick, so verify with the open bleed and a try-start as well.
    question: Air is invisible, so how can you see whether a tank holds any pressure?
    think: Look for something joined to the tank that moves as the air leaves.
    why: Watching the needle fall is one of your proofs that the stored air has gone.
    plain: The gauge shows the air pressure. The needle must go down to zero.
    expects: [the gauge, PG-1, the needle, read the dial, look at the gauge]

  gauge-can-lie:
    title: Why a gauge can mislead
    answer: >-
      Never rely on a gauge alone: it can read zero with pressure still there, because it is stuck, broken, blocked or
      cut off from the trapped section. Verify that it falls and that the open bleed and try-start agree, and if any
      check disagrees, treat the system as pressurised. Tapping proves nothing, so report a faulty gauge and have it
      replaced with a proved one.
    question: What would a broken gauge look like on a full tank?
    think: Compare it with a good gauge on an empty one.
    why: One instrument can fail unseen, but separate checks are unlikely to fail together.
    plain: A gauge can be broken and show zero. Always check in other ways too.
    analogy: A fuel gauge stuck on empty tells you nothing about the tank.
    expects: [zero, the same, it looks empty, it could read zero, normal]

  read-gauge-first:
    title: Why you read the gauge first
    answer: >-
      Read the gauge before you isolate, while the supply is still on, to prove that it works and to learn the normal
      pressure. A needle that starts high and falls is evidence. One that reads zero with the supply on is faulty, so stop
      and report it.
    question: If you only look at the gauge at the end, how do you know that it ever moved?
    think: Think about what a needle stuck at zero would have shown all along.
    why: A zero only means something if you saw the same gauge show pressure first.
    plain: Look at the gauge while the air is on. Then you know it works.
    expects: [you do not, I would not know, you cannot, it could be stuck, no way to tell]

  pressure-units:
    title: Bar and psi
    answer: >-
      Bar and psi are both units of pressure, and psi stands for pounds per square inch. Bar is the much larger unit,
      close to the pressure of the atmosphere, so the same pressure shows as a bigger number in psi. Check which scale
      you are reading, since some gauges also use kilopascals (kPa).
    question: Can the same distance be written as two different numbers?
    think: Think of miles and kilometres on one speedometer.
    why: A small number on the bar scale can look harmless when it is enough to crush a hand.
    plain: Bar and psi both measure pressure. The psi number is bigger for the same pressure.
    expects: ["yes", different units, miles and kilometres, it depends on the unit, two scales]

  cracking-a-fitting:
    title: Why a fitting is never loosened to release pressure
    answer: >-
      Never crack a fitting or undo a hose to release or check pressure, because it can blow off, whip or inject fluid
      through your skin. Isolate and lock, lower or block any load, then use the proper bleed valve and see the gauge
      fall to zero. If there is no bleed point, stop and ask your supervisor.
    question: Once a joint starts to let go, what controls where the pressure goes?
    think: Think about where your hand and face are while you hold the spanner.
    why: A bleed valve lets pressure out slowly and in a known direction, and a loosened joint does neither.
    plain: Do not loosen a hose to let pressure out. Lock out and use the bleed valve.
    expects: [nothing, it sprays, it goes anywhere, at me, the hose whips]

  load-holding-valves:
    title: Pressure trapped by valves in the circuit
    answer: >-
      Counterbalance, pilot-operated check and closed-centre valves trap pressure in a cylinder to hold its load, even
      with the supply gauge at zero. Cycling the controls may not release it. Lower or block the load first, since it
      drops as the pressure goes, then bleed each trapped section and verify it on its own gauge.
    question: What holds a loaded cylinder still after the pump has stopped?
    think: Think about whether the oil or air inside has any way out.
    why: These valves are built to seal when power is lost, so emptying the supply line leaves the cylinder charged.
    plain: Some valves keep pressure inside a cylinder. Block the load first, then bleed that part too.
    expects: [trapped oil, trapped air, a valve, the pressure, check valve]

  no-gauge:
    title: Verifying where there is no gauge
    answer: >-
      Where there is no gauge, verify by the method in the machine's procedure, usually an open bleed, vent or drain and
      a try-start. See or hear the flow start and then stop, since no flow at all may mean a blockage. If you cannot
      prove that the pressure has gone, treat the line as live, stop and ask your supervisor.
    question: Without a needle to read, what else could show that the pressure has gone?
    think: Think about what you see and hear at an open bleed.
    why: A line looks the same full or empty, so you need evidence before you open it.
    plain: No gauge does not mean no check. Use the bleed and a try-start, and stop if you cannot tell.
    expects: [the bleed, the hiss stops, the drain, try-start, the flow stops]

  press-energy:
    title: The energies in a press
    answer: >-
      A press usually has several energies: electrical supply, hydraulic or air pressure, gravity in the raised ram, and
      often an accumulator or flywheel. Each supply is isolated and locked, any flywheel left to stop, and the ram
      lowered or held on rated safety blocks before the pressure is bled. All are verified before anyone reaches into
      the die, since the ram can fall with the power off.
    question: With a press's motor locked out, what could still bring the ram down?
    think: Think about its weight, and about what is holding it up.
    why: Locking the motor does nothing about the ram's weight or the energy already stored.
    plain: A press has electricity, pressure and a heavy ram. Lock every supply, block the ram and test.
    expects: [gravity, its weight, trapped pressure, the accumulator, the flywheel, a leak]
