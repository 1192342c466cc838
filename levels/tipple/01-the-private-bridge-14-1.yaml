format: 1
name: The Private Bridge 14.1
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1 .1   _  _  _ .1 .1
  v  v    _  _  _ .  v
  .  .|w  .  .  . .S .
  .  .s|w .s .G . .S .
  ^  ^    _  _  _ .  ^
  .1 .1   _  _  _ .1 .1
solution: W S
proved: true
