# Plan it with me. `said` is a regular expression over lower-case words without apostrophes. A job has the stages whose
# `goals` are in its steps, and a stage must follow those in `after` only where the steps put them first.
plan:
  energies:
    pneumatic: { label: Compressed air, said: "air|pneumatics?" }
    electrical: { label: Electricity, said: 'electric\w*|mains|volts?|voltage|power' }
    hydraulic: { label: Hydraulic pressure, said: "hydraulics?|oil" }
    water: { label: Water pressure, said: "water|liquid" }
    steam: { label: Steam, said: steam }
    thermal: { label: Heat, said: "heat|hot|thermal|temperature", comesWith: steam }
    gravity: { label: A raised weight, said: "gravity|weight|raised|fall(ing)?|ram" }
    tension: { label: Tension, said: "tension|stretched|springs?" }
  stored: "receiver|tank|rcv|cylinder|stored|trapped|pipes?|lines?|capacitors?|accumulator"
  stages:
    tell:
      label: Tell {parts}
      several: Tell everyone involved
      said: tell|warn|notify|inform|brief|let \w+ (\w+ )?know
      goals: [told, briefed]
      after: []
      first: People have to know what is about to happen.
    stop:
      label: Stop the machine
      said: stop|shut ?down|selector to off|(switch|turn|shut) (it |the machine |machine )?(off|down)(?! (the )?(air|valves?|supply|power|disconnect|breaker|[a-z]{1,3} ?\d+))
      goals: [stopped]
      after: []
      first: The machine is still running.
    isolate:
      label: Isolate at {parts}
      said: isolat(e|es|ed|ing|ion)|(shut|close|cut|kill|turn|switch)( off)? (the |both |all )?(ball |main |air )?(valves?|air|supply|power|disconnects?|breaker|[a-z]{1,3} ?\d+)
      goals: [shut]
      after: [tell, stop]
      first: The supply is still on.
    lock:
      label: Lock and tag it
      several: Lock and tag each one
      said: locks?(?! (the )?box)|lockout|padlock|hasp|tag
      goals: [locked]
      after: [isolate]
      first: Anyone could still turn the supply back on.
    release:
      label: Bleed the stored {flow}
      said: (bleed|vent|release|drain|dump)(?! (the )?(ram|load|oil under))|let (the \w+ )?out
      goals: [bleedOpen]
      after: [lock, isolate-rest]
      first: There is still energy trapped in the machine.
    verify:
      label: Prove it cannot start
      said: try|test(?! (it )?for)|verify|prove(?! the meter)|check (its|it is|for) (dead|zero)|check the blades
      goals: [tried, readSafe]
      for: [control, window]
      after: [lock, release, walk]
      first: Nothing has shown yet that it cannot start.
    block:
      label: Secure {load}
      several: Secure what could fall or move
      said: blocks?|pins?|clamp the|prop|chock|secure
      goals: [blocked]
      after: [lock, verify]
      first: Nothing solid holds the load yet.
    settle:
      label: Settle {load} on its supports
      said: settle|(lower|bleed) (the )?(ram|load|oil under)|ram bleed
      goals: [bleedOpen]
      for: [holds-load]
      after: [lock, block]
      first: The load is not resting on its supports yet.
    cool:
      label: Let it cool
      said: cool|temperature|thermometer
      goals: [readSafe]
      for: [thermometer]
      after: [isolate]
      first: It may still be hot enough to scald.
    wait:
      label: Wait for {part} to discharge
      said: wait|discharge
      goals: [waited]
      after: [isolate]
      first: The capacitors may still be charged.
    test:
      label: Test for dead
      said: test (it )?for (dead|voltage)|meter|live dead live|dead test|electrician tests?
      goals: [readDead, testedBy]
      after: [lock, isolate-rest, wait, walk]
      first: Nobody has shown that the conductors are dead.
    isolate-rest:
      label: Lock out {parts}
      said: breaker|control (supply|power)|the rest|(lockout|isolate|shut|shut off) the air
      goals: [shut]
      afterTry: true
      after: [verify]
      first: Another supply is still on.
    walk:
      label: Walk the job with {parts}
      said: walk|inspect|look (at|round)
      goals: [walked]
      after: [send-in]
      first: The lockout has not been walked and seen.
    box:
      label: Put the keys in the box
      said: keys?|lock the box|continuity lock on
      goals: [keysBoxed]
      after: [lock, release, verify, block, settle, cool, test]
      first: The job keys are still loose.
    lock-on:
      label: Lock on and sign on
      said: (?<!a |job |the |continuity )locks? on|signs? on|(own|personal|my) (pad)?locks?
      goals: [ownLockOn, lockedOn]
      after: [box, walk, hand-over]
      first: Nobody is protected until their own lock is on.
    send-in:
      label: Send the crew in
      said: send|start (the )?work|crew (goes )?in
      goals: [sentIn]
      after: [tell, lock-on]
      first: The work has not started.
    hand-over:
      label: Make the handover
      said: hand ?over|take over
      goals: [handedOver]
      after: [walk, verify, cool, test, send-in]
      first: The lockout has not changed hands yet.
