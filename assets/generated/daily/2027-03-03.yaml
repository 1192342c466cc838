format: 2
name: Eldmore's Rounded Cross
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, safe-harbour]
board: |
  # .s|s .s 7g . #
  . .S   .  .  . .
  . .    .  .  . .
  . .S   .  .  . .
  # .G|n .  J  . #
solution: S W E N W S E N
proved: true
