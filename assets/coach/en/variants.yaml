# Other words for a job that has everything in `on`: kinds and models of part, energies, goals or the trainee's role.
# Where two fit, the later one wins.
variants:
  # One valve, one tank of air and one gauge.
  - on: [pneumatic, one-isolator, ball-valve, receiver, drained, reread, tried]
    ideas:
      noted:
        idea: A zero later means something only if you have seen this needle up.
        gap: You never saw {gauge} with the air on.
      shut:
        idea: Only a valve that is fully shut, with its handle square across the pipe, keeps the air out.
        gap: "{isolator} is not fully shut."
      hasped:
        idea: The hasp goes through the lock hole and holds the handle, so nobody can open the valve.
      locked:
        idea: Only your own padlock stops anyone else from opening the valve.
        gap: Your padlock is not on {isolator}.
      tagged:
        idea: The tag tells everyone who locked the valve, when and why.
        gap: There is no filled-in tag on {isolator}.
      keyKept: { gap: Your key is not with you. }
      bleedOpen:
        idea: Air that was already past the valve is trapped in the receiver until you bleed it out.
      drained:
        idea: The air has gone only when the needle rests at zero and the open bleed is silent.
        gap: You have not confirmed that the air has gone.
      tried: { gap: No try-start has shown that the machine cannot move. }
      energised: { idea: Air let in slowly cannot make cylinders and hoses jump. }
    replies:
      not-yet-safe:
        - Not until you have proved it, and I cannot do that for you. With your lock on, see the needle fall to zero, hear the bleed die away, and try the start.
        - Not until you have proved it yourself, so treat it as live. Your lock must be on, the needle must have fallen to zero, the bleed must be silent, and a try-start must do nothing.
      review-clear:
        - I found no gap between your lockout and the placard. That is not proof, so go in only if you saw the needle fall, heard the bleed die away, and the try-start did nothing.

  - on: [clamp, clamp-jaws, receiver, one-isolator, pneumatic]
    ideas:
      worked: { idea: "A jammed part can spring or cut, so you free it with the pry bar." }
      toolsOut: { idea: Anything left in the jaws could be thrown out by the next stroke. }
    topics:
      this-machine:
        answer: >-
          This is {machine}, which grips work in jaws driven by compressed air, and your job is to clear a jammed copper
          blank and hand it back. The air comes through {isolators} and is stored in the receiver. There is no
          electrical supply.
        think: Follow the pipe down from the ceiling to the clamp.
        plain: This machine is a clamp that works with air. Your job is to lock it out and remove a stuck piece of copper.
        expects: [air, compressed air, an air pipe, the air line, shop air]
      danger-zone:
        answer: >-
          The danger zone is anywhere that a machine's movement or released energy could reach you, including pinch
          points and the point of operation. Here it is between the jaws. Keep every part of you out until the lockout
          is verified, and stay out of the line of fire of anything that could move or spray.

  - on: [blow-gun, one-isolator]
    topics:
      blow-gun-valve:
        answer: >-
          The blow gun has a valve of its own, and shutting that does nothing to this machine, whose air comes through
          {isolators}. Look-alike valves often sit side by side. Match the plate to the placard and follow the pipe
          before you lock anything.
        plain: One valve is for the blow gun, not this machine. Read the label and follow the pipe.

  - on: [hand-off-auto]
    topics:
      selector:
        answer: >-
          The selector is a control switch: Hand lets the Start button work, Off stops the machine, and Auto lets it
          start by itself at any moment. Being only a control, it cuts off no energy. Set it to Off before isolating, to
          Hand for the try-start, and then back to Off.
        plain: The selector is the Hand, Off and Auto switch. It stops the machine, but the energy stays on.
      try-start:
        answer: >-
          A try-start, also called a try-out or bump test, verifies isolation: you try the locked-out machine's normal
          controls to prove that it cannot start. The authorized employee checks that everyone is clear in case it runs,
          selects Hand and presses Start, and nothing should move or make a sound. Then return the controls to Off
          before work begins.

  - on: [group]
    ideas:
      locked:
        idea: A job lock holds {part} for the whole crew, and your own padlock is kept for the box.
        wrong: (just|only) (a|the) tag|(my|own|personal|red|blue) (pad)?lock
        topic: lock-box
        gap: There is no job lock on {part}.
        task: put a job lock on {part}
      keyKept:
        idea: "No key is left in its lock: a job key goes into the box, and your own stays with you."
        right: pocket|with me|on me|keep (it|the key)|box
        topicFor: { isolator: lock-box, release: lock-box }
      unlocked:
        idea: The primary takes the job locks off, once every worker has locked off and the box is open.
        topic: primary-authorized-employee
      worked:
        idea: Each job is done under its worker’s own lock, and all are finished before the box opens.
        right: finish\w*|done|spanner|tool|own lock
