format: 2
name: Oakmont's Barred Cloister
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, tilt-again]
board: |
  F  7g|s .  . F|s 7
  .  .    .  . .   .
  .  .    .  . .   .
  .s .    .G . .   .
  L  JS|n .  . L|n J
solution: E W S W E W W
proved: true
