format: 1
name: Arrows to Order
intro: While it is on, a two-sided generator shoots an arrow each way, each turn.
solution: URRRUULUULLDLLLLLUDRRRRURRRDRLDRDDLLU
proved: true
