format: 1
name: The Comet
theme: quantum
camera:
  yaw: -20
  pitch: 52
  zoom: 1
intro: Her name was Halley, and she was frantic. "I told him seventy-six years! I have been nearly there for ages, but somebody has stopped the clock, and it is never next year!"
ending: Iris and Pippin looked at each other. "Oh, the poor fool," they said.
board: |
  ~ ~ ~  ~ _ _ F  .  .  7   _
  _ _ ~F ~ ~ ~ .  .  .G .S  7
  ~ _ ~L ~ ~ ~ .  .  .  .S  .
  _ _ ~F ~ ~ ~ .s .  .  .|s .|s
  ~ _ ~L ~ ~ ~ .  .  .  .   J
  _ ~ ~  ~ _ _ L  .s .  J   _
solution: i2-i3 i3:d3 i2:f2 i3-e5 e5:k5 k5-e5 e5:k5 k5-i1 i1:g1 g1:h1 i1:g1 g1:g3
proved: true
