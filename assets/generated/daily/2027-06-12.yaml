format: 2
name: Milstone's Rounded Octagon
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, hold-on-a-ramp]
board: |
  _ .s .    .    .     .    .G _
  . .  ^    .    .     ^    .  .
  . .  .1|s .1|s .g1|s .1|s .  .
  . .  v    v    v     v    .  .
  _ L  .S   .    .     .S   J  _
solution: W E S S E N W S E S
proved: true
