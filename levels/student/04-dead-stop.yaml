format: 2
replaces: student/02-pool-table
name: Dead Stop
actions: [shoot]
theme: quantum
camera:
  yaw: 45
  pitch: 52
  zoom: 1
nudge: A Chromate that has nowhere left to go makes a very good brake.
ideas: [dud]
board: |
  _ . .   _  _  _
  # . .   #  _  _
  . ~ .   .  #  _
  . . .g  .S .G .
  _ # ~Gg .  .  .
  _ _ ~s  .  #  _
solution: e4:f4 c5:c3 f4:e4 c1:c3 c3:c4 e4:d4
proved: true
