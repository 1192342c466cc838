format: 2
nudge: Let one Gold Chromate stop under the carpet, since the other can knock it out again.
ideas:
  - burial
  - rescue
name: Under the Carpet
theme: quantum
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Whoever stops in the middle will need rescuing.
    x: 0.5
    y: 0.17
board: |
  F  . .G* .Sx .  . 7
  .G . .x  .x  .x . .
  .g . .x  .x  .x . .g
  L  . ~   .sx ~  . J
solution: c1:a1 a1:c1 c1-b1 a4:a1 a1:c1 e1:f1 f1:e1 c1:a1 e1:g1 g1:g3
proved: true
