format: 2
name: Woodward's Buttered Clover
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  .G .  _ . .
  .  .s . . .
  _  .S . . _
  _  .g . . _
  ~  .  . . ~
  ~  .  _ . ~
solution: a1-b5 b5:b4
proved: true
