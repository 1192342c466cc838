format: 1
name: Podium Finish
theme: temple
camera:
  yaw: 45
  pitch: 48
  zoom: 1
board: |
  _ ~ ~  ~S ~   ~s _
  . . .  .  .   .  ~s
  . . .1 .1 .G1 .S ~
  . . .1 .1 .1  .  ~
  . < .1 .1 .1  .  ~
  . . v  .  .   .  ~
  _ . .  .  .   .  _
solution: e3-f7 f7:f5 f4-b1 b1:c1 c1:c2 c2:e2
proved: true
