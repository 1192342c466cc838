format: 1
name: Old Ruin
intro: One pickaxe, a rotten floor and no second chances.
solution: RUURRDDLRRURRDLLUULLDDRRLLLLUUL
proved: true
