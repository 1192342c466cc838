format: 2
name: Brakes
intro: On ice you slide until you leave it or meet something. An icy pushblock slides on any floor.
nudge: You cannot stop on ice, unless the far wall comes nearer.
idea: Both blocks are sent down the ice ahead, so that the slide ends at the side passage.
solution: DDRULURDDDRUULURRUD
proved: true
