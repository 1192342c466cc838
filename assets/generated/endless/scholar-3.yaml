format: 2
name: Wenmere's Barred Cog
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: You may have to undo a part of the level that came ready solved.
ideas: [step-aside]
board: |
  _  .   _   _ .   _
  .  .   .Ss . .   .
  _  .G  .S  . .   _
  .s .   .   . .   .
  _  .|n _   _ .|n _
solution: b3-a2 a2:b2 b2-e3 e3:d3 d3-b1 b1:b2 b2-f2 f2:e2 e2:e3 e4:c4
proved: true
