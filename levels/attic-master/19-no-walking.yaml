format: 1
name: No Walking
actions: [shoot]
theme: quantum
camera:
  yaw: -14
  pitch: 48
  zoom: 1
board: |
  _   _    .1 .1 .1 _    _
  _   ~F1  .1 .1 .1 ~71  _
  .1  .1   .g v  .  .1   .1
  .1  .S1  .  .  .  .S1  .1
  .1  .S1  _  _  _  .S1  .1
  .1  ~Js1 _  _  _  ~Ls1 .1
  .s1 .G1  _  _  _  .1   .s1
solution: b7:a7 a7:a5 a3:b3 b3:b2 d2:f2 f3:f2 d2:f2 f3:g3 g3:g5 g5:f5 f5:f3 d2:b2 b3:b2 d2:b2 b3:a3 a3:a5 a5:b5 b5:b3 d2:d3 d4:c4 c4:c3
proved: true
