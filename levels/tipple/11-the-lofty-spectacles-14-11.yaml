format: 1
name: The Lofty Spectacles 14.11
actions: [tilt]
theme: quantum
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
