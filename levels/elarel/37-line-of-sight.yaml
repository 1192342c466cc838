format: 1
name: Line of Sight
intro: Neither the laser nor the evil block can see through things.
solution: UDDDLDDRRULDLURULUDLRDDLLUURLDDRRUULLULURRDRRULDLURUDLLLDDDD
proved: true
