format: 2
name: Helping Hand
intro: Both of these slide up to you along any clear line. The hand is harmless. The evil block is not.
nudge: The evil block cannot see through a hand.
idea: The hand is led about as a shield against the evil block.
solution: LLULLDRRUUULLDLUULURDDRRRDDR
proved: true
