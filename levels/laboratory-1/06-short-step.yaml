format: 2
name: Short Step
mods: [heavy-ball]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Which of the two could leave the ice and stop on the very next tile?
board: |
  . . .  . .G .
  . . .  . .s .
  . . ~S ~ ~V .s
  . . .  . .  .
  . . .  . .  .
solution: e1-e5 e5:e4 e4-a3 a3:b3
proved: true
