format: 1
name: The Guarded Fort 14.18
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  F  .    #  .    .
  .  .s|w .  .G   .
  #  FS   .  .    #
  .  .s   JS .s|s .
  .S .    #  .    J
solution: N E W N S W W N E S W S E N E W S
proved: true
