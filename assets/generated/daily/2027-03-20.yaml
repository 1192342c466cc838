format: 2
name: Rowwall's Winding Yard
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, split-a-pair]
board: |
  .    .    .    # .    .   .
  .s|n .G|n .S|n # .S|n .|n .s|n
  .    .    .    . .    .   .
  .    .    .    . .    .   .
  .    .    L    . J    .   .
solution: S N E S N E S W N
proved: true
