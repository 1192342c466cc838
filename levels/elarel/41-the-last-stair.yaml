format: 2
name: The Last Stair
intro: A little of everything. Look before you push.
nudge: Decide where each flier must be before you turn gravity.
idea: The blackball is dropped where the turn of gravity will leave it over the goal, and the arrow is glanced down into the chest.
solution: LUUDLRDRDURURUURRDDDDUDLLLLLDURUUULULDDRD
proved: true
