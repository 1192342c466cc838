format: 2
nudge: Stepping onto a Ramp is a gentle shot, and each Silver Chromate needs one from two different sides.
ideas:
  - free-fall
  - stop-on-a-slide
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
  .1  .1 .1 .1 .1 .1 .1 .1 .1
  .1  _  _  v  _  v  _  _  .1
  .1  >  ~  ~  .s ~  ~  <  .1
  .G1 _  ~  .S ~  .S ~  _  .1
  .1  >  ~  ~  .s ~  ~  <  .1
  .1  _  _  ^  _  ^  _  _  .1
  .1  .1 .1 .1 .1 .1 .1 .1 .1
solution: a4-d2 d3-b5 c5-f6 f5-h3
proved: true
