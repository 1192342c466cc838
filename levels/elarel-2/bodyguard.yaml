format: 2
name: Bodyguard
intro: A hand slides up to you along any clear line, and is harmless. An evil block does the same, and kills.
nudge: The evil block cannot see through a hand, and a hand stops one cell short of you.
idea: The hand is drawn just far enough to stand in the evil block's line, and shields your crossing.
solution: RRRRURRDRLULLULLLUURR
proved: true
