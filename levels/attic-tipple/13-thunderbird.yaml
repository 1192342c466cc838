format: 1
name: Thunderbird
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  ~F1 .1 > .s .  .  < .1 ~71
  .1  .1 > .s .  .  < .1 .1
  _   _  # .g .  .  # _  _
  _   _  _ .S .G .S _ _  _
  _   _  _ .  .S .  _ _  _
solution: N E N N S E N N S S W N
proved: true
