format: 2
name: Room for Rubble
intro: One swing of the pickaxe brings down all three shafts.
nudge: All those stones have to go somewhere, and a hole takes one each.
idea: Before the avalanche you tread the fallfloors of two shafts into holes that swallow it, but not the third, whose blackball is for the goal.
solution: RDDDDLRDRRRRURRRRRRUUUUULLDDLDDDLLLUUUUULLLLLUUURDRLLDDRRRRRDDDDDRRRRRRURRUURRRRRUURUUDDDDDDD
