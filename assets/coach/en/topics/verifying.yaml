topics:
  try-start:
    title: The try-start
    answer: >-
      A try-start, also called a try-out or bump test, verifies isolation: you try the locked-out machine's normal
      controls to prove that it cannot start. The authorized employee checks that everyone is clear in case it runs,
      selects Run and presses Start, and nothing should move or make a sound. Then return the controls to Off or neutral
      before work begins.
    question: What is the most direct way to learn whether a machine can still start?
    think: Think about when you would rather find out, with your hands in or out.
    why: A wrong isolator or leftover energy shows itself while nobody is in the way.
    plain: After you lock out, check people are clear and press Start. Nothing must move.
    detail: This check is described in 29 CFR 1910.147 Appendix A, which is guidance.
    expects: [try it, press start, try to start it, test it, hit the button]

  why-back-to-off:
    title: Why controls go back to Off
    answer: >-
      Return the controls to Off or neutral after a try-start, or the machine may start unexpectedly and injure someone
      the moment that energy is restored. A selector left in Run is a start command waiting for power, so check it again
      before the locks come off. This step comes from the guidance in 29 CFR 1910.147 Appendix A.
    question: If a drill's trigger is locked on, what happens when you plug it in?
    think: Think about where you left the selector after your test.
    why: Whoever opens the valve later will not be expecting anything to move.
    plain: After the test, turn the switch back to Off. If not, the machine may start when power comes back.
    expects: [it starts, it runs, it spins, starts straight away, it jumps]

  try-start-limits:
    title: What a try-start cannot prove
    answer: >-
      A try-start proves nothing if a pressed e-stop, open interlock, selector at Off or regulator turned down would
      have blocked the start anyway, so reset those first, with everyone clear. Nor does it show that wires are dead
      or that all stored energy has gone. Back it with gauges and bleeds, and a qualified person's voltage test with a
      meter before anyone touches wiring.
    question: If the selector is at Off, would Start do anything even with the supply on?
    think: Ask whether your test could ever have failed.
    why: A machine that refuses to start for some other reason looks just like one that is isolated.
    plain: No movement does not always mean no energy. Do the other checks too.
    analogy: A car that will not start in gear may still have a perfectly good battery.
    expects: ["no", nothing, it would not start anyway, it proves nothing, not in Off]

  failed-verification:
    title: When verification fails
    answer: >-
      If any check shows movement, pressure or voltage, the machine is not isolated, so stop, keep everyone out and
      report it to your supervisor. Put the controls back to Off and leave your lock on. Do not start work until the
      missed source, stored energy or faulty isolator has been found and dealt with, and the whole verification
      repeated.
    question: If a locked-out machine twitches when you press Start, what has it told you?
    think: Think about where the energy for that came from.
    why: >-
      A failed check is the warning that you were testing for, and the cause may still be there when a repeat looks
      fine.
    plain: If the test fails, do not go in. Keep your lock on and tell your supervisor.
    detail: Isolation must be confirmed before work begins, as 29 CFR 1910.147(d)(6) requires.
    expects: [there is still energy, not isolated, it is still live, something was missed, air is left]

  trusting-someone-elses-word:
    title: Why you check for yourself
    answer: >-
      Being told that a machine is isolated is not proof, so fit your own lock and verify it yourself before you go
      in. Honest people isolate the wrong machine, miss a source or speak too soon. A formal group lockout may have a
      named person verify, but that is a written procedure, never just someone's word.
    question: If a workmate says it is dead and he is wrong, whose hands are in the machine?
    think: Think about what he really saw, and how long ago.
    why: Checking takes little time and insults nobody, and a mistake lands on you.
    plain: Do not just believe that it is off. Put on your own lock and check.
    expects: [mine, my hands, me, my own, not his]

  ppe:
    title: Protective equipment in lockout
    answer: >-
      Personal protective equipment (PPE) is the last line of defence and never replaces lockout, because it does not
      remove the energy. Wear what the procedure lists while you isolate, bleed and test, and this placard
      says: {protection}. Voltage testing needs insulated gloves and arc-rated clothing, and hot or
      chemical work its own rated kit.
    question: Would gloves stop a clamp from crushing your hand?
    think: Compare that with what glasses do against flying grit.
    why: PPE can soften a small release, but only removing the energy stops the machine.
    plain: Wear eye and ear protection for this job. You still need to lock out.
    expects: ["no", not at all, they would not, only lockout would, no chance]

  danger-zone:
    title: Danger zones and pinch points
    answer: >-
      The danger zone is anywhere that a machine's movement or released energy could reach you, including pinch points
      and the point of operation. On this job it includes {zones}. Keep every part of you out until the
      lockout is verified, and stay out of the line of fire of anything that could move or spray.
    question: If this machine moved right now, where would you not want your hand?
    think: Trace the whole path of each moving part.
    why: Even a fingertip in the wrong place for a moment is enough.
    plain: The danger zone is where the machine can hurt you. Stay out until it is locked and tested.
    expects: [in the jaws, between the jaws, in the clamp, the pinch point, near moving parts]

  pry-bar:
    title: Why you use the pry bar
    answer: >-
      Use the pry bar to free the jam, so that your hands stay clear of pinch points and sharp edges. A jammed part can
      spring loose even after a proper lockout. The tool never replaces lockout, and it must come out before the guard
      goes back.
    question: When a stuck part suddenly comes free, where do your fingers go?
    think: Think about what a bent, wedged piece of metal may still be holding.
    why: A damaged tool can be replaced, and a finger cannot.
    plain: Lock out first, then use the bar and not your hand. Take the bar out afterwards.
    expects: [into the jaws, they slip, into the gap, they get caught, against the edge]

  reopen-slowly:
    title: Why the supply is reopened slowly
    answer: >-
      Open the supply valve slowly when you restore a machine, so that pressure builds gently. A sudden rush can make
      empty cylinders slam or move unexpectedly, whip hoses and hammer pipes. First close the bleed, refit the guards
      and get everyone clear, then listen for leaks as the gauge rises.
    question: What happens to an empty hose when the tap is opened all at once?
    think: Picture the same rush reaching a cylinder with no air to cushion it.
    why: Filling slowly gives you time to shut the valve again if something moves or leaks.
    plain: Open the air valve slowly. Fast air can make parts jump.
    expects: [it jumps, it kicks, it whips, it jerks, it thrashes about]

  experience-myth:
    title: Why experience is no protection
    answer: >-
      Experience does not protect you from hazardous energy, and skilled people with many years in the trade are
      killed by it. Routine breeds complacency, never being hurt so far is luck, and no skill can stop someone else
      pressing Start. Follow the procedure and lock out every time, however well you know the machine.
    question: Does a machine move any slower for someone with twenty years on the job?
    think: Think about which causes of a start are in your hands at all.
    why: Getting away with it before only shows that nothing started on those days.
    plain: Experienced workers get hurt too. Lock out every time.
    expects: ["no", of course not, same speed, it does not care, no difference]

  verifying-remote-start:
    title: Verifying a machine that starts remotely
    answer: >-
      If a machine starts remotely or automatically, try every way of starting it, both local and from the control
      room, with everyone clear. A machine in Auto may only be waiting for a signal, so use Hand or Local as the
      procedure says, then return all controls to Off. With no start control, verify by gauges or a qualified person's
      voltage test.
    question: If a pump is waiting for its tank to fill, what does its standing still prove?
    think: Think about what it would be doing now with the power on.
    why: A start command that never reaches the machine tests nothing.
    plain: Try every place that can start the machine. If you cannot try it, it needs another test.
    expects: [nothing, it proves nothing, it is only waiting, it could still be live, not much]

  unsure-if-isolated:
    title: When you are not sure of an isolation
    answer: >-
      If you are in any doubt about an isolation, stop, treat the machine as live and ask your supervisor. Never guess
      or assume, and keep your lock on while you wait. Check the written procedure and verify again, and start work
      only when the tests have proved zero energy.
    question: What does it cost to ask, compared with being wrong?
    think: Think about which of the two you could undo.
    why: A machine that is probably isolated can hurt you as badly as one that is running.
    plain: Not sure means stop. Stay out and ask your supervisor.
    expects: [a little time, very little, nothing, a few minutes, much less]

  try-vs-test:
    title: Looking, trying and testing
    answer: >-
      Trying the start controls shows that a machine will not run, while testing with a meter or gauge shows that
      voltage or pressure has gone. Verify every energy source with the check that suits it, and look to see that
      isolators are off and blocks are in place. Looking alone is never proof, and only a qualified person tests for
      voltage.
    question: If a machine will not start, what could still be waiting inside it?
    think: Think about what a start button can tell you about trapped air or a live wire.
    why: Each check finds something that the others can miss.
    plain: Try means press Start. Test means use a meter or gauge. Check each kind of energy.
    expects: [pressure, voltage, stored energy, trapped air, live wires]
