format: 2
name: Quarry
intro: Three blackballs, three goals, and nothing that lifts.
nudge: Nothing goes back up, so fill the goals from the far ends.
idea: Each blackball is moved out along the floor before the next comes down, and one serves as a step for another.
solution: LRLLDLDRRRRDRDDLLLLRRUURRDDLRUULULLLUURURRRDLLLLDLDRRRRDDDLLRUULL
proved: true
