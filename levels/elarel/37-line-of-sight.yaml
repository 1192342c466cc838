format: 2
name: Line of Sight
intro: Neither the laser nor the evil block can see through things.
nudge: One block can hide you from only one thing at a time.
idea: The block is moved from one line of sight to the next, as a shield.
solution: UDDDLDDRRULDLURULUDLRDDLLUURLDDRRUULLULURRDRRULDLURUDLLLDDDD
proved: true
