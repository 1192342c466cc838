format: 2
name: Hand in Hand
intro: Where you go, the hand follows. Make it useful.
nudge: Somebody has to stay on the plate, and it cannot be you.
idea: The hand is led onto the plate and left there, by a way out along which it cannot follow.
solution: URRRRDDUULLDDRLULURRDDLDDDLULLDRRURUUULLDDDLUUUL
proved: true
