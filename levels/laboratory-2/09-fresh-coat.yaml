format: 2
name: Fresh Coat
mods: [paint]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: Paint gives its colour to any Chromate that enters. Only gold obeys you.
    x: 0.5
    y: 0.86
nudge: Each of you is nearer to the other's Circle.
board: |
  .G .  .S P(colour=gold) .
  .  _  _  _              .
  P  .s _  _              .g
solution: a1:b1 b1-b3 d1-e3
proved: true
