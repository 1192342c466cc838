format: 1
name: The Long Way Down
theme: ember
camera:
  yaw: -20
  pitch: 52
  zoom: 1
intro: Lord Inertia had not noticed the escape, or had not got round to noticing. Iris knew a back stair. Equal went with them, and Opposite, naturally, took the front.
ending: '"He made me grind a telescope," said Iris. "He only ever points it at one empty bit of sky."'
board: |
  #4 _    #4 _  _   _   _   _    _ _
  .3 .G*3 .3 >2 .2  .G2 72  _    _ _
  .3 .3   .3 _  .2  .2  .2  _    _ _
  _  _    _  _  .S2 .2  .2  _    _ _
  _  _    _  _  v1  _   v1  _    _ _
  _  _    _  F1 .1  .g1 .s1 .1|w > .g
  _  _    _  L1 .1  .1  .1  J1   _ _
solution: b2:c2 g2-e6 e2:e3 e7:g7 e3-g7 g7:d7 d6:f6
proved: true
