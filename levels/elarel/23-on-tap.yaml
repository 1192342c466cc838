format: 2
name: On Tap
intro: While it is on, a generator drops one blackball each turn.
nudge: A blackball that lands on another does not stay there.
idea: The generator is left running, so that its blackballs slip off one another into the hole and on to the goals.
solution: RRDULLDDDUU.RDRLRLRD
proved: true
