format: 1
name: The Dizzy Cog 2.13
theme: ember
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  _ _  .  _  . _  _
  _ .  .  .  . .G _
  . .  .  .  . .  .
  _ ~F .  .s . .  _
  . .  .S .  . .  .
  _ .  .  ~J . .  _
  _ _  .  _  . _  _
solution: f2-c7 c7:c6 c6:b6 b6:b5
proved: true
