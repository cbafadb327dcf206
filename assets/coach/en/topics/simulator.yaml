topics:
  this-machine:
    title: This machine and the job
    answer: >-
      This is {machine}, and your job is “{job}”. Its placard lists this energy: {energy}. Your work is isolated at
      {isolators}.
    question: What can you see feeding this machine?
    think: Follow each pipe and cable to where it comes from, and look for anything raised or stretched.
    why: Knowing what drives a machine, and where that is stored, tells you what to isolate and release.
    plain: This is {machine}, and your job is “{job}”. The placard shows what can hurt you.
    expects: [pipes, cables, the supply]

  this-module:
    title: The steps of this module
    answer: >-
      This job has {count} steps: {steps}. Together they take you through your part in one lockout on {machine}.
    question: What has to happen between being given a job and handing the machine back?
    think: Think about cutting the energy off, keeping it off and proving that it has gone.
    why: Each step relies on the one before, so you practise them as one routine.
    plain: There are {count} steps. The step list shows them in order, and the placard says how to do them.
    detail: >-
      OSHA counts six stages in 29 CFR 1910.147(d), and this module divides them differently and adds the job itself.
    expects: [lock it out, isolate it, lockout, "isolate, lock and verify", the seven steps]

  run-kinds:
    title: Learn, practice and exam runs
    answer: >-
      There are three kinds of run: learn stops and explains unsafe acts, practice lets them happen and be rewound, and
      an exam ends at a critical one. Learn has no faults and offers hints, while practice may hide a fault and gives
      hints when asked. An exam may hide faults, and shows no steps or hints.
    question: How much help would you want on a first go, compared with your last?
    think: Think about how much help there is at a real machine.
    why: The help is taken away in stages, until you can do the job from the placard alone.
    plain: Learn guides you, and practice lets you make mistakes and go back. The exam gives no hints.
    expects: [more at first, less later, a lot then none, more help, none at the end]

  how-graded:
    title: How a run is graded
    answer: >-
      A run is graded on findings: critical if someone could have been hurt, major for a missed or out-of-order step,
      and minor for poor practice. A critical finding that is not rewound fails the run, and quitting or an uncorrected
      major leaves it incomplete. Clumsy handling only costs a retry, and reporting a real fault never counts against
      you.
    question: Which matters more at a real machine, neat hands or safe decisions?
    think: Compare fumbling a padlock with reaching in before you have tested.
    why: The grade follows what could have happened to a person, even when nothing did.
    plain: Dangerous actions fail the run. Small slips of the hand do not.
    expects: [safe decisions, decisions, being safe, safety, the right order]

  simulator-controls:
    title: How to use the simulator
    answer: >-
      Choose a part in the scene or under Parts to go to it, then drag a handle to turn it, or drag a device from the
      kit to fit it. By keyboard, use Tab, Enter and the arrow keys, with Shift for fine moves. Escape or Step back
      takes you out, where dragging the scene looks round.
    question: At a real machine, what would you do before you could turn a valve?
    think: Think about where you would need to be standing.
    why: You go to each part and move it yourself, so that the routine feels like the real job.
    plain: Click or tap a part to go to it. Drag to turn handles and to fit things.
    detail: If dragging is hard, click once to pick up, move, and click again to let go.
    expects: [walk up to it, go to it, get close, find it, stand next to it]

  selector:
    title: The selector switch
    answer: >-
      The selector is the machine's control switch, where Run lets the Start button work and Off stops it. Being
      only a control, it cuts off no energy. Set it to Off before isolating, to Run for the try-start, and then
      back to Off.
    question: With the selector at Off, what has happened to the supply?
    think: Think about whether that switch changed the energy, or only the command.
    why: The selector gives you an orderly stop and a true test, while an isolator does the isolating.
    plain: The selector is the Off and Run switch. It stops the machine, but the energy stays on.
    expects: [nothing, still on, still there, the same, still live]

  blow-gun-valve:
    title: Look-alike valves
    answer: >-
      Look-alike valves and switches often sit side by side, and shutting the wrong one does nothing to your machine.
      This job is isolated at {isolators}. Match each plate to the placard and follow the pipe or cable before you lock
      anything.
    question: When two valves look the same, how can you tell which feeds your machine?
    think: Look at their plates, and at where each pipe goes.
    why: A perfect lock on the wrong valve leaves the machine live while you feel protected.
    plain: Two valves can look the same. Read the label and follow the pipe.
    expects: [read the label, the plate, follow the pipe, the placard, trace it, the tag number]
