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
  ~ ~ ~  ~ _ _ F  .   . 7  _
  _ _ ~F ~ ~ ~ .  .|e . .G 7
  ~ _ ~L ~ ~ ~ .  .   . .x .S
  _ _ ~F ~ ~ ~ .s .s  . .  .S
  ~ _ ~L ~ ~ ~ .  .   . .  J
  _ ~ ~  ~ _ _ L  .   . J  _
solution: j2:k2 k2:j2 i2:k2 k2:k3 k3:k4 k4:k3 k2:k4 k4:k3 k2:k5 k5:j5 j5:i5 i5:h5 h5:g5
proved: true
