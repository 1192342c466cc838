format: 1
name: Quarry
intro: Three blackballs, three goals, and nothing that lifts.
solution: LRLLDLDRRRRDRDDLLLLRRUURRDDLRUULULLLUURURRRDLLLLDLDRRRRDDDLLRUULL
proved: true
