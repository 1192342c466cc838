format: 1
name: Arcade
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  _ ~F .x .  .x ~7 _
  . .  .x .  .x .  .
  . .  .x #  .x .S .
  . .  .S #  .  .s .
  . .  .  .G .  .s .
  _ .  .  .g .  .  _
solution: d5-c6 c6:c5 c5-b6 b6:b1 f2-c6 c6:c4 c4-b6 b6:b1 b1-d6
proved: true
