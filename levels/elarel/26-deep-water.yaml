format: 1
name: Deep Water
intro: A killer sea monster hunts as a hawk does, but it cannot leave the water.
solution: DDRURUULULRDLDDUURRRURRDDDR
proved: true
