format: 2
replaces: novice/10-the-orchestra-pit
name: Wicketkeeper
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Before either of you goes home, one must stand where the Silver would overrun.
ideas: [catcher]
board: |
  _  .  .  .  _
  .G .g .  .  .
  .  _  .g _  .G
  .  ~  ~S .s .
  _  .  .  .  _
solution: a2:a3 e3:e4 a4:b4 b4-c3 e4-b2
proved: true
