format: 1
name: Give and Take
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  .s .s  .  .    . _
  >  .  .|e .g .    . ~7
  .G #  .|e .  .S|w # .
  ~L .  .   .  .|w  . <
  _  .  .   .  .S   . _
solution: S E N E S E W N E N W
proved: true
