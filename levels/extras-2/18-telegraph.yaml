format: 1
name: Telegraph
theme: temple
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: Three operators, and not one may leave the office.
    x: 0.5
    y: 0.17
board: |
  _ #  _  _   _ _ #  _  _   _   _ #  _
  F .  7  _   _ F .  7  _   _   F .  7
  . .G .g .|e . . .G .s .Sg .|w . .G .g
  L .  J  _   _ L .  J  _   _   L .  J
solution: b3:a3 g3:g2 l3:m3 m3:j3 g2:h2 h3:g3 g3:h3 a3:d3 d3-c3 j3:l3
proved: true
