# Drawn directly, with the solver as a check.
format: 2
replaces: extras-2/06-dumb-waiter
name: Room Service
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A strike would climb to the upper floor for nothing, if something were stuck in the shaft.
ideas: [lift, step-aside, missing-link]
theme: temple
messages:
  - text: The cook is downstairs, and may not leave the kitchen.
    x: 0.5
    y: 0.17
board: |
  _  _  .1  .G1  .1 _  _
  _  .1 .1  .s1  .1 .1 _
  .1 .1 .S1 .Ss1 .1 .1 .1
  _  _  #1  v    #1 _  _
  _  _  #   .Ss  #  _  _
  _  _  .   .|n  .  _  _
  _  _  .   .G   .  _  _
solution: d1:d2 d2-a3 a3:b3 d7:d6 d6:d7 d7:d6
proved: true
