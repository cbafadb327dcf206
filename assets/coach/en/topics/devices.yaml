topics:
  lockout-device:
    title: What a lockout device is
    answer: >-
      A lockout device physically holds an isolator in its safe or off position by positive means, such as a lock, so
      that the machine cannot be energised. Padlocks, with the hasps, valve covers and breaker clamps that they secure,
      are the usual kinds, and each must show who fitted it. The isolator stops the energy, and the lockout device keeps
      it stopped.
    question: Once a valve is shut, what keeps it shut?
    think: Separate the part that stops the air from the part that stops a hand.
    why: The device must fit its isolator, or the handle can still be moved with the lock on.
    plain: A lockout device holds a valve or switch off. A padlock is one example.
    detail: A lock must hold the isolator in its safe position, as 29 CFR 1910.147(d)(4)(ii) requires.
    expects: [a lock, a padlock, the lockout device, hasp and lock, my lock]

  padlock:
    title: The personal safety padlock
    answer: >-
      A safety padlock is your own personal lock, used only for lockout, marked with your name and opened only by your
      key, which you keep. Closed through an isolator or its hasp, it physically stops anyone restoring the energy while
      you work, and only you remove it. Electrical versions often have a non-conducting plastic body.
    question: What does a workmate learn from seeing your padlock on a valve?
    think: Think about what it tells them, as well as what it stops them doing.
    why: The lock stands guard for you while you are out of sight.
    plain: The padlock is your own lock. It keeps the energy off until you remove it.
    detail: Each lock must show who fitted it, as 29 CFR 1910.147(c)(5)(ii)(D) requires.
    expects: [I am working on it, someone is inside, do not open, it is locked out, leave it alone]

  lock-colours:
    title: What lock colours mean
    answer: >-
      Lock colours are set by each site, not by OSHA, and are kept standard so that everyone recognises a lockout at a
      glance. Red is often a personal lock, with other colours for groups, departments or contractors, so learn your own
      site's scheme. Whatever its colour, never remove a lock that is not yours.
    question: Would a blue lock mean the same thing at two different factories?
    think: Think about who chooses the scheme.
    why: One scheme across a site lets everyone recognise a lockout at a glance.
    plain: Each workplace chooses its lock colours. Red often means a personal lock.
    detail: Devices must be standardised by colour, shape or size, as 29 CFR 1910.147(c)(5)(ii)(B) requires.
    expects: ["no", not always, it depends on the site, maybe not, each site decides]

  shackle:
    title: The padlock's shackle
    answer: >-
      The shackle is the U-shaped loop of a padlock, which passes through the hole in the hasp or isolator. Line it up
      and push until it clicks, then pull to check that it has latched, since a shackle only resting in place locks
      nothing. Nylon shackles do not conduct electricity, so they suit electrical work.
    question: Which part of a padlock actually goes through the hole?
    think: Think about what has to happen to its free end.
    why: An unlatched lock looks closed from a step away, but can be lifted straight off.
    plain: The shackle is the metal loop on the padlock. Push it in until it clicks.
    expects: [the loop, the shackle, the U part, the metal hoop, the top bit]

  key-control:
    title: Keeping your key
    answer: >-
      Keep the only key to your own lock with you, such as in your pocket, so that nobody else can remove the lock and
      restore the energy. Never leave it in the lock, on the machine or with someone else, since anyone holding it could
      unlock while you are inside. The rule is one person, one lock, one key.
    question: If your key is left in the padlock, who can take that lock off?
    think: Think about everyone who walks past while you are inside.
    why: Whoever holds the key decides when the energy comes back, and that must be you.
    plain: Put your key in your pocket. Keep it with you until you take your lock off.
    expects: [anyone, anybody, whoever walks past, everyone, someone else]

  master-and-spare-keys:
    title: Master keys and spare keys
    answer: >-
      A personal lock has only one key in use, held by its owner, so that nobody else can remove it. Never copy it, and
      expect spare and master keys to be destroyed or tightly controlled. Where a site holds one, it is only for the
      employer's written removal procedure for an absent owner, never for convenience.
    question: If a second key hangs in the office, are you still the only one who can open your lock?
    think: Think about who might fetch it when production is waiting.
    why: Every extra key is a way to restore the energy without you.
    plain: Only your key should open your lock. Spare keys are not for everyday use.
    expects: ["no", not any more, someone else could, the boss could, anyone with the spare]

  lending-locks:
    title: Why locks and keys are not lent
    answer: >-
      Never lend, borrow or share a personal lock or its key, because each person needs their own lock and sole control
      of it. Keep your key with you, or someone else could unlock while you are inside. A lock identifies the one person
      who fitted it, so anyone short of one asks their supervisor before starting.
    question: If you work behind a mate's lock, whose name will people look for before a restart?
    think: Picture them finding him in the canteen, safe and well.
    why: Workers have been killed when a colleague used their key to restore the power.
    plain: Do not give your lock or key to anyone. Ask your supervisor if you need a lock.
    expects: [his, my mate, not mine, the owner, the wrong name]

  hasp:
    title: What a hasp is for
    answer: >-
      A hasp is a clamp with several padlock holes, so that each worker can put their own personal lock on one isolator.
      Its jaws close through the isolator's lock hole and cannot open until the last padlock is removed, so nobody can
      restore the energy until everyone is clear. Lock into your own hole, never through another padlock, and remember
      that an empty hasp secures nothing.
    question: If a valve has one lock hole and three people are working, where do all their locks go?
    think: Think of something that turns one hole into many.
    why: Each person keeps their own protection, whoever finishes first.
    plain: A hasp lets many people put their locks on one valve or switch. It opens only when all the locks are off.
    expects: [on a hasp, the hasp, in the hasp holes, a multi-lock, on the clamp]

  hasp-when-alone:
    title: Using a hasp when you work alone
    answer: >-
      Working alone, a hasp is good practice rather than an OSHA requirement, and your site's procedure may call for
      one. A hasp leaves room for another person's lock without yours coming off. The clamp station's placard asks for
      one because a second fitter may join you.
    question: If your padlock fills the only hole, where does a helper put theirs?
    think: Think about what you would have to undo to make room.
    why: Without a free hole, a helper either works unprotected or you have to break your lockout.
    plain: Use a hasp here even when you are alone. Then another person can add a lock.
    expects: [nowhere, they cannot, no room, I would have to unlock, on a hasp]

  lock-box:
    title: The group lock box
    answer: >-
      A group lock box holds the keys to the locks on a job's isolators, and each worker puts their own personal lock on
      the box before starting work. Nobody can reach those keys and restore the energy until the last personal lock is
      removed. That lets a large crew secure many isolators with one lock each.
    question: How could ten people lock ten isolators without a hundred padlocks?
    think: Think about securing the keys instead.
    why: Your one lock on the box keeps every isolator locked.
    plain: The keys go in a box. Everyone puts their own lock on the box.
    detail: Each worker locks on when starting and off when stopping, as 29 CFR 1910.147(f)(3)(ii)(D) requires.
    expects: [a lock box, put the keys in a box, lock the keys up, a group box, lock the box]

  valve-lockout-devices:
    title: Lockout devices for valves
    answer: >-
      Close the valve fully, then lock and tag it so that nobody can reopen it. Use a clamp over a ball or butterfly
      valve's lever handle, or a cover, chain or cable on a handwheel, while a valve with a lock hole takes a
      hasp or padlock directly. Check that the handle cannot move, then bleed the trapped pressure and verify.
    question: Would a cover made for a round wheel hold a straight lever still?
    think: Look at how each kind of handle moves.
    why: The wrong device can look locked while the valve still turns.
    plain: Different valves need different lock devices. Use the one that holds the handle still.
    expects: ["no", it would not fit, the lever could still move, wrong device, it needs a clamp]

  breaker-lockout:
    title: Breaker lockout devices
    answer: >-
      A breaker lockout device clamps a circuit breaker's toggle in the off position and takes your padlock and tag, so
      that nobody can switch it on. Check that it fits and will not pull off, then test for dead, and if none fits, stop
      and ask your supervisor. Tape or a shut panel door does not lock the breaker itself.
    question: A small breaker has no lock hole, so how could a padlock hold it?
    think: Think of something that grips the toggle and offers a hole.
    why: Locking the breaker itself keeps your circuit off even when someone else needs the panel.
    plain: A breaker lockout is a small clip that holds a breaker off. Your padlock goes through it.
    expects: [a clip, a breaker lockout, a clamp, an adapter, a device on the toggle]

  plug-lockout:
    title: Plug lockout devices
    answer: >-
      A plug lockout is a cover that encloses an unplugged plug and takes your padlock and tag, so that nobody can plug
      it back in. Use one when the plug will not stay under your exclusive control, such as when it is out of sight or
      reach. Similar devices lock over air hose couplings.
    question: What might someone do on finding an unplugged lead by a socket?
    think: Picture yourself round the back of the machine at the time.
    why: Plugging something back in is a habit, and nobody checks first.
    plain: A plug lockout is a locked box around the plug. Nobody can plug it in.
    expects: [plug it in, plug it back in, put it back, reconnect it, switch it on]

  cable-lockout:
    title: Cable lockouts and chains
    answer: >-
      A cable lockout threads a strong cable through one or more valve handles or wheels, pulls tight and is held by
      your padlock and tag. A cable, or a chain that your site issues, suits awkward isolators or several valves close
      together, but a plastic cable tie is no lock. Take out all the slack, and check that no handle can move.
    question: What could a valve wheel still do with a loose chain through it?
    think: Think about how little movement it takes to start a leak.
    why: Slack lets a valve open part way while it still looks locked.
    plain: A cable lockout ties handles tight so they cannot turn. A padlock holds the cable.
    expects: [turn, it could still turn, move a bit, open slightly, spin]

  lockout-station:
    title: The lockout station
    answer: >-
      A lockout station is the board or cabinet where padlocks, hasps, tags, valve covers, breaker clamps and other
      lockout devices are kept ready near the work. Take what the procedure lists, check it for damage and return it
      afterwards. Report anything that is missing to your supervisor rather than making do.
    question: If the right device is a long walk away, what are people tempted to do?
    think: Think about how a short job feels next to that walk.
    why: Kit that is close by and complete gets used.
    plain: The lockout station is the board where locks and tags are kept. Put things back after the job.
    detail: The employer supplies the devices, as 29 CFR 1910.147(c)(5)(i) requires.
    expects: [skip it, not bother, improvise, go without, make do]

  improvised-devices:
    title: Why tape or a watcher will not do
    answer: >-
      Tape, cable ties, wire, a handwritten note or a person standing watch are not lockout devices, because none
      physically holds the isolator as a padlock does. A tie is easily cut, a note gets missed and a watcher can be
      distracted or called away. Use the proper lock and tag that your employer supplies, and stop and ask if you do not
      have them.
    question: How long would tape on a switch delay someone who wants the machine running?
    think: Consider whether they would even know why it was there.
    why: A real lock needs a key or cutting tools, names its owner and never gets distracted.
    plain: Tape, string or a friend watching is not a lock. Use a real lock and tag.
    detail: Only the designated devices may be used for energy control, according to 29 CFR 1910.147(c)(5)(ii).
    expects: [not long, no time, a moment, not at all, they would peel it off]

  tug-test:
    title: The tug test
    answer: >-
      The tug test is a firm pull on the padlock and a try of the isolator's handle, to check that the lock has latched
      and the handle cannot move. Do it as soon as your lock is on, and if anything gives, stay out and refit or replace
      the device. The test proves only the lock, so you must still bleed and verify.
    question: Can you tell by looking that a lock really holds the handle?
    think: Think about a shackle that has not clicked, or a hasp that missed its hole.
    why: You want to find a loose lock now, before someone else does with you inside.
    plain: Pull the lock and try the handle. They must not open.
    analogy: You try the handle after locking your front door for the same reason.
    expects: ["no", you have to pull it, try it, tug it, not by looking]

  placard:
    title: The lockout placard
    answer: >-
      The placard is the lockout procedure posted at the machine, listing its energy, where to isolate it, how to check
      it and how to restore it. Read it before you start, and if it does not match the machine, stop and tell your
      supervisor. In this simulator you can read it at any time, even in an exam.
    question: Where would you look to learn how this exact machine is locked out?
    think: Think about what is posted close to the job.
    why: Machines that look alike can be fed differently, and memory drops steps.
    plain: The placard is the sign with the lockout steps for this machine. Read it first.
    analogy: Pilots read the checklist on every flight, however well they know the aircraft.
    expects: [the placard, the sign, on the wall, the procedure, the posted sheet]

  combination-locks:
    title: Combination and electronic locks
    answer: >-
      Use the keyed personal padlock that your employer issues, because only you must be able to open your lock. OSHA's
      definition does allow a combination lock, but a code can be seen, shared or guessed, so most sites forbid them. A
      smart lock raises the same question of sole control, and is for your employer to approve.
    question: If someone watched you set your code, how would you know?
    think: Compare that with a key missing from your pocket.
    why: A code can be in two heads at once, while a single key is in only one pocket.
    plain: Use the lock and key from your workplace. Other people can learn a code.
    expects: [I would not, you cannot tell, no way to know, you would not know]

  found-key:
    title: Finding a lockout key
    answer: >-
      Hand a lockout key that you find to its owner or your supervisor straight away, and never use it or try it in a
      lock. If it was left in a padlock, leave the lock on and report it. Someone may be working behind that lock, and
      is no longer in sole control of it.
    question: What does the owner of that key still believe about their lock?
    think: Picture them inside the machine, not having checked their pocket.
    why: A stray key lets anyone restore the energy, so its owner needs to know at once.
    plain: Do not use the key. Give it to the owner or your supervisor now.
    expects: [that it protects them, nobody can open it, that they have the key, it is secure]

  hose-lockout:
    title: Locking out an air hose
    answer: >-
      Shut off the air supply and bleed the pressure before you disconnect a hose, so that it cannot whip. Then lock and
      tag a pneumatic lockout device over the machine's male fitting, so that nobody can reconnect it. Air can stay
      trapped inside the machine, so vent that and verify too.
    question: What might someone do on finding an air line lying beside its coupling?
    think: Think about how little effort it takes to push it home.
    why: A quick coupling goes back on in one push, and the machine can move at once.
    plain: Turn off the air and let it out. Take off the hose and lock a cover on the fitting.
    expects: [reconnect it, plug it in, put it back, push it on, connect it]

  damaged-device:
    title: A damaged or loose lockout device
    answer: >-
      Do not use a lock, hasp or cover that is damaged or fits loosely, because the isolator could still be moved while
      it looks locked. Inspect each device before use, and tug it once it is on. Report a faulty one to your supervisor
      and replace it with one that fits, staying out of the machine until it holds.
    question: If a cover slips off when it is pulled, what is your padlock holding?
    think: Think about what the next hand on that handle could do.
    why: A device that only looks secure is trusted by everyone and protects nobody.
    plain: Do not use a broken or loose device. Tell your supervisor and get a good one.
    expects: [nothing, only the cover, not the valve, not the handle, just itself]

  switch-lockout:
    title: Wall switches and lighting circuits
    answer: >-
      A wall switch lockout is a cover that holds a toggle or rocker switch off and takes your padlock and tag. An
      ordinary light switch may leave live wires at the fitting, so use the cover only where the procedure names that
      switch as the isolator. For work on wiring, lock off the circuit breaker and have a qualified person test for
      dead.
    question: With the light off, do you know that every wire in its fitting is dead?
    think: Think about a second switch, or a supply that loops through the fitting.
    why: A wall switch often breaks just one wire, and anyone walking in will flick it on.
    plain: A light switch may not cut all the power. Lock the breaker and have the wires tested.
    expects: ["no", not without testing, some could be live, you have to test, not always]
