format: 2
name: Walfield's Rolling Hourglass
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, musical-chairs]
board: |
  . .  .  .  .s .s .s
  L .  ^  .  ^  .  J
  _ .  .1 .1 .1 .G _
  _ _  .1 .1 .1 _  _
  _ .  .1 .1 .1 .  _
  . .S v  .  v  .S .
  ^ .  .  .S .  .g ^
solution: S E N E S E N W S E W S N W S E W E
proved: true
