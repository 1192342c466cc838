format: 2
name: Loft Conversion
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .G1 ~71 _ _ ~Fs1 .s1
  .1x .1x _ _ .S1x .S1x
  .1  .1  _ _ .1   .1
  v   v   . . v    v
  .   .   . . .    .
solution: a1:b1 b3-f5 f5:f3 f3-e4 e5:e3
proved: true
nudge: One of the pair cannot stop by itself, so give it something to stop against.
ideas:
  - backstop
  - tunnel
