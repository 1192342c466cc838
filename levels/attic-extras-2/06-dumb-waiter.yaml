format: 2
nudge: The dish on the Ramp is held up by the one below, so a strike from upstairs reaches both.
ideas:
  - hold-on-a-ramp
  - overshoot
name: Dumb Waiter
theme: temple
camera:
  yaw: -20
  pitch: 52
  zoom: 1
messages:
  - text: The kitchen is downstairs, and only the cook may use the steps.
    x: 0.5
    y: 0.17
board: |
  _  #2 #2 #2 #2  #2 _  _   _
  F1 .1 .1 .1 .1  .1 .1 71  _
  .1 .1 .1 .1 .G1 .1 .1 .1  _
  _  v  _  #1 #1  _  v  _   _
  _  ~x _  #1 #1  _  .S _   _
  F  .  .s .  .   .  .S .s  7
  L  .  .  .  .   .  .  .|w J
solution: e3:f3 g3:g4 g4:g3 g2:g3 g5-b4 b6:f6 f6:d6 b6:i6 i7-g7 g7:c7 b7:f7
proved: true
