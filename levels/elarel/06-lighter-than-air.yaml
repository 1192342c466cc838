format: 2
name: Lighter than Air
intro: A balloon rises, harms nobody and can hold up a blackball. An arrow pops it.
nudge: See what is in the way along the floor, and what would make it leave.
idea: The balloons are let go first, which clears the floor for the blackball's way to the goal.
solution: RUURRLULDDDRDDLLULLDLLUDRURRRDLURRUUR
proved: true
