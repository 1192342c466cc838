format: 2
name: Loose Cog
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ . _  .   _  .   _  .s _
  . . 7  .   .  .   F  .s .
  _ . .S .|n .  .|n .S .s _
  . . .  .   .G .   .g .s .
  _ . _  .S  _  .S  _  .  _
solution: E N E W E N W E S W E N W
proved: true
nudge: Whoever reaches the stack of Circles first will have to give up that seat.
ideas:
  - musical-chairs
  - split-a-pair
