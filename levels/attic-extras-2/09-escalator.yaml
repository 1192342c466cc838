format: 2
nudge: The queue on the slope closes up after every strike, and so one Shoot can strike more than once.
ideas:
  - hold-on-a-ramp
  - missing-link
name: Escalator
theme: quantum
camera:
  yaw: -24
  pitch: 46
  zoom: 1
messages:
  - text: A strike runs up a queue for nothing, even on a slope.
    x: 0.5
    y: 0.17
board: |
  F .s .  7  _  _   _  F3  .3
  . .  .s .S <S <S1 <2 .G3 .3
  L .s .  J  _  _   _  L3  .3
solution: h2:g2 e2:f2 e2:f2 d2-d1 d1:b1 a1-f2 d2-d3 d3:b3 b3-a1 a1:a2
proved: true
