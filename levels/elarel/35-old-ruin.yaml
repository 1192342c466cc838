format: 2
name: Old Ruin
intro: One pickaxe, a rotten floor and no second chances.
nudge: You will need to come back, and only one blackball is for the goal.
idea: A blackball is dropped into the rotten floor to mend the only way back from the pickaxe.
solution: RUURRDDLRRURRDLLUULLDDRRLLLLUUL
proved: true
