format: 2
replaces: tipple/13-thunderbird
name: Lean on Me
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: There are more Chromates than Circles, and the spare one is there to be leaned on.
ideas: [stopper]
board: |
  _   .S .S .  _
  .S  .  .  .S .
  .Gs .s #  .  .S
  .   .g .  .S .s
  _   .s .  .s _
solution: S E N E S W S
proved: true
