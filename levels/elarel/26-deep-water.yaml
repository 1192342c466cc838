format: 2
name: Deep Water
intro: A killer sea monster hunts as a hawk does, but it cannot leave the water.
nudge: It always takes the straight way to you, even into a dead end.
idea: You sail the wrong way first, to draw the sea monster behind a rock where it sticks.
solution: DDRURUULULRDLDDUURRRURRDDDR
proved: true
