format: 1
name: The Whirling Spectacles 4.13
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ . . ~7 . ~  .S .s _
  . . . .  . ~  .  .  ~7
  . # . .  . .G .g #  .s
  . . . .  . ~S .  .S ~J
  _ . . ~J . ~  .  .s _
solution: f3-d4 d4:e4 e4:e2 e1:f1 f1-g2 g2:g3 g3-e5 e5:f5 f5-d4 d4:f4 h4-g3
proved: true
