format: 2
name: Round Trip
mods: [lift]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Once the silver has gone up, the place to strike it from is upstairs too.
board: |
  _   _ _  .1  .  _
  _   _ _  .1  .1 _
  .   . .S E   .1 .1
  .   . .  .1  .1 .1
  .Gg . <  .s1 .1 .1
solution: a5:a4 a3:b3 b3-d1 d1:d2 d2:d3 d3-a5
proved: true
