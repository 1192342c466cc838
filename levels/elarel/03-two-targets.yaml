format: 2
name: Two Targets
intro: Push a blackball from the side. Every goal needs one, and a blackball can stand on a chest or on the stairs.
nudge: A blackball that is on a goal is not always on the right one.
idea: The first blackball lands on the near goal, but is pushed on to the far one before the second comes down.
solution: DLLLLULRDRRURRDLLLRUURRDDLULL
proved: true
