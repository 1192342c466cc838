format: 1
name: Look, No Hands
actions: [move]
theme: glacier
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Move only. Every Ramp is a cue.
    x: 0.5
    y: 0.17
board: |
  .1 .1 .1 .1 .1 .1 .1 .1 .1
  .1 _  _  v  _  v  _  _  .1
  .1 >  ~  ~  .s ~  ~  <  .1
  .1 _  ~  .S ~G .S ~  _  .1
  .1 >  ~  ~  .s ~  ~  <  .1
  .1 _  _  ^  _  ^  _  _  .1
  .1 .1 .1 .1 .1 .1 .1 .1 .1
solution: e4-f2 f3-h5 g5-d6 d5-b3
proved: true
