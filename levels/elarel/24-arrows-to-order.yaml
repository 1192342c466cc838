format: 2
name: Arrows to Order
intro: While it is on, a two-sided generator shoots an arrow each way, each turn.
nudge: Not every chest has to be opened by an arrow.
idea: The plate fires one pair of arrows at one chest, and the balloon opens the other.
solution: URRRUULUULLDLLLLLUDRRRRURRRDRLDRDDLLU
proved: true
