format: 1
name: Frozen Plateau
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .  . < ~1  ~1  ~1 > . .
  .s . < ~1  ~g1 ~1 > . .
  _  . < .S1 .S1 .1 > . _
  .  . < ~1  ~G1 ~1 > . .s
  .  . < ~1  ~1  ~1 > . .
solution: e4-g3 h3:f3 f3-c5 b5:b4 b4-b3 b3:d3 d3-g1 h1:h2 h2:g2 b2:b3 b4:c4 h4-e2
proved: true
