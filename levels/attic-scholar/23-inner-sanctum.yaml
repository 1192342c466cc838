format: 2
name: Inner Sanctum
theme: temple
camera:
  yaw: 0
  pitch: 68
  zoom: 1
board: |
  .1  .1   .  .  .  .1   .1
  .1  .1   #1 .  #1 .1   .1
  .1  .1   >  .S <  .1   .1
  .1  ~7S1 .  .G .  ~FS1 .1
  .1  .1   #1 .  #1 .1   .1
  .s1 .1   >  .s <  .1   .s1
solution: d4-f6 f6:f5 f5-a3 a3:b3 d3:d2 d1:d2 d2-g1 g1:g3 g3-b6 b6:b5 b5-d1 d1:d3 d3-a1 a1:a3
proved: true
nudge: Knock the middle one up a slope, and it must wait there for as long as you stand at the foot.
ideas:
  - hold-on-a-ramp
  - dead-heat
