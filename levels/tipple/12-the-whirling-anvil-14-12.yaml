format: 1
name: The Whirling Anvil 14.12
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 60
  zoom: 1
board: |
  ~F1 .1 >  .s .  .  <  .1 ~71
  .1  .1 >  .s .  .  <  .1 .1
  _   _  #1 .g .  .  #1 _  _
  _   _  _  .S .G .S _  _  _
  _   _  _  .  .S .  _  _  _
solution: N E N N S E N N S S W N
proved: true
