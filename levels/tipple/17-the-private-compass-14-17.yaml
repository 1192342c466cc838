format: 1
name: The Private Compass 14.17
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  _    #2 .2  #2  _    _
  _  .s2  F2 .s2 7S2 .Gs2 _
  #2 v1   v1 .1  v1  v1   #2
  .1 .1|w .1 .1  .1  .1|e .1
  #1 v    v  v   v   v    #1
  _  .S   .  .   .g  .S   _
  _  _    #  .   #   _    _
solution: S N W S W N E W N W S E W S E N
proved: true
