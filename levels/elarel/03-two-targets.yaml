format: 1
name: Two Targets
intro: Push a blackball from the side. Every goal needs one, and a blackball can stand on a chest or on the stairs.
solution: DLLLLULRDRRURRDLLLRUURRDDLULL
proved: true
