# What the placeholders in a wording stand for, where the machine has no part to name.
terms:
  roles:
    part: that part
    range: the right range
    isolator: the isolator
    before: the isolator that the placard lists first
    bleed: the bleed
    gauge: the gauge
    selector: the selector
    load: the load
    support: its support
    lift: the lifting gear
    zone: the work
    device: the device that fits
    lock: your padlock
    tag: a tag
    meter: the meter
    prover: the proving unit
    box: the lock box
    log: the log
    lead: the primary
  # {flow}, by the energy of the part.
  flows:
    pneumatic: air
    electrical: power
    hydraulic: oil
    water: water
    steam: steam
    thermal: heat
    gravity: weight
    tension: tension
    any: energy
  # {run}, by the model of the selector.
  run: { selector: Run, hand-off-auto: Hand }
  # {next}, when no step is left to point at.
  noTask: check your lockout against the placard, and report anything that does not match
  noDirection: { missed: off the mark, move: closer }
