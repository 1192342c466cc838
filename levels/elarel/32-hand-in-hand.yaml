format: 1
name: Hand in Hand
intro: Where you go, the hand follows. Make it useful.
solution: URRRRDDUULLDDRLULURRDDLDDDLULLDRRURUUULLDDDLUUUL
proved: true
