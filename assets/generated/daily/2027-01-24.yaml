format: 2
name: Penstone's Gilded Octagon
theme: temple
camera:
  yaw: 14
  pitch: 52
  zoom: 1
nudge: You may have to undo a part of the level that came ready solved.
ideas: [step-aside, shut-the-door]
board: |
  _  . . .s .  . _
  .1 . # .  #  . .1
  .1 > . .S .S < .1
  .1 > . .s .  < .1
  .1 . # .G #  . .1
  _  . . .G .  . _
solution: d5-g3 g3:f3 f3:g3 d6:d3 g3:f3 e3-a4 d1:d2 a4:b4 d2:d4 c4-a3 a3:b3 d6:d4 d4-g4 g4:f4
proved: true
